"""Each bot against the one below it. Exits with status 1 if a target is missed."""

import math
import os
import sys
from itertools import pairwise

from samurai_duel import Game, Tally, play_match
from samurai_duel.bots.levels import LEVELS

LADDER = (("greedy", "random", 100_000, 0.97), ("search:1000", "greedy", 2000, 0.85))


def level_against(stronger: str, weaker: str, games: int) -> Tally:
    """The page's levels, each with all the time that it wants."""
    tally = Tally()
    for number in range(games):
        game, seat = Game(number, first=number // 2 % 2), number % 2
        bots = [LEVELS[name](number, math.inf) for name in (stronger, weaker)]
        while game.result is None:
            game.apply(bots[game.player ^ seat].choose(game.view(game.player)))
        winner = game.result.winner
        tally += Tally(winner == seat, winner == 1 - seat, winner is None)
    return tally


def main() -> int:
    for weaker, stronger in pairwise(LEVELS):
        tally = level_against(stronger, weaker, 100 if stronger == "expert" else 2000)
        low, high = tally.interval
        print(
            f"level {stronger} against {weaker}, {tally.games:,} games: {tally.score:.1%} "
            f"({low:.1%} to {high:.1%})"
        )
    missed = False
    for stronger, weaker, games, target in LADDER:
        tally = play_match(stronger, weaker, games, seed=1, jobs=os.cpu_count() or 1)
        low, high = tally.interval
        missed |= low < target
        print(
            f"{stronger} against {weaker}, {games:,} games: {tally.score:.1%} "
            f"({low:.1%} to {high:.1%}), target {target:.0%}"
        )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
