"""One kind of card, and how it is read from plain data."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from samurai_duel.cards import limits, vocabulary
from samurai_duel.common import checks, spelling
from samurai_duel.common.messages import InputError, Message, not_one_of, shown

MAX_NAME = 60
MAX_KEYS = 20  # that are looked at: one stray key too many is fault enough
LANGUAGES = ("en", "fa")
KEYS = ("id", "name", "type", "copies", "cost", "power", "effect", "icon")

_ONLY_IN_TABLES = {"name_fa": 'name = { en = "...", fa = "..." }', "copies_2": "copies = [2, 1]"}
_TITLES = {
    "name": Message("name"),
    "type": Message("type"),
    "copies": Message("copies"),
    "cost": Message("cost"),
    "power": Message("power"),
    "effect": Message("effect"),
}

Value = TypeVar("Value")


class Name(NamedTuple):
    en: str
    fa: str

    def to_data(self) -> str | dict[str, str]:
        return self.en if self.en == self.fa else self._asdict()


@dataclass(frozen=True)
class Card:
    """A kind of card. `copies` has a count for each seat, and `amount` is the effect's number."""

    id: str
    name: Name
    type: str
    copies: tuple[int, int]
    cost: int
    power: int | None = None
    effect: str | None = None
    amount: int = 0
    icon: str | None = None

    def __str__(self) -> str:
        return self.name.en

    def to_dict(self) -> dict[str, Any]:
        return _written(*vars(self).values())


def _written(*fields: Any) -> dict[str, Any]:
    card_id, name, card_type, copies, cost, power, effect, amount, icon = fields
    data = {
        "id": card_id,
        "name": name and name.to_data(),
        "type": card_type,
        "copies": copies and (copies[0] if copies[0] == copies[1] else list(copies)),
        "cost": cost,
        "power": power,
        "effect": f"{effect} {amount}" if amount else effect,
        "icon": icon,
    }
    return {key: value for key, value in data.items() if value is not None}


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
    copies = faults.attempt("copies", _read_copies, entries)
    cost = faults.attempt("cost", _read_number, entries, "cost", limits.MAX_COST)
    power = faults.attempt("power", _read_power, entries, card_type)
    effect = faults.attempt("effect", _read_effect, entries.get("effect"), card_type)
    icon = faults.attempt("icon", _read_icon, entries.get("icon"))
    word, amount = effect or (None, 0)
    understood = _written(card_id, name, card_type, copies, cost, power, word, amount, icon)
    if faults or not (card_id and name and card_type and copies) or cost is None:
        return Reading(None, understood, faults)
    card = Card(card_id, name, card_type, copies, cost, power, word, amount, icon)
    return Reading(card, understood, faults)


def _check_key(key: object) -> None:
    if cure := _ONLY_IN_TABLES.get(str(key)):
        raise InputError(Message("{key} is for tables. Here, write {cure}.", key=key, cure=cure))
    checks.word(Message("A key"), key, KEYS)


def read_name(value: object) -> Name:
    if not isinstance(value, Mapping) or not value:
        return Name(_read_label(value), _read_label(value))
    labels = {
        checks.word(Message("A name's language"), language, LANGUAGES): _read_label(label)
        for language, label in value.items()
    }
    return Name(labels.get("en") or labels["fa"], labels.get("fa") or labels["en"])


def _read_label(value: object) -> str:
    label = spelling.tidy(value) if isinstance(value, str) else ""
    unprintable = any(unicodedata.category(letter) in ("Cc", "Cs") for letter in label)
    if unprintable or not 1 <= len(label) <= MAX_NAME:
        raise InputError(
            Message(
                "name must be plain text of 1 to {most} characters, not {value}.",
                most=MAX_NAME,
                value=shown(value),
            )
        )
    return label


def _fits_an_id(letter: str) -> bool:
    return letter == "-" or unicodedata.category(letter)[0] in "LMN"


def id_from(text: str) -> str:
    """Its words joined by hyphens. It is empty if the text has no letter or digit."""
    unquoted = re.sub("['\u2019]", "", text)
    spaced = "".join(letter if _fits_an_id(letter) else " " for letter in unquoted)
    return "-".join(spaced.replace("-", " ").split())[:MAX_NAME]


