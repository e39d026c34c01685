"""A card read from plain data, with every fault that it has."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from samurai_duel.cards import limits, vocabulary
from samurai_duel.cards.ability import Ability
from samurai_duel.cards.ability_parser import parse_effect
from samurai_duel.cards.card import (
    KEYS,
    LANGUAGES,
    MAX_NAME,
    Card,
    Name,
    as_data,
    fits_an_id,
    id_from,
)
from samurai_duel.common import checks, spelling
from samurai_duel.common.messages import InputError, Message, not_one_of, shown

MAX_KEYS = 20  # that are looked at: one stray key too many is fault enough
_ONLY_IN_TABLES = {
    "name_fa": 'name = { en = "...", fa = "..." }',
    "flavour_fa": 'flavour = { en = "...", fa = "..." }',
    "copies_2": "copies = [2, 1]",
}
_TITLES = {
    "name": Message("name"),
    "type": Message("type"),
    "copies": Message("copies"),
    "cost": Message("cost"),
    "power": Message("power"),
    "defence": Message("defence"),
    "flavour": Message("flavour"),
}

Value = TypeVar("Value")


class Fault(NamedTuple):
    """A problem, and where it lies: `card` is a place in the set's list, and `key` is a field."""

    problem: Message
    card: int | None = None
    key: str | None = None


class Faults(list[Fault]):
    """Gathers what is wrong, so that one error can tell all of it."""

    def attempt(self, key: object, read: Callable[..., Value], *arguments: object) -> Value | None:
        try:
            return read(*arguments)
        except InputError as error:
            self.extend(Fault(problem, key=str(key)) for problem in error.problems)
            return None


class Reading(NamedTuple):
    """`understood` has the fields without a fault, as `to_dict` would write them."""

    card: Card | None
    understood: dict[str, Any]
    faults: Faults


def read_card(data: object) -> Reading:
    faults = Faults()
    entries = faults.attempt("", checks.table, Message("A card"), data)
    if entries is None:
        return Reading(None, {}, faults)
    for key in islice(entries, MAX_KEYS):
        faults.attempt(key, _check_key, key)
    name = faults.attempt("name", lambda: read_name(_required(entries, "name")))
    card_id = faults.attempt("id", _read_id, entries.get("id"), name)
    card_type = faults.attempt("type", _read_type, entries)
    fields: dict[str, Any] = {
        "id": card_id,
        "name": name,
        "type": card_type,
        "copies": faults.attempt("copies", _read_copies, entries),
        "cost": faults.attempt("cost", _read_number, entries, "cost", limits.MAX_COST),
        "power": (power := faults.attempt("power", _read_power, entries, card_type)),
        "defence": faults.attempt("defence", _read_defence, entries, card_type, power),
        "abilities": faults.attempt("effect", _read_effect, entries.get("effect"), card_type),
        "icon": faults.attempt("icon", _read_icon, entries.get("icon")),
        "flavour": faults.attempt("flavour", read_flavour, entries.get("flavour")),
    }
    return Reading(None if faults else Card(**fields), as_data(**fields), faults)


def _check_key(key: object) -> None:
    if cure := _ONLY_IN_TABLES.get(str(key)):
        raise InputError(Message("{key} is for tables. Here, write {cure}.", key=key, cure=cure))
    checks.word(Message("A key"), key, KEYS)


def read_name(value: object) -> Name:
    return _in_each_language("name", value, MAX_NAME)


def read_flavour(value: object) -> Name | None:
    if isinstance(value, Mapping):
        value = {language: line for language, line in value.items() if not _is_blank(line)} or None
    return None if _is_blank(value) else _in_each_language("flavour", value, limits.MAX_FLAVOUR)


def _is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not spelling.tidy(value))


def _in_each_language(key: str, value: object, most: int) -> Name:
    if not isinstance(value, Mapping) or not value:
        return Name(_read_line(key, value, most), _read_line(key, value, most))
    lines = {
        checks.word(Message("A language"), language, LANGUAGES): _read_line(key, line, most)
        for language, line in value.items()
    }
    return Name(lines.get("en") or lines["fa"], lines.get("fa") or lines["en"])


