"""OpenSpiel's Deep CFR on a small game, with its exploitability as it learns.

pip install ".[open-spiel,train]" dm-tree
python examples/deep_cfr.py
"""

import argparse
from typing import Any

import numpy as np
import torch
from open_spiel.python import policy
from open_spiel.python.algorithms import exploitability
from open_spiel.python.pytorch import deep_cfr

from samurai_duel import rl


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=rl.SMALL_GAMES, default="lookout")
    parser.add_argument("--rounds", type=int, default=4, help="Each is measured.")
    parser.add_argument("--iterations", type=int, default=4, help="In a round.")
    parser.add_argument("--steps", type=int, default=100, help="For each network that is fitted.")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    torch.set_num_threads(1)
    np.random.seed(options.seed)
    game = rl.open_spiel_game(*rl.SMALL_GAMES[options.game], recall=40)
    solver = deep_cfr.DeepCFRSolver(
        game,
        policy_network_layers=(64,),
        advantage_network_layers=(32,),
        num_iterations=options.iterations,
        num_traversals=options.steps // 2,
        learning_rate=3e-3,
        batch_size_advantage=64,
        batch_size_strategy=64,
        memory_capacity=30_000,
        policy_network_train_steps=4 * options.steps,
        advantage_network_train_steps=options.steps,
        seed=options.seed,
    )

    def probabilities(state: Any) -> dict[int, float]:
        """The solver's own leave some of their sum on illegal actions."""
        given = {
            action: float(share) for action, share in solver.action_probabilities(state).items()
        }
        return {action: share / sum(given.values()) for action, share in given.items()}

    for finished in range(options.rounds + 1):
        if finished:
            solver.solve()
        found = exploitability.exploitability(
            game, policy.tabular_policy_from_callable(game, probabilities)
        )
        print(
            f"After {finished * options.iterations:3} iterations, exploitability {found:.3f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
