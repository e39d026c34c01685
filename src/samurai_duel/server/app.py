"""The application, put together."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from samurai_duel import __version__
from samurai_duel.bots.network_choice import offer_networks
from samurai_duel.server.errors import handle_errors
from samurai_duel.server.housekeeping import run_housekeeping
from samurai_duel.server.http.middleware import Middleware
from samurai_duel.server.routes import (
    cards,
    coach,
    friends,
    games,
    library,
    live,
    mine,
    my_sets,
    page,
    pairings,
    profile,
    profile_games,
    progress,
    records,
    workshop,
)
from samurai_duel.server.services import Services, Serving
from samurai_duel.server.settings import Settings
from samurai_duel.server.storage.database import Database
from samurai_duel.server.wifi import WiFi
from samurai_duel.workshop import saved_networks


def create_app(database: Database, settings: Settings, personal: bool) -> FastAPI:
    """The command chooses the mode, never a client's address."""

    # By default a thread at work holds up each step of a request for 5 ms.
    sys.setswitchinterval(0.0005)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        services = app.state.services = Services(database, settings)
        wifi = app.state.wifi = WiFi(lambda: _for_guests(services), services)
        offer_networks(saved_networks.networks if personal else tuple)
        if personal:
            await wifi.resume()
        else:
            await services.notifications.start()
        housekeeping = asyncio.create_task(run_housekeeping(services))
        yield
        housekeeping.cancel()
        await wifi.stop()
        await services.stop()
        await database.finish()

    app = _routed(personal)
    app.router.lifespan_context = lifespan
    return app


def description() -> dict[str, Any]:
    """Every route, as OpenAPI."""
    return _routed(personal=True).openapi()


def _for_guests(services: Services) -> FastAPI:
    app = _routed(personal=False)
    app.state.services, app.state.hosted = services, False
    return app


def _routed(personal: bool) -> FastAPI:
    # FastAPI's pages of documentation would load their scripts from a third party.
    # Its telemetry would look for a provider at every request.
    app = FastAPI(
        title="Samurai Duel",
        version=__version__,
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.personal, app.state.hosted = personal, not personal
    owners = (mine, my_sets) if personal else ()
    shared = games, live, friends, library, records, coach, cards, progress, workshop, page
    for group in (*shared, pairings, profile, profile_games, *owners):
        app.router.routes += group.router.routes  # an included router costs each request a level
    app.get("/healthz")(health)
    app.head("/healthz", include_in_schema=False)(health)
    handle_errors(app)
    app.add_middleware(GZipMiddleware, minimum_size=1400, compresslevel=1)
    app.add_middleware(Middleware)
    return app


async def health(services: Serving) -> dict[str, str]:
    await services.database.check_health()
    return {"status": "ok"}
