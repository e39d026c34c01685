"""The parts of a running server that routes call on."""

import asyncio
import math
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated

from fastapi import Depends, Response
from pydantic_core import to_json
from sqlalchemy import Connection
from starlette.requests import HTTPConnection

from samurai_duel.server import friends, hall
from samurai_duel.server.bot_crew import BotCrew
from samurai_duel.server.errands import Errands
from samurai_duel.server.failure_log import FailureLog
from samurai_duel.server.limiter import Limiter
from samurai_duel.server.news import News
from samurai_duel.server.presence import Presence
from samurai_duel.server.settings import Settings
from samurai_duel.server.storage.database import Database
from samurai_duel.server.storage.errors import StorageError
from samurai_duel.server.storage.grapevine import Grapevine
from samurai_duel.server.visit import Visit

_CHANCE_TO_RETURN = 24 * 3600  # seconds, after an outage


class Services:
    """Made on the event loop that it is to serve."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self.database = database
        self.settings = settings
        self.limiter = Limiter(settings)
        self.news = News()
        self.presence = Presence(self.news.tell, self._gossip)
        self.bots = BotCrew(database, self.change, settings.bot_queue)
        self.errands = Errands(settings)
        self.failures = FailureLog(__name__)
        self.code_lookup = asyncio.Lock()
        self.reachable_since = time.monotonic()
        self._rumours: dict[str, str] = {}
        self._grapevine: Grapevine | None = None
        if database.is_shared:
            soon = asyncio.get_running_loop().call_soon_threadsafe
            self._grapevine = Grapevine(database.engine, lambda *heard: soon(self._hear, *heard))

    async def stop(self) -> None:
        await self.bots.stop()
        if self._grapevine is not None:
            self._grapevine.stop()

    async def change(self, work: Callable[[Connection], Visit]) -> Visit:
        """Runs a transaction, and then tells everyone who has a part in its game."""

        def with_news(db: Connection) -> Visit:
            visit = work(db)
            self._tell_others(db, "changed", [visit.game_id])
            return visit

        visit = await self.database.run(with_news)
        self.news.tell(visit.game_id, visit)
        if visit.table.waits_for_bot:
            self.bots.wake(visit.game_id)
        return visit

    async def look(self, game_id: str, token: str, since: int | None, passive: bool) -> Visit:
        """Unless it is `passive`, a look shows that its player has come to the table."""

        def enter(db: Connection) -> Visit:
            return hall.enter(db, game_id, token, since)

        visit = await self.database.run(enter)
        if visit.is_awaited and not passive:
            with suppress(StorageError):  # a full disk can still be read
                await self.change(lambda db: friends.arrive(db, game_id, token))
                return await self.database.run(enter)
        return visit

    @property
    def patience(self) -> float:
        """Nobody can be timed out just after an outage, which may be what kept them away."""
        stated = self.settings.patience_seconds
        reachable = time.monotonic() - self.reachable_since
        return stated if reachable >= min(stated, _CHANCE_TO_RETURN) else math.inf

    def state(self, visit: Visit) -> bytes:
        return to_json(visit.state(self.presence.of(visit.game_id), self.patience))

    def answer(self, visit: Visit) -> Response:
        return Response(self.state(visit), media_type="application/json")

    def _gossip(self, kind: str, keys: list[str]) -> None:
        # Only a seat's latest is sent: PostgreSQL would fold "here, gone, here" into "here, gone".
        if self._grapevine is not None:
            self._rumours |= dict.fromkeys(keys, kind)

    async def spread_rumours(self) -> None:
        rumours, self._rumours = self._rumours, {}

        def spread(db: Connection) -> None:
            for kind in ("here", "gone"):
                self._tell_others(db, kind, [key for key in rumours if rumours[key] == kind])

        if rumours:
            with suppress(StorageError):  # they are repeated soon
                await self.database.run(spread)

    def _tell_others(self, db: Connection, kind: str, words: list[str]) -> None:
        if self._grapevine is not None:
            self._grapevine.tell(db, kind, words)

    def _hear(self, process: str, kind: str, words: list[str]) -> None:
        if kind == "changed":
            self.news.tell(words[0])
        elif kind == "deaf":
            self.news.tell_everyone()
        else:
            self.presence.heard(process, kind == "here", words)


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


Serving = Annotated[Services, Depends(_services)]
