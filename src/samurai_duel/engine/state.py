"""Everything that the rules need to know of a game: a few words, copied without allocating."""

from array import array
from collections.abc import MutableSequence
from typing import Annotated

from samurai_duel.engine import codes, fields
from samurai_duel.engine.journal import Journal
from samurai_duel.engine.layout import Layout

# The build gives each of these its C type. A list has an entry for each seat.
Word = int
Words = list[int]
Numbers = list[int]
Queue = Annotated[list[int], codes.QUEUE_LENGTH]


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
    known: Words  # and so many to be in hand, since they went there face up
    shown: Words  # the face-down cards that were spied
    cleared: Words  # and those that an attack has proved to have no ambush
    draw_key: Words
    resolving: Word  # a tactic that is in no zone until its ability is done
    paid: Word  # the cards of an unfinished payment that have `on paid`
    attacker: Word  # whose attack on `victim` waits for an ambush to end
    points: Numbers
    guard: Numbers
    rally: Numbers
    weaken: Numbers  # that this side has caused
    fortify: Numbers
    inspire: Numbers
    conditions: Numbers  # those that hold. A view needs them, as it lacks the other hand
    drawn: Numbers
    picked: Numbers
    queue: Queue  # each is twice an ability's part, plus its owner
    turn: int
    player: int
    step: int
    owed: int
    aiming: int
    window: bool
    cursor: int  # the next step of the ability under way
    owner: int  # of that ability
    victim: int
    drawer: int
    draws_due: int
    picking: int  # `PLUNDER` or `RAID`, if what is due are not draws but picks of the drawer's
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
