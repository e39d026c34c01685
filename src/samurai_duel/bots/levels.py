"""The opponents that a table offers. Each keeps to its time, whatever the cards."""

import random
from collections.abc import Callable

from samurai_duel.bots.builtin import Bot, GreedyBot, SearchBot
from samurai_duel.engine.view import View


class NoviceBot:
    """Means well, but picks its cards carelessly, and now and then loses the thread."""

    def __init__(self, key: int) -> None:
        self._random = random.Random(key)

    def choose(self, view: View) -> int:
        slip = 0.25 if view.step == "activate" else 0.6
        if self._random.random() < slip:
            return self._random.choice(view.legal_actions())
        return GreedyBot().choose(view)


# From a key and the seconds that one choice may take, weakest first.
LEVELS: dict[str, Callable[[int, float], Bot]] = {
    "novice": lambda key, seconds: NoviceBot(key),
    "greedy": lambda key, seconds: GreedyBot(),
    "search": lambda key, seconds: SearchBot(key, 60, seconds),
    "expert": lambda key, seconds: SearchBot(key, 30_000, seconds),
}
