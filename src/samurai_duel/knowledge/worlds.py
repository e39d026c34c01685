"""Whole states that agree with what a seat sees, and with the cost of each face-down card."""

from samurai_duel.engine import codes, native, turns
from samurai_duel.engine.sight import Sight
from samurai_duel.engine.state import State


class Worlds:
    def __init__(self, sight: Sight) -> None:
        self.sight = sight
        self.slots = [len(sight.face_down[0]), len(sight.face_down[1])]
        self.fitting: list[int]  # for each side's slots, the cards of that cost
        self.chosen: list[int]  # and the card that the latest sample put there
        native.allocate(self, b"fitting", 2 * codes.MAX_DECK)
        native.allocate(self, b"chosen", 2 * codes.MAX_DECK)
        for side in range(2):
            for slot in range(self.slots[side]):
                cost = sight.face_down[side][slot][1]
                cheaper = self.sight.state.layout.cost_up_to[side][cost - 1] if cost else 0
                fitting = self.sight.state.layout.cost_up_to[side][cost] ^ cheaper
                self.fitting[side * codes.MAX_DECK + slot] = fitting
        self.key = 0
        self.picks = 0

    def sample(self, world: State, key: int) -> None:
        """Make `world` one of the possible states, all equally likely, with draws of its own."""
        world.copy_from(self.sight.state)
        turns.seed_draws(world, key)
        self.key = native.random_word(key, codes.BOT_WORD)
        self.picks = 0
        for side in range(2):
            if side != self.sight.seat:
                self._hide(world, side)

    def _hide(self, world: State, side: int) -> None:
        card = 0
        for slot in range(side * codes.MAX_DECK, side * codes.MAX_DECK + self.slots[side]):
            card = self._pick(world, side, self.fitting[slot])
            self.chosen[slot] = card
            world.reserve[side] |= card
        if self.sight.has_placed[side]:
            world.reserve[side] ^= card
            world.placed[side] = card
        for _ in range(self.sight.hand_size[side]):
            card = self._pick(world, side, world.deck[side])
            world.hand[side] |= card

    def _pick(self, world: State, side: int, among: int) -> int:
        among &= world.deck[side]
        card = native.nth(among, native.random_below(self.key, self.picks, native.count(among)))
        self.picks += 1
        world.deck[side] ^= card
        return card

    def kind_in(self, side: int, slot: int) -> int:
        """What the latest sample laid in a hidden slot."""
        card = self.chosen[side * codes.MAX_DECK + slot]
        return self.sight.state.layout.kind_at[side][native.first_index(card)]
