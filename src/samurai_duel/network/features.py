"""What a network reads: the mover's observation, with the numbers that matter most spelt out.

The *secrets* are the opponent's hidden cards. Only the value reads them, never the policy: in
training they are the true ones, and in search those of a sampled world.
"""

from collections.abc import MutableSequence
from typing import Any

from samurai_duel.engine import legal, native
from samurai_duel.engine.layout import Layout
from samurai_duel.engine.state import State
from samurai_duel.network.observation import Observer

# For each side, a flag for each small number of these, and then three sums of power.
POINTS_NEEDED, HAND_SIZES, DECK_SIZES, FIELD_SIZES = 12, 7, 4, 4
PER_SIDE = POINTS_NEEDED + HAND_SIZES + DECK_SIZES + FIELD_SIZES + 3


class Features:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.observer = Observer(layout)
        self.size = self.observer.size + 2 * PER_SIDE
        self.secrets = 2 * self.layout.kinds

    def bind(self, numbers: MutableSequence[float]) -> None:
        self.observer.bind(numbers)
        self.out = numbers

    def write_into(self, state: State, numbers: Any) -> None:
        self.bind(numbers)
        self.write(state, 0)

    def write(self, state: State, at: int) -> None:
        seat = state.player
        self.observer.look(state, seat)
        self.observer.write(at)
        at += self.observer.size
        _clear(self.out, at, at + 2 * PER_SIDE)
        self._side(at, state, seat, state.reserve[seat])
        self._side(at + PER_SIDE, state, 1 - seat, 0)

    def write_secrets(self, state: State, at: int) -> None:
        foe = 1 - state.player
        _clear(self.out, at, at + self.secrets)
        self._count(at, foe, state.hand[foe])
        self._count(at + self.layout.kinds, foe, state.placed[foe] | state.reserve[foe])

    def _count(self, at: int, side: int, cards: int) -> None:
        while cards:
            self.out[at + self.layout.kind_at[side][native.first_index(cards)]] += 1.0
            cards &= cards - 1

    def _side(self, at: int, state: State, side: int, reserve: int) -> None:
        at = self._flag(at, self.layout.points_to_win - state.points[side] - 1, POINTS_NEEDED)
        at = self._flag(at, native.count(state.hand[side]), HAND_SIZES)
        at = self._flag(at, native.count(state.deck[side]), DECK_SIZES)
        at = self._flag(at, native.count(state.field[side]), FIELD_SIZES)
        bonus = native.count(state.ready[side]) * legal.attack_bonus(state, side)
        self.out[at] = self._power(side, state.field[side])
        self.out[at + 1] = self._power(side, state.ready[side]) + bonus
        self.out[at + 2] = self._power(side, reserve)

    def _flag(self, at: int, number: int, flags: int) -> int:
        if 0 <= number < flags:
            self.out[at + number] = 1.0
        return at + flags

    def _power(self, side: int, cards: int) -> int:
        total = 0
        while cards:
            total += self.layout.power[self.layout.kind_at[side][native.first_index(cards)]]
            cards &= cards - 1
        return total


def _clear(numbers: MutableSequence[float], start: int, stop: int) -> None:
    for index in range(start, stop):
        numbers[index] = 0.0
