"""Where terminal games are kept: a file each, rewritten after every change."""

import os
import secrets
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from samurai_duel.common.command_line import command_line
from samurai_duel.common.data_folder import data_folder
from samurai_duel.common.messages import InputError, Message
from samurai_duel.engine.game import Game
from samurai_duel.formats.files import write_json
from samurai_duel.formats.saves import SavedOptions
from samurai_duel.session.memory_store import MemoryStore
from samurai_duel.session.store import StoredGame
from samurai_duel.table.log import Entry

UNFINISHED, FINISHED = "saves", "records"


def folder(kind: str) -> Path:
    return data_folder() / kind


def last_finished(command: str) -> Path:
    path = latest(FINISHED)
    if path is None:
        example = command_line(command, "FILE")
        raise InputError(
            Message("You have finished no game yet. Name a record: {command}", command=example)
        )
    return path


def latest(kind: str) -> Path | None:
    return max(folder(kind).glob("*.json"), key=lambda file: file.stat().st_mtime_ns, default=None)


class SavedGame(MemoryStore):
    """The store of one game. If the data folder can't be written, it uses a temporary one."""

    def __init__(self, options: SavedOptions, path: Path | None = None) -> None:
        super().__init__()
        name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(2)}.json"
        self.path = path or folder(UNFINISHED) / name
        self.record: dict[str, Any] | None = None
        self._options = options

    @property
    def is_in_data_folder(self) -> bool:
        return self.path.parent in (folder(UNFINISHED), folder(FINISHED))

    def insert(self, game: StoredGame, log: Sequence[Entry]) -> None:
        super().insert(game, log)
        self._save(game.table.game())

    def update(self, game: StoredGame, added: Sequence[Entry]) -> bool:
        if is_stored := super().update(game, added):
            self._save(game.table.game())
        return is_stored

    def _save(self, game: Game) -> None:
        self.record = game.record()
        if game.result is None:
            self._write(self.path, self._options.around(self.record))
        else:
            self._write(folder(FINISHED) / self.path.name, self.record)

    def _write(self, path: Path, data: object) -> None:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_json(path, data)
        except (OSError, InputError):
            path = Path(tempfile.mkdtemp(prefix="samurai-duel-")) / path.name
            write_json(path, data)
        if path != self.path and os.access(self.path.parent, os.W_OK):
            self.path.unlink(missing_ok=True)
        self.path = path
