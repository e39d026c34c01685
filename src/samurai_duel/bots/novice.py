"""A beginner: `greedy`, with the slips that people make in their first games.

It never passes with a card that it could place, nor leaves an attack unmade.
"""

import random

from samurai_duel.bots.builtin import GreedyBot
from samurai_duel.engine.notation import notation_of
from samurai_duel.engine.view import View

CARELESS = 0.75  # how often it takes just any card, or any enemy
HASTY = 0.3  # how often it attacks before it has revealed all that it meant to


class NoviceBot:
    def __init__(self, key: int) -> None:
        self._random = random.Random(key)

    def choose(self, view: View) -> int:
        usual, moves = GreedyBot().choose(view), notation_of(view.cards).moves
        verb, slip = moves[usual].verb, CARELESS
        if verb in ("reveal", "use"):
            verb, slip = "attack", HASTY
        alike = [action for action in view.legal_actions() if moves[action].verb == verb]
        return self._random.choice(alike) if alike and self._random.random() < slip else usual
