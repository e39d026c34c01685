"""The small games and the exact tools. Name any of: games, open_spiel, bots.

Run from the project's folder, after scripts/test: python -m benchmarks.exact
"""

import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from open_spiel.python import policy
from open_spiel.python.algorithms import cfr, exploitability

from benchmarks.pure_strategies import best_guarantee, rounded
from benchmarks.report import report
from samurai_duel import make_bot, rl

ITERATIONS = 2000
BOTS = ("random", "greedy", "net", "search:100", "master:24")
_MOST_TO_PROVE = 100_000  # histories

Value = TypeVar("Value")


def timed(work: Callable[[], Value]) -> tuple[Value, float]:
    began = time.process_time()
    return work(), time.process_time() - began


def games() -> int:
    for name, setting in rl.SMALL_GAMES.items():
        began, game = time.process_time(), rl.ExactGame(*setting)
        found = game.solve(ITERATIONS)
        print(
            f"{name}: {game.histories:,} histories, {game.information_sets:,} information sets, "
            f"{game._tree.longest_log} events at most. Value {found.value:.4f}, for whoever begins "
            f"{found.first_player_value:.4f}, exploitability {found.exploitability:.1e}, in "
            f"{time.process_time() - began:.1f} s. Rounded: "
            f"{game.exploitability(rounded(game, found)).value:.3f}",
            flush=True,
        )
        if game.histories < _MOST_TO_PROVE:
            for seat in (0, 1):
                mixed, pure = (best_guarantee(game, seat, each, 20) for each in (False, True))
                print(f"  seat {seat} is sure of {mixed:.4f}, or if pure {pure:.4f}")
    return 0


def as_table(game: Any, bot: Any) -> Any:
    """One of our bots, as a policy of OpenSpiel's."""
    return policy.tabular_policy_from_callable(
        game, lambda state: bot.policy(state.view(state.current_player()))
    )


def open_spiel() -> int:
    """Our times include walking the game. Theirs leave out making its table of policies."""
    figures = []
    for name in list(rl.SMALL_GAMES)[:2]:
        setting = rl.SMALL_GAMES[name]
        theirs = rl.open_spiel_game(*setting)
        for bot in ("random", "greedy", "net"):
            table = as_table(theirs, make_bot(bot))
            wanted, slow = timed(partial(exploitability.exploitability, theirs, table))
            found, quick = timed(partial(_our_exploitability, setting, bot))
            print(f"{name}, {bot}: {found:.9f} in {quick:.4f} s; theirs {wanted:.9f} in {slow:.2f}")
            figures.append(
                (f"{name}, {bot}: the gap, in millionths", abs(found - wanted) * 1e6, 1.0)
            )
            figures.append((f"{name}, {bot}: our time, in % of theirs", 100 * quick / slow, 2.0))
        solver = cfr.CFRPlusSolver(theirs)
        slow = sum(timed(solver.evaluate_and_update_policy)[1] for _ in range(10))
        wanted = exploitability.exploitability(theirs, solver.average_policy())
        solution, quick = timed(partial(_our_solution, setting))
        print(f"{name}, CFR+: {solution:.9f} in {quick:.4f} s; theirs {wanted:.9f} in {slow:.2f}")
        figures.append((f"{name}, CFR+: the gap, in millionths", abs(solution - wanted) * 1e6, 1.0))
        figures.append((f"{name}, CFR+: our time, in % of theirs", 100 * quick / slow, 2.0))
    return report(figures)


def _our_exploitability(setting: Any, bot: str) -> float:
    return rl.ExactGame(*setting).exploitability(bot).value


def _our_solution(setting: Any) -> float:
    return rl.ExactGame(*setting).solve(10).exploitability


def bots() -> int:
    for name, setting in rl.SMALL_GAMES.items():
        game = rl.ExactGame(*setting)
        for bot in BOTS:
            found, seconds = timed(partial(game.exploitability, bot, seed=1))
            other = f" (held out {found.held_out:.3f})" if found.samples else ""
            print(f"{name:12}{bot:12}{found.value:.3f}{other} in {seconds:.1f} s", flush=True)
    return 0


if __name__ == "__main__":
    parts = {each.__name__: each for each in (games, open_spiel, bots)}
    sys.exit(max([parts[name]() for name in sys.argv[1:] or parts]))
