"""What only friends do at a table: invite, join, greet, run out of time and play again."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from samurai_duel.common.messages import InputError, Message
from samurai_duel.server.access import derived_token
from samurai_duel.server.errors import RefusedError
from samurai_duel.server.storage import profiles, seats, tokens
from samurai_duel.server.storage.sql_store import Notice, SqlStore
from samurai_duel.session import deck_games, service
from samurai_duel.session import payload_types as types
from samurai_duel.session.seat_state import Role, SeatState, role_at
from samurai_duel.session.service import lock_seat, save
from samurai_duel.session.store import StoredGame
from samurai_duel.table.room import Room
from samurai_duel.table.setup import FRIEND, Setup
from samurai_duel.table.table import Table


def _room_of(state: SeatState) -> Room:
    if state.stored.room is None:
        raise RefusedError(409, "no-friend", Message("This is not a game between friends."))
    return state.stored.room


def _taken() -> RefusedError:
    return RefusedError(409, "seat-taken", Message("Somebody has already used this invitation."))


def join(
    store: SqlStore, game_id: str, invite: str, key: str | None, name: str | None, deck: object
) -> str:
    """Gives the guest's token."""
    stored = service.find(store, game_id, lock=True)
    if stored.room is None or tokens.role_of(store.db, game_id, invite) != "invite":
        raise RefusedError(403, "wrong-invitation", Message("This invitation is not valid."))
    token = key and derived_token(stored.table, f"join {key}")
    if stored.room.joined:
        if token and tokens.role_of(store.db, game_id, token) == "1":
            return token
        raise _taken()
    room = replace(stored.room.named(1, name), joined=True).awaiting([0])
    if stored.table.setup.host_deck is not None:
        table, log = Table.open(deck_games.dealt(stored.table.setup, deck))
        stored = replace(stored, table=table)
        store.deal(stored, log)
    elif deck is not None:
        raise InputError(Message("This game has its own cards, so you bring no deck."))
    tokens.withdraw_code(store.db, game_id)
    seats.release(store.db, game_id, "invite")
    store.notices.append(Notice(game_id, stored.table.version, "0", "join"))
    save(store, SeatState(stored, "1"), room=room, updated=stored.read_at, expires=None)
    return tokens.issue(store.db, game_id, "1", token)


def arrive(store: SqlStore, game_id: str, role: Role) -> SeatState:
    """Saving any change counts as its seat's arrival, so this changes nothing else."""
    return save(store, lock_seat(store, game_id, role))


def new_code(store: SqlStore, game_id: str, role: Role, seconds: float) -> str:
    if _room_of(lock_seat(store, game_id, role)).joined:
        raise _taken()
    return tokens.issue_code(store.db, game_id, seconds)


def invitation_for(store: SqlStore, code: str) -> tuple[str, str] | None:
    """The game of a short code, and an invitation to it."""
    game_id = tokens.game_for_code(store.db, code)
    if game_id is None:
        return None
    invite = derived_token(service.find(store, game_id, lock=True).table, f"code {code}")
    if tokens.role_of(store.db, game_id, invite) is None:
        tokens.issue(store.db, game_id, "invite", invite)
    return game_id, invite


def say(store: SqlStore, game_id: str, role: Role, phrase: str) -> SeatState:
    state = lock_seat(store, game_id, role)
    return save(store, state, room=_room_of(state).after_saying(state.seat, phrase))


