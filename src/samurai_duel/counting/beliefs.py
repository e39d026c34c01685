"""Every way that one side's hidden cards may lie given the evidence, each with its weight.

The model: a card that is paid, discarded or placed is any of those in hand, all equally likely, and
nothing is read into a choice to skip or to reveal but what the rules demand.

A *case* has the open face-down cards, and the stack of cards `known` to be in hand. The rest of the
hand is a fair sample of the unseen cards that are left, so a draw never splits a case. When there
are too many cases, a fair sample of them goes on.
"""

from array import array

from samurai_duel.counting import evidence
from samurai_duel.counting.evidence import Step
from samurai_duel.engine import codes, native
from samurai_duel.engine.layout import Layout

# A case's words. NODE leads back through its open cards, and HASH is a hash of them.
KNOWN, DOWN, NODE, HASH, CASE_WORDS = 0, 1, 2, 3, 4


class Beliefs:
    """`count` cases begin at `now`, and the next step's are written from `capacity - now` on."""

    def __init__(self, layout: Layout, side: int, capacity: int, key: int) -> None:
        self.layout = layout
        self.side = side
        self.capacity = capacity  # a power of two
        self.key = key
        self.words = array("Q", bytes(8 * capacity * (2 * CASE_WORDS + 2)))
        self.index_at = 2 * CASE_WORDS * capacity  # a hash table, to merge equal cases
        self.weights = array("d", bytes(16 * capacity))
        self.now = self.slots = self.round = self.picks = 0
        self.count = 1
        self.weights[0] = 1.0
        self.is_exact = True

    def follow(self, steps: list[Step]) -> bool:
        """False if no case is left, which only too small a sample can bring about."""
        slots = 0
        for step in steps:
            slots += step[0] == codes.PLACED
        self.nodes = array("i", bytes(4 * (slots * self.capacity + 1)))
        for step in steps:
            self.event, self.cards, self.hand, self.unseen = step
            self._advance()
            if not self.count:
                return False
        return True

    def _advance(self) -> None:
        self.round += 1
        self._branch_all(0.0)
        if self.made > self.capacity:
            self.round += 1
            self.is_exact = False
            self._branch_all(self.total / self.capacity)
        self.now = self.capacity - self.now
        self.count = min(self.made, self.capacity)
        self.slots += self.event == codes.PLACED
        for case in range(self.now, self.now + self.count):
            self.weights[case] /= self.total

    def _branch_all(self, stride: float) -> None:
        """With a stride, a case is kept for one random point in each stretch of that weight."""
        self.stride = stride
        self.made = self.strides = 0
        self.total = 0.0
        self.point = stride * self._chance()
        for case in range(self.now, self.now + self.count):
            self._branch(case)

    def _chance(self) -> float:
        self.picks += 1
        return native.random_share(self.key, self.picks)

    def _branch(self, case: int) -> None:
        known = self.words[case * CASE_WORDS + KNOWN]
        down = self.words[case * CASE_WORDS + DOWN]
        weight = self.weights[case]
        unknown = self.hand - native.count(known)
        if self.event == codes.RESHUFFLED:
            known = evidence.without(self.layout, self.side, self.unseen, down)
            self._offer(case, known, codes.NO_CARD, weight)
            return
        if self.event == codes.RETURNED:
            self._offer(case, evidence.more(known, self.cards), codes.NO_CARD, weight)
            return
        if self.event == codes.RAIDED:  # the more copies lay there, the likelier it was hit
            weight *= self.hand + native.count(down & self.cards)
            self._offer(case, known, codes.NO_CARD, weight)
            return
        if self.event == codes.SKIPPED and (known & ~self.cards or not unknown):
            self._offer(case, known, codes.NO_CARD, 0.0 if known & ~self.cards else weight)
            return
        pool = native.count(self.unseen) - native.count(known) - native.count(down)
        left = self.cards & self.unseen
        while left:
            kind = self.layout.kind_at[self.side][native.first_index(left)]
            copies = self.layout.copies[self.side][kind]
            left &= ~copies
            held = native.count(known & copies)
            free = native.count(self.unseen & copies) - held - native.count(down & copies)
            drawn = weight * free / pool if free > 0 else 0.0
            if self.event == codes.SKIPPED:  # one more card of the hand is seen to be costly
                self._offer(case, evidence.more(known, copies), codes.NO_CARD, drawn)
            elif self.event == codes.PAID or self.cards & copies & ~down:
                placed = kind if self.event == codes.PLACED else codes.NO_CARD
                self._offer(case, evidence.fewer(known, copies), placed, weight * held)
                self._offer(case, known, placed, drawn * unknown)

    def _offer(self, parent: int, known: int, placed: int, weight: float) -> None:
        if weight <= 0:
            return
        self.total += weight
        if not self.stride:
            self._keep(parent, known, placed, weight)
            return
        while self.point < self.total and self.strides < self.capacity:
            self._keep(parent, known, placed, self.stride)
            self.strides += 1
            self.point = self.stride * (self.strides + self._chance())

    def _keep(self, parent: int, known: int, placed: int, weight: float) -> None:
        if self.made > self.capacity:
            return
        digest = self.words[parent * CASE_WORDS + HASH]
        if placed != codes.NO_CARD:
            digest = native.random_word(digest, placed)
        entry = native.random_word(digest, known) & (2 * self.capacity - 1)
        while self.words[self.index_at + entry] >> 32 == self.round:
            case = self.words[self.index_at + entry] & (2 * self.capacity - 1)
            at = case * CASE_WORDS
            if self.words[at + KNOWN] == known and self.words[at + HASH] == digest:
                self.weights[case] += weight
                return
            entry = (entry + 1) & (2 * self.capacity - 1)
        self.made += 1
        if self.made <= self.capacity:
            case = self.capacity - self.now + self.made - 1
            self.words[self.index_at + entry] = self.round << 32 | case
            self.weights[case] = weight
            self._write(case * CASE_WORDS, parent * CASE_WORDS, known, placed)
            self.words[case * CASE_WORDS + HASH] = digest

    def _write(self, at: int, parent_at: int, known: int, placed: int) -> None:
        down, node = self.words[parent_at + DOWN], self.words[parent_at + NODE]
        if placed != codes.NO_CARD:
            down = evidence.more(down, self.layout.copies[self.side][placed])
            self.nodes[self.slots * self.capacity + self.made] = node * codes.MAX_KINDS + placed
            node = self.slots * self.capacity + self.made
        self.words[at + KNOWN] = known
        self.words[at + DOWN] = down
        self.words[at + NODE] = node

    def accumulate(self) -> None:
        """Get ready to `pick`, in the half of the weights that is free."""
        total = 0.0
        for case in range(self.count):
            total += self.weights[self.now + case]
            self.weights[self.capacity - self.now + case] = total

    def pick(self, word: int) -> int:
        """A case, by its weight, from a random word."""
        sums = self.capacity - self.now
        point = (word >> 34) / 1073741824.0 * self.weights[sums + self.count - 1]
        low, high = 0, self.count - 1
        while low < high:
            middle = (low + high) >> 1
            if self.weights[sums + middle] > point:
                high = middle
            else:
                low = middle + 1
        return low

    def known(self, case: int) -> int:
        return self.words[(self.now + case) * CASE_WORDS + KNOWN]

    def last_node(self, case: int) -> int:
        return self.words[(self.now + case) * CASE_WORDS + NODE]

    def open_cards(self, case: int) -> list[int]:
        """Their kinds, in the order of placing."""
        kinds, node = [], self.last_node(case)
        while node:
            kinds.append(self.nodes[node] % codes.MAX_KINDS)
            node = self.nodes[node] // codes.MAX_KINDS
        return kinds[::-1]

    def weight(self, case: int) -> float:
        return self.weights[self.now + case]


def beliefs_after(
    layout: Layout, side: int, steps: list[Step], capacity: int, key: int
) -> Beliefs | None:
    """A sample that dies out is taken again, larger. None if the largest does too."""
    while capacity <= codes.MOST_CASES:
        beliefs = Beliefs(layout, side, capacity, native.random_word(key, capacity))
        if beliefs.follow(steps):
            beliefs.accumulate()
            return beliefs
        capacity *= 4
    return None
