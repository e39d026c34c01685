"""Starting a game, seeing it and playing it."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import JSONResponse

from samurai_duel.engine.cardset import CardSet
from samurai_duel.engine.rules import Rules
from samurai_duel.match import helping
from samurai_duel.match.lesson import lesson_setup
from samurai_duel.match.replays import open_states
from samurai_duel.match.setup import TEACHER, Setup
from samurai_duel.match.table import Table, whole_game
from samurai_duel.server import describe, hall, schemas
from samurai_duel.server.routes.common import REFUSALS, GameId, Token
from samurai_duel.server.services import Serving

router = APIRouter(prefix="/api/games", responses=REFUSALS)


@router.post("", response_model=schemas.Seating)
async def create(asked: schemas.NewGame, services: Serving) -> JSONResponse:
    table, log = Table.open(_setup_for(asked))
    visit, token = await services.database.run(lambda db: hall.create(db, table, log, mine=True))
    if visit.table.waits_for_bot:
        services.bots.wake(visit.game_id)
    return JSONResponse({"id": visit.game_id, "seat": 0, "token": token})


def _setup_for(asked: schemas.NewGame) -> Setup:
    if asked.opponent == TEACHER:
        return lesson_setup()
    setup = Setup(asked.opponent, rules=Rules.from_dict(asked.rules or {}))
    if asked.cards is not None:
        setup = replace(setup, cards=CardSet.from_dict(asked.cards))
    return setup if asked.first is None else replace(setup, start={"first": asked.first})


@router.get("/{game_id}", response_model=schemas.State)
async def state(
    token: Token,
    game_id: GameId,
    services: Serving,
    since: Annotated[int | None, Query(ge=-1, le=schemas.MAX_VERSION)] = None,
) -> JSONResponse:
    visit = await services.look(lambda db: hall.enter(db, game_id, token, since))
    return JSONResponse(visit.state())


@router.get("/{game_id}/setting", response_model=schemas.Setting)
async def setting(token: Token, game_id: GameId, services: Serving) -> JSONResponse:
    visit = await services.look(lambda db: hall.enter(db, game_id, token))
    return JSONResponse(describe.setting(visit.table.setup))


@router.post("/{game_id}/actions", response_model=schemas.State)
async def act(token: Token, game_id: GameId, move: schemas.Move, services: Serving) -> JSONResponse:
    actions = [move.action] if isinstance(move.action, str) else move.action
    visit = await services.change(lambda db: hall.act(db, game_id, token, move.version, actions))
    return JSONResponse(visit.state())


@router.post("/{game_id}/resign", response_model=schemas.State)
async def resign(token: Token, game_id: GameId, services: Serving) -> JSONResponse:
    visit = await services.change(lambda db: hall.resign(db, game_id, token))
    return JSONResponse(visit.state())


@router.post("/{game_id}/hint", response_model=list[str])
async def hint(token: Token, game_id: GameId, services: Serving) -> JSONResponse:
    view = await services.database.run(lambda db: hall.ask_for_hint(db, game_id, token))
    return JSONResponse(await services.bots.think(lambda: helping.hint(view)))


@router.post("/{game_id}/take-back", response_model=schemas.State)
async def take_back(
    token: Token, game_id: GameId, at: schemas.AtVersion, services: Serving
) -> JSONResponse:
    visit = await services.change(lambda db: hall.take_back(db, game_id, token, at.version))
    return JSONResponse(visit.state())


@router.get("/{game_id}/record", response_model=dict[str, object])
async def record(token: Token, game_id: GameId, services: Serving) -> JSONResponse:
    visit = await services.database.run(lambda db: hall.finished(db, game_id, token))
    return JSONResponse(whole_game(visit.table.setup, visit.unseen).record())


@router.get("/{game_id}/replay", response_model=list[schemas.State])
async def replay(token: Token, game_id: GameId, services: Serving) -> JSONResponse:
    visit = await services.database.run(lambda db: hall.finished(db, game_id, token))
    states = open_states(visit.table.setup, visit.unseen)
    return await services.bots.think(lambda: JSONResponse(list(states)))
