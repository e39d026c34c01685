"""Starting a game, seeing it and playing it."""

import logging
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse
from sqlalchemy import Connection

from samurai_duel.coach.puzzles import puzzle_setup
from samurai_duel.engine.cardset import CardSet
from samurai_duel.engine.messages import InputError, Message
from samurai_duel.engine.rules import Rules
from samurai_duel.match.clock import Clock
from samurai_duel.match.lesson import lesson_setup
from samurai_duel.match.replays import open_states
from samurai_duel.match.room import Room
from samurai_duel.match.setup import FRIEND, PUZZLE, TEACHER, Setup
from samurai_duel.match.table import Table
from samurai_duel.server import describe, hall, schemas
from samurai_duel.server.limiter import client_of
from samurai_duel.server.routes.common import REFUSALS, GameId, Token
from samurai_duel.server.services import Serving
from samurai_duel.server.storage import tables

router = APIRouter(prefix="/api/games", responses=REFUSALS)
_log = logging.getLogger(__name__)


@router.post("", response_model=schemas.Seating)
async def create(asked: schemas.NewGame, request: Request, services: Serving) -> Response:
    services.limiter.count("games", client_of(request.scope))
    room, mine = _room_for(asked), request.app.state.personal
    table, log = Table.open(_setup_for(asked))
    if table.setup.has_bot:
        services.bots.check_for_room()
    lasts = services.settings.invitation_seconds if room else None

    def work(db: Connection) -> dict[str, Any]:
        stored = tables.insert(
            db, table, log, mine=mine, room=room, expires_in=lasts, helped=bool(asked.helped)
        )
        return hall.seat_creator(db, stored)

    seating = await services.database.run(work)
    _log.info("Game %s begins, against %s.", seating["id"], asked.opponent)
    if table.waits_for_bot:
        services.bots.wake(seating["id"])
    return JSONResponse(seating)


def _room_for(asked: schemas.NewGame) -> Room | None:
    clock = Clock.set_to(asked.clock.bank, asked.clock.increment) if asked.clock else None
    if asked.opponent == FRIEND:
        return Room(clock=clock).named(0, asked.name)
    if clock is not None:
        raise InputError(Message("Only a game with a friend can have a clock."))
    return None


def _setup_for(asked: schemas.NewGame) -> Setup:
    if asked.opponent == TEACHER:
        return lesson_setup()
    if asked.opponent == PUZZLE:
        return puzzle_setup(asked.puzzle)
    rules = Rules.from_dict(
        Rules.preset(asked.preset or "standard").to_dict() | (asked.rules or {})
    )
    setup = Setup(asked.opponent, rules=rules, counter=bool(asked.counter))
    if asked.cards is not None:
        setup = replace(setup, cards=CardSet.from_dict(asked.cards))
    return setup if asked.first is None else replace(setup, start={"first": asked.first})


@router.get("/{game_id}", response_model=schemas.State)
async def state(
    token: Token,
    game_id: GameId,
    services: Serving,
    since: Annotated[int | None, Query(ge=-1, le=schemas.MAX_VERSION)] = None,
    passive: bool = False,
) -> Response:
    visit = await services.look(game_id, token, since, passive)
    if visit.stored.room and visit.viewer is not None:
        services.presence.polled(game_id, visit.seat)
    return services.answer(visit)


@router.get("/{game_id}/setting", response_model=schemas.Setting)
async def setting(token: Token, game_id: GameId, services: Serving) -> Response:
    """An invitation opens this too, so that its holder can see the rules before joining."""

    def work(db: Connection) -> dict[str, Any]:
        stored = hall.find(db, game_id)
        return describe.setting(stored, hall.role_at(db, stored, token), services.settings)

    return JSONResponse(await services.database.run(work))


@router.post("/{game_id}/actions", response_model=schemas.State)
async def act(token: Token, game_id: GameId, move: schemas.Move, services: Serving) -> Response:
    actions = [move.action] if isinstance(move.action, str) else move.action
    visit = await services.change(lambda db: hall.act(db, game_id, token, move.version, actions))
    return services.answer(visit)


@router.post("/{game_id}/resign", response_model=schemas.State)
async def resign(token: Token, game_id: GameId, services: Serving) -> Response:
    visit = await services.change(lambda db: hall.resign(db, game_id, token))
    return services.answer(visit)


@router.post("/{game_id}/take-back", response_model=schemas.State)
async def take_back(
    token: Token, game_id: GameId, at: schemas.AtVersion, services: Serving
) -> Response:
    visit = await services.change(lambda db: hall.take_back(db, game_id, token, at.version))
    return services.answer(visit)


@router.get("/{game_id}/replay", response_model=list[schemas.State])
async def replay(token: Token, game_id: GameId, services: Serving) -> Response:
    visit = await services.database.run(lambda db: hall.finished(db, game_id, token))
    states = open_states(visit.table.setup, visit.unseen, visit.viewer)
    return await services.bots.think(lambda: JSONResponse(list(states)))
