"""A browser's collection of games, on any server."""

from contextlib import suppress

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse

from samurai_duel.server import access
from samurai_duel.server.http import schemas
from samurai_duel.server.http.schemas import model_of
from samurai_duel.server.routes.common import REFUSALS, GameId, Token
from samurai_duel.server.services import Serving
from samurai_duel.server.storage.sql_store import SqlStore
from samurai_duel.session import library, payloads, service
from samurai_duel.session import payload_types as types
from samurai_duel.session.errors import SessionError

router = APIRouter(prefix="/api", responses=REFUSALS)


@router.get("/site", response_model=schemas.Site)
async def site(request: Request, services: Serving) -> JSONResponse:
    personal, public = request.app.state.personal, services.settings.public_url
    hosted = [public.rstrip("/") + "/"] if public else []
    addresses = request.app.state.wifi.addresses if personal else hosted
    online = {"hosted": request.app.state.hosted, "push_key": services.notifications.public_key}
    return JSONResponse({"personal": personal, "addresses": addresses, **online})


@router.post("/summaries", response_model=model_of(list[types.Summary]))
async def summaries(asked: schemas.Held, services: Serving) -> JSONResponse:
    """Games that are gone, or that a token doesn't open, are left out."""

    def work(store: SqlStore) -> list[types.Summary]:
        found = []
        for held in asked.seats:
            with suppress(SessionError):
                seen = service.look(store, held.id, access.role_of(store, held.id, held.token))
                found.append(
                    payloads.summary(seen.stored, 0 if seen.role == "local" else seen.seat)
                )
        return found

    return JSONResponse(await services.transact(work))


@router.delete("/games/{game_id}", status_code=204)
async def delete(token: Token, game_id: GameId, services: Serving) -> None:
    await services.as_holder(library.delete, game_id, token)
