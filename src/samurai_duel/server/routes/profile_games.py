"""A profile's games, on whichever of its devices they were begun."""

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from samurai_duel.server import access
from samurai_duel.server.http import online_schemas, schemas
from samurai_duel.server.http.schemas import model_of
from samurai_duel.server.online import profile_games
from samurai_duel.server.routes.caller import Calling
from samurai_duel.server.routes.common import REFUSALS, GameId, GameQuery
from samurai_duel.server.storage.devices import Device
from samurai_duel.server.storage.sql_store import SqlStore
from samurai_duel.session import library
from samurai_duel.session import payload_types as types

router = APIRouter(prefix="/api/profile", responses=REFUSALS)


@router.post("/seats", response_model=list[str])
async def adopt(asked: schemas.Held, caller: Calling) -> Response:
    """Gives the games of those seats that are now the profile's."""

    def work(store: SqlStore, device: Device) -> list[str]:
        return [each.id for each in asked.seats if access.adopt(store, device, each.id, each.token)]

    caller.count_for_device("profile")
    return JSONResponse(await caller.run(work))


@router.get("/games", response_model=model_of(types.GamePage))
async def games(wanted: GameQuery, caller: Calling) -> Response:
    return JSONResponse(await caller.run(profile_games.list_games, wanted))


@router.get("/results", response_model=model_of(list[types.ResultCount]))
async def results(caller: Calling) -> Response:
    counts = await caller.run(lambda store, own: library.results(store.owned_by(own.profile)))
    return JSONResponse(counts)


@router.get("/inbox", response_model=online_schemas.Inbox)
async def inbox(caller: Calling) -> Response:
    return JSONResponse(await caller.run(profile_games.inbox))


@router.get("/games/{game_id}", response_model=online_schemas.Standing)
async def standing(game_id: GameId, caller: Calling) -> Response:
    return JSONResponse(await caller.run(profile_games.standing, game_id))


@router.delete("/games/{game_id}", status_code=204)
async def delete(game_id: GameId, caller: Calling) -> None:
    await caller.run(profile_games.delete, game_id)


@router.post("/games/{game_id}/seat", response_model=schemas.Seating)
async def take_seat(game_id: GameId, caller: Calling) -> Response:
    return JSONResponse(await caller.run(profile_games.take_seat, game_id))


@router.post("/games/{game_id}/invitation", response_model=schemas.Invitation)
async def invitation(game_id: GameId, caller: Calling) -> Response:
    return JSONResponse(await caller.run(profile_games.invitation, game_id))


@router.post("/games/{game_id}/block", status_code=204)
async def block(game_id: GameId, caller: Calling) -> None:
    caller.count_for_device("profile")
    await caller.run(profile_games.block, game_id)
