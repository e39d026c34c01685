"""The coach: whether its chances come true and hold through a turn, and what a review finds.

Exits with status 1 if a target is missed. Name any of the parts to run only those:
calibration, reviews, consistency.
"""

import random
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from typing import Any

from samurai_duel import Bot, CardSet, Game, Rules, Tally, make_bot
from samurai_duel.bots.registry import LEVELS
from samurai_duel.coach import evaluator
from samurai_duel.coach.evaluator import MoveEvaluator
from samurai_duel.coach.hints import hint
from samurai_duel.coach.review import EFFORT, Review
from tests import weak_play

SEED = 90_002
POSITIONS = {"standard": 2000, "clans": 600, "siege": 600, "shadows": 600}
PLAYER = "master:24"
BANDS = 5
MOST_GAP = 0.05
REVIEWS = 8
MOST_SECONDS = 10
WEAK_GAMES: dict[str, tuple[int, dict[str, Any]]] = {
    "standard": (48, {}),
    "clans": (16, {"cards": CardSet.bundled("clans")}),
    "every-turn": (8, {"rules": Rules(abilities="every-turn")}),
}
BEYOND_NOISE = 0.1
MOST_BEYOND_NOISE = 0.02


def play_on(game: Game, bots: list[Bot]) -> Game:
    while game.result is None:
        game.apply(bots[game.player].choose(game.view(game.player)))
    return game


def forecast(cards: str, number: int) -> tuple[float, Tally]:
    """The chance that the coach gives one of its best three moves, and how the game then ends."""
    pick, bot = random.Random(number), make_bot(PLAYER, number)
    while True:
        game = Game(SEED + pick.getrandbits(40), cards=CardSet.bundled(cards))
        for _ in range(pick.randrange(60)):
            if game.result is None:
                game.apply(bot.choose(game.view(game.player)))
        if len(game.legal_actions()) > 1:
            break
    seat, evaluator = game.player, MoveEvaluator(game.view(game.player))
    move = pick.choice(evaluator.moves[:3])
    chance = evaluator.evaluate([move], EFFORT // 3).chances[move]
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


def _reserve_at_placing(game: Game) -> int:
    """The more cards in reserve, the more ways there are to finish the turn."""
    view = game.view(0)
    return len(view.sides[0].reserve) if view.step == "place" else -1


def consistency() -> bool:
    """With nothing new seen, the chance after a move should be the best at the next choice."""
    evaluator.SECONDS_A_ROLLOUT = 1  # so that a busy machine gets the same figures
    met = True
    for name, (games, setting) in WEAK_GAMES.items():
        gaps: dict[str, list[float]] = {"review": [], "hint": []}
        seconds: dict[str, list[float]] = {"review": [], "hint": []}
        mistakes = false = 0
        for number in range(games):
            style = weak_play.STYLES[number % len(weak_play.STYLES)]
            game, choices = weak_play.weak_game(style, SEED + number, **setting)
            review, began = Review(game, [0]), time.process_time()
            list(review.work())
            seconds["review"].append(time.process_time() - began)
            gaps["review"] += [b.before - a.after for a, b in weak_play.review_steps(review)]
            mistakes += len(review.mistakes)
            false += len(weak_play.false_mistakes(review))
            moment = max(reversed(choices), key=_reserve_at_placing)
            began = time.process_time()
            hint(moment.view(0))
            seconds["hint"].append(time.process_time() - began)
            gaps["hint"] += weak_play.hint_gaps(moment)
        print(f"{name}: {false} of {mistakes} mistakes in {games} games are false")
        for kind, found in gaps.items():
            beyond = sum(abs(gap) > BEYOND_NOISE for gap in found)
            print(
                f"  {kind}: {beyond} of {len(found)} gaps are over {BEYOND_NOISE:.0%}, "
                f"{sum(abs(gap) > BEYOND_NOISE / 2 for gap in found)} over half of that, "
                f"the widest {max(map(abs, found)):.0%}; "
                f"{statistics.median(seconds[kind]):.2f} s of CPU, "
                f"{max(seconds[kind]):.2f} at most",
                flush=True,
            )
            met &= beyond <= MOST_BEYOND_NOISE * len(found)
    return met


PARTS: dict[str, Callable[[], bool]] = {
    "calibration": calibration,
    "reviews": reviews,
    "consistency": consistency,
}

if __name__ == "__main__":
    met = [PARTS[name]() for name in sys.argv[1:] or PARTS]
    sys.exit(int(not all(met)))
