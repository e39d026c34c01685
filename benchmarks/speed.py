"""The engine's speed on one core, as ratios to OpenSpiel measured in the same run.

    python benchmarks/speed.py [--seconds 0.2] [--rounds 25]

Exits with status 1 if a target is missed.
"""

import argparse
import random
import statistics
import sys
import time
from collections.abc import Callable

import pyspiel

from samurai_duel import COMPILED, Game, make_bot, play_match

Work = Callable[[], int]  # does a little, and says how much
ITERATIONS = 1000
_CHANCE = int(pyspiel.PlayerId.CHANCE)
_TERMINAL = int(pyspiel.PlayerId.TERMINAL)


def rate(work: Work, seconds: float) -> float:
    done, began = 0, time.perf_counter()
    while (spent := time.perf_counter() - began) < seconds:
        done += work()
    return done / spent


def crazy_eights_loop() -> Work:
    """The loop of OpenSpiel's examples, which asks for the outcomes of each chance node."""
    game = pyspiel.load_game("crazy_eights", {"players": 2})

    def work() -> int:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(random.choice(state.chance_outcomes())[0])
            else:
                state.apply_action(random.choice(state.legal_actions()))
                decisions += 1
        return decisions

    return work


def tuned_crazy_eights_loop() -> Work:
    """The quickest loop that we found: chance is uniform there, so it can pass for a player."""
    game = pyspiel.load_game("crazy_eights", {"players": 2})

    def work() -> int:
        state, decisions = game.new_initial_state(), 0
        while (player := state.current_player()) != _TERMINAL:
            state.apply_action(random.choice(state.legal_actions()))
            decisions += player != _CHANCE
        return decisions

    return work


def our_loop() -> int:
    game, decisions = Game(seed=random.getrandbits(32)), 0
    while game.result is None:
        game.apply(random.choice(game.legal_actions()))
        decisions += 1
    return decisions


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
    comparisons = [
        ("Python loop / crazy_eights loop", our_loop, crazy_eights_loop(), 4),
        ("inside the engine / crazy_eights loop", inside_the_engine, crazy_eights_loop(), 45),
        ("search / hearts ISMCTS", our_search, hearts_search(), 6),
        ("Python loop / tuned loop", our_loop, tuned_crazy_eights_loop(), 0),
        ("inside the engine / tuned loop", inside_the_engine, tuned_crazy_eights_loop(), 0),
    ]
    print(f"{'a second, median of the rounds':40}{'ours':>12}{'OpenSpiel':>12}{'ratio':>8}  target")
    missed = False
    for title, ours, theirs, target in comparisons:
        rounds = [
            (rate(ours, options.seconds), rate(theirs, options.seconds))
            for _ in range(options.rounds)
        ]
        our_rate, their_rate = (statistics.median(rates) for rates in zip(*rounds, strict=True))
        ratio = statistics.median(mine / other for mine, other in rounds)
        missed |= ratio < target
        verdict = f"{target} {'met' if ratio >= target else 'MISSED'}" if target else "none"
        print(f"{title:40}{our_rate:12,.0f}{their_rate:12,.0f}{ratio:8.1f}  {verdict}")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
