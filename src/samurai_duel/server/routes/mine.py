"""The owner's games, on a personal server. They are in its database, whatever its port."""

from fastapi import APIRouter
from fastapi.responses import JSONResponse
from sqlalchemy import Connection

from samurai_duel.server import describe, hall, problems, schemas
from samurai_duel.server.routes.common import REFUSALS, GameId
from samurai_duel.server.services import Serving
from samurai_duel.server.storage import tables, tokens

router = APIRouter(prefix="/api/mine", responses=REFUSALS)


@router.get("", response_model=list[schemas.Summary])
async def games(services: Serving) -> JSONResponse:
    stored = await services.database.run(tables.owners_games)
    return JSONResponse([describe.summary(game) for game in stored])


@router.post("/{game_id}/seat", response_model=schemas.Seating)
async def take_seat(game_id: GameId, services: Serving) -> JSONResponse:
    def issue(db: Connection) -> str:
        for stored in tables.owners_games(db, game_id):
            return tokens.issue(db, game_id, hall.creators_role(stored.table.setup))
        raise problems.no_such_game()

    return JSONResponse({"id": game_id, "seat": 0, "token": await services.database.run(issue)})
