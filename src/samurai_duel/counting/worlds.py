"""Whole states that could have given a seat all that it has seen."""

from samurai_duel.counting.beliefs import Beliefs, beliefs_after
from samurai_duel.counting.evidence import Evidence
from samurai_duel.engine import codes, native, turns
from samurai_duel.engine.infoset import InfoSet
from samurai_duel.engine.state import State

_CASES = 1024


def beliefs_about(infoset: InfoSet, side: int, capacity: int, key: int) -> Beliefs:
    """With a capacity of 0, only the face-down cards' costs count, and not the history."""
    layout = infoset.state.layout
    beliefs = None
    if capacity:
        beliefs = beliefs_after(layout, side, Evidence(infoset, side).follow(), capacity, key)
    if beliefs is None:
        beliefs = beliefs_after(
            layout, side, Evidence(infoset, side).from_here([]), capacity or 256, key
        )
        assert beliefs is not None  # without a history, no choice rules out a later one
        beliefs.is_exact = False
    return beliefs


def possible_ambushes(infoset: InfoSet, side: int) -> list[int]:
    """For each of a side's face-down cards, the unseen cards with `ambush` that it may be."""
    layout, slots = infoset.state.layout, infoset.face_down[side]
    ambushes = infoset.state.deck[side] & layout.having[side][codes.AMBUSH]
    if not ambushes or not slots:
        return [0] * len(slots)
    beliefs = beliefs_about(infoset, side, _CASES, 0)
    if not beliefs.is_exact:  # a sample may have missed one
        fitting = Evidence(infoset, side).fitting
        return [cards & ambushes for cards in fitting]
    found = [0] * len(slots)
    for case in range(beliefs.count):
        for slot, kind in enumerate(beliefs.open_cards(case)):
            found[slot] |= layout.copies[side][kind] & ambushes
    return found


class Worlds:
    def __init__(self, infoset: InfoSet, capacity: int, key: int) -> None:
        self.infoset = infoset
        hidden = 1 if infoset.seat == 0 else 0
        self.about_0 = self.about_1 = beliefs_about(infoset, hidden, capacity, key)
        if infoset.seat == codes.NOBODY:
            self.about_1 = beliefs_about(infoset, 1, capacity, key)
        self.cases = [0, 0]  # of the latest sample
        self.key = 0
        self.picks = 0

    def sample(self, world: State, key: int) -> None:
        """Make `world` one of the possible states, by its odds, with draws of its own."""
        world.copy_from(self.infoset.state)
        turns.seed_draws(world, key)
        self.key = native.random_word(key, codes.BOT_WORD)
        self.picks = 2
        if self.infoset.seat != 0:
            self._hide(world, 0, self.about_0)
        if self.infoset.seat != 1:
            self._hide(world, 1, self.about_1)

    def _hide(self, world: State, side: int, beliefs: Beliefs) -> None:
        case = self.cases[side] = beliefs.pick(native.random_word(self.key, side))
        node = beliefs.last_node(case)
        slot = self.infoset.down_size[side]
        while node:
            slot -= 1
            self.infoset.lay_face_down(world, side, slot, beliefs.nodes[node] % codes.MAX_KINDS)
            node = beliefs.nodes[node] // codes.MAX_KINDS
        known = beliefs.known(case)
        for _ in range(self.infoset.hand_size[side]):
            if known:
                kind = world.layout.kind_at[side][native.first_index(known)]
                card = self._take(world, side, kind)
                known &= known - 1
            else:
                card = self._draw(world, side)
            world.hand[side] |= card

    def _take(self, world: State, side: int, kind: int) -> int:
        card = native.first(world.deck[side] & world.layout.copies[side][kind])
        world.deck[side] ^= card
        return card

    def _draw(self, world: State, side: int) -> int:
        deck = world.deck[side]
        card = native.nth(deck, native.random_below(self.key, self.picks, native.count(deck)))
        self.picks += 1
        world.deck[side] ^= card
        return card

    def face_down(self, side: int) -> list[int]:
        """The kinds that the latest sample laid there."""
        return (self.about_1 if side else self.about_0).open_cards(self.cases[side])
