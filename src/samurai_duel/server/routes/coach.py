"""Hints, reviews, the card counter and puzzles."""

from collections.abc import AsyncGenerator
from dataclasses import asdict
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse
from sqlalchemy import Connection

from samurai_duel.coach import hints
from samurai_duel.coach.puzzles import puzzles
from samurai_duel.coach.report import review_data, verdict_data
from samurai_duel.coach.retry import retry_setup
from samurai_duel.coach.review import Review
from samurai_duel.knowledge.odds import count_cards
from samurai_duel.match.table import Table
from samurai_duel.server import coach_schemas, hall, schemas
from samurai_duel.server.limiter import client_of
from samurai_duel.server.routes.common import REFUSALS, GameId, Token, count_heavy_work
from samurai_duel.server.services import Serving
from samurai_duel.server.storage import tables
from samurai_duel.server.streams import streamed
from samurai_duel.text.language import in_each_language

router = APIRouter(prefix="/api", responses=REFUSALS)


@router.post("/games/{game_id}/hint", response_model=list[coach_schemas.Verdict])
async def hint(token: Token, game_id: GameId, request: Request, services: Serving) -> Response:
    count_heavy_work("hints", request, services)
    services.bots.check_for_room()
    visit = await services.database.run(lambda db: hall.ask_for_hint(db, game_id, token))
    found = await services.bots.think(lambda: hints.hint(visit.whole_game().view(visit.seat)))
    if visit.table.setup.puzzle:  # where only a win in this turn counts
        found = [each for each in found if each.chance == 1]
    return JSONResponse([verdict_data(each, in_each_language) for each in found])


@router.get("/games/{game_id}/odds", response_model=coach_schemas.Odds)
async def odds(token: Token, game_id: GameId, services: Serving) -> Response:
    """For the opponent's hidden cards, at a table whose card counter is on."""
    visit = await services.database.run(lambda db: hall.ask_for_odds(db, game_id, token))
    found = await services.bots.think(lambda: count_cards(visit.whole_game().view(visit.seat)))
    return JSONResponse(asdict(found) | {"version": visit.table.version})


@router.get("/games/{game_id}/review", response_model=coach_schemas.ReviewNews)
async def review(
    token: Token,
    game_id: GameId,
    request: Request,
    services: Serving,
    seat: Annotated[int, Query(ge=0, le=1)] = 0,
) -> Response:
    """Server-sent events, each of this shape."""
    visit = await services.database.run(lambda db: hall.finished(db, game_id, token))
    count_heavy_work("reviews", request, services)
    reviewed = await services.bots.think(lambda: Review(visit.whole_game(), [seat]))

    async def news() -> AsyncGenerator[dict[str, Any], None]:
        steps = reviewed.work()
        while (share := await services.bots.think_on(lambda: next(steps))) < 1:
            yield {"progress": share}
        yield {"done": review_data(reviewed, in_each_language)}

    return streamed(news(), request)


@router.post("/games/{game_id}/retry", response_model=schemas.Seating)
async def retry(
    token: Token, game_id: GameId, asked: coach_schemas.Retry, request: Request, services: Serving
) -> Response:
    """A new game from a moment of this one. It counts as helped."""
    visit = await services.database.run(lambda db: hall.finished(db, game_id, token))
    services.limiter.count("games", client_of(request.scope))
    table, log = await services.bots.think(
        lambda: Table.open(retry_setup(visit.table.setup, visit.whole_game(), asked.index))
    )

    def work(db: Connection) -> dict[str, Any]:
        stored = tables.insert(db, table, log, mine=request.app.state.personal, helped=True)
        return hall.seat_creator(db, stored)

    return JSONResponse(await services.database.run(work))


@router.get("/puzzles", response_model=list[coach_schemas.Puzzle])
async def list_puzzles() -> Response:
    listed = (
        {"id": each.id, "stars": each.stars, "cards": each.cards} for each in puzzles().values()
    )
    return JSONResponse(list(listed))
