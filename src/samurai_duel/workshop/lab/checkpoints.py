"""Finished rounds kept on disk, so that a study that is run again carries on where it stopped."""

import hashlib
import json
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from samurai_duel import __version__
from samurai_duel.workshop.lab.runners import Result, Rounds, Runner, Work

_KEPT_SECONDS = 30 * 24 * 3600


class Checkpointed:
    """A runner that saves each round. A file that can't be read or written only costs time."""

    def __init__(self, runner: Runner, folder: Path) -> None:
        self._runner = runner
        self._folder = folder
        self._files: list[Path] = []
        self.restored_rounds = 0
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            for file in folder.glob("*.jsonl"):
                if time.time() - file.stat().st_mtime > _KEPT_SECONDS:
                    file.unlink()

    def play(self, work: Work[Result], numbers: range) -> Rounds[Result]:
        file = self._folder / f"{_fingerprint(work)}.jsonl"
        self._files.append(file)
        for number, result in _read(file, work):
            if numbers and number == numbers[0]:
                numbers = numbers[1:]
                self.restored_rounds += 1
                yield result
        with closing(self._runner.play(work, numbers)) as rounds:
            for number, result in zip(numbers, rounds, strict=True):
                # The line end comes first, to part this line from one that was cut short.
                with suppress(OSError), file.open("a", encoding="ascii") as stream:
                    stream.write("\n" + json.dumps([number, result], separators=(",", ":")))
                yield result

    def delete_files(self) -> None:
        """Delete the checkpoints, once the report is written."""
        for file in self._files:
            with suppress(OSError):
                file.unlink()


def _read(file: Path, work: Work[Result]) -> Iterator[tuple[int, Result]]:
    with suppress(OSError), file.open("rb") as lines:
        for text in lines:
            try:
                number, data = json.loads(text)
                result = work.restored(data)
            except (ValueError, TypeError):
                continue
            yield number, result


def _fingerprint(work: Work[Result]) -> str:
    return hashlib.sha256(json.dumps([__version__, work.identity()]).encode()).hexdigest()[:32]
