"""The application, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import sqlalchemy as sa
from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from samurai_duel import __version__
from samurai_duel.server.guard import Guard
from samurai_duel.server.problems import handle_problems
from samurai_duel.server.routes import cards, games, live, mine, page
from samurai_duel.server.services import Services, Serving
from samurai_duel.server.storage.database import Database


def create_app(database: Database) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        services = app.state.services = Services(database)
        await services.bots.resume()
        yield
        await services.bots.stop()
        database.close()

    # FastAPI's pages of documentation would load their scripts from a third party.
    app = FastAPI(
        title="Samurai Duel", version=__version__, lifespan=lifespan, docs_url=None, redoc_url=None
    )
    for group in (cards, games, live, mine, page):
        app.include_router(group.router)
    app.get("/healthz")(health)
    app.head("/healthz", include_in_schema=False)(health)
    handle_problems(app)
    app.add_middleware(GZipMiddleware, minimum_size=1400, compresslevel=4)
    app.add_middleware(Guard)
    return app


async def health(services: Serving) -> dict[str, str]:
    await services.database.run(lambda db: db.execute(sa.select(1)).one())
    return {"status": "ok"}
