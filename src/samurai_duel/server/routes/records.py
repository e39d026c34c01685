"""Games going out to files, and coming in from them."""

from contextlib import nullcontext
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse

from samurai_duel.formats.files import text_of
from samurai_duel.server import access
from samurai_duel.server.http import schemas
from samurai_duel.server.online import profile_games
from samurai_duel.server.routes.caller import Calling
from samurai_duel.server.routes.common import REFUSALS, GameId, Token
from samurai_duel.server.services import Serving
from samurai_duel.server.storage.sql_store import SqlStore
from samurai_duel.session import library

router = APIRouter(prefix="/api", responses=REFUSALS)


@router.get("/games/{game_id}/record", response_model=dict[str, object])
async def record(token: Token, game_id: GameId, services: Serving) -> JSONResponse:
    return JSONResponse(await services.on_a_play_thread(library.record, game_id, token))


@router.get("/games/{game_id}/export", response_model=dict[str, object])
async def export(token: Token, game_id: GameId, services: Serving) -> JSONResponse:
    """The record, with whom it was played against, and when."""
    return JSONResponse(await services.on_a_play_thread(library.export, game_id, token))


@router.post("/records", response_model=schemas.Seating)
async def import_record(request: Request, caller: Calling, services: Serving) -> JSONResponse:
    """The body is an exported game, a record or a saved game, in any encoding that a file may have.

    A profile or a personal server's owner who has that game already gets it back, as a `duplicate`.
    """
    caller.count("games")
    content, mine = await request.body(), request.app.state.personal
    # One at a time for an owner, or a file that is sent twice at once would be added twice.
    async with services.importing if mine else nullcontext():
        stored, is_duplicate = await services.queued(
            lambda store: library.import_game(store, text_of(content), mine)
        )

    def seat(store: SqlStore) -> dict[str, Any]:
        device = caller.device(store)
        if device and not mine and (same := profile_games.earlier_copy(store, device, stored)):
            store.delete(stored.id)
            return profile_games.take_seat(store, device, same.id) | {"duplicate": True}
        return access.seat_owner(store, stored, device) | {"duplicate": is_duplicate}

    return JSONResponse(await services.transact(seat))
