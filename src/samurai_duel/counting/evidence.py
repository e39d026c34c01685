"""The part of one side's public history that still says something about its hidden cards.

It is read backwards from the present, and stops where everything was known: at a fresh hand, or at
a reshuffle before which no open card was placed. An *open* card is one that is still face down. One
that was revealed later counts as having left the hand, face up, when it was placed.

A *stack* is a mask that has the lowest copies of each kind, so that only its counts matter.
"""

from samurai_duel.engine import codes, journal, native
from samurai_duel.engine.infoset import InfoSet
from samurai_duel.engine.layout import Layout
from samurai_duel.engine.zone_changes import ENEMY_TARGETS, OWN_TARGETS, events_along

# What happened, the cards that it may be about, and the hand's size and the unseen before it.
# For a raid, the hand's place has the copies of its card that lay face down and are not open.
Step = tuple[int, int, int, int]

_DRAWS = events_along(("deck", "hand"))
_DISCARDS = events_along(("hand", "discards"))
_RETURNS = events_along(("play", "hand"), ("discards", "hand"))
_TELLING_NOTHING = events_along(
    None, ("placed", "reserve"), ("play", "discards"), ("discards", "play")
)
_ENEMY_TARGETS = sum([1 << code for code in ENEMY_TARGETS])
_TARGETS = sum([1 << code for code in (*ENEMY_TARGETS, *OWN_TARGETS)])


def owner_in(word: int) -> int:
    """Whose card an event moves."""
    return journal.seat_in(word) ^ (_ENEMY_TARGETS >> journal.event_in(word) & 1)


def moved_in(word: int) -> int:
    """And its kind."""
    is_target = _TARGETS >> journal.event_in(word) & 1
    return journal.detail_in(word) if is_target else journal.kind_in(word)


def is_return(word: int) -> bool:
    """Whether a card goes to a hand face up."""
    return _RETURNS >> journal.event_in(word) & 1 != 0


def is_turned_over(word: int) -> bool:
    """Whether the face-down card in the event's slot leaves it, face up."""
    return journal.event_in(word) in (codes.REVEALED, codes.AMBUSHED, codes.RAIDED)


def more(stack: int, copies: int) -> int:
    return stack | native.first(copies & ~stack)


def fewer(stack: int, copies: int) -> int:
    return stack & ~copies | (stack & copies) >> 1 & copies


def without(layout: Layout, side: int, stack: int, cards: int) -> int:
    while cards:
        stack = fewer(stack, layout.copies[side][layout.kind_at[side][native.first_index(cards)]])
        cards &= cards - 1
    return stack


def stack_of(layout: Layout, side: int, cards: int) -> int:
    stack = 0
    while cards:
        stack = more(stack, layout.copies[side][layout.kind_at[side][native.first_index(cards)]])
        cards &= cards - 1
    return stack


