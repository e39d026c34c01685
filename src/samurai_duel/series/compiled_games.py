"""Whole games between `random` and `greedy` bots, played without leaving compiled code.

They are the very games that `Series.play_game` gives for the same numbers.
"""

from samurai_duel.bots.builtin import greedy_for
from samurai_duel.engine import codes, native, turns
from samurai_duel.engine.layout import Layout
from samurai_duel.engine.state import State
from samurai_duel.search.policies import Random


class CompiledGames:
    """`greedy` and `keys` have an entry for each bot, and `keys` a third for the deals."""

    def __init__(self, layout: Layout, greedy: list[bool], keys: list[int]) -> None:
        self.state = State(layout)
        self.rule_of_thumb = greedy_for(layout)
        self.random_a = Random(0)
        self.random_b = Random(0)
        self.greedy = greedy
        self.keys = keys
        self.outcomes = [0, 0, 0]  # wins of the first bot, wins of the second, and draws
        self.actions = 0

    def play(self, start: int, stop: int) -> None:
        thread = native.release_gil()
        for number in range(start, stop):
            self._play_game(number)
        native.acquire_gil(thread)

    def _play_game(self, number: int) -> None:
        seat_of_a = number & 1
        self.random_a.restart(native.random_word(self.keys[0], number))
        self.random_b.restart(native.random_word(self.keys[1], number))
        turns.deal(self.state, number >> 1 & 1, native.random_word(self.keys[2], number))
        turns.draw_at_random(self.state)
        while self.state.step != codes.OVER:
            bot = self.state.player ^ seat_of_a
            if self.greedy[bot]:
                action = self.rule_of_thumb.choose(self.state)
            elif bot:
                action = self.random_b.choose(self.state)
            else:
                action = self.random_a.choose(self.state)
            turns.apply(self.state, action)
            if self.state.draws_due:  # quicker than `play`, which sets up for a draw every time
                turns.draw_at_random(self.state)
            self.actions += 1
        winner = self.state.winner
        self.outcomes[winner if winner == codes.NOBODY else winner ^ seat_of_a] += 1
