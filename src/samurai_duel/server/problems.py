"""Refusals, as JSON with a `code` for programs and a `detail` in the client's language."""

import json
import logging
import re
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy.exc import DBAPIError
from starlette.exceptions import HTTPException

from samurai_duel.engine.messages import InputError, Message, located, not_one_of, shown
from samurai_duel.engine.notation import IllegalAction
from samurai_duel.text.language import Language

_log = logging.getLogger(__name__)


class RefusedError(Exception):
    def __init__(
        self, status: int, code: str, *problems: Message | str, params: Mapping[str, object] = {}
    ) -> None:
        self.status = status
        self.code = code
        self.problems = problems
        self.params = params
        self.headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}

    def body(self, headers: Mapping[str, str]) -> dict[str, object]:
        detail = "\n".join(map(language_of(headers).say, self.problems))
        return {"code": self.code, "detail": detail, "params": self.params}

    def response(self, headers: Mapping[str, str]) -> Response:
        body = json.dumps(self.body(headers))
        return Response(body, self.status, self.headers, "application/json")


def language_of(headers: Mapping[str, str]) -> Language:
    return Language("fa" if headers.get("accept-language", "").startswith("fa") else "en")


def no_token() -> RefusedError:
    return RefusedError(401, "no-token", Message("This needs a seat's token."))


def wrong_token() -> RefusedError:
    return RefusedError(403, "wrong-token", Message("You have no seat at this game."))


def no_such_game() -> RefusedError:
    return RefusedError(404, "no-such-game", Message("There is no such game."))


def stale() -> RefusedError:
    return RefusedError(409, "stale", Message("The game has moved on."))


def too_many(what: str, seconds: int) -> RefusedError:
    problem = Message("Too much has been asked of the server. Try again in a minute.")
    refusal = RefusedError(429, "too-many", problem, params={"limit": what})
    refusal.headers["Retry-After"] = str(seconds)
    return refusal


def as_refusal(error: Exception) -> RefusedError:
    if isinstance(error, RefusedError):
        return error
    if isinstance(error, IllegalAction):
        return RefusedError(422, error.code, *error.problems, params=error.params)
    if isinstance(error, InputError):
        return RefusedError(422, "bad-input", *error.problems)
    if isinstance(error, RequestValidationError):
        problems = {str(problem): problem for problem in map(_invalid, error.errors()[:10])}
        return RefusedError(422, "bad-input", *problems.values())
    if isinstance(error, HTTPException):
        return RefusedError(
            error.status_code, "bad-request", located(str(error.status_code), error.detail)
        )
    _log.debug("The database failed: %s", getattr(error, "orig", error))
    return RefusedError(503, "no-database", Message("The server can't store games just now."))


def _invalid(fault: Mapping[str, Any]) -> Message:
    """Pydantic's finding, in the catalogue's words."""
    if fault["loc"] == ("body",) or fault["type"] == "json_invalid":
        return Message("Send a JSON object, with Content-Type: application/json.")
    what = shown(fault["loc"][1] if len(fault["loc"]) > 1 else fault["loc"][0])
    if fault["type"] == "missing":
        return Message("{what} is missing.", what=what)
    if fault["type"] == "extra_forbidden":
        return Message("There is no key {what}.", what=what)
    if fault["type"] == "literal_error":
        return not_one_of(what, fault["input"], re.findall("'(.*?)'", fault["ctx"]["expected"]))
    return Message("{what} can't be {value}.", what=what, value=shown(fault["input"]))


def handle_problems(app: FastAPI) -> None:
    async def answer(request: Request, error: Exception) -> Response:
        response = as_refusal(error).response(request.headers)
        response.headers.update(getattr(error, "headers", None) or {})
        return response

    for kind in (RefusedError, InputError, RequestValidationError, HTTPException, DBAPIError):
        app.add_exception_handler(kind, answer)