def offer_rematch(store: SqlStore, game_id: str, role: Role) -> SeatState:
    """When both have offered, there is a new game, which the same tokens open."""
    state = lock_seat(store, game_id, role)
    room, old = _room_of(state), state.table
    if not old.is_over:
        raise RefusedError(409, "not-over", Message("The game isn't over yet."))
    if room.offers[state.seat]:
        return state
    owners, other = seats.owners(store.db, game_id), role_at(1 - state.seat)
    check_welcome(store, *owners.values())
    if other not in owners and not tokens.is_held(store.db, game_id, other):
        raise unavailable()  # they have deleted their profile
    room = room.offering(state.seat, True)
    seats.mark(store.db, game_id, other, offered=not all(room.offers))
    if not all(room.offers):
        store.notices.append(Notice(game_id, old.version, other, "rematch"))
    else:
        seats.mark(store.db, game_id, role, offered=False)
        start = {"first": 1 - old.setup.first}
        setup = Setup(FRIEND, start, old.setup.cards, old.setup.rules, counter=old.setup.counter)
        rematch = service.start(store, setup, room=room.for_rematch(old), mine=state.stored.mine)
        tokens.carry_over(store.db, game_id, rematch.id)
        seats.claim(store.db, rematch.id, owners)
        store.notices.append(Notice(rematch.id, 0, other, "match"))
        tokens.issue(store.db, rematch.id, "watch", derived_token(old, "watch"))
        room = replace(room, rematch=rematch.id)
    return save(store, state, room=room)


def withdraw_offer(store: SqlStore, game_id: str, role: Role) -> SeatState:
    """Or declines the other's. Once both have offered, the state names the new game instead."""
    state = lock_seat(store, game_id, role)
    room = _room_of(state)
    if room.rematch or not any(room.offers):
        return state
    seats.mark(store.db, game_id, role_at(room.offers.index(False)), offered=False)
    return save(store, state, room=replace(room, offers=(False, False)))


def check_welcome(store: SqlStore, *players: str) -> None:
    """The refusal doesn't say who has blocked whom."""
    is_blocked = len(players) == 2 and profiles.either_blocks(store.db, *players)
    if is_blocked or any(profiles.get(store.db, each).suspended for each in players):
        raise unavailable()


def unavailable() -> RefusedError:
    return RefusedError(409, "unavailable", Message("You can't challenge this player."))


def leave(store: SqlStore, stored: StoredGame, role: Role) -> None:
    """A player deletes a game. If somebody else has a seat at it, it stays theirs."""
    if not stored.is_shared:
        return store.delete(stored.id)
    service.resign(store, stored.id, role)
    save(store, withdraw_offer(store, stored.id, role), mine=stored.mine and role != "0")
    return seats.mark(store.db, stored.id, role, hidden=True)


def _may_claim(state: SeatState, patience: float) -> bool:
    """Whether the other friend has kept this seat waiting too long, with no clock running."""
    stored, room = state.stored, _room_of(state)
    waiting = not stored.table.is_over and state.viewer == 1 - stored.table.player
    is_long = stored.read_at - stored.updated >= patience
    return waiting and room.joined and not room.clock_runs and is_long


def claim(store: SqlStore, game_id: str, role: Role, patience: float) -> SeatState:
    state = lock_seat(store, game_id, role)
    if state.table.is_over:
        return state
    if not (state.stored.room and _may_claim(state, patience)):
        raise RefusedError(409, "too-soon", Message("Your opponent still has time to move."))
    return save(store, state, state.table.forfeit(1 - state.seat, "timeout"))


def call_time(store: SqlStore, game_id: str) -> None:
    """Any process may try. The row's lock lets only the first succeed."""
    state = service.seat_state(store, service.find(store, game_id, lock=True), "watch")
    if state.is_out_of_time:
        save(store, state, state.table.forfeit(state.table.player, "timeout"))


def room_payload(state: SeatState, present: Sequence[bool], patience: float) -> types.Room:
    room = _room_of(state)
    clock = room.clock
    changed = {
        "stamp": state.stored.stamp,
        "clock": clock and {"left": clock.left_at(state.now), "running": clock.running},
        "score": room.score_after(state.table),
        "present": present,
        "take_back": room.take_back_asker(state.table),
        "may_claim": _may_claim(state, patience),
    }
    return cast(types.Room, vars(room) | changed)


def friends_payload(room: Room, setup: Setup, watch: str | None, patience: float) -> types.Friends:
    clock = room.clock
    return {
        "awaits_deck": setup.host_deck is not None,
        "names": (room.names[0], room.names[1]),
        "joined": room.joined,
        "clock": {"bank": clock.bank, "increment": clock.increment, "per_turn": clock.per_turn}
        if clock
        else None,
        "patience": patience,
        "watch": watch,
    }
