"""Moves in many stored games at once, made without the GIL. Nothing here is checked."""

from collections.abc import MutableSequence

from samurai_duel.engine import native
from samurai_duel.engine.layout import Layout
from samurai_duel.engine.state import State
from samurai_duel.network.inference import Inference
from samurai_duel.search.policies import Greedy

Words = MutableSequence[int]
Floats = MutableSequence[float]


class Player:
    """A network, or `greedy` if there is none."""

    def __init__(self, layout: Layout, inference: Inference | None) -> None:
        self.state = State(layout)
        self.greedy = Greedy(layout)
        self.inference = inference

    def decide(
        self, rows: Words, games: Words, key: int, actions: Words, chances: Floats, values: Floats
    ) -> None:
        """`actions` has an entry for every game, and the last two for each of `games`."""
        count = len(games)
        thread = native.release_gil()
        for index in range(count):
            self.state.load(rows, games[index])
            if self.inference is None:
                actions[games[index]] = self.greedy.choose(self.state)
                continue
            self.inference.look(self.state)
            choice = self.inference.pick(native.random_share(key, index))
            actions[games[index]] = self.inference.choices.actions[choice]
            chances[index] = max(self.inference.chances[choice], 1e-30)
            values[index] = self.inference.value(self.state)
        native.acquire_gil(thread)
