"""The worker's one way into Python: text in, and text out."""

import json
import logging
import sys
from collections.abc import Sequence
from typing import Any

from samurai_duel.browser.calls import CALLS
from samurai_duel.browser.saves import read_save, write_save
from samurai_duel.common.messages import InputError, Message
from samurai_duel.session import encoding, payloads
from samurai_duel.session.memory_store import MemoryStore
from samurai_duel.session.store import StoredGame
from samurai_duel.table.log import Entry
from samurai_duel.text.language import in_each_language

PROGRESS = "progress"  # its key among the saves, which is too short to be a game's id

_log = logging.getLogger(__name__)
if sys.platform == "emscripten":  # where the page itself says that a bot is untrained
    logging.getLogger("samurai_duel.bots").setLevel(logging.ERROR)

# The save that was last read or written, so that a move needn't replay its game.
_latest: tuple[str, StoredGame, list[Entry]] | None = None


class _NotReadError(Exception):
    """Python can't wait for IndexedDB, so the call is made again with that save."""


class _CallStore(MemoryStore):
    """For one call. `saves` are those that the worker has read, with None where there is none."""

    def __init__(self, saves: dict[str, str | None]) -> None:
        super().__init__()
        self._saves = saves
        self.changed: dict[str, StoredGame] = {}
        self.new_progress: str | None = None

    def _save(self, key: str) -> str | None:
        if key not in self._saves:
            raise _NotReadError(key)
        return self._saves[key]

    def load(self, game_id: str, lock: bool = False) -> StoredGame | None:
        if game_id not in self._games and game_id != PROGRESS and (save := self._save(game_id)):
            super().insert(*_opened(game_id, save))
        return super().load(game_id)

    def insert(self, game: StoredGame, log: Sequence[Entry]) -> None:
        super().insert(game, log)
        self.changed[game.id] = game

    def update(self, game: StoredGame, added: Sequence[Entry]) -> bool:
        self.changed[game.id] = game
        return super().update(game, added)

    def load_progress(self, player: str) -> str | None:
        return self.new_progress or self._save(PROGRESS)

    def save_progress(self, player: str, text: str) -> None:
        self.new_progress = text


def call(name: str, arguments: str, saves: str) -> str:
    """Gives the key of a save that it `needs`, or else a `result` or an `error` for the page.

    With a result come the `records` that the worker must store first, by key.
    """
    store = _CallStore(json.loads(saves))
    try:
        result = CALLS[name](store, **json.loads(arguments))
        return encoding.dumps({"result": result, "records": _records_of(store)})
    except _NotReadError as error:
        return encoding.dumps({"needs": str(error)})
    except InputError as error:
        return _refusal(getattr(error, "code", "bad-input"), *error.problems)
    except Exception as error:
        # Not the error's text, which may name a hidden card.
        _log.error("%s failed with %s.", name, type(error).__name__)
        return _refusal("failed", Message("That failed. Your games are as they were."))


def _opened(game_id: str, save: str) -> tuple[StoredGame, list[Entry]]:
    global _latest  # noqa: PLW0603
    if _latest is None or (_latest[0], _latest[1].id) != (save, game_id):
        _latest = save, *read_save(game_id, save)
    return _latest[1:]


def _records_of(store: _CallStore) -> dict[str, dict[str, Any]]:
    global _latest  # noqa: PLW0603
    records: dict[str, dict[str, Any]] = {}
    for game in store.changed.values():
        log = store.log(game.id, -1, game.table.version)
        _latest = write_save(game, log), game, log
        records[game.id] = {"save": _latest[0], "summary": payloads.summary(game, game.seat)}
    return records | ({PROGRESS: {"save": store.new_progress}} if store.new_progress else {})


def _refusal(code: str, *problems: Message) -> str:
    return encoding.dumps({"error": {"code": code, "lines": list(map(in_each_language, problems))}})
