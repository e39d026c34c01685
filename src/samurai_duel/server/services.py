"""The parts of a running server that routes call on."""

from collections.abc import Callable
from typing import Annotated

from fastapi import Depends
from sqlalchemy import Connection
from starlette.requests import HTTPConnection

from samurai_duel.server.bot_crew import BotCrew
from samurai_duel.server.hall import Visit
from samurai_duel.server.news import News
from samurai_duel.server.storage.database import Database


class Services:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.news = News()
        self.bots = BotCrew(database, self.news)

    async def look(self, work: Callable[[Connection], Visit]) -> Visit:
        visit = await self.database.run(work)
        if visit.table.waits_for_bot:
            self.bots.wake(visit.game_id)
        return visit

    async def change(self, work: Callable[[Connection], Visit]) -> Visit:
        visit = await self.look(work)
        self.news.tell(visit.game_id)
        return visit


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


Serving = Annotated[Services, Depends(_services)]
