"""Plays the turns that bots owe, on threads of their own. Search lets go of the GIL."""

import asyncio
import logging
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import TypeVar

from sqlalchemy import Connection

from samurai_duel.match.bot_turn import TURN_SECONDS, bot_turn
from samurai_duel.match.play import usable_cores
from samurai_duel.match.setup import BOT_SEAT
from samurai_duel.match.table import Entry, Table, whole_game
from samurai_duel.server import hall
from samurai_duel.server.problems import RefusedError, too_many
from samurai_duel.server.storage import tables
from samurai_duel.server.storage.database import Database
from samurai_duel.server.storage.errors import StorageError
from samurai_duel.server.storage.tables import Stored
from samurai_duel.server.visit import Visit

PATIENCE_SECONDS = TURN_SECONDS + 2.5
RETRY_SECONDS = 1.0

Value = TypeVar("Value")
Change = Callable[[Callable[[Connection], Visit]], Awaitable[Visit]]

_log = logging.getLogger(__name__)


class BotCrew:
    def __init__(self, database: Database, change: Change, queue: int) -> None:
        self._database = database
        self._change = change
        self._queue = queue
        self._thinkers = asyncio.Semaphore(usable_cores())
        self._other_thinkers = asyncio.Semaphore(max(usable_cores() // 2, 1))
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._other_work = 0

    def wake(self, game_id: str) -> None:
        """An owed turn is never refused."""
        if game_id not in self._tasks:
            self._tasks[game_id] = asyncio.create_task(self._serve(game_id))

    def check_for_room(self) -> None:
        if len(self._tasks) + self._other_work >= self._queue:
            raise too_many("bot-queue", 5)

    async def think(self, work: Callable[[], Value]) -> Value:
        """Other long work. It has a queue of its own, so that no bot's turn waits behind it."""
        self.check_for_room()
        return await self.think_on(work)

    async def think_on(self, work: Callable[[], Value]) -> Value:
        """A further step of work that was let in already."""
        self._other_work += 1
        try:
            await self._other_thinkers.acquire()
        finally:
            self._other_work -= 1
        running = _on_a_thread(work)
        # The thread runs on if its client leaves, and keeps its place until it ends.
        running.add_done_callback(lambda _: self._other_thinkers.release())
        return await asyncio.shield(running)

    async def stop(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _serve(self, game_id: str) -> None:
        try:
            while True:
                try:
                    if not await self._play_turn(game_id):
                        return
                except StorageError as error:
                    if error.cause == "damaged":  # it would keep its place in the queue for ever
                        return
                    await asyncio.sleep(RETRY_SECONDS)
        finally:
            del self._tasks[game_id]

    async def _play_turn(self, game_id: str) -> bool:
        def owed(db: Connection) -> tuple[Stored, list[Entry]] | None:
            stored = tables.load(db, game_id)
            if stored is None or not stored.table.waits_for_bot:
                return None
            return stored, tables.log(db, game_id, -1, stored.table.version)

        if (found := await self._database.run(owed)) is None:
            return False
        stored, log = found
        table = stored.table
        async with self._thinkers:
            actions = await _think(table, log)
        # Each is played alone, as a bot has seen every card that it drew.
        added: list[Entry] = []
        for action in actions:
            table, entries = table.play(BOT_SEAT, [action])
            added += entries
        with suppress(RefusedError):  # another process was quicker, or the move was taken back
            await self._change(lambda db: hall.store(db, Visit(stored, "1"), table, added))
        return True


async def _think(table: Table, log: list[Entry]) -> list[str]:
    def turn(seconds: float) -> list[str]:
        return bot_turn(table.setup, whole_game(table.setup, log), seconds)

    try:
        return await asyncio.wait_for(_on_a_thread(lambda: turn(TURN_SECONDS)), PATIENCE_SECONDS)
    except TimeoutError:
        _log.error("The bot %s gave no answer, so greedy moves for it.", table.setup.opponent)
        return await _on_a_thread(lambda: turn(0))


def _on_a_thread(work: Callable[[], Value]) -> asyncio.Future[Value]:
    """Not in a pool, where a bot that hangs would keep its place, and hold up the exit."""
    outcome: Future[Value] = Future()

    def run() -> None:
        if outcome.set_running_or_notify_cancel():
            try:
                outcome.set_result(work())
            except Exception as error:
                outcome.set_exception(error)

    threading.Thread(target=run, name="bot", daemon=True).start()
    return asyncio.wrap_future(outcome)
