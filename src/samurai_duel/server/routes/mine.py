"""The owner's games, on a personal server. They are in its database, whatever its port."""

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse
from sqlalchemy import Connection

from samurai_duel.server import describe, friends, hall, problems, schemas
from samurai_duel.server.routes.common import REFUSALS, GameId
from samurai_duel.server.services import Serving
from samurai_duel.server.storage import tables
from samurai_duel.server.storage.repair import repair
from samurai_duel.server.wifi import WiFi

router = APIRouter(prefix="/api/mine", responses=REFUSALS)


@router.get("", response_model=list[schemas.Summary])
async def games(services: Serving) -> JSONResponse:
    stored = await services.database.run(tables.owners_games)
    return JSONResponse([describe.summary(game, game.seat) for game in stored])


@router.post("/{game_id}/seat", response_model=schemas.Seating)
async def take_seat(game_id: GameId, services: Serving) -> JSONResponse:
    return JSONResponse(
        await services.database.run(lambda db: hall.seat_creator(db, _owned(db, game_id)))
    )


@router.delete("/{game_id}", status_code=204)
async def delete(game_id: GameId, services: Serving) -> None:
    """A friend who has joined keeps the game. If it is still on, the owner resigns."""

    def work(db: Connection) -> None:
        stored = _owned(db, game_id)
        if stored.is_shared:
            friends.leave(db, stored)
        else:
            tables.delete(db, game_id)

    await services.database.run(work)
    services.news.tell(game_id)


@router.post("/repair", response_model=schemas.Repaired)
async def repair_database(services: Serving) -> JSONResponse:
    """Keeps the games that can still be read. The file as it was is `kept` too."""
    repaired = await services.database.with_file_closed(repair)
    services.news.tell_everyone()
    return JSONResponse({"games": repaired.games, "kept": str(repaired.kept)})


@router.post("/wifi", response_model=list[str])
async def set_wifi(asked: schemas.Switch, request: Request) -> list[str]:
    wifi: WiFi = request.app.state.wifi
    if asked.on:
        wifi.open(request.scope["server"][1])
    else:
        await wifi.close()
    return wifi.addresses


def _owned(db: Connection, game_id: str) -> tables.Stored:
    stored = hall.find(db, game_id)
    if not stored.mine:
        raise problems.no_such_game()
    return stored
