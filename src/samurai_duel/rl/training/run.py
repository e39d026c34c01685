"""A run of training, in stages. Each ends with a test, a checkpoint and the network so far."""

import itertools
import math
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from samurai_duel.bots.registry import bot_maker
from samurai_duel.bots.trained import NetBot
from samurai_duel.common import checks
from samurai_duel.common.messages import InputError, Message
from samurai_duel.engine import seeds
from samurai_duel.engine.layout import Layout
from samurai_duel.formats import files, tensors
from samurai_duel.network.files import (
    FORMAT,
    MAX_MEGABYTES,
    AnyNetwork,
    describe_design,
    network_bytes,
)
from samurai_duel.rl.training import ppo
from samurai_duel.series.games import Pairing, Series
from samurai_duel.series.score import Tally

MOST_STAGES = 30
_SHORTEST_STAGE = 10_000  # decisions
_TESTS = {"greedy": 1000, "search:100": 200}  # games at most
_TEST_SECONDS = 2.0  # for each opponent


class Config(Protocol):
    @property
    def decisions(self) -> int: ...
    @property
    def seed(self) -> int: ...
    @property
    def against(self) -> str | None: ...

    def fingerprint(self) -> str: ...


class Task(ppo.Task, Protocol):
    def network(self) -> AnyNetwork: ...

    def test_games(self) -> Iterator[Layout]: ...


class Point(NamedTuple):
    """On the learning curve. `scores` has, for each opponent, the score and the games played."""

    decisions: int
    seconds: float
    scores: dict[str, dict[str, float]]


def checkpoint_of(out: Path) -> Path:
    return out.with_name(f"{out.name}.checkpoint")


class Run:
    """It carries on from its checkpoint, if there is one, to the very same weights."""

    def __init__(self, config: Config, task: Task, out: Path, threads: int) -> None:
        self._config = config
        self._task = task
        self._out = out
        self._checkpoint = checkpoint_of(out)
        self._learner = ppo.Learner(task, config.decisions, config.seed, threads)
        self.curve: list[Point] = []
        if self._checkpoint.exists():
            try:
                self._resume()
            except InputError as error:
                raise error.within(str(self._checkpoint)) from None
        elif out.exists():
            raise files.exists_already().within(str(out))

    def stages(self, progress: Callable[[int], object]) -> Iterator[Point]:
        total = self._config.decisions
        stages = min(math.ceil(total / _SHORTEST_STAGE), MOST_STAGES)
        while self._learner.decisions < total:
            began, stage = time.perf_counter(), self._learner.decisions * stages // total + 1
            for _ in self._learner.learn((total * stage + stages - 1) // stages):
                progress(min(self._learner.decisions, total))
            scores = self._test(self._task.network())
            seconds = time.perf_counter() - began + (self.curve[-1].seconds if self.curve else 0)
            self.curve.append(Point(self._learner.decisions, round(seconds, 1), scores))
            told = {"format": FORMAT, "checkpoint": self._config.fingerprint(), "curve": self.curve}
            files.write_bytes(self._checkpoint, tensors.pack(told, self._learner.state()))
            self._write_network()
            yield self.curve[-1]
        self._write_network()  # again, for a run that was stopped between the last two files
        self._checkpoint.unlink()

    def report(self) -> dict[str, Any]:
        config, last = self._config, self.curve[-1]
        return {
            "decisions": last.decisions,
            "seconds": last.seconds,
            "seed": config.seed,
            "against": config.against and config.against.partition("@")[0],
            "curve": [point._asdict() for point in self.curve],
        }

    def _write_network(self) -> None:
        files.write_bytes(self._out, network_bytes(self._task.network(), self.report()))

    def _test(self, network: AnyNetwork) -> dict[str, dict[str, float]]:
        config, scores = self._config, {}
        seed = seeds.derive(config.seed, f"test {len(self.curve)}")
        for name, limit in (_TESTS | ({config.against: 4000} if config.against else {})).items():
            makers = [lambda key: NetBot(key, network), bot_maker(name)]
            tally, deadline = Tally(), time.perf_counter() + _TEST_SECONDS
            most = min(limit, max(config.decisions // 2000, 4))
            for game in itertools.cycle(self._task.test_games()):
                series = Series(Pairing(("net", name), game.cards, game.rules, seed), makers=makers)
                tally += series.play(range(tally.games, min(tally.games + 4, most)))
                if tally.games == most or time.perf_counter() > deadline:
                    break
            scores[name.partition("@")[0]] = {"score": round(tally.score, 4), "games": tally.games}
        return scores

    def _resume(self) -> None:
        told, state = tensors.unpack(files.read_bytes(self._checkpoint, 3 * MAX_MEGABYTES))
        checks.format_version(told.get("format"), FORMAT)
        if told.get("checkpoint") != self._config.fingerprint():
            raise InputError(
                Message(
                    "This is from a run with other settings: check {settings}. Give the same ones "
                    "to carry it on, or choose another name with --out.",
                    settings=self._other_settings(),
                )
            )
        points: Any = told["curve"]
        self.curve = [Point(*point) for point in points]
        self._learner.restore(self.curve[-1].decisions, state)

    def _other_settings(self) -> tuple[str, ...]:
        """A checkpoint has only a hash of them all, but the network beside it records some."""
        config, design = self._config, describe_design(self._task.network().design)
        against = config.against and config.against.partition("@")[0]
        unrecorded = ("--decisions", "--from", *["--against"] * (against != config.against))
        try:
            was: Any = tensors.unpack(files.read_bytes(self._out, MAX_MEGABYTES))[0]
            run = was["training"]
            differs = {
                "--cards": was.get("cards") != design.get("cards"),
                "--rule": was.get("rules") != design.get("rules"),
                "--from": was.get("from_general") != design.get("from_general"),
                f"--seed ({run['seed']})": run["seed"] != config.seed,
                f"--against ({run['against'] or '-'})": run["against"] != against,
            }
        except (InputError, KeyError, TypeError):
            return "--cards", "--rule", "--seed", "--against", "--decisions", "--from"
        return tuple(name for name in differs if differs[name]) or unrecorded
