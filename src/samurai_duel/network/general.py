"""The general network, which reads cards, and is folded into a plain one for each card set.

It embeds each card, in the light of both decks. A zone's input is then the sum of its cards'
embeddings through that zone's matrix, and an action's weights come from its cards' embeddings.
So for one set, all that can be multiplied out once. `rl/training/general_model.py` is its twin.
"""

from array import array
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from samurai_duel.cards.card_set import CardSet
from samurai_duel.engine.rules import Rules
from samurai_duel.network import card_features
from samurai_duel.network.card_features import Named
from samurai_duel.network.matrices import (
    Matrix,
    added,
    from_rows,
    normalised,
    product,
    relu,
    side_by_side,
    some_rows,
)
from samurai_duel.network.model import GLOBALS, SECRETS, ZONES, Design, Network, Shapes

CARD_SIZE = 0.2  # the root mean square of a card's numbers. A zone adds many of them up


@dataclass(frozen=True)
class GeneralDesign:
    step_features: tuple[str, ...]
    card_features: tuple[str, ...]
    card_width: int
    embedding: int
    widths: tuple[int, ...]
    value_width: int

    def shapes(self) -> Shapes:
        """A shape's first number counts the inputs, and one more if the layer has biases."""
        wide, small, last = self.card_width, self.embedding, self.widths[-1]
        sizes = enumerate(pairwise((GLOBALS, *self.widths)))
        return {
            "step": (len(self.step_features) + 1, wide),
            "card": (len(self.card_features) + wide + 1, wide),
            "alone.0": (wide + 1, wide),
            "alone.1": (wide + 1, wide),
            "in_deck.0": (3 * wide + 1, wide),
            "in_deck.1": (wide + 1, wide),
            "embedding": (wide + 1, small),
            "zones": (small + 1, ZONES * self.widths[0]),
            "secrets": (small + 1, SECRETS * self.value_width),
            "roles": (small + 1, card_features.ROLES * wide),
            "biases": (wide + 1, sum(self.widths) + self.value_width),
            **{f"trunk.{number}": shape for number, shape in sizes},
            "policy": (wide + 1, last),
            "value.0": (last, self.value_width),
            "value.1": (self.value_width + 1, 1),
        }

    def folded(self, cards: CardSet, rules: Rules) -> Design:
        """It knows every head start."""
        first, last = replace(rules, head_start=0), rules.points_to_win - 1
        return Design(cards, first, last, self.widths, self.value_width, is_from_general=True)


@dataclass(frozen=True, eq=False)
class GeneralNetwork:
    design: GeneralDesign
    layers: Mapping[str, Matrix] = field(repr=False)

    def fold(self, cards: CardSet, rules: Rules) -> Network:
        design, layers = self.design, self.layers
        described = card_features.describe(cards, rules)
        embeddings, context = self._embed(described)
        biases = product(context, layers["biases"]).numbers
        weights, at = array("f"), 0
        for number, width in enumerate(design.widths):
            weights += layers[f"trunk.{number}"].numbers
            if number == 0:
                weights += product(embeddings, layers["zones"]).numbers
            weights += biases[at : (at := at + width)]
        with_no_card = Matrix(design.embedding, embeddings.numbers + _zeros(design.embedding))
        roles = Matrix(design.card_width, product(with_no_card, layers["roles"]).numbers)
        policy = product(
            relu(added(*(some_rows(roles, each) for each in zip(*described.actions, strict=True)))),
            layers["policy"],
        )
        weights += side_by_side(policy, Matrix(1, _zeros(len(described.actions)))).numbers
        weights += layers["value.0"].numbers + product(embeddings, layers["secrets"]).numbers
        weights += biases[at:] + layers["value.1"].numbers
        return Network(design.folded(cards, rules), weights)

    def _embed(self, described: card_features.Description) -> tuple[Matrix, Matrix]:
        """A row for each card, and one for the whole set."""
        design, kinds = self.design, len(described.cards)
        summed = Matrix(design.card_width, _zeros(kinds * design.card_width))
        if described.steps:
            steps = relu(
                product(_dense(described.steps, design.step_features), self.layers["step"])
            )
            summed = product(from_rows(len(described.steps), described.owners), steps)
        given = side_by_side(_dense(described.cards, design.card_features), summed)
        cards = product(given, self.layers["card"])
        cards = added(cards, self._block("alone", normalised(cards, 1)))
        decks, normal = from_rows(kinds, described.decks), normalised(cards, 1)
        each_deck = product(decks, normal)
        beside = product(from_rows(2, described.seats), each_deck)
        against = product(from_rows(2, map(reversed, described.seats)), each_deck)
        cards = added(cards, self._block("in_deck", side_by_side(normal, beside, against)))
        cards = normalised(cards, CARD_SIZE)
        context = product(from_rows(2, [[0.5, 0.5]]), product(decks, cards))
        return product(cards, self.layers["embedding"]), context

    def _block(self, name: str, inputs: Matrix) -> Matrix:
        return product(relu(product(inputs, self.layers[f"{name}.0"])), self.layers[f"{name}.1"])


def _dense(rows: Sequence[Named], names: Sequence[str]) -> Matrix:
    return from_rows(len(names), ([row.get(name, 0) for name in names] for row in rows))


def _zeros(count: int) -> "array[float]":
    return array("f", [0]) * count
