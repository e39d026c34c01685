"""The owner's games, on a personal server. They are in its database, whatever its port."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic_core import to_json

from samurai_duel.server import access, friends
from samurai_duel.server.http import schemas
from samurai_duel.server.http.schemas import model_of
from samurai_duel.server.routes.common import MOST_ON_A_PAGE, REFUSALS, GameId, GameQuery
from samurai_duel.server.services import Serving
from samurai_duel.server.storage.repair import repair
from samurai_duel.server.storage.sql_store import SqlStore
from samurai_duel.server.wifi import WiFi
from samurai_duel.session import errors, library, service
from samurai_duel.session import payload_types as types
from samurai_duel.session.store import Store, StoredGame

router = APIRouter(prefix="/api/mine", responses=REFUSALS)


@router.get("", response_model=model_of(list[types.Summary]))
async def all_games(services: Serving) -> Response:
    def work(store: Store) -> bytes:
        page = library.list_games(store, MOST_ON_A_PAGE)
        games = page["games"]
        while page["next"]:
            page = library.list_games(store, MOST_ON_A_PAGE, page["next"])
            games += page["games"]
        return to_json(games)

    return Response(await services.on(services.play_threads, work), media_type="application/json")


@router.get("/games", response_model=model_of(types.GamePage))
async def games(services: Serving, wanted: GameQuery) -> JSONResponse:
    """The latest first. Tries at a puzzle are listed only when it is named."""
    return JSONResponse(await services.transact(lambda store: library.list_games(store, **wanted)))


@router.get("/results", response_model=model_of(list[types.ResultCount]))
async def results(services: Serving) -> JSONResponse:
    return JSONResponse(await services.transact(library.results))


@router.post("/{game_id}/seat", response_model=schemas.Seating)
async def take_seat(game_id: GameId, services: Serving) -> JSONResponse:
    return JSONResponse(
        await services.transact(lambda store: access.seat_owner(store, _owned(store, game_id)))
    )


@router.delete("/{game_id}", status_code=204)
async def delete(game_id: GameId, services: Serving) -> None:
    """A friend who has joined keeps the game. If it is still on, the owner resigns."""
    await services.transact(lambda store: friends.leave(store, _owned(store, game_id), "0"))


@router.post("/repair", response_model=schemas.Repaired)
async def repair_database(services: Serving) -> JSONResponse:
    """Keeps the games that can still be read. The file as it was is `kept` too."""
    repaired = await services.database.with_file_closed(repair)
    services.subscriptions.wake_all()
    services.check_everything()
    return JSONResponse({"games": repaired.games, "kept": str(repaired.kept)})


@router.post("/wifi", response_model=list[str])
async def set_wifi(asked: schemas.Switch, request: Request) -> list[str]:
    wifi: WiFi = request.app.state.wifi
    if asked.on:
        wifi.open(request.scope["server"][1])
    else:
        await wifi.close()
    return wifi.addresses


def _owned(store: SqlStore, game_id: str) -> StoredGame:
    stored = service.find(store, game_id, lock=True)
    if not stored.mine:
        raise errors.no_such_game()
    return stored
