"""The games that are kept: listing, replaying, exporting, importing and deleting them."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from samurai_duel.bots.registry import LEVELS
from samurai_duel.coach.puzzles import puzzles
from samurai_duel.common.messages import InputError, Message, shown
from samurai_duel.engine.game import Game
from samurai_duel.formats.exports import ExportDetails
from samurai_duel.formats.saves import parse_game_file
from samurai_duel.session import payload_types as types
from samurai_duel.session import payloads, service
from samurai_duel.session.errors import SessionError
from samurai_duel.session.seat_state import Role, SeatState
from samurai_duel.session.store import Query, Store, StoredGame, StoreError
from samurai_duel.table.log import Entry, standing
from samurai_duel.table.room import Room
from samurai_duel.table.setup import DAILY, FRIEND, JOURNEY, LOCAL, PUZZLE, TEACHER, Scenario, Setup
from samurai_duel.table.table import Change, Draft, Table

MAX_ACTIONS = 5000
_IF_OVER = (FRIEND, JOURNEY, DAILY)  # opponents who can't play an imported game on

Json = dict[str, Any]


def list_games(store: Store, limit: int, after: str | None = None, **wanted: Any) -> types.GamePage:
    """`after` is an earlier page's `next`, and `wanted` are other fields of `Query`."""
    found = store.find(Query(limit + 1, _place_of(after) if after else None, **wanted))
    last = found[limit - 1] if len(found) > limit else None
    return {
        "games": [payloads.summary(game, game.seat) for game in found[:limit]],
        "next": f"{last.updated!r}_{last.id}" if last else None,
    }


def _place_of(cursor: str) -> tuple[float, str]:
    updated, _, game_id = cursor.partition("_")
    try:
        return float(updated), game_id
    except ValueError:
        problem = Message("{what} can't be {value}.", what="after", value=shown(cursor))
        raise InputError(problem) from None


def results(store: Store) -> list[types.ResultCount]:
    return [
        {"opponent": opponent, "puzzle": puzzle, "winner": winner, "helped": helped, "count": count}
        for (opponent, puzzle, winner, helped), count in store.outcomes().items()
    ]


def delete(store: Store, game_id: str, role: Role) -> None:
    if service.lock_seat(store, game_id, role).stored.is_shared:
        raise SessionError("shared", Message("This game is your friend's too."))
    store.delete(game_id)


def replay(store: Store, game_id: str, role: Role) -> Iterator[types.State]:
    """A refusal comes at once. The states, with both hands shown, then need no store."""
    state = service.finished(store, game_id, role)
    return _states(state, standing(store.log(game_id, -1, state.table.version)))


def _states(end: SeatState, log: list[Entry]) -> Iterator[types.State]:
    table, entries = Table.open(end.table.setup)
    draft, shown_up_to = Draft(table), 0
    yield payloads.open_state(end, draft.game, entries)
    for entry in log[1:]:
        entry.play_on(draft.game)
        draft.note(entry.seat, entry.action)
        if draft.game.view(None).step != "pay":
            yield payloads.open_state(end, draft.game, draft.entries[shown_up_to:])
            shown_up_to = len(draft.entries)


def record(store: Store, game_id: str, role: Role) -> Json:
    return _record(store, service.finished(store, game_id, role))


def export(store: Store, game_id: str, role: Role) -> Json:
    """The record, with whom it was played against, and when."""
    return _exported(store, service.finished(store, game_id, role), imported=True)


def back_up(store: Store, game_id: str) -> Json:
    """An export of one of the owner's games, even a running one, whose hidden cards it shows."""
    stored = service.find(store, game_id)
    return _exported(store, SeatState(stored, service.owners_role(stored)), stored.imported)


def _exported(store: Store, state: SeatState, imported: bool) -> Json:
    stored, setup = state.stored, state.table.setup
    details = ExportDetails(
        opponent=LOCAL if state.viewer is None else setup.opponent,
        seat=int(state.role == "1"),
        names=stored.room.names if stored.room else (None, None),
        played=stored.updated,
        helped=stored.helped,
        counter=setup.counter,
        puzzle=setup.puzzle,
        imported=imported,
        rival=setup.scenario and setup.scenario.rival,
    )
    return details.around(_record(store, state))


def _record(store: Store, state: SeatState) -> Json:
    """Its fingerprint is noted, so that importing it finds this game."""
    found = service.with_history(store, state.stored).game().record()
    if (fingerprint := _fingerprint(found)) != state.stored.fingerprint:
        with suppress(StoreError, SessionError):  # a full disk is just when games must be taken out
            service.save(store, state, fingerprint=fingerprint)
    return found


def _fingerprint(record: Json) -> str:
    return hashlib.sha256(json.dumps(record, sort_keys=True).encode()).hexdigest()


def import_game(store: Store, text: str, mine: bool = True) -> tuple[StoredGame, bool]:
    """From an export, a record or a saved game. True if the owner had it already.

    One that names no opponent who could play on becomes two players'.
    """
    game, about = parse_game_file(text)
    found = game.record()
    if len(found["actions"]) > MAX_ACTIONS:
        raise InputError(Message("A game of over {most} actions is too long.", most=MAX_ACTIONS))
    details: Json = {"fingerprint": _fingerprint(found), "mine": mine, "imported": True}
    if same := mine and store.find(Query(1, fingerprint=details["fingerprint"])):
        return same[0], True
    setup = _setup_of(game, LOCAL)
    if isinstance(about, ExportDetails):
        details |= {"updated": about.played, "helped": about.helped, "imported": about.imported}
        setup = _exported_setup(game, about)
        if setup.opponent == FRIEND:
            room = Room(joined=True).named(0, about.names[0]).named(1, about.names[1])
            details |= {"room": room, "seat": about.seat, "imported": True}
    return service.add(store, _played_again(game, setup), **details), False


def _exported_setup(game: Game, about: ExportDetails) -> Setup:
    puzzle = about.puzzle if about.opponent == PUZZLE and about.puzzle in puzzles() else None
    if about.opponent == TEACHER and game.result is None:
        return service.new_setup(TEACHER)  # the record lacks the rest of the lesson's draws
    is_known = puzzle or about.opponent in (TEACHER, *LEVELS, *_IF_OVER * bool(game.result))
    setup = _setup_of(game, about.opponent if is_known else LOCAL)
    scenario = Scenario(about.rival) if setup.opponent in (JOURNEY, DAILY) else None
    return replace(setup, counter=about.counter, puzzle=puzzle, scenario=scenario)


def resume(store: Store, game: Game, opponent: str, seed: int) -> StoredGame:
    """A game that the caller has begun, whose further draws are those of `Game(seed)`."""
    return service.add(store, _played_again(game, replace(_setup_of(game, opponent), seed=seed)))


def _setup_of(game: Game, opponent: str) -> Setup:
    found = game.record()
    draws, picks = (tuple(map(tuple, found.get(key, [[], []]))) for key in ("draws", "picks"))
    return Setup(opponent, found["start"], game.cards, game.rules, draws, picks=picks)


def _played_again(game: Game, setup: Setup) -> Change:
    found = game.record()
    table, log = Table.open(setup)
    draft = Draft(table)
    for action in found["actions"]:
        draft.apply(draft.game.parse(action))
    if found["forfeit"]:
        draft.forfeit(**found["forfeit"])
    table, added = draft.done()
    return table, log + added
