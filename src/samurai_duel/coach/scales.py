"""Weighing moves against each other, from what the mover can see and nothing else."""

import math
import statistics
import time
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from samurai_duel.bots.builtin import greedy_for, on_turn, think
from samurai_duel.bots.rollouts import Rollouts
from samurai_duel.bots.sure_win import SureWin
from samurai_duel.bots.trained import network_for
from samurai_duel.bots.tree import Tree
from samurai_duel.coach.moves import Line, likely_moves
from samurai_duel.engine import native
from samurai_duel.engine.state import State
from samurai_duel.engine.view import View
from samurai_duel.knowledge.instinct import Instinct
from samurai_duel.knowledge.network import Network
from samurai_duel.knowledge.worlds import any_world

# Effort is counted in rollouts. Time only matters where they are several times slower than usual.
SECONDS_A_ROLLOUT = 0.0006
_TURNS_A_ROLLOUT = 500  # that `search` plays out in the same time
_TREES = 5
_TREE_BIAS, _TREE_TRUST = 1.57, 0.8  # fitted to how 900 positions of clans and siege ended
_CASES = 64
_NEVER_SURE = 0.999


class Weighing(NamedTuple):
    """A chance of 1 is a sure win. `noise` is the standard error of two chances' difference."""

    chances: dict[Line, float]
    noise: Callable[[Line, Line], float]

    def ranked(self) -> list[Line]:
        return sorted(self.chances, key=self.chances.__getitem__, reverse=True)


class Scales:
    """With a network, moves are weighed by rollouts, and without one by `search`'s trees."""

    def __init__(self, view: View, network: Network | None = None) -> None:
        self.view = view
        self._sight = on_turn(view)
        self._layout = self._sight.state.layout
        network = network_for(self._layout, network)
        self._instinct = Instinct(network, self._layout) if network else None
        self._weighings = 0
        self._world = State(self._layout)
        any_world(self._sight, self._world)
        self._sure = SureWin(greedy_for(self._layout))
        self.moves = likely_moves(view, self._instinct)
        win = self._sure.winning_action(self._world)
        self._can_win = win >= 0
        if self._can_win and not any(map(self.wins, self.moves)):
            self.moves.insert(0, (win,))

    def wins(self, move: Line) -> bool:
        """For sure, and in this turn."""
        return self._can_win and self._sure.wins_after(self._world, move[0])

    def shortlist(self, size: int, effort: int) -> list[Line]:
        """The best few. Half of the moves drop out in each round."""
        moves = self.moves
        rounds = math.ceil(math.log2(len(moves) / size))
        for _ in range(rounds):
            ranked = _varied(self.weigh(moves, effort // rounds).ranked())
            best = ranked[: max(size, (len(moves) + 1) // 2)]
            moves = [move for move in moves if move in best]
        return moves

    def weigh(self, moves: Sequence[Line], effort: int) -> Weighing:
        """Each call has fresh worlds, so a move that was picked by luck is not flattered again."""
        self._weighings += 1
        key, each = native.random_word(0, self._weighings), max(effort // len(moves), 1)
        deadline = time.perf_counter() + effort * SECONDS_A_ROLLOUT
        if self._instinct is None:
            found = self._by_trees(moves, each, key, deadline)
        else:
            found = self._by_rollouts(self._instinct, moves, each, key, deadline)
        for move, chance in found.chances.items():
            found.chances[move] = 1.0 if self.wins(move) else min(max(chance, 0), _NEVER_SURE)
        return found

    def _by_rollouts(
        self, instinct: Instinct, moves: Sequence[Line], each: int, key: int, deadline: float
    ) -> Weighing:
        rollouts = Rollouts(self._sight, instinct, [list(move) for move in moves], key)
        think(rollouts, each, deadline)
        return Weighing(
            {move: (1 + rollouts.value(line)) / 2 for line, move in enumerate(moves)},
            lambda one, other: rollouts.noise(moves.index(one), moves.index(other)) / 2,
        )

    def _by_trees(self, moves: Sequence[Line], each: int, key: int, deadline: float) -> Weighing:
        """Several trees for each move, whose disagreement is the noise."""
        found: dict[Line, list[float]] = {move: [] for move in moves}
        trees = min(_TREES, 2 + each // 50)
        for number in range(trees):
            for move in moves:
                turns, seed = each * _TURNS_A_ROLLOUT // trees, native.random_word(key, number)
                found[move].append(self._by_a_tree(move, turns, seed, deadline))
            if number and time.perf_counter() > deadline:
                break

        def noise(one: Line, other: Line) -> float:
            gaps = [a - b for a, b in zip(found[one], found[other], strict=True)]
            # So few trees may agree by chance, which the second term allows for.
            return math.sqrt((statistics.variance(gaps) + 0.2 / each) / (len(gaps) - 1))

        return Weighing({move: statistics.fmean(found[move]) for move in moves}, noise)

    def _by_a_tree(self, move: Line, turns: int, key: int, deadline: float) -> float:
        """Only the second half of its playouts count, as the first are mostly trial and error."""
        tree = Tree(self._sight, greedy_for(self._layout), key, _CASES, move)
        tree.grow(4)
        half = max(tree.iterations * turns // (2 * tree.effort()), 4)
        think(tree, half, deadline)
        wins, iterations = tree.wins, tree.iterations
        tree.grow(iterations)
        return _sobered((tree.wins - wins) / iterations)


def _sobered(chance: float) -> float:
    """A tree plans the mover's turn better than the reply. So it is too hopeful, and too sure."""
    chance = min(max(chance, 0.001), _NEVER_SURE)
    return 1 / (1 + _TREE_BIAS * math.pow((1 - chance) / chance, _TREE_TRUST))


def _varied(ranked: list[Line]) -> list[Line]:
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
