"""Each bot against the one below it. Exits with status 1 if a target is missed."""

import os
import sys

from samurai_duel import play_match

LADDER = (("greedy", "random", 100_000, 0.97), ("search:1000", "greedy", 2000, 0.85))


def main() -> int:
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
