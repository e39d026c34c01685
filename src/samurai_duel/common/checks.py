"""Checks on plain data from outside. Each gives the value back, or raises `InputError`."""

import operator
import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any, SupportsIndex

from samurai_duel.common import spelling
from samurai_duel.common.messages import InputError, Message, not_one_of, shown


def as_integer(value: object) -> int | None:
    """A plain integer for anything that is one, NumPy's included, but not for True or 2.0."""
    if type(value) is int:
        return value
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        return None
    try:
        return operator.index(value)
    except TypeError:  # an array has the method whatever its shape
        return None


def as_written(value: object) -> object:
    """An integer for one as people write it, 2.0, "2" or "۲", and anything else as it is."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not isinstance(value, str):
        return value
    typed = spelling.typed_number(re.sub(r"^\+|[.,٫]0+$", "", spelling.fold(value[:200])))
    return value if typed is None else typed


def whole_number(what: Message | str, value: object, low: int, high: int) -> int:
    number = as_integer(value)
    if number is None or not low <= number <= high:
        raise InputError(
            Message(
                "{what} must be a whole number from {low} to {high}, not {value}.",
                what=what,
                low=low,
                high=high,
                value=shown(value),
            )
        )
    return number


def seat(what: str, value: object) -> int:
    return whole_number(what, value, 0, 1)


def word(what: Message | str, value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise InputError(not_one_of(what, value, choices))
    return value


def table(what: Message | str, value: object) -> Mapping[Any, object]:
    if not isinstance(value, Mapping):
        raise InputError(
            Message(
                "{what} must be a table of keys and values, not {value}.",
                what=what,
                value=shown(value),
            )
        )
    return value


def mapping_of(what: Message | str, value: object, keys: Collection[str]) -> Mapping[str, object]:
    """A table that has no key but these."""
    entries = table(what, value)
    for key in entries:
        word(Message("A key"), key, keys)
    return entries


def required(entries: Mapping[str, object], key: str, title: Message | None = None) -> object:
    if entries.get(key) is None:
        raise InputError(Message("{what} is missing.", what=title or key))
    return entries[key]


def items(what: str, value: object, most: int) -> Sequence[object]:
    if not isinstance(value, list | tuple):
        raise InputError(
            Message("{what} must be a list, not {value}.", what=what, value=shown(value))
        )
    if len(value) > most:
        raise InputError(
            Message(
                "{what} has {length} entries, and the limit is {most}.",
                what=what,
                length=len(value),
                most=most,
            )
        )
    return value


def for_each_seat(what: str, value: object) -> Sequence[object]:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise InputError(Message("{what} must be a list of two, one for each seat.", what=what))
    return value


def format_version(value: object, newest: int) -> int:
    version = as_integer(as_written(value))
    if version is not None and version > newest:
        raise InputError(
            Message(
                "Format {version} is newer than this Samurai Duel, which reads up to format "
                "{newest}. Upgrade to open it.",
                version=shown(version),
                newest=newest,
            )
        )
    if version is None or version < 1:
        raise InputError(not_one_of("format", value, map(str, range(1, newest + 1))))
    return version
