"""The queue for a match."""

import asyncio
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse

from samurai_duel.server.http import online_schemas, schemas
from samurai_duel.server.online import match_queue
from samurai_duel.server.online.match_queue import POLL_SECONDS
from samurai_duel.server.routes.caller import Calling
from samurai_duel.server.routes.common import REFUSALS
from samurai_duel.server.storage.errors import StorageError
from samurai_duel.server.storage.sql_store import SqlStore
from samurai_duel.table.room import PACES, QUICK

router = APIRouter(prefix="/api/pairings", responses=REFUSALS)


@router.post("", response_model=schemas.Seating, responses={204: {"description": "Nobody yet."}})
async def ask(
    caller: Calling,
    asked: online_schemas.MatchRequest | None = None,
    wait: Annotated[float, Query(ge=0, le=POLL_SECONDS)] = POLL_SECONDS,
) -> Response:
    """Waits for an opponent for up to `wait` seconds."""
    services, terms = caller.services, asked or online_schemas.MatchRequest()
    caller.count_for_device("pairings")
    profile_id = await caller.run(lambda _, device: device.profile)
    # The subscription comes first, or a pairing made just after the request would go unheard.
    with services.subscriptions.subscribe(match_queue.key_of(profile_id, terms.pace)) as changes:
        answer = asked_for = await caller.run(match_queue.ask, terms.pace, terms.deck)
        services.queue_has_changed.set()
        closed = asyncio.create_task(_until_closed(caller.request))
        closed.add_done_callback(lambda _: changes.wake())
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    while answer.until and not (closed.done() or services.is_stopping):
                        await changes.next_change()
                        answer = await caller.run(match_queue.collect, terms.pace)
            if closed.done() and terms.pace == QUICK and (until := asked_for.until):
                with suppress(StorageError):
                    await services.transact(
                        lambda store: match_queue.lose_touch(store, profile_id, until)
                    )
        except asyncio.CancelledError:
            pass  # the server is stopping, and the client asks the next one
        finally:
            closed.cancel()
    return JSONResponse(answer.seating) if answer.seating else Response(status_code=204)


async def _until_closed(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


@router.delete("", status_code=204)
async def leave(caller: Calling, pace: online_schemas.Pace | None = None) -> None:
    """With no `pace`, both requests are withdrawn."""
    for each in (pace,) if pace else PACES:
        await caller.run(lambda store, own, at: match_queue.leave(store, own.profile, at), each)


@router.get("", response_model=online_schemas.Queue)
async def overview(caller: Calling) -> Response:
    """How many others wait, and the caller's own request for a slow game."""

    def work(store: SqlStore) -> dict[str, Any]:
        device = caller.device(store)
        return match_queue.overview(store, device.profile if device else None)

    return JSONResponse(await caller.services.transact(work))
