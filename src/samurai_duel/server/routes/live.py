"""A socket that tells a token's holder of each change."""

import asyncio
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import replace

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from samurai_duel.server import schemas
from samurai_duel.server.limiter import client_of
from samurai_duel.server.news import Listener
from samurai_duel.server.problems import RefusedError, as_refusal
from samurai_duel.server.routes.common import checked_game_id
from samurai_duel.server.services import Services, Serving
from samurai_duel.server.storage.errors import StorageError
from samurai_duel.server.visit import Visit, last_take_back

PATIENCE_SECONDS = 10  # for the greeting, and for a client to take what it is sent
_CLOSE_CODES_FROM = 4000  # plus the HTTP status

router = APIRouter()


@router.websocket("/api/games/{game_id}/live")
async def live(socket: WebSocket, game_id: str, services: Serving) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            first = await asyncio.wait_for(socket.receive(), PATIENCE_SECONDS)
            if first["type"] == "websocket.receive":
                greeting = schemas.Greeting.model_validate_json(first.get("text") or "")
                await _follow(socket, await checked_game_id(game_id), greeting, services)
        except (TimeoutError, ValidationError):
            await _close(socket, 400, "bad-input")
        except (RefusedError, StorageError) as error:
            refusal = as_refusal(error)
            await _close(socket, refusal.status, refusal.code)


async def _close(socket: WebSocket, status: int, code: str) -> None:
    with suppress(TimeoutError, RuntimeError):  # it may have stopped reading, or closed first
        await asyncio.wait_for(socket.close(_CLOSE_CODES_FROM + status, code), 1)


async def _follow(
    socket: WebSocket, game_id: str, greeting: schemas.Greeting, services: Services
) -> None:
    async def look(since: int | None) -> Visit:
        return await services.look(game_id, greeting.token, since, greeting.passive)

    with services.news.listen(game_id) as listener:
        visit = await look(greeting.since)
        reading = asyncio.create_task(_until_closed(socket, services))
        reading.add_done_callback(lambda _: listener.wake())
        try:
            with _attending(visit, services):
                sent = None
                while not reading.done():
                    mark = visit.stored.stamp, services.presence.of(game_id)
                    if mark != sent:
                        async with asyncio.timeout(PATIENCE_SECONDS):
                            await socket.send_text(services.state(visit).decode())
                        sent = mark
                    visit = await _next(visit, listener) or await look(visit.table.version)
            reading.result()
        finally:
            reading.cancel()


def _attending(visit: Visit, services: Services) -> AbstractContextManager[None]:
    if visit.stored.room is None or visit.viewer is None:
        return nullcontext()
    return services.presence.connected(visit.game_id, visit.seat)


async def _next(known: Visit, listener: Listener) -> Visit | None:
    """The change that comes straight after what is known needs no look at the database."""
    change = await listener.next_change()
    if change is None or change.stored.stamp != known.stored.stamp + 1:
        return None
    unseen = [entry for entry in change.unseen if entry.version > known.table.version]
    whole = len(unseen) == change.table.version - known.table.version
    visit = replace(change, role=known.role, unseen=unseen, line=None)
    return visit if whole and not (last_take_back(unseen) or visit.is_awaited) else None


async def _until_closed(socket: WebSocket, services: Services) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        services.limiter.count("messages", client_of(socket.scope))
