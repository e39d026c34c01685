"""Everything that the rules need to know of a game: a few words, copied without allocating."""

from collections.abc import MutableSequence

from samurai_duel.engine import codes
from samurai_duel.engine.journal import Journal
from samurai_duel.engine.layout import Layout


class State:
    """Each pair has an entry for each seat. Zones are masks of cards, as `Layout` numbers them."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.journal: Journal | None = None  # only a game that keeps its history has one
        self.deck = [0, 0]
        self.hand = [0, 0]
        self.placed = [0, 0]
        self.reserve = [0, 0]
        self.field = [0, 0]
        self.ready = [0, 0]
        self.armed = [0, 0]
        self.specials = [0, 0]
        self.discards = [0, 0]
        # So many of each kind are known by all to be in hand or face down. No rule reads it.
        self.counted = [0, 0]
        self.points = [0, 0]
        self.guard = [0, 0]
        self.rally = [0, 0]
        self.fortify = [0, 0]
        self.inspire = [0, 0]
        self.draw_key = [0, 0]
        self.drawn = [0, 0]
        self.clear()

    def clear(self) -> None:
        """Put every card back in its deck."""
        for seat in range(2):
            self.deck[seat] = self.layout.whole_deck[seat]
            self.hand[seat] = self.placed[seat] = self.reserve[seat] = 0
            self.field[seat] = self.ready[seat] = self.armed[seat] = 0
            self.specials[seat] = self.discards[seat] = self.counted[seat] = 0
            self.points[seat] = self.drawn[seat] = 0
            self.guard[seat] = self.rally[seat] = self.fortify[seat] = self.inspire[seat] = 0
        self.turn = 0
        self.player = 0
        self.step = codes.DEALING
        self.owed = 0
        self.aiming = codes.NO_CARD
        self.window = False
        self.drawer = 0
        self.draws_due = 0
        self.resolving = 0  # a tactic that reaches the discards once its draws are done
        self.winner = codes.NOBODY
        self.ending = codes.BY_POINTS

    def copy_from(self, other: "State") -> None:
        for seat in range(2):
            self.deck[seat] = other.deck[seat]
            self.hand[seat] = other.hand[seat]
            self.placed[seat] = other.placed[seat]
            self.reserve[seat] = other.reserve[seat]
            self.field[seat] = other.field[seat]
            self.ready[seat] = other.ready[seat]
            self.armed[seat] = other.armed[seat]
            self.specials[seat] = other.specials[seat]
            self.discards[seat] = other.discards[seat]
            self.counted[seat] = other.counted[seat]
            self.points[seat] = other.points[seat]
            self.guard[seat] = other.guard[seat]
            self.rally[seat] = other.rally[seat]
            self.fortify[seat] = other.fortify[seat]
            self.inspire[seat] = other.inspire[seat]
            self.draw_key[seat] = other.draw_key[seat]
            self.drawn[seat] = other.drawn[seat]
        self.turn = other.turn
        self.player = other.player
        self.step = other.step
        self.owed = other.owed
        self.aiming = other.aiming
        self.window = other.window
        self.drawer = other.drawer
        self.draws_due = other.draws_due
        self.resolving = other.resolving
        self.winner = other.winner
        self.ending = other.ending

    def store(self, words: MutableSequence[int], at: int) -> None:
        """Write the state as `ROW_WORDS` words, from `at` on."""
        for seat in range(2):
            words[at + seat] = self.deck[seat]
            words[at + 2 + seat] = self.hand[seat]
            words[at + 4 + seat] = self.placed[seat]
            words[at + 6 + seat] = self.reserve[seat]
            words[at + 8 + seat] = self.field[seat]
            words[at + 10 + seat] = self.ready[seat]
            words[at + 12 + seat] = self.armed[seat]
            words[at + 14 + seat] = self.specials[seat]
            words[at + 16 + seat] = self.discards[seat]
            words[at + 18 + seat] = self.points[seat]
            words[at + 20 + seat] = self.guard[seat]
            words[at + 22 + seat] = self.rally[seat]
            words[at + 24 + seat] = self.fortify[seat]
            words[at + 26 + seat] = self.inspire[seat]
            words[at + 28 + seat] = self.draw_key[seat]
            words[at + 30 + seat] = self.drawn[seat]
            words[at + 43 + seat] = self.counted[seat]
        words[at + 32] = self.turn
        words[at + 33] = self.player
        words[at + 34] = self.step
        words[at + 35] = self.owed
        words[at + 36] = self.aiming
        words[at + 37] = self.window
        words[at + 38] = self.drawer
        words[at + 39] = self.draws_due
        words[at + 40] = self.resolving
        words[at + 41] = self.winner
        words[at + 42] = self.ending

    def load(self, words: MutableSequence[int], at: int) -> None:
        """Read what `store` wrote for the same layout. Nothing is checked."""
        for seat in range(2):
            self.deck[seat] = words[at + seat]
            self.hand[seat] = words[at + 2 + seat]
            self.placed[seat] = words[at + 4 + seat]
            self.reserve[seat] = words[at + 6 + seat]
            self.field[seat] = words[at + 8 + seat]
            self.ready[seat] = words[at + 10 + seat]
            self.armed[seat] = words[at + 12 + seat]
            self.specials[seat] = words[at + 14 + seat]
            self.discards[seat] = words[at + 16 + seat]
            self.points[seat] = words[at + 18 + seat]
            self.guard[seat] = words[at + 20 + seat]
            self.rally[seat] = words[at + 22 + seat]
            self.fortify[seat] = words[at + 24 + seat]
            self.inspire[seat] = words[at + 26 + seat]
            self.draw_key[seat] = words[at + 28 + seat]
            self.drawn[seat] = words[at + 30 + seat]
            self.counted[seat] = words[at + 43 + seat]
        self.turn = words[at + 32]
        self.player = words[at + 33]
        self.step = words[at + 34]
        self.owed = words[at + 35]
        self.aiming = words[at + 36]
        self.window = words[at + 37] != 0
        self.drawer = words[at + 38]
        self.draws_due = words[at + 39]
        self.resolving = words[at + 40]
        self.winner = words[at + 41]
        self.ending = words[at + 42]

    def note(self, event: int, seat: int, kind: int, detail: int) -> None:
        if self.journal is not None:
            self.journal.add(event, seat, kind, detail)
