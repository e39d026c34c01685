"""The opponents that a table offers. Each keeps to its time, whatever the cards."""

import random
from collections.abc import Callable

from samurai_duel.bots.builtin import Bot, GreedyBot
from samurai_duel.bots.master import USUAL_BUDGET, MasterBot
from samurai_duel.bots.novice import NoviceBot
from samurai_duel.engine.view import View

_QUICK_THOUGHT = 24  # iterations


class Heedful:
    """Thinks over a share of its choices, and makes the rest by `greedy`'s rule of thumb.

    So it is weaker for missing things, and never for playing at random.
    """

    def __init__(self, key: int, seconds: float, share: float) -> None:
        self._random = random.Random(key)
        self._master = MasterBot(key, _QUICK_THOUGHT, seconds)
        self._share = share

    def choose(self, view: View) -> int:
        return (self._master if self._random.random() < self._share else GreedyBot()).choose(view)


# From a key and the seconds that one choice may take, weakest first.
LEVELS: dict[str, Callable[[int, float], Bot]] = {
    "novice": lambda key, seconds: NoviceBot(key),
    "greedy": lambda key, seconds: GreedyBot(),
    "scout": lambda key, seconds: Heedful(key, seconds, 0.4),
    "search": lambda key, seconds: Heedful(key, seconds, 0.7),
    "expert": lambda key, seconds: Heedful(key, seconds, 0.88),
    "master": lambda key, seconds: MasterBot(key, USUAL_BUDGET[0], min(seconds, USUAL_BUDGET[1])),
}
THINKERS = tuple(LEVELS)[2:]  # those that use the network, where it knows the game
