"""The learning environments' speed, beside their peers in the same run.

Every loop picks random legal actions, and that time is counted.
"""

import random
import statistics
import sys
import time
import warnings
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from typing import Any

import numpy as np
import rlcard
from gymnasium import make_vec

from benchmarks.speed import Work, crazy_eights_loop, median_rates, meets, rate
from samurai_duel import Game, rl

ROUNDS, SECONDS = 25, 0.2
GAMES = 4096  # for each thread


def our_loop() -> int:
    game, decisions = Game(seed=random.getrandbits(32)), 0
    while game.result is None:
        game.apply(random.choice(game.legal_actions()))
        decisions += 1
    return decisions


def vector(
    threads: int = 1, reuse: bool = True, dtype: Any = np.float32, games: int = GAMES
) -> Work:
    env = rl.VectorEnv(games * threads, seed=1, threads=threads, dtype=dtype)
    batch = env.reset()

    def work() -> int:
        env.step(env.random_actions(), out=batch if reuse else None)
        return env.n

    return work


_own_vector = cache(vector)


def _rate_in_a_process(games: int) -> float:
    return rate(_own_vector(games=games), SECONDS, time.perf_counter)


def threads_against_processes(games: int) -> dict[str, float]:
    """By the wall clock. Processes show what a second core is worth on this machine just now."""
    one, two = vector(games=games), vector(threads=2, games=games)
    with ProcessPoolExecutor(1) as first, ProcessPoolExecutor(1) as second:

        def apart() -> float:
            running = [pool.submit(_rate_in_a_process, games) for pool in (first, second)]
            return sum(each.result() for each in running)

        rounds = [
            (*(rate(work, SECONDS, time.perf_counter) for work in (one, two)), apart())
            for _ in range(ROUNDS)
        ]
    medians = map(statistics.median, zip(*rounds, strict=True))
    return dict(zip(("one thread", "two threads", "two processes"), medians, strict=True))


def gymnasium_vector() -> Work:
    env: Any = make_vec("SamuraiDuel-v0", GAMES, opponent="greedy")
    env.reset(seed=1)
    ended = 0

    def work() -> int:
        """A step that only deals a game again is no decision."""
        nonlocal ended
        *_, terminated, truncated, _ = env.step(env.random_actions())
        decided, ended = GAMES - ended, int(np.count_nonzero(terminated | truncated))
        return decided

    return work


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
        "VectorEnv, uint8": vector(dtype=np.uint8),
        "our Gymnasium vector": gymnasium_vector(),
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
    targets = {"Game": 5, "VectorEnv": 12, "VectorEnv, uint8": 25, "our Gymnasium vector": 6}
    met = [meets(rates, name, "crazy_eights", target) for name, target in targets.items()]
    met.append(meets(rates, "our PettingZoo", "PettingZoo's Leduc", 10))
    for games in (GAMES, 8 * GAMES):
        rates = threads_against_processes(games)
        print(f"With {games:,} games each, one thread makes {rates['one thread']:,.0f} a second.")
        met.append(meets(rates, "two threads", "two processes", 0.9))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
