"""Help for a person who plays a bot: a hint, and taking back a move."""

from collections.abc import Sequence
from itertools import pairwise

from samurai_duel.bots.levels import LEVELS
from samurai_duel.engine.messages import Message
from samurai_duel.engine.notation import IllegalAction
from samurai_duel.engine.view import View
from samurai_duel.knowledge.guess import sample_game
from samurai_duel.match.guide import forced_actions
from samurai_duel.match.table import TAKE_BACK, Entry, Table, line_of

HINT_SECONDS = 0.3


def hint(view: View) -> list[str]:
    """The strongest bot's choice from this view. A card comes with its payment."""
    game, actions = sample_game(view, seed=0), list[str]()
    while True:
        bot = LEVELS["master"](len(actions), HINT_SECONDS / (1 + len(actions)) ** 2)
        action = bot.choose(game.view(view.player))
        actions.append(game.name(action))
        game.apply(action)
        if game.view(None).step not in ("pay", "discard") or actions[0] == "end":
            return actions


def take_back(table: Table, log: Sequence[Entry], seat: int) -> tuple[Table, list[Entry]]:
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