def _read_id(value: object, name: Name | None) -> str | None:
    if value is None:
        if name is None:
            return None
        value = id_from(name.en.lower())
        if not value:
            raise InputError(Message("The name has no letter or digit, so the card needs an id."))
    card_id = spelling.tidy(value) if isinstance(value, str) else ""
    if not 1 <= len(card_id) <= MAX_NAME or not all(map(_fits_an_id, card_id)):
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
    value = _required(entries, "type")
    return _word("type", value, vocabulary.TYPE_SPELLINGS, vocabulary.LOOSE_TYPE_SPELLINGS)


def _word(what: str, value: object, usual: Mapping[str, str], loose: Mapping[str, str] = {}) -> str:
    """The English word for one in either language. An error offers words in the one typed."""
    if not isinstance(value, str):
        raise InputError(not_one_of(_TITLES[what], value, filter(str.isascii, usual)))
    typed = spelling.fold(value[:100])
    for spelt, word in {**usual, **loose}.items():
        if spelling.letters(spelt) == spelling.letters(typed):
            return word
    in_persian = spelling.has_persian(typed)
    raise InputError(
        not_one_of(_TITLES[what], typed, (word for word in usual if word.isascii() != in_persian))
    )


def _required(entries: Mapping[str, object], key: str) -> object:
    return checks.required(entries, key, _TITLES[key])


def _number(what: str, value: object, low: int, high: int) -> int:
    return checks.whole_number(_TITLES.get(what, what), checks.as_written(value), low, high)


def _read_number(entries: Mapping[str, object], key: str, high: int) -> int:
    return _number(key, _required(entries, key), 0, high)


def _read_copies(entries: Mapping[str, object]) -> tuple[int, int]:
    value = _required(entries, "copies")
    pair = checks.for_each_seat("copies", value) if isinstance(value, list | tuple) else [value] * 2
    first, second = (_number("copies", count, 0, limits.MAX_DECK) for count in pair)
    return first, second


def _read_power(entries: Mapping[str, object], card_type: str | None) -> int | None:
    if card_type == "samurai":
        return _read_number(entries, "power", limits.MAX_POWER)
    if card_type is not None and entries.get("power") not in (None, ""):
        raise InputError(Message("Only a samurai has power."))
    return None


def _read_effect(value: object, card_type: str | None) -> tuple[str, int] | None:
    text = spelling.fold(value) if isinstance(value, str) else value
    if text is None or text == "":
        if card_type in ("tactic", "special"):
            raise InputError(Message("A tactic or a special needs an effect."))
        return None
    word, amount = _split_effect(text) if isinstance(text, str) else (text, "")
    effect = _word("effect", word, vocabulary.EFFECT_SPELLINGS)
    if vocabulary.EFFECTS[effect].only_on_specials and card_type in ("samurai", "tactic"):
        raise InputError(Message("Only a special can have the effect {effect}.", effect=effect))
    if not vocabulary.EFFECTS[effect].has_amount:
        if amount:
            raise InputError(Message("The effect {effect} takes no number.", effect=effect))
        return effect, 0
    if not amount:
        raise InputError(
            Message(
                "The effect {effect} needs a number, as in {example}.",
                effect=effect,
                example=shown(f"{effect} 1"),
            )
        )
    return effect, _number(effect, amount, 1, limits.MAX_AMOUNT)


def _split_effect(text: str) -> tuple[str, str]:
    """The word and the amount of "draw 1", and of "draw1", "draw: +1", "draw (1)" or "1 draw"."""
    text = re.sub(r"(?<=[0-9]) ?(cards?|points?|کارت)\.?$", "", text)
    words = re.findall(r"[^\W\d_]+", text[:200])
    if sum(word in vocabulary.EFFECT_SPELLINGS for word in words) > 1:
        raise InputError(Message("A card has at most one effect, not {value}.", value=shown(text)))
    parts = re.fullmatch(r"\+?([0-9]+) ?(\D+)", text[:200])
    if parts:
        return parts[2], parts[1]
    parts = re.fullmatch(r"([^\W\d_]+)[ :=(+_]*(.*?)[).]*", text[:200])
    if parts and parts[1] in vocabulary.EFFECT_SPELLINGS:
        return parts[1], parts[2]
    word = text.rstrip("0123456789 ") or text
    return word, text[len(word) :]


def _read_icon(value: object) -> str | None:
    if value is None or (isinstance(value, str) and re.fullmatch("[a-z0-9-]{1,60}", value)):
        return value
    raise InputError(
        Message("icon must be an icon's name, such as 'katana', not {value}.", value=shown(value))
    )
