"""Whole journeys, played by a middling bot that chooses its cards well or badly.

python -m benchmarks.journey [RUNS] [RANK]. Exits with status 1 if a target is missed.
"""

import math
import random
import sys
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from benchmarks.report import report
from samurai_duel import Rules, Tally, play_match
from samurai_duel.bots.builtin import play_to_the_end
from samurai_duel.bots.registry import LEVELS
from samurai_duel.cards.pool import set_for
from samurai_duel.session import journey_map, scenarios
from samurai_duel.session.journey_run import Run
from samurai_duel.session.scenarios import pool

RUNS = 200
PLAYER = "scout"  # the third of six levels
_TRIAL_GAMES = 300  # for each starter, between `greedy` bots

Chooser = Callable[[Run, random.Random], Run]


def weakest(run: Run) -> str:
    recruits = [card.id for card in scenarios.recruits() if card.id in run.deck]
    return recruits[-1] if recruits else next(iter(run.deck))


def strength(run: Run) -> float:
    cards, rules = [*scenarios.all_cards().values()], Rules(head_start=pool().head_start)
    sets = (set_for(cards, pool().name, run.deck, deck) for deck in pool().decks.values())
    return sum(
        play_match("greedy", "greedy", games=_TRIAL_GAMES, seed=1, cards=each, rules=rules).score
        for each in sets
    )


def swaps(run: Run) -> list[Run]:
    return [run.after_reward(card, weakest(run)) for card in run.offer]


CHOOSERS: dict[str, Chooser] = {
    "the best of the three": lambda run, _: max(swaps(run), key=strength),
    "any of the three": lambda run, rng: rng.choice(swaps(run)),
    "the worst of the three": lambda run, _: min(swaps(run), key=strength),
    "no card": lambda run, _: run.after_reward(None, None),
}


def play_run(chooser: str, rank: int, number: int) -> tuple[Run, int]:
    """Gives the run as it ended, and its turns. Roads are taken at random."""
    rng, clan = random.Random(number), [*pool().decks][number % len(pool().decks)]
    run, turns = Run(f"benchmark{number}", clan, rank, journey_map.first_deck(clan)), 0
    while not run.is_over:
        if run.phase == "reward":
            run = CHOOSERS[chooser](run, rng)
            continue
        run = run.at(rng.choice(run.roads))
        setup = run.duel_setup()
        game = setup.new_game()
        levels = PLAYER, setup.level
        play_to_the_end(game, [LEVELS[level](rng.getrandbits(63), math.inf) for level in levels])
        turns += game.view(None).turn
        run = run.after_duel(game.result.winner if game.result else None)
    return run, turns


def finished_share(chooser: str, rank: int, runs: int) -> float:
    with ProcessPoolExecutor() as processes:
        played = list(processes.map(partial(play_run, chooser, rank), range(runs)))
    won = [(run, turns) for run, turns in played if run.phase == "won"]
    tally = Tally(len(won), runs - len(won))
    low, high = tally.interval
    print(f"Rank {rank}, taking {chooser}: {tally.score:.0%} finish ({low:.0%} to {high:.0%})")
    print("  by clan:", dict(Counter(run.clan for run, _ in won)))
    print("  duels won:", sorted(Counter(run.wins for run, _ in played).items()))
    print(f"  turns in a finished one: {sum(turns for _, turns in won) / max(len(won), 1):.0f}")
    return tally.score


def main(runs: int = RUNS, rank: int = 1) -> int:
    best, usual, worst, _ = (finished_share(chooser, rank, runs) for chooser in CHOOSERS)
    return report(
        [
            ("finishing with any card, points from half", 100 * abs(usual - 0.5), 10),
            ("finishing with the worst, as a share of the best", worst / max(best, 1e-9), 0.75),
        ]
    )


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