class Evidence:
    """`unseen` is the stack of the deck, the hand and the open cards, at `at` in the log."""

    def __init__(self, infoset: InfoSet, side: int) -> None:
        self.infoset = infoset
        self.layout = infoset.state.layout
        self.side = side
        self.at = infoset.log_length
        self.reshuffles = len(infoset.held)
        self.hand = infoset.hand_size[side]
        self.unseen = stack_of(self.layout, side, infoset.state.deck[side])
        self.spare = self.unseen  # the most of each kind that the open cards so far can be
        # For each face-down card: its kind unless it is open, and the cards that it may be.
        self.kinds = [codes.NO_CARD] * len(infoset.face_down[side])
        self.fitting = [
            self.layout.of_cost(side, cost)
            if kind == codes.NO_CARD
            else self.layout.copies[side][kind]
            for kind, cost, _ in infoset.face_down[side]
        ]
        self._rule_out(self.layout.having[side][codes.AMBUSH], infoset.cleared[side])

    def follow(self) -> list[Step]:
        """The steps, oldest first. Called again, it gives those that led up to where it stopped."""
        steps: list[Step] = []
        while self.at:
            self.at -= 1
            if self._undo(self.infoset.log[self.at], steps):
                return steps[::-1]
        return self.from_here(steps)

    def from_here(self, steps: list[Step]) -> list[Step]:
        """As if the game began here, with these cards dealt and these face down."""
        while self.kinds:
            self._unplace(steps)
        return steps[::-1]

    def _undo(self, word: int, steps: list[Step]) -> bool:
        """True where the evidence begins."""
        event = journal.event_in(word)
        kind = moved_in(word)
        self.reshuffles -= event == codes.RESHUFFLED
        if owner_in(word) != self.side:
            return False
        if _DRAWS >> event & 1:
            self.hand -= 1
        elif _DISCARDS >> event & 1:
            self._give_back(kind, steps)
        elif event == codes.PLACED:
            cost = journal.detail_in(word)
            self.fitting[len(self.fitting) - 1] &= self.layout.of_cost(self.side, cost)
            self._unplace(steps)
        elif is_return(word):
            self.hand -= 1
            self.unseen = fewer(self.unseen, self.layout.copies[self.side][kind])
            steps.append(
                (codes.RETURNED, self.layout.copies[self.side][kind], self.hand, self.unseen)
            )
        elif is_turned_over(word):
            self._turn_back(event, kind, journal.slot_in(word), steps)
        elif event == codes.NO_AMBUSH:
            self._rule_out(self.layout.having[self.side][codes.AMBUSH], len(self.kinds))
        elif event == codes.SHOWN:
            self.fitting[journal.detail_in(word)] &= self.layout.copies[self.side][kind]
        elif event == codes.SKIPPED and self.layout.must_place and self.hand:
            costly = ~self.layout.cost_up_to[self.side][min(self.hand - 1, codes.MAX_COST)]
            steps.extend([(codes.SKIPPED, costly, self.hand, self.unseen)] * self.hand)
        elif event == codes.RESHUFFLED:
            return self._unshuffle(steps)
        elif event == codes.LOST_RESERVE:
            self.unseen = more(self.unseen, self.layout.copies[self.side][kind])
            self.kinds.append(codes.NO_CARD)
            self.fitting.append(self.layout.whole_deck[self.side])
        elif event == codes.FRESH_HAND:
            self._expect_lost_reserve()
            return True
        elif not _TELLING_NOTHING >> event & 1:
            raise NotImplementedError(f"Card counting doesn't know the event {event}.")
        return False

    def _give_back(self, kind: int, steps: list[Step]) -> None:
        self.hand += 1
        self.unseen = more(self.unseen, self.layout.copies[self.side][kind])
        steps.append((codes.PAID, self.layout.copies[self.side][kind], self.hand, self.unseen))

    def _unplace(self, steps: list[Step]) -> None:
        kind, fitting = self.kinds.pop(), self.fitting.pop()
        if kind != codes.NO_CARD:
            self._give_back(kind, steps)
            return
        self.hand += 1
        steps.append((codes.PLACED, fitting & self.spare, self.hand, self.unseen))

    def _turn_back(self, event: int, kind: int, slot: int, steps: list[Step]) -> None:
        copies = self.layout.copies[self.side][kind]
        self._rule_out(copies, slot)  # of two copies, the one placed first goes first
        self.kinds.insert(slot, kind)
        self.fitting.insert(slot, 0)
        if event == codes.AMBUSHED:  # one that comes earlier in the set would have sprung instead
            earlier = native.first(copies) - 1
            self._rule_out(self.layout.having[self.side][codes.AMBUSH] & earlier, len(self.kinds))
        elif event == codes.RAIDED:
            steps.append((codes.RAIDED, copies, self.kinds.count(kind), self.unseen))

    def _rule_out(self, cards: int, slots: int) -> None:
        """None of so many face-down cards, oldest first, is one of these."""
        for slot in range(slots):
            self.fitting[slot] &= ~cards

    def _unshuffle(self, steps: list[Step]) -> bool:
        self.unseen = 0
        for kind in self.infoset.held[self.reshuffles]:
            self.unseen = more(self.unseen, self.layout.copies[self.side][kind])
        for kind in self.kinds:
            if kind != codes.NO_CARD:
                self.unseen = fewer(self.unseen, self.layout.copies[self.side][kind])
        self.spare &= self.unseen
        steps.append((codes.RESHUFFLED, 0, self.hand, self.unseen))
        is_known = codes.NO_CARD not in self.kinds
        if is_known:
            self.spare = self.unseen
        return is_known

    def _expect_lost_reserve(self) -> None:
        """The cards that were open before a fresh hand are those that it swept away."""
        self.spare = 0
        for at in range(self.at + 1, self.at + 1 + len(self.kinds)):
            kind = journal.kind_in(self.infoset.log[at])
            self.spare = more(self.spare, self.layout.copies[self.side][kind])
