"""A bot between `greedy` and the master."""

import random

from samurai_duel.bots.builtin import GreedyBot, on_turn
from samurai_duel.bots.master import MasterBot
from samurai_duel.engine.view import View

_QUICK_ITERATIONS = 24
# The general network's plans suffer more than search's when a rule of thumb carries them on.
# So with it, the bot also thinks over this share of the other choices.
_GENERAL_EXTRA = 0.25


class MixedBot:
    """Thinks over a share of its choices, and makes the rest by `greedy`'s rule of thumb.

    So it is weaker for missing things, and never for playing at random.
    """

    def __init__(self, key: int, seconds: float, share: float) -> None:
        self._random = random.Random(key)
        self._master = MasterBot(key, _QUICK_ITERATIONS, seconds)
        self._share = share

    def choose(self, view: View) -> int:
        share, network = self._share, self._master.network_in(on_turn(view).state.layout)
        if network and network.design.is_from_general:
            share += _GENERAL_EXTRA * (1 - share)
        return (self._master if self._random.random() < share else GreedyBot()).choose(view)
