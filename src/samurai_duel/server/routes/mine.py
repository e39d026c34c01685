"""The owner's games, on a personal server. They are in its database, whatever its port."""

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse
from sqlalchemy import Connection

from samurai_duel.formats.files import text_of
from samurai_duel.formats.saves import parse_game
from samurai_duel.match.replays import table_for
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
        return tokens.issue(db, game_id, hall.creators_role(_owned(db, game_id).table.setup))

    return JSONResponse({"id": game_id, "seat": 0, "token": await services.database.run(issue)})


@router.delete("/{game_id}", status_code=204)
async def delete(game_id: GameId, services: Serving) -> None:
    await services.database.run(lambda db: tables.delete(db, _owned(db, game_id).id))
    services.news.tell(game_id)


@router.post("", response_model=schemas.Seating)
async def import_record(request: Request, services: Serving) -> JSONResponse:
    """The body is a record file, in any encoding that a file may have."""
    content = await request.body()
    table, log = await services.bots.think(lambda: table_for(parse_game(text_of(content))[0]))
    visit, token = await services.database.run(
        lambda db: hall.create(db, table, log, mine=True, imported=True)
    )
    return JSONResponse({"id": visit.game_id, "seat": 0, "token": token})


def _owned(db: Connection, game_id: str) -> tables.Stored:
    for stored in tables.owners_games(db, game_id):
        return stored
    raise problems.no_such_game()
