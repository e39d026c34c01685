"""The learning environments' speed, beside their peers in the same run.

Every loop picks random legal actions, and that time is counted.
"""

import random
import sys
import time
import warnings
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
import rlcard

from benchmarks.speed import Work, crazy_eights_loop, median_rates, meets, our_loop
from samurai_duel import rl

ROUNDS, SECONDS = 25, 0.2
GAMES = 4096  # for each thread


def vector(threads: int = 1, reuse: bool = True) -> Work:
    env = rl.VectorEnv(GAMES * threads, seed=1, threads=threads)
    batch = env.reset()

    def work() -> int:
        env.step(env.random_actions(), out=batch if reuse else None)
        return env.n

    return work


def two_apart() -> Work:
    """What a second core is worth on this machine just now, with nothing to share or wait for."""
    works, pool = [vector(), vector()], ThreadPoolExecutor(2)
    return lambda: sum(pool.map(lambda work: sum(work() for _ in range(40)), works))


def petting_zoo(env: Any) -> Work:
    def work() -> int:
        env.reset()
        steps = 0
        for _ in env.agent_iter():
            seen, _, terminated, truncated, _ = env.last()
            over = terminated or truncated
            env.step(None if over else random.choice(seen["action_mask"].nonzero()[0]))
            steps += not over
        return steps

    return work


def leduc() -> Any:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        from pettingzoo.classic import leduc_holdem_v4  # noqa: PLC0415 (it warns)

    return leduc_holdem_v4.env()


def gymnasium() -> Work:
    env = rl.GymEnv("random")

    def work() -> int:
        info, steps, over = env.reset()[1], 0, False
        while not over:
            *_, terminated, truncated, info = env.step(
                random.choice(np.flatnonzero(info["action_mask"]))
            )
            steps, over = steps + 1, terminated or truncated
        return steps

    return work


def our_open_spiel() -> Work:
    game = rl.open_spiel_game()

    def work() -> int:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(random.choices(*zip(*state.chance_outcomes(), strict=True))[0])
            else:
                state.apply_action(random.choice(state.legal_actions()))
                steps += 1
        return steps

    return work


def rl_card(name: str) -> Work:
    env = rlcard.make(name)

    def work() -> int:
        state, steps = env.reset()[0], 0
        while not env.is_over():
            state = env.step(random.choice(list(state["legal_actions"])))[0]
            steps += 1
        return steps

    return work


def main() -> int:
    works = {
        "crazy_eights": crazy_eights_loop(),
        "VectorEnv": vector(),
        "VectorEnv, new arrays": vector(reuse=False),
        "Game": our_loop,
        "our PettingZoo": petting_zoo(rl.env()),
        "PettingZoo's Leduc": petting_zoo(leduc()),
        "our Gymnasium": gymnasium(),
        "our OpenSpiel": our_open_spiel(),
        "RLCard's Leduc": rl_card("leduc-holdem"),
        "RLCard's UNO": rl_card("uno"),
    }
    rates = median_rates(works, SECONDS, ROUNDS)
    for name, steps in rates.items():
        print(f"{name:26}{steps:12,.0f} a second {steps / rates['crazy_eights']:8.3f} U")
    # What a second thread gains shows only on the wall clock.
    threaded = {"one thread": vector(), "two threads": vector(threads=2), "apart": two_apart()}
    rates |= median_rates(threaded, SECONDS, ROUNDS, time.perf_counter)
    print(f"Two that share nothing gain {rates['apart'] / rates['one thread']:.2f}")
    met = [
        meets(rates, "VectorEnv", "crazy_eights", 10),
        meets(rates, "our PettingZoo", "PettingZoo's Leduc", 10),
        meets(rates, "two threads", "one thread", 1.7),
    ]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
