"""Weighing moves against each other, from what the mover can see and nothing else.

A move is worth as much as the best plan that finishes the turn from it. Left to a rollout's policy,
the rest of the turn would go badly in unfamiliar positions, and the move would get the blame.
"""

import math
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from samurai_duel.bots.builtin import greedy_for, on_turn, run_search
from samurai_duel.bots.network_choice import network_for
from samurai_duel.coach.moves import WholeMove, likely_moves
from samurai_duel.coach.plans import Plan, Planner
from samurai_duel.engine import native
from samurai_duel.engine.view import View
from samurai_duel.network.inference import Inference
from samurai_duel.network.model import Network
from samurai_duel.search.forced_win import ForcedWin
from samurai_duel.search.ismcts import Tree
from samurai_duel.search.rollouts import Rollouts

# Effort is counted in rollouts. Time only matters where they are several times slower than usual.
SECONDS_A_ROLLOUT = 0.0006
_TURNS_A_ROLLOUT = 500  # that `search` plays out in the same time
_ROLLOUTS_A_TREE = 50  # fixed, since a tree's bias changes with its size
_PLANS = 7  # of each move, besides the usual one
_NARROW_BEAM, _WIDE_BEAM = 3, 7
_RIVALS = 3
_NEGLIGIBLE = 0.02  # a plan that can gain no more than this is dropped
_FINAL_WORLDS, _PLANNING_WORLDS, _SHORTLIST_WORLDS = range(3)
_TREE_BIAS, _TREE_TRUST = 1.57, 0.8  # fitted to how 900 positions of clans and siege ended
_GENERAL_BIAS = 1.4  # fitted to 1,800 positions of clans, siege and shadows
_CASES = 64
_NEVER_SURE = 0.999


class Evaluation(NamedTuple):
    """A chance of 1 is a sure win. `noise` is the standard error of two chances' difference."""

    chances: dict[WholeMove, float]
    noise: Callable[[WholeMove, WholeMove], float]

    def ranked(self) -> list[WholeMove]:
        return sorted(self.chances, key=self.chances.__getitem__, reverse=True)


