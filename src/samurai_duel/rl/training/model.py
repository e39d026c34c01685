"""The network as PyTorch trains it. `network/inference.py` runs the same sums for play."""

from array import array

import numpy as np
import torch
from torch import Tensor

from samurai_duel.network.model import Design, Network
from samurai_duel.rl.encoding import Numbers

_LEAST_SPREAD = 0.3  # so that a rare feature isn't blown up
_GAINS = {"policy": 0.01, "value.1": 0.1}  # a new network has no opinions yet


class Model:
    """It learns as if each feature were standardised by `sample`, which costs nothing in play."""

    def __init__(self, design: Design, sample: Numbers, seed: int) -> None:
        self.design = design
        self.parameters: dict[str, Tensor] = {}
        chance = torch.Generator().manual_seed(seed)
        for name, shape in design.shapes().items():
            inputs, outputs = shape[::-1] if name in _GAINS else shape
            weights = torch.empty(inputs - 1, outputs)
            torch.nn.init.orthogonal_(weights, _GAINS.get(name, 1.0), chance)
            self.parameters[name] = weights.requires_grad_()
            self.parameters[f"{name}.bias"] = torch.zeros(outputs, requires_grad=True)
        self.hidden_layers = [name for name in design.shapes() if name not in _GAINS]
        self._features = len(self.parameters["trunk.0"])
        seen = sample[:, : self._features]
        self._mean = torch.from_numpy(seen.mean(0))
        self._scale = torch.from_numpy(1 / np.maximum(seen.std(0), _LEAST_SPREAD))[:, None]

    def __call__(self, inputs: Tensor) -> tuple[Tensor, Tensor]:
        """Each action's logit, and the value for the mover."""
        hidden, secrets = inputs[:, : self._features], inputs[:, self._features :]
        for number in range(len(self.design.widths)):
            hidden = self._through(f"trunk.{number}", hidden).relu_()
        judged = self._through("value.0", torch.cat([hidden, secrets], 1)).relu_()
        return self._through("policy", hidden), self._through("value.1", judged)[:, 0].tanh()

    def _through(self, name: str, inputs: Tensor) -> Tensor:
        weights, biases = self._layer(name)
        return torch.addmm(biases, inputs, weights)

    def _layer(self, name: str) -> tuple[Tensor, Tensor]:
        weights, biases = self.parameters[name], self.parameters[f"{name}.bias"]
        if name == "trunk.0":
            weights = weights * self._scale
            biases = biases - self._mean @ weights
        return weights, biases

    def network(self) -> Network:
        numbers = array("f")
        for name in self.design.shapes():
            whole = torch.vstack(self._layer(name)).detach()
            numbers.frombytes((whole.T if name in _GAINS else whole).numpy().tobytes())
        return Network(self.design, numbers)
