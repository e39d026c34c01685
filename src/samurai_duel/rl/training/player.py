"""Moves in many stored games at once, made without the GIL. Nothing here is checked."""

from collections.abc import MutableSequence

from samurai_duel.bots.policies import Greedy
from samurai_duel.engine import codes, native
from samurai_duel.engine.layout import Layout
from samurai_duel.engine.state import State
from samurai_duel.knowledge.instinct import Instinct

Words = MutableSequence[int]
Floats = MutableSequence[float]


class Player:
    """A network, or `greedy` if there is none."""

    def __init__(self, layout: Layout, instinct: Instinct | None) -> None:
        self.state = State(layout)
        self.greedy = Greedy(layout)
        self.instinct = instinct

    def decide(
        self, rows: Words, games: Words, key: int, actions: Words, chances: Floats, values: Floats
    ) -> None:
        """`actions` has an entry for every game, and the last two for each of `games`."""
        count = len(games)
        thread = native.release_gil()
        for index in range(count):
            self.state.load(rows, games[index] * codes.ROW_WORDS)
            if self.instinct is None:
                actions[games[index]] = self.greedy.choose(self.state)
                continue
            self.instinct.look(self.state)
            choice = self.instinct.pick(native.random_share(key, index))
            actions[games[index]] = self.instinct.choices.actions[choice]
            chances[index] = max(self.instinct.chances[choice], 1e-30)
            values[index] = self.instinct.value(self.state)
        native.acquire_gil(thread)