class MoveEvaluator:
    """With a network, plans are weighed by rollouts, and without one by `search`'s trees."""

    def __init__(self, view: View, network: Network | None = None) -> None:
        self.view = view
        self._infoset = on_turn(view)
        self._layout = self._infoset.state.layout
        network = network or network_for(self._layout)
        self._inference = Inference(network, self._layout) if network else None
        self._bias = _GENERAL_BIAS if network and network.design.is_from_general else 1
        self._planner = Planner(self._infoset, greedy_for(self._layout), self._inference, 0)
        self.moves = likely_moves(view, self._inference)
        self._proof = ForcedWin(self._infoset, greedy_for(self._layout))
        self._wins: dict[WholeMove, bool] = {}
        win = self._proof.winning_move()
        self._can_win = bool(win)
        if win and not any(map(self.wins, self.moves)):
            self.moves.insert(0, win)
            self._wins[win] = True

    def wins(self, move: WholeMove) -> bool:
        """For sure, and in this turn. Where the search gave up, a plan may yet prove it."""
        if move not in self._wins:
            self._wins[move] = self._can_win and self._proof.wins_after(move)
        return self._wins[move]

    def shortlist(self, size: int, effort: int) -> list[WholeMove]:
        """The best few. Half of the moves drop out in each round."""
        moves = self.moves
        rounds = math.ceil(math.log2(len(moves) / size))
        if rounds <= 0:
            return moves
        plans = {move: self._candidates(move, _NARROW_BEAM) for move in moves}
        for number in range(rounds):
            each = effort // (rounds * len(set(chain(*plans.values()))))
            chances = self._narrow(plans, each, _SHORTLIST_WORLDS + number)
            ranked = _varied(sorted(moves, key=chances.__getitem__, reverse=True))
            best = ranked[: max(size, (len(moves) + 1) // 2)]
            moves = [move for move in moves if move in best]
            plans = {move: plans[move] for move in moves}
        return moves

    def evaluate(self, moves: Sequence[WholeMove], each: int) -> Evaluation:
        """By `each` rollouts of a move's best plan.

        The worlds are not those that picked a move or a plan, so a lucky pick is not flattered.
        They are the same at every choice of a turn, so one plan keeps one chance.
        """
        plans = {move: self._candidates(move, _WIDE_BEAM) for move in moves}
        for rollouts in (each // 16, each // 4):
            if undecided := {move: own for move, own in plans.items() if len(own) > 1}:
                self._narrow(undecided, rollouts, _PLANNING_WORLDS)
                plans |= undecided
        best = {move: plans[move][0] for move in moves}
        found = self._play_out(best.values(), each, _FINAL_WORLDS)
        return Evaluation(
            {move: self._chance(move, found.chances[best[move]]) for move in moves},
            lambda one, other: found.noise(best[one], best[other]),
        )

    def _chance(self, move: WholeMove, estimate: float) -> float:
        return 1.0 if self.wins(move) else min(max(estimate, 0), _NEVER_SURE)

    def _candidates(self, move: WholeMove, width: int) -> list[Plan]:
        """The usual plan, and those that look best."""
        found = self._planner.search(move, width)
        if win := next(filter(self._is_a_sure_win, found), None):
            self._wins[move] = True
            return [win]
        return list(dict.fromkeys([self._planner.usual(move), *found[:_PLANS]]))

    def _is_a_sure_win(self, plan: Plan) -> bool:
        """A plan was found in one world, so it has to be proved for the others."""
        return self._planner.wins(plan) and self._proof.wins_by(plan)

    def _narrow(
        self, plans: dict[WholeMove, list[Plan]], each: int, number: int
    ) -> dict[WholeMove, float]:
        """Keeps each move's best plan, and after it a few that may yet be better."""
        chances, noise = self._play_out(chain(*plans.values()), each, number)
        for move, own in plans.items():
            best, *others = sorted(own, key=chances.__getitem__, reverse=True)
            bar = chances[best] + _NEGLIGIBLE
            rivals = [plan for plan in others if chances[plan] + 2 * noise(plan, best) > bar]
            plans[move] = [best, *rivals[:_RIVALS]]
        return {move: self._chance(move, chances[own[0]]) for move, own in plans.items()}

    def _play_out(self, plans: Iterable[Plan], each: int, number: int) -> Evaluation:
        """In the worlds that this number stands for."""
        plans, each = list(dict.fromkeys(plans)), max(each, 1)
        key = native.random_word(0, number)
        deadline = time.perf_counter() + each * len(plans) * SECONDS_A_ROLLOUT
        if self._inference is None:
            return self._by_trees(plans, each, key, deadline)
        return self._by_rollouts(self._inference, plans, each, key, deadline)

    def _by_rollouts(
        self, inference: Inference, plans: list[Plan], each: int, key: int, deadline: float
    ) -> Evaluation:
        rollouts = Rollouts(self._infoset, inference, [list(plan) for plan in plans], key)
        run_search(rollouts, each, deadline)
        # The general network finds the opponent's replies less well than plans find the mover's.
        shares = [(1 + rollouts.value(line)) / 2 for line in range(len(plans))]
        return Evaluation(
            dict(zip(plans, (p / (p + self._bias * (1 - p)) for p in shares), strict=True)),
            lambda one, other: rollouts.noise(plans.index(one), plans.index(other)) / 2,
        )

    def _by_trees(self, plans: list[Plan], each: int, key: int, deadline: float) -> Evaluation:
        """Several trees for each plan, whose disagreement is the noise."""
        found: dict[Plan, list[float]] = {plan: [] for plan in plans}
        trees = max(2, each // _ROLLOUTS_A_TREE)
        for number in range(trees):
            for plan in plans:
                turns, seed = each * _TURNS_A_ROLLOUT // trees, native.random_word(key, number)
                found[plan].append(self._by_a_tree(plan, turns, seed, deadline))
            if number and time.perf_counter() > deadline:
                break

        def noise(one: Plan, other: Plan) -> float:
            gaps = [a - b for a, b in zip(found[one], found[other], strict=True)]
            # So few trees may agree by chance, which the second term allows for.
            return math.sqrt((statistics.variance(gaps) + 0.2 / each) / (len(gaps) - 1))

        return Evaluation({plan: statistics.fmean(found[plan]) for plan in plans}, noise)

    def _by_a_tree(self, plan: Plan, turns: int, key: int, deadline: float) -> float:
        """Only the second half of its playouts count, as the first are mostly trial and error."""
        tree = Tree(self._infoset, greedy_for(self._layout), key, _CASES, plan)
        tree.grow(4)
        half = max(tree.iterations * turns // (2 * tree.effort()), 4)
        run_search(tree, half, deadline)
        wins, iterations = tree.wins, tree.iterations
        tree.grow(iterations)
        return _calibrated((tree.wins - wins) / iterations)


def _calibrated(chance: float) -> float:
    """A tree plans the mover's turn better than the reply. So it is too hopeful, and too sure."""
    chance = min(max(chance, 0.001), _NEVER_SURE)
    return 1 / (1 + _TREE_BIAS * math.pow((1 - chance) / chance, _TREE_TRUST))


def _varied(ranked: list[WholeMove]) -> list[WholeMove]:
    """A card's third way of paying waits behind the other cards."""
    seen: Counter[int] = Counter()
    front, back = [], []
    for move in ranked:
        seen[move[0]] += 1
        if seen[move[0]] <= 2:
            front.append(move)
        else:
            back.append(move)
    return front + back
