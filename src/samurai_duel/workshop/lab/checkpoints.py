"""Finished rounds kept on disk, so that a study that is run again carries on where it stopped."""

import hashlib
import json
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from samurai_duel import __version__
from samurai_duel.workshop.lab.games import Outcome
from samurai_duel.workshop.lab.pools import Pool, Rounds
from samurai_duel.workshop.lab.trial import Trial

_KEPT_SECONDS = 30 * 24 * 3600


class Checkpointed:
    """A pool that remembers. A file that can't be read or written only costs time."""

    def __init__(self, pool: Pool, folder: Path) -> None:
        self._pool = pool
        self._folder = folder
        self._files: list[Path] = []
        self.recalled = 0
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            for file in folder.glob("*.jsonl"):
                if time.time() - file.stat().st_mtime > _KEPT_SECONDS:
                    file.unlink()

    def play(self, trial: Trial, numbers: range) -> Rounds:
        file = self._folder / f"{_fingerprint(trial)}.jsonl"
        self._files.append(file)
        for number, outcomes in _read(file):
            if numbers and number == numbers[0]:
                numbers = numbers[1:]
                self.recalled += 1
                yield outcomes
        with closing(self._pool.play(trial, numbers)) as rounds:
            for number, outcomes in zip(numbers, rounds, strict=True):
                # The line end comes first, to part this line from one that was cut short.
                with suppress(OSError), file.open("a", encoding="ascii") as stream:
                    stream.write("\n" + json.dumps([number, outcomes], separators=(",", ":")))
                yield outcomes

    def forget(self) -> None:
        """For once the report is safe."""
        for file in self._files:
            with suppress(OSError):
                file.unlink()


def _read(file: Path) -> Iterator[tuple[int, list[Outcome]]]:
    with suppress(OSError), file.open("rb") as lines:
        for text in lines:
            try:
                number, rows = json.loads(text)
                outcomes = [Outcome._make([*row, tuple(line)]) for *row, line in rows]
            except (ValueError, TypeError):
                continue
            yield number, outcomes


def _fingerprint(trial: Trial) -> str:
    versions = [(cards.to_dict(), rules.to_dict()) for cards, rules in trial.versions]
    plan = [__version__, Outcome._fields, versions, trial.arms, trial.iterations, trial.key]
    return hashlib.sha256(json.dumps(plan).encode()).hexdigest()[:32]
