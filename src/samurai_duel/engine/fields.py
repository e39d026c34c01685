"""A state's fields taken all at once. Stand-ins for fields.h, and never compiled."""

from array import array
from collections.abc import MutableSequence
from functools import cache
from itertools import islice
from typing import Any


@cache
def _listed(state_class: type) -> list[tuple[str, type, int]]:
    """Each field's name, type and length. A list has two entries, unless it is annotated."""
    return [
        (name, kind, 1)
        if kind in (int, bool)
        else (name, list, getattr(kind, "__metadata__", [2])[0])
        for name, kind in state_class.__annotations__.items()
    ]


def _flat(state: Any) -> "array[int]":
    words = array("Q")
    for name, kind, _ in _listed(state.__class__):
        words.extend(getattr(state, name) if kind is list else [getattr(state, name)])
    return words


def zero(state: Any) -> None:
    for name, kind, length in _listed(state.__class__):
        setattr(state, name, [0] * length if kind is list else kind())


def copy(state: Any, other: Any) -> None:
    for name, kind, _ in _listed(state.__class__):
        setattr(state, name, kind(getattr(other, name)))


def row_words(state: Any) -> int:
    return sum(length for _, _, length in _listed(state.__class__))


def store(state: Any, rows: MutableSequence[int], row: int) -> None:
    words = _flat(state)
    rows[row * len(words) : (row + 1) * len(words)] = words


def load(state: Any, rows: MutableSequence[int], row: int) -> None:
    length = row_words(state)
    words = iter(rows[row * length : (row + 1) * length])
    for name, kind, length in _listed(state.__class__):
        setattr(state, name, list(islice(words, length)) if kind is list else kind(next(words)))


def digest(state: Any) -> int:
    return hash(_flat(state).tobytes())
