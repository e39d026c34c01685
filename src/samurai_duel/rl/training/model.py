"""A network for one card set, as PyTorch trains it. `network/inference.py` runs the same sums."""

from array import array
from collections.abc import Sequence

import torch
from torch import Tensor

from samurai_duel.network.model import Design, Network
from samurai_duel.rl.training.ppo import Parameters

_LEAST_SPREAD = 0.3  # so that a rare feature isn't blown up
_GAINS = {"policy": 0.01, "value.1": 0.1}  # a new network has no opinions yet


class Model:
    def __init__(self, design: Design, seed: int) -> None:
        self.design = design
        self.parameters: dict[str, Tensor] = {}
        rng = torch.Generator().manual_seed(seed)
        for name, shape in design.shapes().items():
            inputs, outputs = shape[::-1] if name in _GAINS else shape
            weights = torch.empty(inputs - 1, outputs)
            torch.nn.init.orthogonal_(weights, _GAINS.get(name, 1.0), rng)
            self.parameters[name] = weights
            self.parameters[f"{name}.bias"] = torch.zeros(outputs)
        self.hidden_layers = [name for name in design.shapes() if name not in _GAINS]
        self.features = len(self.parameters["trunk.0"])
        self.secrets = len(self.parameters["value.0"]) - design.widths[-1]
        self._mean, self._scale = torch.zeros(self.features), torch.ones(self.features, 1)

    def standardise(self, sample: Tensor) -> None:
        """Learn as if each feature were standardised, which costs nothing in play."""
        self._mean = sample.mean(0)
        self._scale = 1 / sample.std(0).clamp(min=_LEAST_SPREAD)[:, None]

    def load(self, network: Network) -> None:
        shapes = self.design.shapes()
        parts = torch.tensor(network.weights).split(
            [rows * width for rows, width in shapes.values()]
        )
        for (name, shape), part in zip(shapes.items(), parts, strict=True):
            whole = part.view(shape).T if name in _GAINS else part.view(shape)
            self.parameters[name].copy_(whole[:-1])
            self.parameters[f"{name}.bias"].copy_(whole[-1])

    def run(self, weights: Parameters, inputs: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
        """Each action's logit and the value for the mover, from features and secrets."""

        def through(name: str, given: Tensor) -> Tensor:
            matrix, biases = self._layer(weights, name)
            return (given @ matrix).add_(biases)

        hidden, secrets = inputs
        for number in range(len(self.design.widths)):
            hidden = through(f"trunk.{number}", hidden).relu_()
        judged = through("value.0", torch.cat([hidden, secrets], -1)).relu_()
        return through("policy", hidden), through("value.1", judged)[..., 0].float().tanh()

    def _layer(self, weights: Parameters, name: str) -> tuple[Tensor, Tensor]:
        matrix, biases = weights[name], weights[f"{name}.bias"]
        if name != "trunk.0":
            return matrix, biases
        scaled = matrix * self._scale
        return scaled.to(matrix.dtype), (biases - self._mean @ scaled).to(matrix.dtype)

    def network(self) -> Network:
        numbers = array("f")
        for name in self.design.shapes():
            whole = torch.vstack(self._layer(self.parameters, name))
            numbers.frombytes((whole.T if name in _GAINS else whole).numpy().tobytes())
        return Network(self.design, numbers)
