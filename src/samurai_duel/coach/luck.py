"""Seat 0's chance in a whole state, with every card seen. It is for games that are over."""

from samurai_duel.engine import codes, native, turns
from samurai_duel.engine.layout import Layout
from samurai_duel.engine.state import State
from samurai_duel.network.inference import Inference
from samurai_duel.search.policies import Greedy

_MOST_SAMPLES = 2000


class LuckEvaluator:
    """By the network's value, or without one by `greedy`'s playouts."""

    def __init__(self, layout: Layout, inference: Inference | None, effort: int) -> None:
        """`effort` is for each answer, in actions played."""
        self.effort = effort
        self.state = State(layout)
        self.greedy = Greedy(layout)
        self.inference = inference

    def now(self, state: State) -> float:
        return self._expected(state, -1, False)

    def after(self, state: State, action: int) -> float:
        """On average over what the action may draw."""
        return self._expected(state, action, False)

    def before_the_deal(self, first_turn: State) -> float:
        return self._expected(first_turn, -1, True)

    def _expected(self, start: State, action: int, deals: bool) -> float:
        total = 0.0
        samples = self.spent = 0
        thread = native.release_gil()
        while self.spent < self.effort and samples < _MOST_SAMPLES:
            self.state.copy_from(start)
            turns.seed_draws(self.state, native.random_word(start.turn, samples))
            if deals:
                turns.deal(self.state, start.player, native.random_word(start.turn, samples))
                turns.draw_at_random(self.state)
            elif action >= 0:
                turns.play(self.state, action)
            total += self._value()
            samples += 1
            if (
                self.inference is not None
                and not deals
                and self._draws(self.state) == self._draws(start)
            ):
                break  # every sample would be the same
        native.acquire_gil(thread)
        return (1 + total / samples) / 2

    def _draws(self, state: State) -> int:
        return state.drawn[0] + state.drawn[1] + state.picked[0] + state.picked[1]

    def _value(self) -> float:
        while self.state.step != codes.OVER:
            self.spent += 1
            if self.inference is not None and self.inference.look(self.state) > 1:
                self.spent += 100  # about what a look costs
                return (1 - 2 * self.state.player) * self.inference.value(self.state)
            turns.play(self.state, self.greedy.choose(self.state))
        return (self.state.winner == 0) - (self.state.winner == 1)
