"""Refusals, as JSON with a `code` for programs and a `detail` in the client's language."""

import json
import re
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from samurai_duel.common.messages import InputError, Message, located, not_one_of, shown
from samurai_duel.engine.notation import IllegalAction
from samurai_duel.server.storage.errors import StorageError
from samurai_duel.session.errors import SessionError
from samurai_duel.text.language import Language

_STATUSES = {"no-such-game": 404, "wrong-token": 403}
_WRONG_CODES = Message("Too many wrong codes have been tried. Wait a minute, or use the link.")
_PAST_A_LIMIT = {
    "games": Message("Too many games or sign-ins have come from your network. Wait a minute."),
    "hints": Message("Too many hints have been asked for from your network. Wait a minute."),
    "reviews": Message("Too many reviews or exports have come from your network. Wait a minute."),
    "phrases": Message("You have said a lot. Wait a minute before you say more."),
    "guesses": _WRONG_CODES,
    "all-guesses": _WRONG_CODES,
}


class RefusedError(Exception):
    def __init__(
        self,
        status: int,
        code: str,
        *problems: Message | str,
        params: Mapping[str, object] = {},
        retry_after: int | None = None,
    ) -> None:
        self.status = status
        self.code = code
        self.problems = problems
        self.params = params
        self.headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
        if retry_after is not None:
            self.headers["Retry-After"] = str(retry_after)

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


def no_profile() -> RefusedError:
    return RefusedError(401, "no-profile", Message("This needs a profile's token."))


def suspended() -> RefusedError:
    return RefusedError(403, "suspended", Message("The host has suspended this profile."))


def too_many(what: str, seconds: int) -> RefusedError:
    usual = Message("Too much has been asked of the server. Try again in a minute.")
    problem = _PAST_A_LIMIT.get(what, usual)
    return RefusedError(429, "too-many", problem, params={"limit": what}, retry_after=seconds)


def as_refusal(error: Exception) -> RefusedError:
    if isinstance(error, RefusedError):
        return error
    if isinstance(error, SessionError):
        return RefusedError(_STATUSES.get(error.code, 409), error.code, *error.problems)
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
    if isinstance(error, StorageError):
        return RefusedError(503, "no-database", error.problem, params={"cause": error.cause})
    return RefusedError(500, "failed", Message("The server failed. Its log says why."))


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


def handle_errors(app: FastAPI) -> None:
    async def answer(request: Request, error: Exception) -> Response:
        response = as_refusal(error).response(request.headers)
        response.headers.update(getattr(error, "headers", None) or {})
        return response

    known = (RefusedError, InputError, RequestValidationError, HTTPException, StorageError)
    for kind in (*known, Exception):  # which Starlette raises again afterwards, for the log
        app.add_exception_handler(kind, answer)
