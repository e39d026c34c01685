"""What the routes share."""

import re
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from samurai_duel.server import errors
from samurai_duel.server.http import schemas
from samurai_duel.server.http.limiter import client_of
from samurai_duel.server.services import Services
from samurai_duel.session.errors import no_such_game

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


Token = Annotated[str, Depends(_token)]
GameId = Annotated[str, Depends(checked_game_id)]

REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": schemas.Problem},
    503: {"model": schemas.Problem},
}
