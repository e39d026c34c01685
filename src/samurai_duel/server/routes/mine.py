"""The owner's games, on a personal server. They are in its database, whatever its port."""

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse
from sqlalchemy import Connection

from samurai_duel.server import describe, hall, problems, schemas
from samurai_duel.server.routes.common import REFUSALS, GameId
from samurai_duel.server.services import Serving
from samurai_duel.server.storage import tables
from samurai_duel.server.wifi import WiFi

router = APIRouter(prefix="/api/mine", responses=REFUSALS)


@router.get("", response_model=list[schemas.Summary])
async def games(services: Serving) -> JSONResponse:
    stored = await services.database.run(tables.owners_games)
    return JSONResponse([describe.summary(game) for game in stored])


@router.post("/{game_id}/seat", response_model=schemas.Seating)
async def take_seat(game_id: GameId, services: Serving) -> JSONResponse:
    return JSONResponse(
        await services.database.run(lambda db: hall.seat_creator(db, _owned(db, game_id)))
    )


@router.delete("/{game_id}", status_code=204)
async def delete(game_id: GameId, services: Serving) -> None:
    await services.database.run(lambda db: tables.delete(db, _owned(db, game_id).id))
    services.news.tell(game_id)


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
