"""Whether the mover can win before the opponent moves again, by trying orders of play.

No hidden card and no draw can matter: the opponent has no say in the turn, and a card in hand can't
be revealed in it. So one world settles it, and any card may be placed, paid or discarded.

A win that it finds is proved. Finding none proves nothing if it gave up.
"""

from array import array

from samurai_duel.bots.policies import Greedy
from samurai_duel.engine import codes, native, turns
from samurai_duel.engine.cardset import deck_sizes
from samurai_duel.engine.core import COMPILED
from samurai_duel.engine.legal import Choices
from samurai_duel.engine.state import State

PATIENCE = 200_000 if COMPILED else 5000  # about a twentieth of a second
ACTIONS_A_CARD = 6  # more than one card can cause in a turn


class SureWin:
    """It gives up, and sets `gave_up`, once it has tried `patience` actions."""

    def __init__(self, greedy: Greedy, patience: int = PATIENCE) -> None:
        self.greedy = greedy
        self.patience = patience
        self.state = State(greedy.layout)
        self.choices = Choices()
        deepest = ACTIONS_A_CARD * max(deck_sizes(greedy.layout.cards)) + 2
        self.rows = array("Q", [0]) * (deepest * codes.ROW_WORDS)
        self.failed: set[int] = set()
        self.tried = 0
        self.gave_up = False

    def winning_action(self, world: State) -> int:
        """-1 if it finds none."""
        self.seat = world.player
        self.state.copy_from(world)
        return self._search(0)

    def wins_after(self, world: State, action: int) -> bool:
        self.seat = world.player
        self.state.copy_from(world)
        return self._wins(action, 0)

    def _wins(self, action: int, depth: int) -> bool:
        self.tried += 1
        turns.play(self.state, action)
        if self.state.step == codes.OVER:
            return self.state.winner == self.seat
        return self.state.player == self.seat and self._search(depth) >= 0

    def _search(self, depth: int) -> int:
        mark = self._mark()
        if mark in self.failed:
            return -1
        self.state.store(self.rows, depth * codes.ROW_WORDS)
        for action in self._worth_trying():
            if self.tried >= self.patience:
                self.gave_up = True
                return -1
            if self._wins(action, depth + 1):
                return action
            self.state.load(self.rows, depth * codes.ROW_WORDS)
        self.failed.add(mark)
        return -1

    def _worth_trying(self) -> list[int]:
        """Greedy's choice first, which is usually the one."""
        usual = self.greedy.choose(self.state)
        if self.state.step not in (codes.AT_ACTIVATE, codes.AT_TARGET):
            return [usual]
        self.choices.fill(self.state)
        return [usual] + [action for action in self.choices.to_list() if action != usual]

    def _mark(self) -> int:
        """A hash of all that can change in the turn and matter to it."""
        seat, foe = self.seat, 1 - self.seat
        mark = native.random_word(self.state.step, self.state.aiming)
        mark = native.random_word(mark, 2 * self.state.owed + self.state.window)
        mark = native.random_word(mark, native.count(self.state.hand[seat]))
        mark = native.random_word(mark, self.state.reserve[seat])
        mark = native.random_word(mark, self.state.ready[seat])
        mark = native.random_word(mark, self.state.armed[seat])
        mark = native.random_word(mark, self.state.rally[seat])
        mark = native.random_word(mark, self.state.points[seat])
        mark = native.random_word(mark, self.state.points[foe])
        return native.random_word(mark, self.state.field[foe] | self.state.specials[foe])
