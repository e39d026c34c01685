"""Waking those who wait for a game to change."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from samurai_duel.server.visit import Visit


class Listener:
    """It holds only the latest change, so one that falls behind costs nothing more."""

    def __init__(self) -> None:
        self._changed = asyncio.Event()
        self._change: Visit | None = None

    def wake(self, change: Visit | None = None) -> None:
        self._change = None if self._changed.is_set() else change
        self._changed.set()

    async def next_change(self) -> Visit | None:
        """None if the database must be asked: the change was made elsewhere, or was not alone."""
        await self._changed.wait()
        self._changed.clear()
        change, self._change = self._change, None
        return change


class News:
    def __init__(self) -> None:
        self._listeners: defaultdict[str, set[Listener]] = defaultdict(set)

    @contextmanager
    def listen(self, game_id: str) -> Iterator[Listener]:
        listener = Listener()
        self._listeners[game_id].add(listener)
        try:
            yield listener
        finally:
            self._listeners[game_id].discard(listener)
            if not self._listeners[game_id]:
                del self._listeners[game_id]

    def tell(self, game_id: str, change: Visit | None = None) -> None:
        for listener in self._listeners.get(game_id, ()):
            listener.wake(change)

    def tell_everyone(self) -> None:
        for game_id in self._listeners:
            self.tell(game_id)
