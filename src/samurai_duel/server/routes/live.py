"""A socket that tells a seat of each new version."""

import asyncio
from contextlib import suppress
from functools import partial

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from sqlalchemy.exc import DBAPIError

from samurai_duel.server import hall, schemas
from samurai_duel.server.problems import RefusedError, as_refusal
from samurai_duel.server.routes.common import checked_game_id
from samurai_duel.server.services import Services, Serving

GREETING_SECONDS = 10
_CLOSE_CODES_FROM = 4000  # plus the HTTP status

router = APIRouter()


@router.websocket("/api/games/{game_id}/live")
async def live(socket: WebSocket, game_id: str, services: Serving) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            first = await asyncio.wait_for(socket.receive(), GREETING_SECONDS)
            if first["type"] == "websocket.receive":
                greeting = schemas.Greeting.model_validate_json(first.get("text") or "")
                await _follow(socket, await checked_game_id(game_id), greeting, services)
        except (TimeoutError, ValidationError):
            await socket.close(_CLOSE_CODES_FROM + 400, "bad-input")
        except (RefusedError, DBAPIError) as error:
            refusal = as_refusal(error)
            await socket.close(_CLOSE_CODES_FROM + refusal.status, refusal.code)


async def _follow(
    socket: WebSocket, game_id: str, greeting: schemas.Greeting, services: Services
) -> None:
    with services.news.listen(game_id) as changed:
        gone = asyncio.create_task(_until_closed(socket))
        gone.add_done_callback(lambda _: changed.set())
        since, sent = greeting.since, None
        try:
            while not gone.done():
                changed.clear()
                enter = partial(hall.enter, game_id=game_id, token=greeting.token, since=since)
                visit = await services.look(enter)
                if visit.table.version != sent and not gone.done():
                    await socket.send_json(visit.state())
                    since = sent = visit.table.version
                await changed.wait()
        finally:
            gone.cancel()


async def _until_closed(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass
