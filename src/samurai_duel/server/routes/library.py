"""A browser's collection of games, on any server."""

from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse
from sqlalchemy import Connection

from samurai_duel.engine.messages import Message
from samurai_duel.server import describe, hall, schemas
from samurai_duel.server.problems import RefusedError
from samurai_duel.server.routes.common import REFUSALS, GameId, Token
from samurai_duel.server.services import Serving
from samurai_duel.server.storage import tables

router = APIRouter(prefix="/api", responses=REFUSALS)


@router.get("/site", response_model=schemas.Site)
async def site(request: Request, services: Serving) -> JSONResponse:
    personal, public = request.app.state.personal, services.settings.public_url
    hosted = [public.rstrip("/") + "/"] if public else []
    addresses = request.app.state.wifi.addresses if personal else hosted
    return JSONResponse({"personal": personal, "addresses": addresses})


@router.post("/summaries", response_model=list[schemas.Summary])
async def summaries(asked: schemas.Held, services: Serving) -> JSONResponse:
    """Games that are gone, or that a token doesn't open, are left out."""

    def work(db: Connection) -> list[dict[str, Any]]:
        found = []
        for held in asked.seats:
            with suppress(RefusedError):
                visit = hall.enter(db, held.id, held.token)
                found.append(
                    describe.summary(visit.stored, 0 if visit.role == "local" else visit.seat)
                )
        return found

    return JSONResponse(await services.database.run(work))


@router.delete("/games/{game_id}", status_code=204)
async def delete(token: Token, game_id: GameId, services: Serving) -> None:
    def work(db: Connection) -> None:
        if hall.sit(db, game_id, token).stored.is_shared:
            raise RefusedError(409, "shared", Message("This game is your friend's too."))
        tables.delete(db, game_id)

    await services.database.run(work)
    services.news.tell(game_id)
