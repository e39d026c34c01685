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

_log = logging.getLogger(__name__)
if sys.platform == "emscripten":  # where the page itself says that a bot is untrained
    logging.getLogger("samurai_duel.bots").setLevel(logging.ERROR)

# The save that was last read or written, so that a move needn't replay its game.
_latest: tuple[str, StoredGame, list[Entry]] | None = None


class _CallStore(MemoryStore):
    """For one call, which changes at most one game."""

    changed: StoredGame | None = None

    def insert(self, game: StoredGame, log: Sequence[Entry]) -> None:
        super().insert(game, log)
        self.changed = game

    def update(self, game: StoredGame, added: Sequence[Entry]) -> bool:
        self.changed = game
        return super().update(game, added)


def call(name: str, arguments: str, save: str) -> str:
    """`save` is that of the game whose `id` is among the arguments, if there is one.

    Gives a `result` or an `error` for the page, and any `record` for the worker to store first.
    """
    asked, store = json.loads(arguments), _CallStore()
    try:
        if save:
            MemoryStore.insert(store, *_opened(asked["id"], save))
        result = CALLS[name](store, **asked)
        return encoding.dumps({"result": result, "record": _record_of(store)})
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


def _record_of(store: _CallStore) -> dict[str, Any] | None:
    global _latest  # noqa: PLW0603
    if (game := store.changed) is None:
        return None
    log = store.log(game.id, -1, game.table.version)
    _latest = write_save(game, log), game, log
    return {"save": _latest[0], "summary": payloads.summary(game, game.seat)}


def _refusal(code: str, *problems: Message) -> str:
    return encoding.dumps({"error": {"code": code, "lines": list(map(in_each_language, problems))}})
