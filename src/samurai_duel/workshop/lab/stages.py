"""Playing a trial until it has had enough, and reporting the whole study's progress."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing

from samurai_duel.engine import seeds
from samurai_duel.workshop.lab.figures import Results
from samurai_duel.workshop.lab.games import Outcome, TrialRounds
from samurai_duel.workshop.lab.runners import Runner
from samurai_duel.workshop.lab.trial import NET, Arm, Trial, Version

_FEWEST_ROUNDS = 2

Progress = Callable[[float, int], object]  # the share that is done, and the games played
OnRound = Callable[[Trial, int, list[Outcome]], object]
ShareDone = Callable[[Results], float]  # it depends on the games alone, so all machines agree


class Stages:
    """`weights` say how long each stage takes, beside the others."""

    def __init__(
        self, runner: Runner, seed: int, weights: Mapping[str, float], progress: Progress
    ) -> None:
        self._runner = runner
        self._seed = seed
        self._weights = weights
        self._progress = progress
        self._share = 0.0
        self.games = 0

    def trial(
        self, name: str, versions: Sequence[Version], arms: Iterable[Arm], iterations: int
    ) -> Trial:
        """Each name has seeds of its own."""
        key = seeds.derive(self._seed, name)
        return Trial(tuple(versions), tuple(dict.fromkeys(arms)), iterations, key)

    def play(
        self, stage: str, trial: Trial, until: int | ShareDone, on_round: OnRound | None = None
    ) -> Results:
        """So many rounds, or until the share that is done reaches 1."""
        results = Results(trial)
        numbers = range(until if isinstance(until, int) else 2**62)
        with closing(self._runner.play(TrialRounds(trial), numbers)) as rounds:
            for number, outcomes in enumerate(rounds):
                results.add(outcomes)
                self.games += len(outcomes)
                if on_round:
                    on_round(trial, number, outcomes)
                if _is_time_to_check(trial, number + 1):
                    done = (number + 1) / until if isinstance(until, int) else until(results)
                    self._report_progress(stage, done)
                    if done >= 1:
                        break
        self._report_progress(stage, 1)
        return results

    def _report_progress(self, stage: str, done: float) -> None:
        stages, weights = list(self._weights), list(self._weights.values())
        before = sum(weights[: stages.index(stage)])
        share = (before + self._weights[stage] * min(done, 1)) / sum(weights)
        self._share = max(self._share, share)
        self._progress(self._share, self.games)


def with_effort(effort: float) -> ShareDone:
    return lambda results: results.effort / effort


def _is_time_to_check(trial: Trial, rounds: int) -> bool:
    step = 50 if trial.iterations == NET and rounds > 200 else 5
    return rounds >= _FEWEST_ROUNDS and (rounds < 50 or rounds % step == 0)
