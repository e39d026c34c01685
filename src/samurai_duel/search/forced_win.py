"""Whether the mover can win before the opponent moves again, by trying orders of play.

No hidden card and no draw can matter: the opponent has no say in the turn, and a card in hand can't
be revealed in it. So one world settles it, and any card may be placed, paid or discarded.

A win that it finds is proved. Finding none proves nothing if it gave up.
"""

from samurai_duel.cards.card_set import deck_sizes
from samurai_duel.engine import codes, turns
from samurai_duel.engine.core import COMPILED
from samurai_duel.engine.legal import Choices
from samurai_duel.engine.state import State
from samurai_duel.search.policies import Greedy

BUDGET = 200_000 if COMPILED else 5000  # about a twentieth of a second
ACTIONS_A_CARD = 6  # more than one card can cause in a turn


class ForcedWin:
    """It gives up, and sets `gave_up`, once it has tried `budget` actions."""

    def __init__(self, greedy: Greedy, budget: int = BUDGET) -> None:
        self.greedy = greedy
        self.budget = budget
        self.state = State(greedy.layout)
        self.choices = Choices()
        deepest = ACTIONS_A_CARD * max(deck_sizes(greedy.layout.cards)) + 2
        self.rows = self.state.new_rows(deepest)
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
        digest = self.state.digest()
        if digest in self.failed:
            return -1
        self.state.store(self.rows, depth)
        for action in self._worth_trying():
            if self.tried >= self.budget:
                self.gave_up = True
                return -1
            if self._wins(action, depth + 1):
                return action
            self.state.load(self.rows, depth)
        self.failed.add(digest)
        return -1

    def _worth_trying(self) -> list[int]:
        """Greedy's choice first, which is usually the one."""
        usual = self.greedy.choose(self.state)
        if self.state.step not in (codes.AT_ACTIVATE, codes.AT_TARGET):
            return [usual]
        self.choices.fill(self.state)
        return [usual] + [action for action in self.choices.to_list() if action != usual]
