"""Games going out to files, and coming in from them."""

import hashlib
import json
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse
from sqlalchemy import Connection

from samurai_duel.formats.exports import Circumstances
from samurai_duel.formats.files import text_of
from samurai_duel.formats.saves import parse_game_file
from samurai_duel.match.replays import table_for
from samurai_duel.match.room import Room
from samurai_duel.match.setup import FRIEND, LOCAL
from samurai_duel.match.table import Entry, Table
from samurai_duel.server import hall, schemas
from samurai_duel.server.limiter import client_of
from samurai_duel.server.routes.common import REFUSALS, GameId, Token
from samurai_duel.server.services import Services, Serving
from samurai_duel.server.storage import tables
from samurai_duel.server.storage.errors import StorageError
from samurai_duel.server.visit import Visit

Json = dict[str, Any]

router = APIRouter(prefix="/api", responses=REFUSALS)


@router.get("/games/{game_id}/record", response_model=dict[str, object])
async def record(token: Token, game_id: GameId, services: Serving) -> JSONResponse:
    visit = await services.database.run(lambda db: hall.finished(db, game_id, token))
    return JSONResponse(await _record_of(visit, services))


@router.get("/games/{game_id}/export", response_model=dict[str, object])
async def export(token: Token, game_id: GameId, services: Serving) -> JSONResponse:
    """The record, with whom it was played against, and when."""
    visit = await services.database.run(lambda db: hall.finished(db, game_id, token))
    stored = visit.stored
    circumstances = Circumstances(
        opponent=LOCAL if visit.viewer is None else visit.table.setup.opponent,
        seat=int(visit.role == "1"),
        names=stored.room.names if stored.room else (None, None),
        played=stored.updated,
        helped=stored.helped,
    )
    return JSONResponse(circumstances.around(await _record_of(visit, services)))


async def _record_of(visit: Visit, services: Services) -> Json:
    """Its fingerprint is noted, so that importing it finds this game."""
    found = await services.bots.think_on(lambda: visit.whole_game().record())
    if (fingerprint := _fingerprint(found)) != visit.stored.fingerprint:
        with suppress(StorageError):  # a full disk is just when games must be taken out
            await services.database.run(
                lambda db: tables.set_fingerprint(db, visit.game_id, fingerprint)
            )
    return found


def _fingerprint(record: Json) -> str:
    return hashlib.sha256(json.dumps(record, sort_keys=True).encode()).hexdigest()


@router.post("/records", response_model=schemas.Seating)
async def import_record(request: Request, services: Serving) -> JSONResponse:
    """The body is an exported game, a record or a saved game, in any encoding that a file may have.

    A personal server's owner who has that game already gets it back, as a `duplicate`.
    """
    services.limiter.count("games", client_of(request.scope))
    content, mine = await request.body(), request.app.state.personal
    table, log, columns = await services.bots.think(lambda: _imported(content))

    def work(db: Connection) -> Json:
        same = tables.owners_duplicate(db, columns["fingerprint"]) if mine else None
        stored = same or tables.insert(db, table, log, mine=mine, imported=True, **columns)
        return hall.seat_creator(db, stored) | {"duplicate": same is not None}

    return JSONResponse(await services.database.run(work))


def _imported(content: bytes) -> tuple[Table, list[Entry], Json]:
    game, about = parse_game_file(text_of(content))
    columns: Json = {"fingerprint": _fingerprint(game.record())}
    if not isinstance(about, Circumstances):
        return *table_for(game), columns
    table, log = table_for(game, about.opponent)
    columns |= {"played": about.played, "helped": about.helped}
    if table.setup.opponent == FRIEND:
        room = Room(joined=True).named(0, about.names[0]).named(1, about.names[1])
        columns |= {"room": room, "seat": about.seat}
    return table, log, columns
