"""A trained network, and the games that it knows."""

import math
from array import array
from dataclasses import dataclass, field, replace
from itertools import pairwise

from samurai_duel.cards.card_set import CardSet
from samurai_duel.engine.layout import Layout, layout_of
from samurai_duel.engine.rules import Rules
from samurai_duel.network.features import Features

BLOCK = 64  # every layer's width is a multiple of this
MAX_WIDTH = 1024
MAX_LAYERS = 8

Shapes = dict[str, tuple[int, ...]]


@dataclass(frozen=True)
class Design:
    """It knows every head start from that of `rules` up to `last_head_start`."""

    cards: CardSet
    rules: Rules
    last_head_start: int
    widths: tuple[int, ...]
    value_width: int

    def shapes(self) -> Shapes:
        """Each tensor, in the order of the weights. Its last row, or column, has the biases."""
        layout = layout_of(self.cards, self.rules)
        features, last = Features(layout), self.widths[-1]
        sizes = enumerate(pairwise((features.size, *self.widths)))
        return {
            **{f"trunk.{number}": (inputs + 1, outputs) for number, (inputs, outputs) in sizes},
            "policy": (len(layout.notation.names), last + 1),
            "value.0": (last + features.secrets + 1, self.value_width),
            "value.1": (1, self.value_width + 1),
        }

    @property
    def size(self) -> int:
        return sum(map(math.prod, self.shapes().values()))

    def knows(self, layout: Layout) -> bool:
        """Names and emblems play no part."""
        rules = layout.rules
        return (
            self.rules.head_start <= rules.head_start <= self.last_head_start
            and replace(rules, head_start=0) == replace(self.rules, head_start=0)
            and _playing_values(layout.cards) == _playing_values(self.cards)
        )


@dataclass(frozen=True, eq=False)
class Network:
    design: Design
    weights: "array[float]" = field(repr=False)

    def __post_init__(self) -> None:
        if self.weights.typecode != "f" or len(self.weights) != self.design.size:
            raise ValueError("The weights don't fit the design.")  # compiled code won't look


def _playing_values(cards: CardSet) -> list[tuple[object, ...]]:
    return [
        (card.type, card.copies, card.cost, card.power, card.defence, card.abilities)
        for card in cards
    ]
