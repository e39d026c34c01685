"""Network files, and the two that come with the game."""

import math
from array import array
from collections.abc import Mapping
from dataclasses import asdict
from functools import cache
from importlib import resources
from typing import cast

from samurai_duel.cards.card_set import CardSet
from samurai_duel.common import checks
from samurai_duel.common.messages import InputError, Message
from samurai_duel.engine.rules import Rules
from samurai_duel.formats import tensors
from samurai_duel.formats.files import FilePath, read_bytes
from samurai_duel.formats.tensors import Tensor
from samurai_duel.network.general import GeneralDesign, GeneralNetwork
from samurai_duel.network.matrices import Matrix, scaled
from samurai_duel.network.model import BLOCK, MAX_LAYERS, MAX_WIDTH, Design, Network, Shapes

FORMAT = 2  # a network that format 1 can hold is still written in that
MAX_MEGABYTES = 64
_MAX_FEATURES = 4096
_LEVELS = 127  # a general network's weights are stored as whole units, from minus this to this

AnyNetwork = Network | GeneralNetwork


@cache
def shipped_network() -> Network:
    """The standard deck's."""
    return cast(Network, _shipped("standard.safetensors"))


@cache
def general_network() -> GeneralNetwork:
    return cast(GeneralNetwork, _shipped("general.safetensors"))


def _shipped(name: str) -> AnyNetwork:
    try:
        return parse_network(resources.files(__package__).joinpath(name).read_bytes())
    except InputError as error:
        raise error.within(name) from None


def read_network(path: FilePath) -> AnyNetwork:
    try:
        return parse_network(read_bytes(path, MAX_MEGABYTES))
    except InputError as error:
        raise error.within(str(path)) from None


def parse_network(content: bytes) -> AnyNetwork:
    description, found = tensors.unpack(content)
    checks.format_version(description.get("format"), FORMAT)
    if "checkpoint" in description:
        raise InputError(Message("This is a checkpoint of training, not the network beside it."))
    if "card_features" in description:
        return _read_general(description, found)
    design, weights = _read_design(description), array("f")
    _check(shapes := design.shapes(), "f", found)
    for name in shapes:
        weights += found[name].numbers
    if not math.isfinite(sum(weights)):
        raise tensors.damaged()
    return Network(design, weights)


def _read_general(description: Mapping[str, object], found: Mapping[str, Tensor]) -> GeneralNetwork:
    design, layers = _read_general_design(description), {}
    _check(design.shapes(), "b", found)
    units = checks.table("units", description.get("units"))
    for name, ((_, width), counts) in found.items():
        unit = units.get(name)
        if not (isinstance(unit, float) and 0 < unit < 1):
            raise tensors.damaged()
        layers[name] = scaled(Matrix(width, array("f", counts)), unit)
    return GeneralNetwork(design, layers)


def _check(shapes: Shapes, typecode: str, found: Mapping[str, Tensor]) -> None:
    wanted = {name: (shape, typecode) for name, shape in shapes.items()}
    if wanted != {name: (each.shape, each.numbers.typecode) for name, each in found.items()}:
        raise tensors.damaged()


def network_bytes(network: AnyNetwork, training: Mapping[str, object]) -> bytes:
    """`training` says how it was made. It is for people, and playing never reads it."""
    description = describe_design(network.design) | {"training": training}
    parts, units, at = {}, {}, 0
    for name, shape in network.design.shapes().items():
        if isinstance(network, Network):
            parts[name] = Tensor(shape, network.weights[at : (at := at + math.prod(shape))])
        else:
            numbers = network.layers[name].numbers
            unit = units[name] = (max(map(abs, numbers)) or 1.0) / _LEVELS
            parts[name] = Tensor(shape, array("b", [round(each / unit) for each in numbers]))
    return tensors.pack(description | ({"units": units} if units else {}), parts)


def describe_design(design: Design | GeneralDesign) -> dict[str, object]:
    if isinstance(design, GeneralDesign):
        return {"format": 2} | asdict(design)
    described = {
        "format": 1,
        "cards": design.cards.to_dict(),
        "rules": design.rules.to_dict(),
        "last_head_start": design.last_head_start,
        "widths": list(design.widths),
        "value_width": design.value_width,
    }
    return described | ({"format": 2, "from_general": True} if design.is_from_general else {})


def _read_design(description: Mapping[str, object]) -> Design:
    cards = CardSet.from_dict(checks.required(description, "cards"))
    rules = Rules.from_dict(checks.required(description, "rules"))
    last = description.get("last_head_start")
    last = checks.whole_number("last_head_start", last, rules.head_start, rules.points_to_win - 1)
    is_from_general = description.get("from_general") is True
    return Design(cards, rules, last, *_read_widths(description), is_from_general)


def _read_general_design(description: Mapping[str, object]) -> GeneralDesign:
    steps, cards = (
        tuple(map(str, checks.items(key, description.get(key), _MAX_FEATURES)))
        for key in ("step_features", "card_features")
    )
    wide, small = (
        checks.whole_number(key, description.get(key), 1, MAX_WIDTH)
        for key in ("card_width", "embedding")
    )
    if not (steps and cards):
        raise tensors.damaged()
    return GeneralDesign(steps, cards, wide, small, *_read_widths(description))


def _read_widths(description: Mapping[str, object]) -> tuple[tuple[int, ...], int]:
    listed = (
        *checks.items("widths", description.get("widths"), MAX_LAYERS),
        description.get("value_width"),
    )
    *widths, value_width = (checks.whole_number("widths", each, 1, MAX_WIDTH) for each in listed)
    if not widths or any(width % BLOCK for width in (*widths, value_width)):
        raise tensors.damaged()
    return tuple(widths), value_width
