"""A network at work: what it would play in a state, and who it expects to win. One for a thread."""

from array import array
from itertools import pairwise

from samurai_duel.engine import codes, native
from samurai_duel.engine.layout import Layout
from samurai_duel.engine.legal import Choices
from samurai_duel.engine.state import State
from samurai_duel.network import layers
from samurai_duel.network.model import Network


class Inference:
    """`numbers` has the features, each layer's sums, the secrets, and the value's layer."""

    def __init__(self, network: Network, layout: Layout) -> None:
        design = network.design
        self.network = network
        self.layout = layout
        self.features = design.features_for(layout)
        self.choices = Choices()
        self.chances: list[float]  # of each of the choices
        native.allocate(self, b"chances", codes.MAX_ACTIONS)
        widths = [self.features.size, *design.widths]
        self.widths = array("i", widths)
        self.depth = len(design.widths)
        self.last_width = design.widths[self.depth - 1]
        self.value_width = design.value_width
        self.secrets_at = self.features.size + sum(design.widths)
        self.scratch = array("f", [0]) * (
            self.secrets_at + self.features.secrets + self.value_width
        )
        self.features.bind(self.scratch)
        self.numbers = layers.floats(self.scratch)
        self.weights = layers.floats(network.weights)
        self.policy_at = sum([(inputs + 1) * outputs for inputs, outputs in pairwise(widths)])
        self.value_at = self.policy_at + len(layout.notation.names) * (self.last_width + 1)

    def look(self, state: State) -> int:
        """Fill `choices` and `chances` from what the mover can see, and say how many there are."""
        count = self.choices.fill(state)
        self.chances[0] = 1.0
        if count > 1:
            self._run_trunk(state)
            self._run_policy()
        return count

    def _run_trunk(self, state: State) -> None:
        self.features.write(state, 0)
        at = source = 0
        for layer in range(self.depth):
            inputs, outputs = self.widths[layer], self.widths[layer + 1]
            layers.layer(self.weights, at, self.numbers, source, inputs, source + inputs, outputs)
            at += (inputs + 1) * outputs
            source += inputs

    def _run_policy(self) -> None:
        source = self.secrets_at - self.last_width
        highest = total = 0.0
        for index in range(self.choices.length):
            at = self.policy_at + self.choices.actions[index] * (self.last_width + 1)
            logit = layers.neuron(self.weights, at, self.numbers, source, self.last_width)
            self.chances[index] = logit = _bounded(logit)
            highest = logit if index == 0 else max(highest, logit)
        for index in range(self.choices.length):
            self.chances[index] = native.exp(self.chances[index] - highest)
            total += self.chances[index]
        for index in range(self.choices.length):
            self.chances[index] /= total

    def value(self, state: State) -> float:
        """From -1 to 1, for the mover in this whole state, which `look` found a choice in."""
        self.features.write_secrets(state, self.secrets_at)
        inputs, width = self.last_width + self.features.secrets, self.value_width
        source, to = self.secrets_at - self.last_width, self.secrets_at + self.features.secrets
        layers.layer(self.weights, self.value_at, self.numbers, source, inputs, to, width)
        at = self.value_at + (inputs + 1) * width
        return native.tanh(_bounded(layers.neuron(self.weights, at, self.numbers, to, width)))

    def inputs(self, state: State) -> tuple["array[float]", "array[float]"]:
        """The features and the secrets."""
        self.features.write(state, 0)
        self.features.write_secrets(state, self.secrets_at)
        secrets = self.scratch[self.secrets_at : self.secrets_at + self.features.secrets]
        return self.scratch[: self.features.size], secrets

    def pick(self, point: float) -> int:
        """Which of the choices lies at this point, from 0 to 1, along the chances."""
        index = 0
        while index + 1 < self.choices.length and point >= self.chances[index]:
            point -= self.chances[index]
            index += 1
        return index

    def choose(self, state: State, point: float) -> int:
        self.look(state)
        return self.choices.actions[self.pick(point)]

    def policy(self, state: State) -> dict[int, float]:
        found = {}
        for index in range(self.look(state)):
            found[self.choices.actions[index]] = self.chances[index]
        return found


def _bounded(number: float) -> float:
    """Weights from a file may overflow, and a NaN fails both comparisons."""
    return number if -300 < number < 300 else 300.0 if number > 0 else -300.0
