"""The parts of a running server that routes call on."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated

from fastapi import Depends, Response
from pydantic_core import to_json
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError
from starlette.requests import HTTPConnection

from samurai_duel.server.bot_crew import BotCrew
from samurai_duel.server.errands import Errands
from samurai_duel.server.limiter import Limiter
from samurai_duel.server.news import News
from samurai_duel.server.presence import Presence
from samurai_duel.server.settings import Settings
from samurai_duel.server.storage.database import Database
from samurai_duel.server.storage.grapevine import Grapevine
from samurai_duel.server.visit import Visit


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
        self._rumours: list[tuple[str, list[str]]] = []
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

    def state(self, visit: Visit) -> bytes:
        return to_json(visit.state(self.presence.of(visit.game_id), self.settings.patience_seconds))

    def answer(self, visit: Visit) -> Response:
        return Response(self.state(visit), media_type="application/json")

    def _gossip(self, kind: str, keys: list[str]) -> None:
        if self._grapevine is not None:
            self._rumours.append((kind, keys))

    async def spread_rumours(self) -> None:
        rumours, self._rumours = self._rumours, []

        def spread(db: Connection) -> None:
            for kind, keys in rumours:
                self._tell_others(db, kind, keys)

        if rumours:
            with suppress(DBAPIError):  # they are repeated soon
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
