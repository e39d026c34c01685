"""Network files, and the one that comes with the game."""

import math
from array import array
from collections.abc import Mapping
from functools import cache
from importlib import resources

from samurai_duel.cards.card_set import CardSet
from samurai_duel.common import checks
from samurai_duel.common.messages import InputError, Message
from samurai_duel.engine.rules import Rules
from samurai_duel.formats import tensors
from samurai_duel.formats.files import FilePath, read_bytes
from samurai_duel.formats.tensors import Tensor
from samurai_duel.network.model import BLOCK, MAX_LAYERS, MAX_WIDTH, Design, Network

FORMAT = 1
MAX_MEGABYTES = 64
SHIPPED = "standard.safetensors"


@cache
def shipped_network() -> Network:
    try:
        return parse_network(resources.files(__package__).joinpath(SHIPPED).read_bytes())
    except InputError as error:
        raise error.within(SHIPPED) from None


def read_network(path: FilePath) -> Network:
    try:
        return parse_network(read_bytes(path, MAX_MEGABYTES))
    except InputError as error:
        raise error.within(str(path)) from None


def parse_network(content: bytes) -> Network:
    description, found = tensors.unpack(content)
    checks.format_version(description.get("format"), FORMAT)
    if "checkpoint" in description:
        raise InputError(Message("This is a checkpoint of training, not the network beside it."))
    design = _read_design(description)
    shapes, weights = design.shapes(), array("f")
    if shapes != {name: tensor.shape for name, tensor in found.items()}:
        raise tensors.damaged()
    for name in shapes:
        weights += found[name].numbers
    if not math.isfinite(sum(weights)):
        raise tensors.damaged()
    return Network(design, weights)


def network_bytes(network: Network, training: Mapping[str, object]) -> bytes:
    """`training` says how it was made. It is for people, and is never read back."""
    parts, at = {}, 0
    for name, shape in network.design.shapes().items():
        parts[name] = Tensor(shape, network.weights[at : (at := at + math.prod(shape))])
    return tensors.pack(describe_design(network.design) | {"training": training}, parts)


def describe_design(design: Design) -> dict[str, object]:
    return {
        "format": FORMAT,
        "cards": design.cards.to_dict(),
        "rules": design.rules.to_dict(),
        "last_head_start": design.last_head_start,
        "widths": list(design.widths),
        "value_width": design.value_width,
    }


def _read_design(description: Mapping[str, object]) -> Design:
    cards = CardSet.from_dict(checks.required(description, "cards"))
    rules = Rules.from_dict(checks.required(description, "rules"))
    last = description.get("last_head_start")
    last = checks.whole_number("last_head_start", last, rules.head_start, rules.points_to_win - 1)
    listed = (
        *checks.items("widths", description.get("widths"), MAX_LAYERS),
        description.get("value_width"),
    )
    *widths, value_width = (checks.whole_number("widths", each, 1, MAX_WIDTH) for each in listed)
    if not widths or any(width % BLOCK for width in (*widths, value_width)):
        raise tensors.damaged()
    return Design(cards, rules, last, tuple(widths), value_width)
