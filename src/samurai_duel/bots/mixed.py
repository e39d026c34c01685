"""A bot between `greedy` and the master."""

import random

from samurai_duel.bots.builtin import GreedyBot
from samurai_duel.bots.master import MasterBot
from samurai_duel.engine.view import View

_QUICK_ITERATIONS = 24  # iterations


class MixedBot:
    """Thinks over a share of its choices, and makes the rest by `greedy`'s rule of thumb.

    So it is weaker for missing things, and never for playing at random.
    """

    def __init__(self, key: int, seconds: float, share: float) -> None:
        self._random = random.Random(key)
        self._master = MasterBot(key, _QUICK_ITERATIONS, seconds)
        self._share = share

    def choose(self, view: View) -> int:
        return (self._master if self._random.random() < self._share else GreedyBot()).choose(view)
