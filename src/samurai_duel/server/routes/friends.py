"""Playing a friend."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from sqlalchemy import Connection

from samurai_duel.engine import spelling
from samurai_duel.engine.messages import Message
from samurai_duel.server import friends, hall, schemas
from samurai_duel.server.limiter import client_of
from samurai_duel.server.problems import RefusedError
from samurai_duel.server.routes.common import REFUSALS, GameId, Token
from samurai_duel.server.services import Serving
from samurai_duel.server.visit import Visit

router = APIRouter(prefix="/api", responses=REFUSALS)


@router.post("/games/{game_id}/join", response_model=schemas.Seating)
async def join(game_id: GameId, asked: schemas.Join, services: Serving) -> Response:
    seating: dict[str, object] = {"id": game_id, "seat": 1}

    def work(db: Connection) -> Visit:
        visit, seating["token"] = friends.join(db, game_id, asked.invite, asked.key, asked.name)
        return visit

    await services.change(work)
    return JSONResponse(seating)


@router.post("/games/{game_id}/code", response_model=schemas.Code)
async def new_code(token: Token, game_id: GameId, services: Serving) -> Response:
    seconds = services.settings.code_seconds
    code = await services.database.run(lambda db: friends.new_code(db, game_id, token, seconds))
    return JSONResponse({"code": code, "seconds": seconds})


@router.post("/codes", response_model=schemas.Invitation)
async def use_code(asked: schemas.Guess, request: Request, services: Serving) -> Response:
    limits = {"guesses": client_of(request.scope), "all-guesses": ""}
    code = "".join(filter(str.isdecimal, spelling.fold(asked.code)))
    async with services.code_lookup:  # or guesses sent together would all pass the check
        for what, who in limits.items():
            services.limiter.check(what, who)
        found = await services.database.run(lambda db: friends.invitation_for(db, code))
        if found is None:
            for what, who in limits.items():
                services.limiter.count(what, who)
            raise RefusedError(404, "no-such-code", Message("That code is wrong, or has expired."))
    return JSONResponse({"id": found[0], "invite": found[1]})


@router.post("/games/{game_id}/phrases", response_model=schemas.State)
async def say(token: Token, game_id: GameId, said: schemas.Saying, services: Serving) -> Response:
    seat = await services.database.run(lambda db: hall.enter(db, game_id, token).seat)
    services.limiter.count("phrases", f"{game_id} {seat}")
    visit = await services.change(lambda db: friends.say(db, game_id, token, said.phrase))
    return services.answer(visit)


@router.post("/games/{game_id}/rematch", response_model=schemas.State)
async def rematch(token: Token, game_id: GameId, request: Request, services: Serving) -> Response:
    services.limiter.count("games", client_of(request.scope))
    visit = await services.change(lambda db: friends.offer_rematch(db, game_id, token))
    return services.answer(visit)


@router.delete("/games/{game_id}/rematch", response_model=schemas.State)
async def withdraw_rematch(token: Token, game_id: GameId, services: Serving) -> Response:
    visit = await services.change(lambda db: friends.withdraw_offer(db, game_id, token))
    return services.answer(visit)


@router.post("/games/{game_id}/claim", response_model=schemas.State)
async def claim(token: Token, game_id: GameId, services: Serving) -> Response:
    visit = await services.change(lambda db: friends.claim(db, game_id, token, services.patience))
    return services.answer(visit)
