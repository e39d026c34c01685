"""A trained network, and the games that it knows."""

import math
from array import array
from dataclasses import dataclass, field, replace
from itertools import pairwise

from samurai_duel.cards.card_set import CardSet
from samurai_duel.engine.layout import Layout, layout_of
from samurai_duel.engine.notation import notation_of
from samurai_duel.engine.rules import Rules
from samurai_duel.network.features import Features
from samurai_duel.network.general_features import SIZES, GeneralFeatures

BLOCK = 64  # every layer's width is a multiple of this
MAX_WIDTH = 1024
MAX_LAYERS = 8
GLOBALS, ZONES, SECRETS = SIZES

Shapes = dict[str, tuple[int, ...]]


@dataclass(frozen=True)
class Design:
    """It knows every head start from that of `rules` up to `last_head_start`."""

    cards: CardSet
    rules: Rules
    last_head_start: int
    widths: tuple[int, ...]
    value_width: int
    is_from_general: bool = False

    def features_for(self, layout: Layout) -> Features:
        return GeneralFeatures(layout) if self.is_from_general else Features(layout)

    def shapes(self) -> Shapes:
        """Each tensor, in the order of the weights. Its last row, or column, has the biases."""
        if self.is_from_general:
            inputs, secrets = GLOBALS + ZONES * len(self.cards), SECRETS * len(self.cards)
        else:
            features = Features(layout_of(self.cards, self.rules))
            inputs, secrets = features.size, features.secrets
        sizes, last = enumerate(pairwise((inputs, *self.widths))), self.widths[-1]
        return {
            **{f"trunk.{number}": (rows + 1, outputs) for number, (rows, outputs) in sizes},
            "policy": (len(notation_of(self.cards).names), last + 1),
            "value.0": (last + secrets + 1, self.value_width),
            "value.1": (1, self.value_width + 1),
        }

    @property
    def size(self) -> int:
        return sum(map(math.prod, self.shapes().values()))

    def knows(self, layout: Layout) -> bool:
        """Names and emblems play no part. Nor do seats, to one from the general network."""
        rules, known = layout.rules, [playing_values(self.cards)]
        if self.is_from_general:
            known.append(playing_values(self.cards, swapped=True))
        return (
            self.rules.head_start <= rules.head_start <= self.last_head_start
            and replace(rules, head_start=0) == replace(self.rules, head_start=0)
            and playing_values(layout.cards) in known
        )


@dataclass(frozen=True, eq=False)
class Network:
    design: Design
    weights: "array[float]" = field(repr=False)

    def __post_init__(self) -> None:
        if self.weights.typecode != "f" or len(self.weights) != self.design.size:
            raise ValueError("The weights don't fit the design.")  # compiled code won't look


def playing_values(cards: CardSet, swapped: bool = False) -> list[tuple[object, ...]]:
    step = -1 if swapped else 1
    return [
        (card.type, card.copies[::step], card.cost, card.power, card.defence, card.abilities)
        for card in cards
    ]
