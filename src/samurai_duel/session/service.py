"""Starting a game and playing it."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from samurai_duel.bots.registry import LEVELS
from samurai_duel.cards.card_set import CardSet
from samurai_duel.coach.puzzles import puzzle_setup
from samurai_duel.common import checks
from samurai_duel.common.messages import InputError, Message
from samurai_duel.engine.notation import IllegalAction
from samurai_duel.engine.refusal import refusal
from samurai_duel.engine.rules import Rules
from samurai_duel.session import deck_games, errors
from samurai_duel.session.errors import SessionError
from samurai_duel.session.seat_state import Role, SeatState, role_at
from samurai_duel.session.store import Store, StoredGame
from samurai_duel.table.bot_turn import TURN_SECONDS, Player, level_player, play_turn
from samurai_duel.table.lesson import lesson_setup
from samurai_duel.table.log import Entry, last_take_back, standing
from samurai_duel.table.setup import FRIEND, JOURNEY, LOCAL, PUZZLE, TEACHER, Setup
from samurai_duel.table.table import Change, Draft, Table
from samurai_duel.table.take_back import is_a_choice, is_placing, taken_back

OPPONENTS = (FRIEND, LOCAL, PUZZLE, TEACHER, *LEVELS)


def new_setup(
    opponent: str,
    *,
    first: int | None = None,
    preset: str | None = None,
    rules: dict[str, Any] | None = None,
    cards: dict[str, Any] | None = None,
    counter: bool | None = None,
    puzzle: str | None = None,
    deck: object = None,
    opponent_deck: object = None,
) -> Setup:
    """From plain data, which may be anybody's: so the only bots that it names are levels."""
    opponent = checks.word("opponent", opponent, OPPONENTS)
    if opponent == TEACHER:
        return lesson_setup()
    if opponent == PUZZLE:
        return puzzle_setup(puzzle)
    chosen = Rules.from_dict(Rules.preset(preset or "standard").to_dict() | (rules or {}))
    setup = Setup(opponent, rules=chosen, counter=bool(counter))
    if first is not None:
        setup = replace(setup, start={"first": checks.seat("first", first)})
    if deck is None and opponent_deck is None:
        return setup if cards is None else replace(setup, cards=CardSet.from_dict(cards))
    if cards is not None:
        raise InputError(Message("Give cards or decks, not both."))
    return deck_games.with_decks(setup, deck, opponent_deck, "head_start" in (rules or {}))


def start(store: Store, setup: Setup, **details: Any) -> StoredGame:
    """`details` are fields of `StoredGame`."""
    return add(store, Table.open(setup), **details)


def add(store: Store, played: Change, **details: Any) -> StoredGame:
    now = store.time()
    stored = replace(StoredGame(secrets.token_urlsafe(12), played[0], now, now), **details)
    store.insert(stored, played[1])
    return stored


def owners_role(stored: StoredGame) -> Role:
    return "local" if stored.table.setup.opponent == LOCAL else role_at(stored.seat)


def find(store: Store, game_id: str, lock: bool = False) -> StoredGame:
    if (stored := store.load(game_id, lock)) is None:
        raise errors.no_such_game()
    return stored


def look(store: Store, game_id: str, role: Role, since: int | None = None) -> SeatState:
    """With what has happened since that version."""
    return with_entries(store, seat_state(store, find(store, game_id), role), since)


def seat_state(store: Store, stored: StoredGame, role: Role) -> SeatState:
    return SeatState(stored, role, now=store.uptime() if stored.room and stored.room.clock else 0)


def with_entries(store: Store, state: SeatState, since: int | None) -> SeatState:
    game_id, version = state.stored.id, state.table.version
    if since is None or since >= version:
        return state
    entries = store.log(game_id, since, version)
    if reset := last_take_back(entries):
        entries = standing([*store.log(game_id, -1, since), *entries])
    return replace(state, entries=entries, reset=reset)


def lock_seat(store: Store, game_id: str, role: Role) -> SeatState:
    """Look in order to change something, which a spectator can't."""
    state = seat_state(store, find(store, game_id, lock=True), role)
    if state.viewer is None:
        raise errors.no_seat()
    return state


def with_history(store: Store, stored: StoredGame) -> Table:
    table = stored.table
    if table.has_history:
        return table
    return Table.replayed(table.setup, store.log(stored.id, -1, table.version))


