"""Playing a friend."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from samurai_duel.common import spelling
from samurai_duel.common.messages import Message
from samurai_duel.server import access, friends
from samurai_duel.server.errors import RefusedError
from samurai_duel.server.http import schemas
from samurai_duel.server.http.limiter import client_of
from samurai_duel.server.http.schemas import model_of
from samurai_duel.server.routes.caller import Calling
from samurai_duel.server.routes.common import REFUSALS, GameId, Token
from samurai_duel.server.services import Services, Serving
from samurai_duel.server.storage.sql_store import SqlStore
from samurai_duel.session import friend_take_back
from samurai_duel.session import payload_types as types
from samurai_duel.session.seat_state import Role

router = APIRouter(prefix="/api", responses=REFUSALS)


@router.post("/games/{game_id}/join", response_model=schemas.Seating)
async def join(game_id: GameId, asked: schemas.Join, caller: Calling) -> Response:
    def work(store: SqlStore) -> str:
        token = friends.join(store, game_id, asked.invite, asked.key, asked.name, asked.deck)
        if device := caller.device(store):
            access.adopt(store, device, game_id, token)
        return token

    return JSONResponse({"id": game_id, "seat": 1, "token": await caller.services.transact(work)})


@router.post("/games/{game_id}/code", response_model=schemas.Code)
async def new_code(token: Token, game_id: GameId, services: Serving) -> Response:
    seconds = services.settings.code_seconds
    code = await services.as_holder(friends.new_code, game_id, token, seconds)
    return JSONResponse({"code": code, "seconds": seconds})


@router.post("/codes", response_model=schemas.Invitation)
async def use_code(asked: schemas.TypedCode, request: Request, services: Serving) -> Response:
    limits = {"guesses": client_of(request.scope), "all-guesses": ""}
    code = "".join(filter(str.isdecimal, spelling.fold(asked.code)))
    async with services.code_lookup:  # or guesses sent together would all pass the check
        for what, who in limits.items():
            services.limiter.check(what, who)
        found = await services.transact(lambda store: friends.invitation_for(store, code))
        if found is None:
            for what, who in limits.items():
                services.limiter.count(what, who)
            raise RefusedError(404, "no-such-code", Message("That code is wrong, or has expired."))
    return JSONResponse({"id": found[0], "invite": found[1]})


async def _count_a_phrase(game_id: str, token: str, services: Services) -> Role:
    role = await services.role_of(game_id, token)
    services.limiter.count("phrases", f"{game_id} {role}")
    return role


@router.post("/games/{game_id}/phrases", response_model=model_of(types.State))
async def say(token: Token, game_id: GameId, said: schemas.Saying, services: Serving) -> Response:
    role = await _count_a_phrase(game_id, token, services)
    seen = await services.transact(lambda store: friends.say(store, game_id, role, said.phrase))
    return await services.answer(seen)


@router.post("/games/{game_id}/rematch", response_model=model_of(types.State))
async def rematch(token: Token, game_id: GameId, request: Request, services: Serving) -> Response:
    services.limiter.count("games", client_of(request.scope))
    seen = await services.as_holder(friends.offer_rematch, game_id, token)
    return await services.answer(seen)


@router.delete("/games/{game_id}/rematch", response_model=model_of(types.State))
async def withdraw_rematch(token: Token, game_id: GameId, services: Serving) -> Response:
    seen = await services.as_holder(friends.withdraw_offer, game_id, token)
    return await services.answer(seen)


@router.post("/games/{game_id}/claim", response_model=model_of(types.State))
async def claim(token: Token, game_id: GameId, services: Serving) -> Response:
    seen = await services.as_holder(friends.claim, game_id, token, services.patience)
    return await services.answer(seen)


@router.post("/games/{game_id}/take-back/request", response_model=model_of(types.State))
async def ask_to_take_back(
    token: Token, game_id: GameId, at: schemas.AtVersion, services: Serving
) -> Response:
    role = await _count_a_phrase(game_id, token, services)
    seen = await services.on(
        services.play_threads, lambda store: friend_take_back.ask(store, game_id, role, at.version)
    )
    return await services.answer(seen)


@router.delete("/games/{game_id}/take-back/request", response_model=model_of(types.State))
async def cancel_take_back(token: Token, game_id: GameId, services: Serving) -> Response:
    return await services.answer(await services.as_holder(friend_take_back.cancel, game_id, token))


@router.post("/games/{game_id}/take-back/agreement", response_model=model_of(types.State))
async def agree_to_take_back(
    token: Token, game_id: GameId, at: schemas.AtVersion, services: Serving
) -> Response:
    seen = await services.on_a_play_thread(friend_take_back.agree, game_id, token, at.version)
    return await services.answer(seen)