def _read_line(key: str, value: object, most: int) -> str:
    line = spelling.tidy(value) if isinstance(value, str) else ""
    unprintable = any(unicodedata.category(letter) in ("Cc", "Cs") for letter in line)
    if unprintable or not 1 <= len(line) <= most:
        raise InputError(
            Message(
                "{what} must be plain text of 1 to {most} characters, not {value}.",
                what=_TITLES[key],
                most=most,
                value=shown(value),
            )
        )
    return line


def _read_id(value: object, name: Name | None) -> str | None:
    if value is None:
        if name is None:
            return None
        value = id_from(name.en.lower())
        if not value:
            raise InputError(Message("The name has no letter or digit, so the card needs an id."))
    card_id = spelling.tidy(value) if isinstance(value, str) else ""
    if not 1 <= len(card_id) <= MAX_NAME or not all(map(fits_an_id, card_id)):
        raise InputError(
            Message(
                "id must be 1 to {most} letters, digits and hyphens, not {value}.",
                most=MAX_NAME,
                value=shown(value),
            )
        )
    if spelling.fold(card_id) == "shogun":
        raise InputError(Message("The id 'shogun' belongs to the Shogun. Give the card another."))
    return card_id


def _read_type(entries: Mapping[str, object]) -> str:
    """In either language. An error offers words in the one typed."""
    value, usual = _required(entries, "type"), vocabulary.TYPE_SPELLINGS
    if not isinstance(value, str):
        raise InputError(not_one_of(_TITLES["type"], value, filter(str.isascii, usual)))
    typed = spelling.fold(value[:100])
    for spelt, word in {**usual, **vocabulary.LOOSE_TYPE_SPELLINGS}.items():
        if spelling.letters(spelt) == spelling.letters(typed):
            return word
    in_persian = spelling.has_persian(typed)
    raise InputError(
        not_one_of(_TITLES["type"], typed, (word for word in usual if word.isascii() != in_persian))
    )


def _required(entries: Mapping[str, object], key: str) -> object:
    return checks.required(entries, key, _TITLES[key])


def _number(what: str, value: object, low: int, high: int) -> int:
    return checks.whole_number(_TITLES[what], checks.as_written(value), low, high)


def _read_number(entries: Mapping[str, object], key: str, high: int) -> int:
    return _number(key, _required(entries, key), 0, high)


def _read_copies(entries: Mapping[str, object]) -> tuple[int, int]:
    value = _required(entries, "copies")
    pair = checks.for_each_seat("copies", value) if isinstance(value, list | tuple) else [value] * 2
    first, second = (_number("copies", count, 0, limits.MAX_DECK) for count in pair)
    return first, second


def _read_power(entries: Mapping[str, object], card_type: str | None) -> int | None:
    is_given = entries.get("power") not in (None, "")
    if card_type == "samurai" or (card_type is None and is_given):
        return _read_number(entries, "power", limits.MAX_POWER)
    if is_given:
        raise InputError(Message("Only a samurai has power."))
    return None


def _read_defence(
    entries: Mapping[str, object], card_type: str | None, power: int | None
) -> int | None:
    if _is_blank(entries.get("defence")):
        return power
    if card_type not in (None, "samurai"):
        raise InputError(Message("Only a samurai has defence."))
    return _read_number(entries, "defence", limits.MAX_POWER)


def _read_effect(value: object, card_type: str | None) -> tuple[Ability, ...]:
    if not _is_blank(value):
        return parse_effect(value, card_type)
    if card_type in ("tactic", "special"):
        raise InputError(Message("A tactic or a special needs an effect."))
    return ()


def _read_icon(value: object) -> str | None:
    if value is None or (isinstance(value, str) and re.fullmatch("[a-z0-9-]{1,60}", value)):
        return value
    raise InputError(
        Message("icon must be an icon's name, such as 'katana', not {value}.", value=shown(value))
    )
