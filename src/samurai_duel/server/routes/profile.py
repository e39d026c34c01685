"""A profile, its devices and its notifications."""

from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Path, Request, Response
from fastapi.responses import JSONResponse, StreamingResponse
from pydantic_core import to_json

from samurai_duel.common.messages import Message
from samurai_duel.server.errors import RefusedError
from samurai_duel.server.http import online_schemas as schemas
from samurai_duel.server.http.limiter import client_of
from samurai_duel.server.online import accounts, export
from samurai_duel.server.routes.caller import Calling
from samurai_duel.server.routes.common import REFUSALS
from samurai_duel.server.storage import devices, profiles
from samurai_duel.server.storage.errors import StorageError
from samurai_duel.server.storage.sql_store import SqlStore
from samurai_duel.session.errors import SessionError

_DAY = 24 * 3600
_SYSTEMS = ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")  # a phone names a later one too

HexId = Annotated[str, Path(pattern=r"^[0-9a-f]{1,32}$")]

router = APIRouter(prefix="/api", responses=REFUSALS)


def _system_of(request: Request) -> str | None:
    return next((each for each in _SYSTEMS if each in request.headers.get("user-agent", "")), None)


@router.post("/profile", response_model=schemas.NewProfile)
async def create(caller: Calling) -> Response:
    def work(store: SqlStore) -> str:
        profile_id = profiles.create(store.db, caller.services.settings.unused_profile_days * _DAY)
        return devices.add(store.db, profile_id, _system_of(caller.request))

    caller.count("games")
    token = await caller.services.transact(work)
    caller.services.sweep_is_due.set()
    return caller.keep_in_cookie(JSONResponse({"token": token}), token)


@router.get("/profile", response_model=schemas.Profile | None)
async def look(caller: Calling) -> Response:
    """Null for a visitor who has none."""
    services = caller.services
    found = await services.transact(
        lambda store: (device := caller.device(store)) and accounts.describe(store, device)
    )
    if not found:
        return JSONResponse(None)
    with suppress(StorageError):  # a full disk can still be read
        await caller.run(accounts.note_visit, services.settings.unused_profile_days * _DAY)
    response = JSONResponse(found)
    return response if caller.header else caller.keep_in_cookie(response, caller.token)


@router.patch("/profile", response_model=schemas.Profile)
async def edit(changes: schemas.ProfileChanges, caller: Calling) -> Response:
    caller.count_for_device("profile")
    return JSONResponse(await caller.run(accounts.edit, changes.model_dump(exclude_unset=True)))


@router.delete("/profile", status_code=204)
async def delete(caller: Calling) -> Response:
    """It resigns the games that are on. If it fails part of the way, asking again goes on."""
    while await caller.run(lambda store, device: accounts.delete_some(store, device.profile)):
        pass
    response = Response(status_code=204)
    return response if caller.header else caller.keep_in_cookie(response, None)


@router.get("/profile/export", response_model=dict[str, object])
async def export_all(caller: Calling) -> Response:
    services = caller.services
    caller.count("reviews")
    services.check_capacity()
    head, roles = await caller.run(export.head)

    async def parts() -> AsyncIterator[bytes]:
        running: list[dict[str, Any]] = []
        yield to_json(head)[:-1] + b',"games":['
        comma = b""
        for game_id, role in roles.items():
            with suppress(SessionError):  # it was deleted meanwhile
                work = partial(export.game, game_id=game_id, role=role)
                is_over, game = await services.on(services.coach_threads, work)
                if is_over:
                    yield comma + to_json(game)
                    comma = b","
                else:
                    running.append(game)
        yield b'],"running_games":' + to_json(running) + b"}"

    return StreamingResponse(parts(), media_type="application/json")


@router.post("/profile/link", response_model=schemas.DeviceLink)
async def new_link(caller: Calling) -> Response:
    caller.count_for_device("profile")
    seconds = caller.services.settings.device_link_seconds
    link = await caller.run(lambda store, own: devices.new_link(store.db, own.profile, seconds))
    return JSONResponse({"link": link, "seconds": seconds})


@router.post("/profile/recovery-code", response_model=schemas.RecoveryCode)
async def new_recovery_code(caller: Calling) -> Response:
    caller.count_for_device("profile")
    code = await caller.run(lambda store, own: devices.new_recovery_code(store.db, own.profile))
    return JSONResponse({"code": code})


@router.post("/devices", response_model=schemas.NewProfile)
async def add_device(asked: schemas.NewDevice, caller: Calling) -> Response:
    def work(store: SqlStore) -> str | None:
        if asked.link:
            found = devices.use_link(store.db, asked.link)
        else:
            found = devices.use_recovery_code(store.db, asked.recovery_code or "")
        old = None if caller.header else caller.device(store)
        return found and accounts.add_device(store, found, _system_of(caller.request), old)

    caller.count("games")
    caller.services.limiter.check("guesses", client_of(caller.request.scope))
    if token := await caller.services.transact(work):
        return caller.keep_in_cookie(JSONResponse({"token": token}), token)
    caller.count("guesses")
    if asked.link:
        raise RefusedError(404, "no-such-link", Message("This link has been used, or has expired."))
    raise RefusedError(
        404, "no-such-code", Message("No profile has this recovery code. It should have 30 digits.")
    )


@router.delete("/profile/devices/{device_id}", status_code=204)
async def sign_out(device_id: HexId, caller: Calling) -> None:
    caller.count_for_device("profile")
    await caller.run(accounts.sign_out, device_id)


@router.put("/profile/push", status_code=204)
async def subscribe(asked: schemas.PushSubscription, caller: Calling) -> None:
    caller.count_for_device("profile")
    push = caller.services.notifications.stored_form(asked.model_dump())
    await caller.run(lambda store, own: devices.set_push(store.db, own.digest, push))


@router.delete("/profile/push", status_code=204)
async def unsubscribe(caller: Calling) -> None:
    await caller.run(lambda store, own: devices.set_push(store.db, own.digest, None))


@router.delete("/profile/blocks/{player_id}", status_code=204)
async def unblock(player_id: HexId, caller: Calling) -> None:
    await caller.run(lambda store, own: profiles.unblock(store.db, own.profile, player_id))


@router.get("/leaderboard", response_model=list[schemas.Player])
async def leaderboard(caller: Calling) -> Response:
    leaders = await caller.services.transact(lambda store: profiles.leaders(store.db))
    return JSONResponse(list(map(accounts.rated, leaders)))
