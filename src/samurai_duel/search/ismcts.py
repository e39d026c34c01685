"""Single-observer information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012).

Each iteration samples a world, follows the tree as far as that world allows, adds one node, and
plays the game out greedily. A forced action gets no node.
"""

from array import array
from collections.abc import Sequence
from typing import Any

from samurai_duel.counting.worlds import Worlds
from samurai_duel.engine import codes, native, turns
from samurai_duel.engine.infoset import InfoSet
from samurai_duel.engine.legal import Choices
from samurai_duel.engine.state import State
from samurai_duel.search.policies import Greedy

EXPLORATION = 0.7
HASTE = 0.002  # what a win loses for each turn that it takes, so that a won game is finished
ITERATION_EFFORT = 6
MAX_NODES = 1 << 21  # 64 MB. A full tree goes on learning about the nodes that it has


class Tree:
    """Nodes are indexes into arrays. The root is 0, which also stands for "no node"."""

    def __init__(
        self, infoset: InfoSet, greedy: Greedy, key: int, cases: int, opening: Sequence[int] = ()
    ) -> None:
        """With an `opening`, it is the tree of what follows as many of those as a world allows."""
        self.opening = array("i", [*opening, -1])
        self.seat = infoset.seat
        self.wins = 0.0  # of the seat, in all its playouts
        self.worlds = Worlds(infoset, cases, key)
        self.world = State(infoset.state.layout)
        self.greedy = greedy
        self.choices = Choices()
        self.key = key
        self.iterations = 0
        self.turns = 0  # in all its playouts
        self.size = 1
        self.open: list[bool]  # by action: legal here, and with no node yet
        native.allocate(self, b"open", codes.MAX_ACTIONS)
        self.move = array("i", [0])  # twice the action, plus the seat that plays it
        self.parent = array("i", [0])
        self.child = array("i", [0])
        self.sibling = array("i", [0])
        self.visits = array("i", [0])
        self.chances = array("i", [0])  # how often the node's action was legal
        self.reward = array("d", [0])

    def grow(self, iterations: int) -> None:
        """Run more iterations, while other threads go on."""
        self._make_room(self.size + iterations)
        thread = native.release_gil()
        for _ in range(iterations):
            self._iterate()
        native.acquire_gil(thread)

    def effort(self) -> int:
        """Spent so far, in turns played out: like time, but the same anywhere."""
        return self.turns + ITERATION_EFFORT * self.iterations

    def best_action(self) -> int:
        best = node = self.child[0]
        while node:
            if (self.visits[node], self.reward[node]) >= (self.visits[best], self.reward[best]):
                best = node
            node = self.sibling[node]
        return self.move[best] >> 1

    def _make_room(self, nodes: int) -> None:
        self.capacity = len(self.move)
        if self.capacity >= min(nodes, MAX_NODES):
            return
        more = min(max(nodes, 2 * self.capacity), MAX_NODES) - self.capacity
        self.move = _longer("i", self.move, more)
        self.parent = _longer("i", self.parent, more)
        self.child = _longer("i", self.child, more)
        self.sibling = _longer("i", self.sibling, more)
        self.visits = _longer("i", self.visits, more)
        self.chances = _longer("i", self.chances, more)
        self.reward = _longer("d", self.reward, more)
        self.capacity += more

    def _iterate(self) -> None:
        self.worlds.sample(self.world, native.random_word(self.key, self.iterations))
        self.iterations += 1
        start = self.world.turn
        index = 0
        while self.opening[index] >= 0 and self.choices.allows(self.world, self.opening[index]):
            turns.play(self.world, self.opening[index])
            index += 1
        node = self._descend()
        while self.world.step != codes.OVER:
            turns.apply(self.world, self.greedy.choose(self.world))
            if self.world.draws_due:  # quicker than `play`, which sets up for a draw every time
                turns.draw_at_random(self.world)
        self.turns += self.world.turn - start
        margin = 0.5 - HASTE * min(self.world.turn - start, 100)
        if self.world.winner == codes.NOBODY:
            margin = 0.0
            self.wins += 0.5
        self.wins += self.world.winner == self.seat
        while node:
            won = self.move[node] & 1 == self.world.winner
            self.reward[node] += 0.5 + margin if won else 0.5 - margin
            self.visits[node] += 1
            node = self.parent[node]

    def _descend(self) -> int:
        node = 0
        while self.choices.fill(self.world):
            if self.choices.length == 1:
                turns.play(self.world, self.choices.actions[0])
                continue
            chosen = self._select(node)
            if not chosen:
                break
            node = chosen
            turns.play(self.world, self.move[node] >> 1)
            if not self.visits[node]:
                break
        return node

    def _select(self, node: int) -> int:
        """A new child if some legal action has none, or else the one with the highest bound."""
        for index in range(self.choices.length):
            self.open[self.choices.actions[index]] = True
        untried = self.choices.length
        best = 0
        highest = -1.0
        child = self.child[node]
        while child:
            if self.move[child] & 1 == self.world.player and self.open[self.move[child] >> 1]:
                self.open[self.move[child] >> 1] = False
                untried -= 1
                self.chances[child] += 1
                uncertainty = native.sqrt(native.log(self.chances[child]) / self.visits[child])
                bound = self.reward[child] / self.visits[child] + EXPLORATION * uncertainty
                if bound > highest:
                    best = child
                    highest = bound
            child = self.sibling[child]
        if not untried:
            return best
        action = self._untried_action()
        return self._add(node, action) if self.size < self.capacity else best

    def _untried_action(self) -> int:
        """Greedy's choice comes first. This also leaves `open` clear for the next node."""
        action = self.greedy.choose(self.world)
        settled = self.open[action]
        for index in range(self.choices.length):
            if self.open[self.choices.actions[index]] and not settled:
                action = self.choices.actions[index]
            self.open[self.choices.actions[index]] = False
        return action

    def _add(self, parent: int, action: int) -> int:
        node = self.size
        self.size += 1
        self.move[node] = 2 * action + self.world.player
        self.parent[node] = parent
        self.sibling[node] = self.child[parent]
        self.child[parent] = node
        self.chances[node] = 1
        return node


def _longer(code: str, values: "array[Any]", more: int) -> "array[Any]":
    return array(code, bytes(values)) + array(code, [0]) * more
