"""A socket that tells a token's holder of each change."""

import asyncio
from contextlib import AbstractContextManager, nullcontext, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from samurai_duel.server.errors import RefusedError, as_refusal
from samurai_duel.server.http import schemas
from samurai_duel.server.http.limiter import client_of
from samurai_duel.server.live.subscriptions import Subscription
from samurai_duel.server.routes.common import checked_game_id
from samurai_duel.server.services import Services, Serving
from samurai_duel.server.storage.errors import StorageError
from samurai_duel.session.errors import SessionError
from samurai_duel.session.seat_state import SeatState
from samurai_duel.table.log import last_take_back

TIMEOUT_SECONDS = 10  # for the greeting, and for a client to take what it is sent
_CLOSE_CODES_FROM = 4000  # plus the HTTP status

router = APIRouter()


@router.websocket("/api/games/{game_id}/live")
async def live(socket: WebSocket, game_id: str, services: Serving) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            first = await asyncio.wait_for(socket.receive(), TIMEOUT_SECONDS)
            if first["type"] == "websocket.receive":
                greeting = schemas.Greeting.model_validate_json(first.get("text") or "")
                await _follow(socket, await checked_game_id(game_id), greeting, services)
        except (TimeoutError, ValidationError):
            await _close(socket, 400, "bad-input")
        except (RefusedError, SessionError, StorageError) as error:
            refusal = as_refusal(error)
            await _close(socket, refusal.status, refusal.code)


async def _close(socket: WebSocket, status: int, code: str) -> None:
    with suppress(TimeoutError, RuntimeError):  # it may have stopped reading, or closed first
        await asyncio.wait_for(socket.close(_CLOSE_CODES_FROM + status, code), 1)


async def _follow(
    socket: WebSocket, game_id: str, greeting: schemas.Greeting, services: Services
) -> None:
    async def look(since: int | None) -> SeatState:
        return await services.look(game_id, greeting.token, since, passive)

    with services.subscriptions.subscribe(game_id) as subscription:
        passive = greeting.passive
        seen = await look(greeting.since)
        passive |= seen.is_behind(greeting.since)
        reading = asyncio.create_task(_until_closed(socket, services))
        reading.add_done_callback(lambda _: subscription.wake())
        try:
            with _attending(seen, services):
                sent = None
                while not reading.done():
                    mark = seen.stored.stamp, services.presence.of(game_id)
                    if mark != sent:
                        async with asyncio.timeout(TIMEOUT_SECONDS):
                            await socket.send_text((await services.state(seen)).decode())
                        sent = mark
                    seen = await _next(seen, subscription) or await look(seen.table.version)
            reading.result()
        finally:
            reading.cancel()


def _attending(seen: SeatState, services: Services) -> AbstractContextManager[None]:
    if seen.stored.room is None or seen.viewer is None:
        return nullcontext()
    return services.presence.connected(seen.stored.id, seen.seat)


async def _next(known: SeatState, subscription: Subscription) -> SeatState | None:
    """The change that comes straight after what is known needs no look at the database."""
    change = await subscription.next_change()
    if change is None or change.game is None or change.game.stamp != known.stored.stamp + 1:
        return None
    seen = SeatState(change.game, known.role, change.added, now=change.now)
    return None if last_take_back(change.added) or seen.is_awaited else seen


async def _until_closed(socket: WebSocket, services: Services) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        services.limiter.count("messages", client_of(socket.scope))
