"""Taking back a move."""

from collections.abc import Sequence
from itertools import pairwise

from samurai_duel.engine.messages import Message
from samurai_duel.engine.notation import IllegalAction
from samurai_duel.match.guide import forced_actions
from samurai_duel.match.table import TAKE_BACK, Entry, Table, line_of


def taken_back(table: Table, log: Sequence[Entry], seat: int) -> tuple[Table, list[Entry]]:
    """Go back to the seat's last real choice. A payment goes back with its card."""
    earlier, _ = Table.open(table.setup)
    found = None
    line = line_of(log)
    for before, entry in pairwise(line):
        view = earlier.view(seat)
        if entry.seat == seat and view.step != "pay" and not forced_actions(view):
            found = earlier, before.version
        earlier, _ = earlier.play(entry.seat, [entry.action])
    if found is None:
        raise IllegalAction("nothing-to-take-back", Message("You have no move to take back."))
    earlier, version = found
    entry = Entry(table.version + 1, seat, f"{TAKE_BACK} {version}", ([], [], []))
    return earlier.at_version(entry.version), [entry]