def save(store: Store, state: SeatState, change: Change | None = None, **details: Any) -> SeatState:
    """`details` are other fields to change. Any change shows that its player is at the table."""
    old, (table, added) = state.stored, change or (state.table, [])
    if room := details.get("room", old.room):
        room = room.after_arrival(state.seat) if state.is_awaited else room
        details["room"] = room.timed_for(table, state.now)
        if room.pace and (table.is_over or not any(room.awaited)):
            details["expires"] = None
    if added:
        details["updated"] = old.read_at
    stored = replace(old, table=table, stamp=old.stamp + 1, **details)
    if not store.update(stored, added):
        raise errors.stale()
    return SeatState(stored, state.role, added, now=state.now)


def act(store: Store, game_id: str, role: Role, version: int, actions: Sequence[str]) -> SeatState:
    """A move that is sent again is played only once."""
    state = lock_seat(store, game_id, role)
    deck_games.check_dealt(state.table.setup)
    if version == state.table.version and not state.is_out_of_time:
        return save(store, state, state.table.play(state.seat, actions))
    last = min(version + len(actions), state.table.version)
    if _is_a_repeat(state, store.log(game_id, version, last), actions):
        return with_entries(store, state, version)
    raise errors.stale()


def _is_a_repeat(state: SeatState, played: Sequence[Entry], actions: Sequence[str]) -> bool:
    """Only a seat's own entries count: a match with another's would confirm a hidden card."""
    if not played or (state.role != "local" and any(each.seat != state.seat for each in played)):
        return False
    view = state.table.view(None)
    try:
        return [view.name(view.parse(each)) for each in actions] == [each.action for each in played]
    except IllegalAction:
        return False


def resign(store: Store, game_id: str, role: Role) -> SeatState:
    state = lock_seat(store, game_id, role)
    if state.table.is_over:
        return state
    deck_games.check_dealt(state.table.setup)
    return save(store, state, state.table.forfeit(state.seat, "resigned"))


def lock_for_help(store: Store, game_id: str, role: Role) -> SeatState:
    state = lock_seat(store, game_id, role)
    if state.table.setup.opponent == JOURNEY:
        raise SessionError("no-help", Message("A journey has no hints and no take-backs."))
    if not state.table.setup.allows_help:
        raise SessionError("no-help", Message("Help is only for games against a bot."))
    return state


def take_back(store: Store, game_id: str, role: Role, version: int) -> SeatState:
    """The seat's last real choice, and all that followed it."""
    state = lock_for_help(store, game_id, role)
    table = state.table
    if version != table.version:
        if last_take_back(store.log(game_id, version, version + 1)):  # a repeat
            return with_entries(store, state, version)
        raise errors.stale()
    if table.is_over:
        raise refusal(table.view(state.seat), 0)
    log = store.log(game_id, -1, version)
    state = save(store, state, taken_back(table.setup, log, state.seat, is_a_choice), helped=True)
    return replace(state, entries=standing([*log, *state.entries]), reset=state.table.version)


def cancel_payment(store: Store, game_id: str, role: Role) -> SeatState:
    """Takes back a card that is still being paid for. It shows nothing new, so it is no help."""
    state = lock_seat(store, game_id, role)
    view = state.table.view(state.seat)
    if not (view.step == "pay" and view.legal and not state.stored.is_shared):
        problem = Message("Only a card that you are still paying for can be taken back.")
        raise SessionError("not-paying", problem)
    log = store.log(game_id, -1, state.table.version)
    return save(store, state, taken_back(state.table.setup, log, state.seat, is_placing))


def play_bot_turn(
    store: Store, game_id: str, player: Player | None = None, seconds: float = TURN_SECONDS
) -> None:
    """If one is owed. By default the table's level plays. A failure keeps the turn so far."""
    stored = store.load(game_id)
    if stored is None or not stored.table.waits_for_bot:
        return
    draft = Draft(with_history(store, stored))
    try:
        play_turn(draft, player or level_player(stored.table.setup, seconds))
    finally:
        with suppress(SessionError):  # somebody else was quicker, or the move was taken back
            if draft.entries:
                save(store, SeatState(stored, "1"), draft.done())


def finished(store: Store, game_id: str, role: Role) -> SeatState:
    """For whatever would show hidden cards."""
    state = look(store, game_id, role)
    if not state.table.is_over:
        raise SessionError("not-over", Message("A record stays secret until its game is over."))
    return state
