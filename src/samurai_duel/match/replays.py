"""A record laid out as a table, and a finished table shown with no secrets."""

from collections.abc import Iterator, Sequence
from typing import Any

from samurai_duel.bots.levels import LEVELS
from samurai_duel.engine import codes
from samurai_duel.engine.game import Game
from samurai_duel.engine.messages import InputError, Message
from samurai_duel.match.guide import guide
from samurai_duel.match.setup import FRIEND, LOCAL, TEACHER, Setup
from samurai_duel.match.table import Entry, Table, line_of

MAX_ACTIONS = 5000


def table_for(game: Game, opponent: str = LOCAL) -> tuple[Table, list[Entry]]:
    """An unfinished game, or one whose opponent is unknown here, becomes two players'."""
    if game.result is None or opponent not in (FRIEND, TEACHER, *LEVELS):
        opponent = LOCAL
    record = game.record()
    if len(record["actions"]) > MAX_ACTIONS:
        raise InputError(Message("A game of over {most} actions is too long.", most=MAX_ACTIONS))
    script = tuple(map(tuple, record["draws"]))
    table, log = Table.open(Setup(opponent, record["start"], game.cards, game.rules, script))
    for action in record["actions"]:
        table, added = table.play(table.player, [action])
        log += added
    if record["forfeit"]:
        table, added = table.forfeit(**record["forfeit"])
        log += added
    return table, log


def open_states(setup: Setup, log: Sequence[Entry], viewer: int | None) -> Iterator[dict[str, Any]]:
    """A finished game move by move, with both hands on the table."""
    table, _ = Table.open(setup)
    events: list[dict[str, Any]] = []
    for entry in line_of(log):
        if entry.action in codes.FORFEITS:
            table, _ = table.forfeit(entry.seat, entry.action)
        elif entry.version:
            table, _ = table.play(entry.seat, [entry.action])
        # Both seats see every event, in the same order. Its own seat sees the most of each.
        pairs = zip(entry.events[0], entry.events[1], strict=True)
        events += [pair[pair[0].get("seat", 0)] | {"version": table.version} for pair in pairs]
        if table.view(None).step != "pay":
            sides = [table.view(seat).to_dict()["sides"][seat] for seat in (0, 1)]
            yield {
                "version": table.version,
                "view": table.view(None).to_dict() | {"seat": viewer, "sides": sides},
                "events": events,
                "guide": guide(table.view(None), table.boosts),
                "reset": None,
                "room": None,
            }
            events = []
