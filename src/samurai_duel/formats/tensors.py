"""Named arrays of numbers with a description, in the safetensors layout. Nothing in it is code.

That is eight bytes with the header's length, the header as JSON, and then the numbers.
"""

import hashlib
import json
import math
import sys
from array import array
from collections.abc import Mapping
from typing import Any, NamedTuple

from samurai_duel.common import checks
from samurai_duel.common.messages import InputError, Message

_KEY = "samurai-duel"
_MAX_HEADER = 2**20
_TYPECODES = {"F32": "f", "I8": "b"}


class Tensor(NamedTuple):
    shape: tuple[int, ...]
    numbers: "array[Any]"


def pack(description: Mapping[str, object], tensors: Mapping[str, Tensor]) -> bytes:
    header: dict[str, object] = {}
    body = bytearray()
    for name, (shape, numbers) in sorted(tensors.items()):
        start = len(body)
        body += _little_endian(numbers)
        dtype = next(each for each, code in _TYPECODES.items() if code == numbers.typecode)
        header[name] = {"dtype": dtype, "shape": shape, "data_offsets": [start, len(body)]}
    described = json.dumps(description)
    header["__metadata__"] = {_KEY: described, "sha256": _digest(described, tensors)}
    text = json.dumps(header).encode()
    text += b" " * (-len(text) % 8)
    return len(text).to_bytes(8, "little") + text + body


def unpack(content: bytes) -> tuple[Mapping[str, object], dict[str, Tensor]]:
    length = int.from_bytes(content[:8], "little")
    if length > _MAX_HEADER or content[8:9] != b"{":
        raise InputError(Message("This is not a network file. samurai train makes them."))
    try:
        header = json.loads(content[8 : 8 + length])
        notes, body = header.pop("__metadata__"), memoryview(content)[8 + length :]
        if _KEY not in notes:
            raise InputError(Message("This is not a network file. samurai train makes them."))
        sizes = (_empty(entry).itemsize * math.prod(_shape(entry)) for entry in header.values())
        if sum(sizes) != len(body):
            raise damaged()
        tensors = {name: _tensor(entry, body) for name, entry in header.items()}
        if notes["sha256"] != _digest(notes[_KEY], tensors):
            raise damaged()
        return checks.table(_KEY, json.loads(notes[_KEY])), tensors
    except InputError:
        raise
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise damaged() from None


def damaged() -> InputError:
    return InputError(Message("The file is damaged or cut short. Copy it or train it again."))


def _shape(entry: Any) -> tuple[int, ...]:
    shape = tuple(entry["shape"])
    if len(shape) > 2:
        raise damaged()
    if not all(type(length) is int and length > 0 for length in shape):
        raise damaged()
    return shape


def _empty(entry: Any) -> "array[Any]":
    return array(_TYPECODES[entry["dtype"]])


def _tensor(entry: Any, body: memoryview) -> Tensor:
    shape, (start, stop) = _shape(entry), entry["data_offsets"]
    numbers = _empty(entry)
    numbers.frombytes(body[start:stop])
    if len(numbers) != math.prod(shape):
        raise damaged()
    return Tensor(shape, _little_endian(numbers))


def _digest(description: str, tensors: Mapping[str, Tensor]) -> str:
    digest = hashlib.sha256(description.encode())
    for _, tensor in sorted(tensors.items()):
        digest.update(_little_endian(tensor.numbers))
    return digest.hexdigest()


def _little_endian(numbers: "array[float]") -> "array[float]":
    if sys.byteorder == "big":
        numbers = array(numbers.typecode, numbers)
        numbers.byteswap()
    return numbers
