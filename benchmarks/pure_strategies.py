"""Evidence that a small game's equilibrium is mixed."""

from array import array
from itertools import pairwise

import numpy as np
from scipy import optimize, sparse

from samurai_duel.solver.exact_game import ExactGame, Solution, TabularBot
from samurai_duel.solver.tree import Decisions


def rounded(game: ExactGame, solution: Solution) -> TabularBot:
    """The solution, made to take its likeliest action every time."""
    policies = []
    for own, policy in zip(game._tree.seats, solution.bot._policies, strict=True):
        policies.append(pure := array("d", [0]) * len(policy))
        for start, stop in pairwise(own.starts):
            pure[max(range(start, stop), key=policy.__getitem__)] = 1
    return TabularBot(game, policies)


def _flow(own: Decisions) -> sparse.csr_array:
    """A plan times this is 1 in the first row, and 0 in each information set's."""
    count, sizes = len(own.parents), np.diff(own.starts)
    rows = np.concatenate([[0], np.repeat(np.arange(count) + 1, sizes), np.arange(count) + 1])
    columns = np.concatenate([np.arange(len(own.actions)), own.parents])
    signs = np.concatenate([np.ones(len(own.actions)), -np.ones(count)])
    return sparse.csr_array((signs, (rows, columns)))


def best_guarantee(game: ExactGame, seat: int, is_pure: bool, seconds: float = 60) -> float:
    """A bound on what the seat can make sure of, by linear or integer programming."""
    tree = game._tree
    mine, theirs = _flow(tree.seats[seat]), _flow(tree.seats[1 - seat])
    payoffs = sparse.csr_array(
        ((1 - 2 * seat) * np.array(tree.payoffs), (tree.sequences[1 - seat], tree.sequences[seat])),
        shape=(theirs.shape[1], mine.shape[1]),
    )
    sequences, duals = mine.shape[1], theirs.shape[0]
    is_plan, is_root = np.arange(sequences + duals) < sequences, np.arange(mine.shape[0]) == 0
    padded = sparse.hstack([mine, sparse.csr_array((mine.shape[0], duals))])
    found = optimize.milp(
        -1.0 * (np.arange(sequences + duals) == sequences),
        integrality=(is_plan & is_pure).astype(int),
        bounds=optimize.Bounds(np.where(is_plan, 0, -1), 1),
        constraints=[
            optimize.LinearConstraint(padded, is_root, is_root),
            optimize.LinearConstraint(sparse.hstack([-payoffs, theirs.T]), ub=0),
        ],
        options={"time_limit": seconds},
    )
    bound = found.mip_dual_bound if is_pure else found.fun
    assert bound is not None, found.message
    return -bound
