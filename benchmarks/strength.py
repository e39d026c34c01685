"""The bots against each other, on one core. Exits with status 1 if a target is missed.

Name any of the parts to run only those: ladder, self-play, levels, time.
"""

import math
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from samurai_duel import CardSet, Game, Rules, Tally, make_bot, play_match
from samurai_duel.bots.registry import LEVELS
from samurai_duel.series.games import Pairing, Series
from samurai_duel.series.ratings import ratings

SEED = 90_001  # kept for these figures: nothing is tuned on it
LADDER = (
    ("greedy", "random", 100_000, 0.97),
    ("search:1000", "greedy", 1000, 0.85),
    ("net", "greedy", 4000, 0),
    ("net", "search:1000", 1100, 0.68),
    ("master:20ms", "net", 1100, 0.55),
    ("master:20ms", "search:20ms", 800, 0.72),
)
SELF_PLAY_GAMES = 600
LEVEL_GAMES = 400


def report(title: str, tally: Tally, target: float = 0) -> bool:
    low, high = tally.interval
    aim = f", target {target:.0%}" if target else ""
    print(f"{title}, {tally.games:,} games: {tally.score:.1%} ({low:.1%} to {high:.1%}){aim}")
    return tally.score >= target


def ladder() -> bool:
    bots = list(dict.fromkeys(name for match in LADDER for name in match[:2]))
    tallies, met = {}, True
    for a, b, games, target in LADDER:
        tally = tallies[bots.index(a), bots.index(b)] = play_match(a, b, games, seed=SEED)
        met &= report(f"{a} against {b}", tally, target)
    rated = dict(zip(bots, ratings(len(bots), tallies), strict=True))
    for name, (elo, (low, high)) in sorted(rated.items(), key=lambda each: each[1].elo):
        print(f"{name}: {elo - rated['greedy'].elo:+.0f} Elo, ±{(high - low) / 2:.0f}")
    return met


def self_play() -> bool:
    for head_start in (0, 2):
        tally = Tally()
        for number in range(SELF_PLAY_GAMES):
            game = Game(SEED + number, rules=Rules(head_start=head_start), first=0)
            bot = make_bot("master:20ms", number)
            while game.result is None:
                game.apply(bot.choose(game.view(game.player)))
            winner = game.result.winner
            tally += Tally(winner == 0, winner == 1, winner is None)
        report(f"the first player between masters, with a head start of {head_start}", tally)
    return True


def levels() -> bool:
    """The top level gets 20 ms for a choice here, and up to 450 on the page."""
    met = True
    for pair in pairwise(LEVELS):
        names = pair[1], pair[0]
        makers = [
            partial(
                lambda name, key: LEVELS[name](key, 0.02 if name == "master" else math.inf), name
            )
            for name in names
        ]
        series = Series(Pairing(names, CardSet.standard(), Rules(), SEED + 1), makers=makers)
        tally = series.play(range(LEVEL_GAMES))
        report("level {} against {}".format(*names), tally)
        met &= 0.62 <= tally.score <= 0.78
    return met


def thinking_time() -> bool:
    times: dict[str, list[float]] = {"net": [], "master": []}
    for name, games in (("net", 300), ("master", 3)):
        for number in range(games):
            game, bot = Game(SEED + number), make_bot(name, number)
            while game.result is None:
                view, began = game.view(game.player), time.perf_counter()
                action = bot.choose(view)
                if len(game.legal_actions()) > 1:
                    times[name].append(time.perf_counter() - began)
                game.apply(action)
    net, master = statistics.fmean(times["net"]), max(times["master"])
    print(f"net: {net * 1e6:.1f} µs a choice, target 50")
    print(f"master: {statistics.fmean(times['master']):.2f} s a choice, {master:.2f} at most")
    return net < 50e-6 and master <= 0.5


PARTS: dict[str, Callable[[], bool]] = {
    "ladder": ladder,
    "self-play": self_play,
    "levels": levels,
    "time": thinking_time,
}

if __name__ == "__main__":
    met = [PARTS[name]() for name in sys.argv[1:] or PARTS]
    sys.exit(int(not all(met)))
