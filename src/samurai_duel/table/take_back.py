"""Taking back a move."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from samurai_duel.cards.card_set import CardSet
from samurai_duel.common.messages import Message
from samurai_duel.engine import events
from samurai_duel.engine.game import Game
from samurai_duel.engine.notation import IllegalAction
from samurai_duel.engine.zone_changes import card_move
from samurai_duel.table.log import TAKE_BACK, Entry, standing
from samurai_duel.table.setup import Setup
from samurai_duel.table.table import Change, Table

Wanted = Callable[[Game, str], bool]  # from a moment, and the action that was played at it


def is_a_choice(game: Game, action: str) -> bool:
    """A payment goes back with its card."""
    return not action.startswith("pay ") and len(game.legal_actions()) > 1


def is_a_move(game: Game, action: str) -> bool:
    """Between people a move that the hand forces counts too, or the answer would tell of it."""
    return is_a_choice(game, action) if action == "end" else not action.startswith("pay ")


def is_placing(_: Game, action: str) -> bool:
    return action.startswith("place ")


def taken_back(setup: Setup, log: Sequence[Entry], seat: int, is_wanted: Wanted) -> Change:
    """Goes back to before the last of the seat's actions that is wanted."""
    game, version = setup.new_game(), None
    for before, entry in pairwise(standing(log)):
        if entry.seat == seat and is_wanted(game, entry.action):
            version = before.version
        entry.play_on(game)
    if version is None:
        raise IllegalAction("nothing-to-take-back", Message("You have no move to take back."))
    entry = Entry(log[-1].version + 1, seat, f"{TAKE_BACK} {version}")
    return Table.replayed(setup, [*log, entry]), [entry]


def shows_hidden_cards(entries: Sequence[Entry], cards: CardSet) -> bool:
    """Whether either seat learnt something of one. It goes by what a spectator saw."""

    def does(event: events.Event) -> bool:
        if isinstance(event, events.Shown | events.NoAmbush | events.Drew):
            return True
        move = card_move(event, cards)
        return bool(move and move.card and move.source in ("hand", "placed", "reserve"))

    return any(does(event) for entry in entries for event in entry.seen_by(None))
