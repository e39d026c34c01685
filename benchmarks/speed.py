"""The engine's speed on one core, by CPU time, as ratios to OpenSpiel measured in the same run.

    python benchmarks/speed.py [--seconds 0.2] [--rounds 25]

Exits with status 1 if a target is missed.
"""

import argparse
import random
import statistics
import sys
import time
from collections.abc import Callable, Mapping

import pyspiel

from samurai_duel import COMPILED, Game, make_bot, play_match

Work = Callable[[], int]  # does a little, and says how much
ITERATIONS = 1000
_CHANCE = int(pyspiel.PlayerId.CHANCE)
_TERMINAL = int(pyspiel.PlayerId.TERMINAL)


def rate(work: Work, seconds: float, clock: Callable[[], float]) -> float:
    done, began, until = 0, clock(), time.perf_counter() + seconds
    while time.perf_counter() < until:  # the CPU's clock is too slow to read in the loop
        done += work()
    return done / (clock() - began)


def median_rates(
    works: Mapping[str, Work],
    seconds: float,
    rounds: int,
    clock: Callable[[], float] = time.process_time,
) -> dict[str, float]:
    """The works take turns, so that a change in the machine's pace falls on them all."""
    rates = [[rate(work, seconds, clock) for work in works.values()] for _ in range(rounds)]
    return dict(zip(works, map(statistics.median, zip(*rates, strict=True)), strict=True))


def meets(rates: Mapping[str, float], ours: str, theirs: str, target: float) -> bool:
    ratio = rates[ours] / rates[theirs]
    verdict = "met" if ratio >= target else "MISSED"
    print(
        f"{ours} / {theirs}: {rates[ours]:,.0f} / {rates[theirs]:,.0f} a second = {ratio:.2f}, "
        f"target {target} {verdict}"
    )
    return ratio >= target


def crazy_eights_loop() -> Work:
    """The unit U. Chance is uniform there, so the quickest loop treats it as a player."""
    game = pyspiel.load_game("crazy_eights", {"players": 2})

    def work() -> int:
        state, decisions = game.new_initial_state(), 0
        while (player := state.current_player()) != _TERMINAL:
            state.apply_action(random.choice(state.legal_actions()))
            decisions += player != _CHANCE
        return decisions

    return work


def inside_the_engine() -> int:
    return play_match("random", "random", 20_000 if COMPILED else 20).actions


def hearts_search() -> Work:
    game = pyspiel.load_game("hearts")
    bot = pyspiel.ISMCTSBot(
        seed=1,
        evaluator=pyspiel.RandomRolloutEvaluator(1, 1),
        uct_c=2.0,
        max_simulations=ITERATIONS,
        max_world_samples=-1,
        final_policy_type=pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
        use_observation_string=False,
        allow_inconsistent_action_sets=False,
    )

    def work() -> int:
        state = game.new_initial_state()
        # Neither search thinks about a forced move.
        while state.is_chance_node() or len(state.legal_actions()) == 1:
            state.apply_action(random.choice(state.legal_actions()))
        bot.step(state)
        return ITERATIONS

    return work


def our_search() -> int:
    game = Game(seed=random.getrandbits(32))
    make_bot(f"search:{ITERATIONS}", seed=1).choose(game.view(game.player))
    return ITERATIONS


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=0.2, help="for each measurement")
    parser.add_argument("--rounds", type=int, default=25)
    options = parser.parse_args()
    random.seed(0)
    works = {
        "crazy_eights": crazy_eights_loop(),
        "inside the engine": inside_the_engine,
        "search": our_search,
        "hearts ISMCTS": hearts_search(),
    }
    rates = median_rates(works, options.seconds, options.rounds)
    met = [
        meets(rates, "inside the engine", "crazy_eights", 45),
        meets(rates, "search", "hearts ISMCTS", 6),
    ]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
