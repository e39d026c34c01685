"""The general network as PyTorch trains it, on many sets at once."""

from array import array
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import pad, rms_norm
from torch.nn.utils.rnn import pad_sequence

from samurai_duel.network.card_features import Description, Named
from samurai_duel.network.general import CARD_SIZE, GeneralDesign, GeneralNetwork
from samurai_duel.network.matrices import EPSILON, Matrix
from samurai_duel.rl.training.ppo import Parameters

_WITHOUT_BIASES = ("trunk.", "value.0")  # theirs depend on the set
_GAINS = {"policy": 0.02, "value.1": 0.1, "biases": 0.1}  # a new network has no opinions yet
_HIDDEN_GAINS = {"zones": 0.3, "secrets": 0.3, "alone.1": 0.5, "in_deck.1": 0.5}


class Sets(NamedTuple):
    """`Description`s of sets with as many kinds, padded and stacked."""

    steps: Tensor
    owners: Tensor
    cards: Tensor
    decks: Tensor
    seats: Tensor
    actions: Tensor


class Folded(NamedTuple):
    """The weights that differ from set to set."""

    zones: Tensor
    biases: Sequence[Tensor]
    policy: Tensor
    secrets: Tensor


def stacked(design: GeneralDesign, sets: Sequence[Description], dtype: torch.dtype) -> Sets:
    def dense(rows: list[Named], names: Sequence[str]) -> Tensor:
        columns = {name: column for column, name in enumerate(names)}
        numbers = array("f", [0]) * (max(len(rows), 1) * len(names))
        for at, row in enumerate(rows):
            for name in row.keys() & columns:
                numbers[at * len(names) + columns[name]] = row[name]
        return torch.frombuffer(numbers, dtype=torch.float32).view(-1, len(names))

    owners = [torch.tensor([row or [0.0] for row in each.owners]).T for each in sets]
    parts = (
        pad_sequence([dense(each.steps, design.step_features) for each in sets], True),
        pad_sequence(owners, True).mT,
        torch.stack([dense(each.cards, design.card_features) for each in sets]),
        torch.tensor([each.decks for each in sets]),
        torch.tensor([each.seats for each in sets]),
    )
    actions = pad_sequence([torch.tensor(each.actions) for each in sets], True)
    return Sets._make([*(part.to(dtype) for part in parts), actions])


class GeneralModel:
    def __init__(self, design: GeneralDesign, seed: int) -> None:
        self.design = design
        self.parameters: dict[str, Tensor] = {}
        rng = torch.Generator().manual_seed(seed)
        for name, (rows, outputs) in design.shapes().items():
            has_biases = not name.startswith(_WITHOUT_BIASES)
            weights = torch.empty(rows - has_biases, outputs)
            gain = (_GAINS | _HIDDEN_GAINS).get(name, 1.0)
            self.parameters[name] = weights.normal_(0, gain / len(weights) ** 0.5, generator=rng)
            if has_biases:
                self.parameters[f"{name}.bias"] = torch.zeros(outputs)
        self.hidden_layers = [name for name in design.shapes() if name not in _GAINS]

    def fold(self, weights: Parameters, sets: Sets) -> Folded:
        def through(name: str, *inputs: Tensor) -> Tensor:
            given = torch.cat(inputs, 2) if len(inputs) > 1 else inputs[0]
            sums = torch.addmm(weights[f"{name}.bias"], given.flatten(0, 1), weights[name])
            return sums.unflatten(0, given.shape[:2])

        def block(name: str, *inputs: Tensor) -> Tensor:
            return through(f"{name}.1", through(f"{name}.0", *inputs).relu())

        design, count = self.design, len(sets.cards)
        normalised = partial(rms_norm, normalized_shape=(design.card_width,), eps=EPSILON)
        cards = through("card", sets.cards, sets.owners @ through("step", sets.steps).relu())
        cards = cards + block("alone", normalised(cards))
        normal = normalised(cards)
        each_deck = sets.decks @ normal
        beside, against = sets.seats @ each_deck, sets.seats.flip(2) @ each_deck
        cards = normalised(cards + block("in_deck", normal, beside, against)) * CARD_SIZE
        embeddings = through("embedding", cards)
        biases = through("biases", (sets.decks @ cards).mean(1, keepdim=True))
        roles = through("roles", pad(embeddings, (0, 0, 0, 1))).view(-1, design.card_width)
        firsts = torch.arange(0, len(roles), len(roles) // count)[:, None]
        card, target = ((each + firsts).flatten() for each in sets.actions.unbind(2))
        actions = (roles.index_select(0, card) + roles.index_select(0, target)).relu_()
        return Folded(
            through("zones", embeddings).view(count, -1, design.widths[0]),
            biases.split([*design.widths, design.value_width], 2),
            through("policy", actions.view(count, -1, design.card_width)),
            through("secrets", embeddings).view(count, -1, design.value_width),
        )

    def run(
        self, sets: Sets, weights: Parameters, inputs: Sequence[Tensor]
    ) -> tuple[Tensor, Tensor]:
        """Each action's logit and the mover's value, from inputs by set and then by decision."""
        folded, (hidden, zones, secrets) = self.fold(weights, sets), inputs
        for number, biases in enumerate(folded.biases[:-1]):
            hidden = (hidden @ weights[f"trunk.{number}"]).add_(biases)
            if number == 0:
                hidden = hidden.baddbmm_(zones, folded.zones)
            hidden = hidden.relu_()
        judged = (hidden @ weights["value.0"]).add_(folded.biases[-1])
        judged = judged.baddbmm_(secrets, folded.secrets).relu_()
        value = (judged * weights["value.1"][:, 0]).float().sum(2) + weights["value.1.bias"]
        return hidden @ folded.policy.mT, value.tanh()

    def plain_weights(self, weights: Parameters, folded: Folded, at: int, actions: int) -> Tensor:
        """Those of one set's `Network`."""
        parts = []
        for number, biases in enumerate(folded.biases[:-1]):
            zones = [folded.zones[at]] if number == 0 else []
            parts += [weights[f"trunk.{number}"], *zones, biases[at]]
        parts += [pad(folded.policy[at, :actions], (0, 1)), weights["value.0"], folded.secrets[at]]
        parts += [folded.biases[-1][at], weights["value.1"], weights["value.1.bias"]]
        return torch.cat([part.flatten() for part in parts])

    def load(self, network: GeneralNetwork) -> None:
        for name, (width, numbers) in network.layers.items():
            whole = torch.tensor(numbers).view(-1, width)
            self.parameters[name].copy_(whole[: len(self.parameters[name])])
            if f"{name}.bias" in self.parameters:
                self.parameters[f"{name}.bias"].copy_(whole[-1])

    def network(self) -> GeneralNetwork:
        layers = {}
        for name, (_, outputs) in self.design.shapes().items():
            parts = (self.parameters.get(each) for each in (name, f"{name}.bias"))
            whole = torch.vstack([part for part in parts if part is not None])
            rounded = whole.bfloat16().float()  # as it was trained
            layers[name] = Matrix(outputs, array("f", rounded.numpy().tobytes()))
        return GeneralNetwork(self.design, layers)
