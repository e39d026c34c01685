"""Plays the turns that bots owe, on threads of their own. Search lets go of the GIL."""

import asyncio
import logging

from samurai_duel.server.live.thread_pool import on_a_thread
from samurai_duel.server.live.thread_store import ThreadStore, Transact
from samurai_duel.server.storage.errors import StorageError
from samurai_duel.session.service import play_bot_turn
from samurai_duel.table.bot_turn import TURN_SECONDS

TIMEOUT_SECONDS = TURN_SECONDS + 2.5
RETRY_SECONDS = 1.0

_log = logging.getLogger(__name__)


class BotTurns:
    def __init__(self, transact: Transact, threads: int) -> None:
        self._transact = transact
        self._threads = asyncio.Semaphore(threads)
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._owed: set[str] = set()

    @property
    def waiting(self) -> int:
        return len(self._tasks)

    def wake(self, game_id: str) -> None:
        """An owed turn is never refused."""
        self._owed.add(game_id)
        if game_id not in self._tasks:
            self._tasks[game_id] = asyncio.create_task(self._serve(game_id))

    async def stop(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _serve(self, game_id: str) -> None:
        try:
            while game_id in self._owed:
                self._owed.remove(game_id)
                try:
                    async with self._threads:
                        await self._play(game_id)
                except StorageError as error:
                    if error.cause != "damaged":  # which would keep its place in the queue for ever
                        self._owed.add(game_id)
                        await asyncio.sleep(RETRY_SECONDS)
        finally:
            del self._tasks[game_id]

    async def _play(self, game_id: str) -> None:
        store = ThreadStore(self._transact)
        turn = on_a_thread(lambda: play_bot_turn(store, game_id))
        try:
            while store.idle_seconds < TIMEOUT_SECONDS:  # waiting for the database doesn't count
                if (await asyncio.wait([turn], timeout=TIMEOUT_SECONDS / 8))[0]:
                    return turn.result()
        finally:
            turn.cancel()
        _log.error("The bot of game %s gave no answer, so greedy moves for it.", game_id)
        return await on_a_thread(lambda: play_bot_turn(store, game_id, seconds=0))
