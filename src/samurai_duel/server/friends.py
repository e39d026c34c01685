"""What only friends do at a table: invite, join, greet, run out of time and play again."""

from dataclasses import replace

from sqlalchemy import Connection

from samurai_duel.engine.messages import Message
from samurai_duel.match.room import Room
from samurai_duel.match.setup import FRIEND, Setup
from samurai_duel.match.table import Table
from samurai_duel.server import hall, problems
from samurai_duel.server.problems import RefusedError
from samurai_duel.server.storage import tables, tokens, uptime
from samurai_duel.server.storage.tables import Stored
from samurai_duel.server.visit import Visit, derived_token


def _room_of(visit: Visit) -> Room:
    if visit.stored.room is None:
        raise RefusedError(409, "no-friend", Message("This is not a game between friends."))
    return visit.stored.room


def _taken() -> RefusedError:
    return RefusedError(409, "seat-taken", Message("Somebody has already used this invitation."))


def join(
    db: Connection, game_id: str, invite: str, key: str | None, name: str | None
) -> tuple[Visit, str]:
    stored = hall.find(db, game_id, lock=True)
    if stored.room is None or tokens.role_of(db, game_id, invite) != "invite":
        raise RefusedError(403, "wrong-invitation", Message("This invitation is not valid."))
    token = key and derived_token(stored.table, f"join {key}")
    if stored.room.joined:
        if token and tokens.role_of(db, game_id, token) == "1":
            return hall.enter(db, game_id, token), token
        raise _taken()
    room = replace(stored.room.named(1, name), joined=True).awaiting([0])
    tokens.withdraw_code(db, game_id)
    seated = replace(stored, room=room, updated=stored.read_at, expires=None)
    visit = Visit(seated, "1")
    return hall.store(db, visit, stored.table, []), tokens.issue(db, game_id, "1", token)


def arrive(db: Connection, game_id: str, token: str) -> Visit:
    """Storing any change counts as its seat's arrival, so this stores nothing else."""
    visit = hall.sit(db, game_id, token)
    return hall.store(db, visit, visit.table, [])


def new_code(db: Connection, game_id: str, token: str, seconds: float) -> str:
    visit = hall.sit(db, game_id, token)
    if _room_of(visit).joined:
        raise _taken()
    return tokens.issue_code(db, game_id, seconds)


def invitation_for(db: Connection, code: str) -> tuple[str, str] | None:
    """The game of a short code, and an invitation to it."""
    game_id = tokens.game_for_code(db, code)
    if game_id is None:
        return None
    invite = derived_token(hall.find(db, game_id, lock=True).table, f"code {code}")
    if tokens.role_of(db, game_id, invite) is None:
        tokens.issue(db, game_id, "invite", invite)
    return game_id, invite


def _with_room(db: Connection, visit: Visit, room: Room) -> Visit:
    return hall.store(db, replace(visit, stored=replace(visit.stored, room=room)), visit.table, [])


def say(db: Connection, game_id: str, token: str, phrase: str) -> Visit:
    visit = hall.sit(db, game_id, token)
    return _with_room(db, visit, _room_of(visit).after_saying(visit.seat, phrase))


def offer_rematch(db: Connection, game_id: str, token: str) -> Visit:
    """When both have offered, there is a new game, which the same tokens open."""
    visit = hall.sit(db, game_id, token)
    room, old = _room_of(visit), visit.table
    if not old.is_over:
        raise RefusedError(409, "not-over", Message("The game isn't over yet."))
    if room.offers[visit.seat]:
        return visit
    room = room.offering(visit.seat, True)
    if all(room.offers):
        start = {"first": 1 - old.setup.first}
        setup = Setup(FRIEND, start, old.setup.cards, old.setup.rules, counter=old.setup.counter)
        table, log = Table.open(setup)
        rematch = tables.insert(db, table, log, room=room.for_rematch(old), mine=visit.stored.mine)
        tokens.carry_over(db, game_id, rematch.id)
        tokens.issue(db, rematch.id, "watch", derived_token(old, "watch"))
        room = replace(room, rematch=rematch.id)
    return _with_room(db, visit, room)


def withdraw_offer(db: Connection, game_id: str, token: str) -> Visit:
    """Once both have offered it is too late, and the state names the new game."""
    visit = hall.sit(db, game_id, token)
    room = _room_of(visit)
    return visit if room.rematch else _with_room(db, visit, room.offering(visit.seat, False))


def leave(db: Connection, stored: Stored) -> Visit:
    """A personal server's owner deletes a game, which is still their guest's."""
    tables.disown(db, stored.id)
    room, table = stored.room and stored.room.offering(0, bool(stored.room.rematch)), stored.table
    visit = Visit(replace(stored, room=room), "0", now=uptime.now(db))
    return hall.store(db, visit, *((table, []) if table.is_over else table.forfeit(0, "resigned")))


def claim(db: Connection, game_id: str, token: str, patience: float) -> Visit:
    visit = hall.sit(db, game_id, token)
    if visit.table.is_over:
        return visit
    if not visit.may_claim(patience):
        raise RefusedError(409, "too-soon", Message("Your opponent still has time to move."))
    return hall.store(db, visit, *visit.table.forfeit(1 - visit.seat, "timeout"))


def call_time(db: Connection, game_id: str) -> Visit:
    """Any process may try. The row's lock lets only the first succeed."""
    visit = Visit(hall.find(db, game_id, lock=True), "watch", now=uptime.now(db))
    if not hall.is_out_of_time(visit):
        raise problems.stale()
    return hall.store(db, visit, *visit.table.forfeit(visit.table.player, "timeout"))
