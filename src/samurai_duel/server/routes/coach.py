"""Hints, reviews, the card counter and puzzles."""

from collections.abc import AsyncGenerator
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse

from samurai_duel.coach.report import rated_move_data
from samurai_duel.server import access
from samurai_duel.server.http import schemas
from samurai_duel.server.http.event_stream import streamed
from samurai_duel.server.http.schemas import model_of
from samurai_duel.server.routes.caller import Calling
from samurai_duel.server.routes.common import REFUSALS, GameId, Token, count_heavy_work
from samurai_duel.server.services import Serving
from samurai_duel.session import coaching, service
from samurai_duel.session import payload_types as types
from samurai_duel.text.language import in_each_language

router = APIRouter(prefix="/api", responses=REFUSALS)


@router.post("/games/{game_id}/hint", response_model=model_of(list[types.RatedMove]))
async def hint(token: Token, game_id: GameId, request: Request, services: Serving) -> Response:
    count_heavy_work("hints", request, services)
    role = await services.role_of(game_id, token)
    found = await services.queued(lambda store: coaching.hint(store, game_id, role))
    return JSONResponse([rated_move_data(each, in_each_language) for each in found])


@router.get("/games/{game_id}/odds", response_model=model_of(types.Odds))
async def odds(token: Token, game_id: GameId, services: Serving) -> Response:
    """For the opponent's hidden cards, at a table whose card counter is on."""
    role = await services.role_of(game_id, token)
    return JSONResponse(await services.queued(lambda store: coaching.odds(store, game_id, role)))


@router.get("/games/{game_id}/review", response_model=model_of(types.ReviewUpdate))
async def review(
    token: Token,
    game_id: GameId,
    request: Request,
    services: Serving,
    seat: Annotated[int, Query(ge=0, le=1)] = 0,
) -> Response:
    """Server-sent events, each of this shape."""
    role = (await services.as_holder(service.finished, game_id, token)).role
    count_heavy_work("reviews", request, services)
    steps = await services.queued(lambda store: coaching.review(store, game_id, role, seat))

    async def updates() -> AsyncGenerator[dict[str, Any], None]:
        while step := await services.coach_threads.run(lambda: next(steps, None)):
            yield dict(step)

    return streamed(updates(), request)


@router.post("/games/{game_id}/retry", response_model=schemas.Seating)
async def retry(
    token: Token, game_id: GameId, asked: schemas.Retry, caller: Calling, services: Serving
) -> Response:
    """A new game from a moment of this one. It counts as helped."""
    role, mine = await services.role_of(game_id, token), caller.request.app.state.personal
    caller.count("games")
    stored = await services.queued(
        lambda store: coaching.retry(store, game_id, role, asked.index, mine=mine)
    )
    return JSONResponse(
        await services.transact(
            lambda store: access.seat_owner(store, stored, caller.device(store))
        )
    )


@router.get("/puzzles", response_model=model_of(list[types.Puzzle]))
async def list_puzzles() -> Response:
    return JSONResponse(coaching.list_puzzles())
