"""Starting a game, seeing it and playing it."""

from collections.abc import AsyncIterator, Callable, Coroutine
from itertools import islice
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse, StreamingResponse
from fastapi.routing import APIRoute
from pydantic import ValidationError
from pydantic_core import to_json

from samurai_duel.common.messages import InputError, Message
from samurai_duel.server import access, friends
from samurai_duel.server.errors import no_profile
from samurai_duel.server.http import schemas
from samurai_duel.server.http.schemas import model_of
from samurai_duel.server.live.move_batches import Move
from samurai_duel.server.online import profile_games
from samurai_duel.server.routes.caller import Calling
from samurai_duel.server.routes.common import (
    REFUSALS,
    GameId,
    Token,
    checked_game_id,
    token_of,
)
from samurai_duel.server.services import Services, Serving, services_of
from samurai_duel.server.storage.sql_store import SqlStore
from samurai_duel.session import library, payloads, service
from samurai_duel.session import payload_types as types
from samurai_duel.table.bot_turn import is_unprepared, prepare_bot
from samurai_duel.table.clock import Clock
from samurai_duel.table.room import Room
from samurai_duel.table.setup import FRIEND, Setup

_STATES_AT_A_TIME = 200

router = APIRouter(prefix="/api/games", responses=REFUSALS)


async def act(token: Token, game_id: GameId, move: schemas.Move, services: Serving) -> Response:
    actions = [move.action] if isinstance(move.action, str) else move.action
    return await services.answer(await services.play(Move(game_id, token, move.version, actions)))


class _MoveRoute(APIRoute):
    """FastAPI takes longer to resolve the arguments of `act` than the move takes to play."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        explain_bad_body = super().get_route_handler()

        async def handle(request: Request) -> Response:
            try:
                move = schemas.Move.model_validate_json(await request.body())
            except ValidationError:
                return await explain_bad_body(request)
            token = await token_of(request)
            game_id = await checked_game_id(request.path_params["game_id"])
            return await act(token, game_id, move, await services_of(request))

        return handle


router.add_api_route(
    "/{game_id}/actions",
    act,
    methods=["POST"],
    response_model=model_of(types.State),
    route_class_override=_MoveRoute,
)


@router.post("", response_model=schemas.Seating)
async def create(asked: schemas.NewGame, caller: Calling, services: Serving) -> Response:
    caller.count("games")
    room = _room_for(asked)
    setup = service.new_setup(**asked.model_dump(exclude={"clock", "name", "helped", "challenge"}))
    if setup.has_bot:
        services.check_capacity()
        await _prepare_bot(setup, services)
    details = {
        "room": room,
        "mine": caller.request.app.state.personal,
        "helped": bool(asked.helped),
    }

    def work(store: SqlStore) -> dict[str, Any]:
        expires = room and store.time() + services.settings.invitation_seconds
        device, stored = (
            caller.device(store),
            service.start(store, setup, expires=expires, **details),
        )
        seating = access.seat_owner(store, stored, device)
        if asked.challenge:
            if device is None:
                raise no_profile()
            profile_games.challenge(store, device, asked.challenge, stored)
        return seating

    return JSONResponse(await services.transact(work))


async def _prepare_bot(setup: Setup, services: Services) -> None:
    if is_unprepared(setup):  # others must not wait in the queue, behind reviews
        await services.queued(lambda _: prepare_bot(setup))


def _room_for(asked: schemas.NewGame) -> Room | None:
    given = asked.clock
    clock = Clock.set_to(given.bank, given.increment, bool(given.per_turn)) if given else None
    if asked.opponent == FRIEND:
        return Room(clock=clock, challenged=bool(asked.challenge)).named(0, asked.name)
    if clock is not None:
        raise InputError(Message("Only a game with a friend can have a clock."))
    if asked.challenge:
        raise InputError(Message("Only a game with a friend can be a challenge."))
    return None


@router.get("/{game_id}", response_model=model_of(types.State))
async def state(
    token: Token,
    game_id: GameId,
    services: Serving,
    since: Annotated[int | None, Query(ge=-1, le=schemas.MAX_VERSION)] = None,
    passive: bool = False,
) -> Response:
    seen = await services.look(game_id, token, since, passive)
    if seen.stored.room and seen.viewer is not None:
        services.presence.polled(game_id, seen.seat)
    return await services.answer(seen)


@router.get("/{game_id}/setting", response_model=model_of(types.Setting))
async def setting(token: Token, game_id: GameId, services: Serving) -> Response:
    """An invitation opens this too, so that its holder can see the rules before joining."""
    role, stored = await services.transact(
        lambda store: (access.role_or_invite(store, game_id, token), service.find(store, game_id))
    )
    await _prepare_bot(stored.table.setup, services)  # again, after a restart
    found, patience = payloads.setting(stored.table), services.settings.patience_seconds
    if stored.room:
        watch = None if role == "invite" else access.derived_token(stored.table, "watch")
        found["friends"] = friends.friends_payload(stored.room, stored.table.setup, watch, patience)
    return JSONResponse(found)


@router.post("/{game_id}/resign", response_model=model_of(types.State))
async def resign(token: Token, game_id: GameId, services: Serving) -> Response:
    return await services.answer(await services.as_holder(service.resign, game_id, token))


@router.post("/{game_id}/take-back", response_model=model_of(types.State))
async def take_back(
    token: Token, game_id: GameId, at: schemas.AtVersion, services: Serving
) -> Response:
    seen = await services.on_a_play_thread(service.take_back, game_id, token, at.version)
    return await services.answer(seen)


@router.get("/{game_id}/replay", response_model=model_of(list[types.State]))
async def replay(token: Token, game_id: GameId, services: Serving) -> Response:
    role = await services.role_of(game_id, token)
    states = await services.queued(lambda store: library.replay(store, game_id, role))

    def some() -> bytes:
        return b",".join(map(to_json, islice(states, _STATES_AT_A_TIME)))

    async def parts() -> AsyncIterator[bytes]:
        before = b"["
        while part := await services.coach_threads.run(some):
            yield before + part
            before = b","
        yield b"]"

    return StreamingResponse(parts(), media_type="application/json")
