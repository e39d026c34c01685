"""The coach: whether its chances come true, how long a review takes, and what it finds.

Exits with status 1 if a target is missed. Name any of the parts to run only those:
calibration, reviews.
"""

import random
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Callable

from samurai_duel import Bot, CardSet, Game, Tally, make_bot
from samurai_duel.bots.levels import LEVELS
from samurai_duel.coach.review import EFFORT, Review
from samurai_duel.coach.scales import Scales

SEED = 90_001
POSITIONS = {"standard": 2000, "clans": 400, "siege": 400}
PLAYER = {"standard": "master:24", "clans": "search:300", "siege": "search:300"}
BANDS = 5
MOST_GAP = 0.05
REVIEWS = 8
MOST_SECONDS = 10


def play_on(game: Game, bots: list[Bot]) -> Game:
    while game.result is None:
        game.apply(bots[game.player].choose(game.view(game.player)))
    return game


def forecast(cards: str, number: int) -> tuple[float, Tally]:
    """The chance that the coach gives one of its best three moves, and how the game then ends."""
    pick, bot = random.Random(number), make_bot(PLAYER[cards], number)
    while True:
        game = Game(SEED + pick.getrandbits(40), cards=CardSet.bundled(cards))
        for _ in range(pick.randrange(60)):
            if game.result is None:
                game.apply(bot.choose(game.view(game.player)))
        if len(game.legal_actions()) > 1:
            break
    seat, scales = game.player, Scales(game.view(game.player))
    move = pick.choice(scales.moves[:3])
    chance = scales.weigh([move], EFFORT // 4).chances[move]
    for action in move:
        game.apply(action)
    result = play_on(game, [bot, bot]).result
    assert result is not None
    return chance, Tally(result.winner == seat, result.winner == 1 - seat, result.winner is None)


def calibration() -> bool:
    met = True
    for cards, count in POSITIONS.items():
        bands: defaultdict[int, list[tuple[float, Tally]]] = defaultdict(list)
        for number in range(count):
            chance, outcome = forecast(cards, number)
            bands[min(int(chance * BANDS), BANDS - 1)].append((chance, outcome))
        for _, found in sorted(bands.items()):
            called = statistics.fmean(chance for chance, _ in found)
            tally = sum((outcome for _, outcome in found), Tally())
            low, high = tally.interval
            print(
                f"{cards}: {tally.games} positions called {called:.0%} on average, "
                f"won {tally.score:.0%} ({low:.0%} to {high:.0%})"
            )
            met &= low - MOST_GAP <= called <= high + MOST_GAP
    return met


def reviews() -> bool:
    """The level is in seat 0, against `master`. Both seats are reviewed."""
    slowest = 0.0
    for cards, level in (("standard", "novice"), ("standard", "master"), ("clans", "novice")):
        seconds, choices, mistakes = [], 0, 0
        for number in range(REVIEWS):
            bots = [LEVELS[level](number, 0.1), make_bot("master:20ms", number)]
            review = Review(
                play_on(Game(SEED + number, cards=CardSet.bundled(cards)), bots), [0, 1]
            )
            began = time.perf_counter()
            list(review.work())
            seconds.append(time.perf_counter() - began)
            choices += sum(point.choice.view.seat == 0 for point in review.points)
            mistakes += sum(mistake.choice.view.seat == 0 for mistake in review.mistakes)
        print(
            f"{cards}, {level}: {mistakes} mistakes in {choices} choices of {REVIEWS} games; "
            f"a review takes {statistics.median(seconds):.1f} s, {max(seconds):.1f} at most"
        )
        slowest = max(slowest, statistics.median(seconds))
    return slowest < MOST_SECONDS


PARTS: dict[str, Callable[[], bool]] = {"calibration": calibration, "reviews": reviews}

if __name__ == "__main__":
    met = [PARTS[name]() for name in sys.argv[1:] or PARTS]
    sys.exit(int(not all(met)))
