"""A whole study: how much is played, in what stages, and what comes of it."""

import math
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass

from samurai_duel.engine import seeds
from samurai_duel.workshop.lab.figures import Figures, Results, figures_of
from samurai_duel.workshop.lab.findings import Findings, find
from samurai_duel.workshop.lab.games import Outcome
from samurai_duel.workshop.lab.plan import Plan
from samurai_duel.workshop.lab.pools import Pool
from samurai_duel.workshop.lab.suggestions import Suggestions, suggest
from samurai_duel.workshop.lab.trial import (
    Arm,
    Trial,
    Version,
    kinds_in_play,
    plain_arms,
    skill_arms,
    worth_arms,
)

_STAGES = {"measuring": 1, "trying": 1, "confirming": 3}  # each one's effort
_FEWEST_ROUNDS = 2
_ROUNDS_TO_TRUST_AN_ERROR = 30

Progress = Callable[[float, int], object]  # the share that is done, and the games played
Witness = Callable[[Trial, int, list[Outcome]], object]  # of each round that measures


@dataclass(frozen=True)
class Report:
    plan: Plan
    games: int  # of the set as it is, and as many again for each other question
    games_played: int
    figures: Figures
    other: Figures | None
    findings: Findings
    suggestions: Suggestions | None


class Study:
    def __init__(
        self, plan: Plan, pool: Pool, progress: Progress, witness: Witness | None = None
    ) -> None:
        self._plan = plan
        self._pool = pool
        self._progress = progress
        self._witness = witness
        self._played = 0
        self._effort = 0

    def run(self) -> Report:
        plan = self._plan
        arms = [arm for index in range(len(plan.versions)) for arm in self._arms(index)]
        results = self._play("measuring", plan.versions, arms)
        self._effort = results.effort
        figures, *others = (
            figures_of(results, index, plan.with_worth) for index in range(len(plan.versions))
        )
        other = others[0] if others else None
        suggestions = suggest(figures, self._play) if plan.suggest else None
        games = 2 * results.sums.rounds
        return Report(plan, games, self._played, figures, other, find(figures, other), suggestions)

    def _arms(self, index: int) -> list[Arm]:
        cards = self._plan.versions[index].cards
        arms = plain_arms(index) + skill_arms(index)
        for kind in kinds_in_play(cards) if self._plan.with_worth else ():
            better, worse = worth_arms(cards, index, kind)
            arms += worse + better
        return arms

    def _play(self, stage: str, versions: Sequence[Version], arms: Sequence[Arm]) -> Results:
        key = seeds.derive(self._plan.seed, stage)
        trial = Trial(tuple(versions), tuple(dict.fromkeys(arms)), self._plan.iterations, key)
        results = Results(trial)
        measuring = stage == "measuring"
        fixed = self._plan.games if measuring else None
        numbers = range(2**62 if fixed is None else math.ceil(fixed / 2))
        with closing(self._pool.play(trial, numbers)) as rounds:
            for number, outcomes in enumerate(rounds):
                results.add(outcomes)
                self._played += len(outcomes)
                if measuring and self._witness:
                    self._witness(trial, number, outcomes)
                done = (number + 1) / len(numbers) if fixed else self._share_done(stage, results)
                self._tell(stage, done)
                if done >= 1 and _is_a_round_number(number + 1):
                    break
        return results

    def _share_done(self, stage: str, results: Results) -> float:
        """It depends on the games alone, so every machine stops at the same one."""
        plan = self._plan
        if stage != "measuring":
            return results.effort / (_STAGES[stage] * self._effort)
        if plan.precision is None:
            return results.effort / plan.effort
        kinds = kinds_in_play(plan.versions[0].cards) if plan.with_worth else []
        first_player = results.mean(plain_arms(0), "first")
        watched = [results.worth(0, kind) for kind in kinds] or [first_player]
        rounds = results.sums.rounds
        if rounds < _ROUNDS_TO_TRUST_AN_ERROR:
            return rounds / max(0.5 / plan.precision**2, _ROUNDS_TO_TRUST_AN_ERROR)
        return (plan.precision / max(estimate.reach for estimate in watched)) ** 2

    def _tell(self, stage: str, done: float) -> None:
        stages = list(_STAGES) if self._plan.suggest else [stage]
        before = sum(_STAGES[each] for each in stages[: stages.index(stage)])
        share = (before + _STAGES[stage] * min(done, 1)) / sum(map(_STAGES.__getitem__, stages))
        self._progress(share, self._played)


def _is_a_round_number(rounds: int) -> bool:
    return rounds >= _FEWEST_ROUNDS and (rounds < 50 or rounds % 5 == 0)
