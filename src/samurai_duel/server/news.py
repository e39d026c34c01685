"""Waking those who wait for a game to change."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager


class News:
    def __init__(self) -> None:
        self._listeners: defaultdict[str, set[asyncio.Event]] = defaultdict(set)

    @contextmanager
    def listen(self, game_id: str) -> Iterator[asyncio.Event]:
        """A flag, not a queue, so a listener that falls behind costs nothing more."""
        changed = asyncio.Event()
        self._listeners[game_id].add(changed)
        try:
            yield changed
        finally:
            self._listeners[game_id].discard(changed)
            if not self._listeners[game_id]:
                del self._listeners[game_id]

    def tell(self, game_id: str) -> None:
        for changed in self._listeners.get(game_id, ()):
            changed.set()
