"""What the routes share."""

import re
from typing import Annotated, Any

from fastapi import Depends, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from samurai_duel.server import errors
from samurai_duel.server.http import schemas
from samurai_duel.server.http.limiter import client_of
from samurai_duel.server.services import Services
from samurai_duel.session.errors import no_such_game

MOST_ON_A_PAGE = 50

_bearer = HTTPBearer(auto_error=False)


async def _token(given: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]) -> str:
    if given is None:
        raise errors.no_token()
    return given.credentials


async def token_of(request: Request) -> str:
    return await _token(await _bearer(request))


async def checked_game_id(game_id: str) -> str:
    if not re.fullmatch(r"[\w-]{1,32}", game_id, re.ASCII):
        raise no_such_game()
    return game_id


def count_heavy_work(what: str, request: Request, services: Services) -> None:
    """The owner of a personal server may use their own cores as they like."""
    if not request.app.state.personal:
        services.limiter.count(what, client_of(request.scope))


async def _game_query(
    after: Annotated[str | None, Query(pattern=r"^[A-Za-z0-9_.+-]{1,64}$")] = None,
    limit: Annotated[int, Query(ge=1, le=MOST_ON_A_PAGE)] = 30,
    unfinished: bool = False,
    opponent: schemas.Opponent | None = None,
    puzzle: Annotated[str | None, Query(pattern=r"^[A-Za-z0-9_-]{1,32}$")] = None,
) -> dict[str, Any]:
    wanted = {"limit": limit, "after": after, "unfinished": unfinished, "opponent": opponent}
    return wanted | {"puzzle": puzzle, "no_puzzles": puzzle is None}


GameQuery = Annotated[dict[str, Any], Depends(_game_query)]
Token = Annotated[str, Depends(_token)]
GameId = Annotated[str, Depends(checked_game_id)]

REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": schemas.Problem},
    503: {"model": schemas.Problem},
}
