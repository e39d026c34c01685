"""Search without a tree: each move is tried in many sampled worlds, and the network plays on.

After a few turns the network's value stands in for the result. The moves are compared in the same
worlds, with the same draws and random choices, so that most of the luck cancels out.
"""

from array import array

from samurai_duel.counting.worlds import Worlds
from samurai_duel.engine import codes, native, turns
from samurai_duel.engine.infoset import InfoSet
from samurai_duel.engine.state import State
from samurai_duel.network.inference import Inference
from samurai_duel.search.opponent_model import OpponentModel

CASES = 256
TURNS_AHEAD = 5
TD_LAMBDA = 0.82  # the share of a rollout's result that each turn's value leaves to later turns
LEAST_ADMITTED = 0.02


class Rollouts:
    """A *line* is one action or several. `sums` and `products` are of the lines' results."""

    def __init__(
        self, infoset: InfoSet, inference: Inference, lines: list[list[int]], key: int
    ) -> None:
        self.inference = inference
        self.seat = infoset.seat
        self.key = key
        self.worlds = Worlds(infoset, CASES, key)
        self.opponent_model = OpponentModel(infoset, inference, key)
        self.world = State(infoset.state.layout)
        self.state = State(infoset.state.layout)
        self.lines = len(lines)
        self.longest = max(map(len, lines))
        padded = [line + [-1] * (self.longest - len(line)) for line in lines]
        self.actions = array("i", [action for line in padded for action in line])
        self.is_dropped = array("i", [0]) * self.lines
        self.results = array("d", [0]) * self.lines
        self.sums = array("d", [0]) * self.lines
        self.products = array("d", [0]) * (self.lines * self.lines)
        self.iterations = self.sampled = 0
        self.sampled_weight = self.weight = self.weight_squared = 0.0

    def grow(self, iterations: int) -> None:
        """Try the lines in more worlds, while other threads go on."""
        thread = native.release_gil()
        for _ in range(iterations):
            self._iterate()
        native.acquire_gil(thread)

    def drop(self, line: int) -> None:
        """Try it no more. Its figures then mean nothing."""
        self.is_dropped[line] = True

    def _iterate(self) -> None:
        weight = 0.0
        while not weight:
            weight = self._next_world()
        self.iterations += 1
        self.weight += weight
        self.weight_squared += weight * weight
        for line in range(self.lines):
            if self.is_dropped[line]:
                continue
            self.results[line] = self._play_out(line)
            self.sums[line] += weight * self.results[line]
            for other in range(line + 1):
                product = self.results[line] * self.results[other]
                self.products[line * self.lines + other] += weight * product

    def _next_world(self) -> float:
        """An unlikely world is mostly passed over, and weighs the more when it is not."""
        self.world_key = native.random_word(self.key, self.sampled)
        self.sampled += 1
        self.worlds.sample(self.world, self.world_key)
        weight = self.opponent_model.weight(
            self.world, self.worlds, native.random_word(self.world_key, 4)
        )
        self.sampled_weight += weight
        if self.opponent_model.count == 0:
            return 1.0
        admitted = min(max(0.5 * weight * self.sampled / self.sampled_weight, LEAST_ADMITTED), 1.0)
        return weight / admitted if native.random_share(self.world_key, 5) < admitted else 0.0

    def _play_out(self, line: int) -> float:
        """From -1 to 1. Each turn's value counts for part of the result, to lessen its noise."""
        self.state.copy_from(self.world)
        for index in range(line * self.longest, (line + 1) * self.longest):
            if not self.inference.choices.allows(self.state, self.actions[index]):
                break  # the line has ended, or an ambush or a raid has cut it short
            turns.play(self.state, self.actions[index])
        turn, result, left, decisions = self.world.turn, 0.0, 1.0, 0
        while self.state.step != codes.OVER:
            choice = 0
            if self.inference.look(self.state) > 1:
                if self.state.turn > turn:
                    turn, decisions = self.state.turn, 0
                    value = self.inference.value(self.state)
                    value = value if self.state.player == self.seat else -value
                    if turn - self.world.turn >= TURNS_AHEAD:
                        return result + left * value
                    result += left * (1 - TD_LAMBDA) * value
                    left *= TD_LAMBDA
                decisions += 1
                choice = self.inference.pick(
                    native.random_share(self.world_key, 64 * turn + decisions)
                )
            turns.play(self.state, self.inference.choices.actions[choice])
        return result + left * (
            (self.state.winner == self.seat) - (self.state.winner == 1 - self.seat)
        )

    def value(self, line: int) -> float:
        return self.sums[line] / self.weight

    def noise(self, line: int, other: int) -> float:
        """The standard error of the difference between two lines' values."""
        high, low = max(line, other), min(line, other)
        squares = self.products[high * (self.lines + 1)] + self.products[low * (self.lines + 1)]
        mean_square = (squares - 2 * self.products[high * self.lines + low]) / self.weight
        spread = max(mean_square - (self.value(line) - self.value(other)) ** 2, 0.0)
        worlds = self.weight * self.weight / self.weight_squared
        # A few worlds may agree by chance, so a made-up one that disagrees counts with them.
        return native.sqrt((spread * worlds + 0.1) / (worlds * worlds))
