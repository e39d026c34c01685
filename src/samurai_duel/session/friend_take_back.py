"""Taking a move back between friends: one asks, and the other agrees."""

from dataclasses import replace

from samurai_duel.common.messages import Message
from samurai_duel.engine.refusal import refusal
from samurai_duel.session import errors, service
from samurai_duel.session.errors import SessionError
from samurai_duel.session.seat_state import Role, SeatState
from samurai_duel.session.store import Store
from samurai_duel.table.log import Entry, last_take_back, standing
from samurai_duel.table.room import Room
from samurai_duel.table.table import Change
from samurai_duel.table.take_back import is_a_move, shows_hidden_cards, taken_back


def ask(store: Store, game_id: str, role: Role, version: int) -> SeatState:
    state = service.lock_seat(store, game_id, role)
    room = _friends_room(state)
    if version != state.table.version or room.take_back_asker(state.table) == 1 - state.seat:
        raise errors.stale()
    _undone(state, store.log(game_id, -1, version), state.seat)
    return service.save(store, state, room=replace(room, take_back=(state.seat, version)))


def cancel(store: Store, game_id: str, role: Role) -> SeatState:
    """The asker withdraws, or the other declines."""
    state = service.lock_seat(store, game_id, role)
    return service.save(store, state, room=replace(_friends_room(state), take_back=None))


def agree(store: Store, game_id: str, role: Role, version: int) -> SeatState:
    state = service.lock_seat(store, game_id, role)
    room, asker = _friends_room(state), 1 - state.seat
    if version != state.table.version and last_take_back(store.log(game_id, version, version + 1)):
        return service.with_entries(store, state, version)  # a repeat
    if (asker, version) != room.take_back or version != state.table.version:
        raise errors.stale()
    log = store.log(game_id, -1, version)
    state = service.save(store, state, _undone(state, log, asker))
    return replace(state, entries=standing([*log, *state.entries]), reset=state.table.version)


def _friends_room(state: SeatState) -> Room:
    room = state.stored.room
    if room is None or not room.joined or room.pace:
        raise SessionError("no-help", Message("Only friends can ask to take a move back."))
    return room


def _undone(state: SeatState, log: list[Entry], seat: int) -> Change:
    table = state.table
    if table.is_over:
        raise refusal(table.view(state.seat), 0)
    if state.is_out_of_time:
        raise errors.stale()
    change = taken_back(table.setup, log, seat, is_a_move)
    kept = standing([*log, *change[1]])
    if shows_hidden_cards(standing(log)[len(kept) :], table.setup.cards):
        problem = Message(
            "That move can't be taken back: a card has been drawn, revealed or paid with."
        )
        raise SessionError("cards-shown", problem)
    return change
