"""Waking those who wait for a game to change."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from samurai_duel.server.storage.sql_store import Written


class Subscription:
    """It holds only the latest change, so one that falls behind costs nothing more."""

    def __init__(self) -> None:
        self._changed = asyncio.Event()
        self._change: Written | None = None

    def wake(self, change: Written | None = None) -> None:
        self._change = None if self._changed.is_set() else change
        self._changed.set()

    async def next_change(self) -> Written | None:
        """None if the database must be asked: the change was made elsewhere, or was not alone."""
        await self._changed.wait()
        self._changed.clear()
        change, self._change = self._change, None
        return change


class Subscriptions:
    def __init__(self) -> None:
        self._by_game: defaultdict[str, set[Subscription]] = defaultdict(set)

    @contextmanager
    def subscribe(self, game_id: str) -> Iterator[Subscription]:
        subscription = Subscription()
        self._by_game[game_id].add(subscription)
        try:
            yield subscription
        finally:
            self._by_game[game_id].discard(subscription)
            if not self._by_game[game_id]:
                del self._by_game[game_id]

    def publish(self, game_id: str, change: Written | None = None) -> None:
        for subscription in self._by_game.get(game_id, ()):
            subscription.wake(change)

    def wake_all(self) -> None:
        for game_id in self._by_game:
            self.publish(game_id)
