"""What a token's holder can do at a stored table. Each function is one transaction."""

import hmac
import logging
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection

from samurai_duel.bots.levels import LEVELS
from samurai_duel.engine.messages import Message
from samurai_duel.engine.notation import IllegalAction, notation_of
from samurai_duel.engine.refusal import refusal
from samurai_duel.match.setup import LOCAL, PUZZLE
from samurai_duel.match.table import Entry, Table, line_of
from samurai_duel.match.take_back import taken_back
from samurai_duel.server import problems
from samurai_duel.server.storage import tables, tokens, uptime
from samurai_duel.server.storage.tables import Stored
from samurai_duel.server.storage.tokens import Role
from samurai_duel.server.visit import Visit, derived_token, last_take_back

_log = logging.getLogger(__name__)


def seat_creator(db: Connection, stored: Stored) -> dict[str, Any]:
    is_local = stored.table.setup.opponent == LOCAL
    role: Role = "local" if is_local else "1" if stored.seat else "0"
    seating = {"id": stored.id, "seat": stored.seat, "token": tokens.issue(db, stored.id, role)}
    if stored.room and not stored.room.joined:
        seating["invite"] = tokens.issue(db, stored.id, "invite")
    return seating


def find(db: Connection, game_id: str, lock: bool = False) -> Stored:
    stored = tables.load(db, game_id, lock)
    if stored is None:
        raise problems.no_such_game()
    return stored


def role_at(db: Connection, stored: Stored, token: str) -> Role:
    if role := tokens.role_of(db, stored.id, token):
        return role
    watch = derived_token(stored.table, "watch")
    if stored.room and hmac.compare_digest(token.encode(errors="replace"), watch.encode()):
        return "watch"
    raise problems.wrong_token()


def enter(
    db: Connection, game_id: str, token: str, since: int | None = None, lock: bool = False
) -> Visit:
    stored = find(db, game_id, lock)
    role, version = role_at(db, stored, token), stored.table.version
    if role == "invite":
        raise problems.wrong_token()
    unseen = [] if since is None else tables.log(db, game_id, since, version)
    line = line_of(tables.log(db, game_id, -1, version)) if last_take_back(unseen) else None
    return Visit(
        stored, role, unseen, line, uptime.now(db) if stored.room and stored.room.clock else 0
    )


def sit(db: Connection, game_id: str, token: str, since: int | None = None) -> Visit:
    """Enter in order to change something, which a spectator can't, and others must wait for."""
    visit = enter(db, game_id, token, since, lock=True)
    if visit.viewer is None:
        raise problems.wrong_token()
    return visit


def store(db: Connection, visit: Visit, table: Table, added: Sequence[Entry]) -> Visit:
    old = visit.stored
    room = old.room.after_arrival(visit.seat) if old.room and visit.is_awaited else old.room
    room = room and room.timed_for(table, visit.now)
    updated = old.read_at if added else old.updated
    stored = replace(old, table=table, room=room, stamp=old.stamp + 1, updated=updated)
    if not tables.update(db, stored, added):
        raise problems.stale()
    if added and (result := table.view(None).result):
        _log.info("Game %s is over: %s.", stored.id, result.reason)
    return Visit(stored, visit.role, added, now=visit.now)


def is_out_of_time(visit: Visit) -> bool:
    room = visit.stored.room
    deadline = room.clock.deadline if room and room.clock else None
    return deadline is not None and visit.now >= deadline


def act(db: Connection, game_id: str, token: str, version: int, actions: Sequence[str]) -> Visit:
    visit = sit(db, game_id, token, since=version)
    if version == visit.table.version and not is_out_of_time(visit):
        return store(db, visit, *visit.table.play(visit.seat, actions))
    if _is_a_repeat(visit, actions):
        return visit
    raise problems.stale()


def _is_a_repeat(visit: Visit, actions: Sequence[str]) -> bool:
    """Only a seat's own entries count: a match with another's would confirm a hidden card."""
    played = visit.unseen[: len(actions)]
    if not played or (visit.role != "local" and any(each.seat != visit.seat for each in played)):
        return False
    notation = notation_of(visit.table.setup.cards)
    try:
        names = [notation.name(notation.parse(action)) for action in actions]
    except IllegalAction:
        return False
    return names == [entry.action for entry in played]


def resign(db: Connection, game_id: str, token: str) -> Visit:
    visit = sit(db, game_id, token)
    if not visit.table.is_over:
        visit = store(db, visit, *visit.table.forfeit(visit.seat, "resigned"))
    return visit


def _as_helped(visit: Visit) -> Visit:
    return replace(visit, stored=replace(visit.stored, helped=True))


def ask_for_hint(db: Connection, game_id: str, token: str) -> Visit:
    """With the whole log."""
    visit = _with_help_allowed(sit(db, game_id, token, since=-1))
    view = visit.table.view(visit.seat)
    if not view.legal:
        raise refusal(view, 0)
    store(db, _as_helped(visit), visit.table, [])
    return visit


def ask_for_odds(db: Connection, game_id: str, token: str) -> Visit:
    """With the whole log."""
    visit = enter(db, game_id, token, since=-1)
    if not visit.table.setup.counter:
        off = Message("The card counter is off in this game.")
        raise problems.RefusedError(409, "no-counter", off)
    return visit


def take_back(db: Connection, game_id: str, token: str, version: int) -> Visit:
    visit = _with_help_allowed(sit(db, game_id, token, since=version))
    if version != visit.table.version:
        if last_take_back(visit.unseen[:1]):  # a repeat
            return visit
        raise problems.stale()
    if visit.table.is_over:
        raise refusal(visit.table.view(visit.seat), 0)
    log = tables.log(db, game_id, -1, version)
    store(db, _as_helped(visit), *taken_back(visit.table, log, visit.seat))
    return enter(db, game_id, token, since=version)


def _with_help_allowed(visit: Visit) -> Visit:
    if visit.table.setup.opponent not in (*LEVELS, PUZZLE):
        raise problems.RefusedError(
            409, "no-help", Message("Help is only for games against a bot.")
        )
    return visit


def finished(db: Connection, game_id: str, token: str) -> Visit:
    """With the whole log, which holds every hidden card."""
    visit = enter(db, game_id, token, since=-1)
    if not visit.table.is_over:
        secret = Message("A record stays secret until its game is over.")
        raise problems.RefusedError(409, "not-over", secret)
    return visit
