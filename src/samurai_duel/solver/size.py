"""How large a game is, found without walking it."""

import random

from samurai_duel.engine import codes
from samurai_duel.engine.layout import Layout
from samurai_duel.engine.stepwise import Stepwise

_PROBES, _MOST_MOVES = 400, 50_000  # in all


def estimated_histories(layout: Layout) -> int:
    """Knuth's estimate, from random lines of play. It is more often too low than too high."""
    rng, total, probes, moves = random.Random(0), 0, 0, 0
    while probes < _PROBES and moves < _MOST_MOVES:
        game, width, probes = Stepwise(layout), 1, probes + 1
        while game.state.step != codes.OVER:
            is_drawn = game.awaits_chance()
            options = [move for move, _ in game.chances()] if is_drawn else game.legal_actions()
            width *= len(options)
            total, moves = total + width, moves + 1
            game.apply(rng.choice(options))
    return 1 + total // probes
