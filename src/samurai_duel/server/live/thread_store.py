"""A `Store` for work on a thread. Each call is a short transaction, so no other game waits."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Sequence
from dataclasses import replace
from typing import Any, Protocol, TypeVar

from samurai_duel.server.storage.sql_store import SqlStore
from samurai_duel.session.store import Outcome, Query, StoredGame, StoreError
from samurai_duel.table.log import Entry

_ENTRIES_AT_A_TIME = 100
_SECONDS_TO_INSERT = 3600

Value = TypeVar("Value")


class Transact(Protocol):
    def __call__(self, work: Callable[[SqlStore], Value]) -> Coroutine[Any, Any, Value]: ...


class ThreadStore:
    """Made on the event loop that runs its transactions."""

    def __init__(self, transact: Transact) -> None:
        self._transact = transact
        self._loop = asyncio.get_running_loop()
        self._idle_since: float | None = time.monotonic()

    @property
    def idle_seconds(self) -> float:
        since = self._idle_since
        return 0 if since is None else time.monotonic() - since

    def _run(self, work: Callable[[SqlStore], Value]) -> Value:
        self._idle_since, transaction = None, self._transact(work)
        try:
            return asyncio.run_coroutine_threadsafe(transaction, self._loop).result()
        except RuntimeError:
            if not self._loop.is_closed():
                raise
            transaction.close()
            raise StoreError("The server has stopped.") from None
        finally:
            self._idle_since = time.monotonic()

    def insert(self, game: StoredGame, log: Sequence[Entry]) -> None:
        """A long log goes in by parts. Until the last, the game is in no list, and may expire."""
        if len(log) <= _ENTRIES_AT_A_TIME:
            return self._run(lambda store: store.insert(game, log))
        expires = game.read_at + _SECONDS_TO_INSERT
        unlisted = replace(game, stamp=game.stamp - 1, mine=False, expires=expires)
        self._run(lambda store: store.insert(unlisted, []))
        for at in range(0, len(log), _ENTRIES_AT_A_TIME):
            self._append(game.id, log[at : at + _ENTRIES_AT_A_TIME])
        self.update(game, [])
        return None

    def _append(self, game_id: str, entries: Sequence[Entry]) -> None:
        self._run(lambda store: store.append(game_id, entries))

    def load(self, game_id: str, lock: bool = False) -> StoredGame | None:
        return self._run(lambda store: store.load(game_id))

    def update(self, game: StoredGame, added: Sequence[Entry]) -> bool:
        return self._run(lambda store: store.update(game, added))

    def delete(self, game_id: str) -> None:
        self._run(lambda store: store.delete(game_id))

    def log(self, game_id: str, after: int, up_to: int) -> list[Entry]:
        if up_to - after <= _ENTRIES_AT_A_TIME:
            return self._run(lambda store: store.log(game_id, after, up_to))
        starts = range(after, up_to, _ENTRIES_AT_A_TIME)
        parts = (self.log(game_id, at, min(at + _ENTRIES_AT_A_TIME, up_to)) for at in starts)
        return [entry for part in parts for entry in part]

    def find(self, query: Query) -> list[StoredGame]:
        return self._run(lambda store: store.find(query))

    def outcomes(self) -> dict[Outcome, int]:
        return self._run(SqlStore.outcomes)

    def time(self) -> float:
        return self._run(SqlStore.time)

    def uptime(self) -> float:
        return self._run(SqlStore.uptime)
