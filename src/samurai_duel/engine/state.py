"""Everything that the rules need to know of a game: a few words, copied without allocating."""

from array import array
from collections.abc import MutableSequence

from samurai_duel.engine import codes, fields
from samurai_duel.engine.journal import Journal
from samurai_duel.engine.layout import Layout

# The build gives each of these its C type. A list has an entry for each seat.
Word = int
Words = list[int]
Numbers = list[int]


class State:
    """Zones are masks of cards, as `Layout` numbers them.

    This is the one list of a state's fields: copying, storing and hashing all follow it. `deck`
    must stay first, where C expects the fields to begin.
    """

    deck: Words
    hand: Words
    placed: Words
    reserve: Words
    field: Words
    ready: Words
    armed: Words
    specials: Words
    discards: Words
    counted: Words  # so many of each kind are known by all to be in hand or face down
    draw_key: Words
    resolving: Word  # a tactic that reaches the discards once its draws are done
    points: Numbers
    guard: Numbers
    rally: Numbers
    fortify: Numbers
    inspire: Numbers
    drawn: Numbers
    turn: int
    player: int
    step: int
    owed: int
    aiming: int
    window: bool
    drawer: int
    draws_due: int
    winner: int
    ending: int

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.journal: Journal | None = None  # only a game that keeps its history has one
        self.clear()

    def clear(self) -> None:
        """Put every card back in its deck, and every count back to 0."""
        fields.zero(self)
        for seat in range(2):
            self.deck[seat] = self.layout.whole_deck[seat]
        self.step = codes.DEALING
        self.aiming = codes.NO_CARD
        self.winner = codes.NOBODY

    def copy(self) -> "State":
        """With no journal."""
        twin = State(self.layout)
        twin.copy_from(self)
        return twin

    def copy_from(self, other: "State") -> None:
        fields.copy(self, other)

    def store(self, rows: MutableSequence[int], row: int) -> None:
        fields.store(self, rows, row)

    def load(self, rows: MutableSequence[int], row: int) -> None:
        """Read what `store` wrote for the same layout. Nothing is checked."""
        fields.load(self, rows, row)

    def digest(self) -> int:
        """A 64-bit hash, to find a state that has been met before."""
        return fields.digest(self)

    def row_words(self) -> int:
        return fields.row_words(self)

    def new_rows(self, count: int) -> "array[int]":
        """Room to store so many states."""
        return array("Q", [0]) * (count * self.row_words())

    def note(self, event: int, seat: int, kind: int, detail: int) -> None:
        if self.journal is not None:
            self.journal.add(event, seat, kind, detail)
