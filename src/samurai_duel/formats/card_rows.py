"""From a table's cells to a card's data, and back."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from samurai_duel.cards import vocabulary
from samurai_duel.cards.ability import Ability, Step, written
from samurai_duel.cards.card import Card
from samurai_duel.cards.card_set import CardSet, format_of
from samurai_duel.common import checks, spelling
from samurai_duel.engine import codes
from samurai_duel.formats.headings import COLUMNS, SINCE_FORMAT_2

NUMBERS = ("copies", "copies_2", "cost", "power", "defence")
_PLACEHOLDER = re.compile(r"[-–—ـ]+|#?n/?a|null|nan|\\n|ندارد")
_NOTHING = re.compile(rf"{_PLACEHOLDER.pattern}|none|no|no effect|هیچ|بدون اثر")


def number_in(cell: str) -> object:
    bare = re.sub(r"^['×x]\s*|\s*[×x]$", "", spelling.fold(unicodedata.normalize("NFKC", cell)))
    if re.fullmatch(r"[0-9](\.[0-9]+)?e\+0[01]", bare):
        return checks.as_written(float(bare))
    number = checks.as_written(bare)
    return number if isinstance(number, int) else cell


def placeholders(row: Mapping[str, str]) -> dict[str, str]:
    """Text cells that only stand for an empty one. Any other word is kept."""
    return {
        key: row[key]
        for key in ("id", "name_fa", "flavour", "flavour_fa")
        if _PLACEHOLDER.fullmatch(typed := spelling.fold(row.get(key, "")))
        and typed != spelling.fold(row.get("name", ""))
    }


def is_nothing(cell: str) -> bool:
    return _NOTHING.fullmatch(spelling.fold(cell)) is not None


def card_data(row: Mapping[str, str]) -> dict[str, Any]:
    empty = {key for key in ("power", "defence", "effect", "icon") if is_nothing(row.get(key, ""))}
    empty.update(placeholders(row))
    data: dict[str, Any] = {
        key: number_in(cell) if key in NUMBERS else cell
        for key, cell in row.items()
        if key not in empty
    }
    for key in ("name", "flavour"):
        if persian := data.pop(f"{key}_fa", None):
            data[key] = {"en": data[key], "fa": persian} if key in data else persian
    if "copies_2" in data:
        data["copies"] = [data.get("copies"), data.pop("copies_2")]
    if re.search("tactic|special|تاکتیک|ویژه", spelling.letters(data.get("type", ""))):
        data = {key: cell for key, cell in data.items() if key not in ("power", "defence") or cell}
    if "icon" in data:
        data["icon"] = data["icon"].lower().replace(" ", "-")
    return data


def _columns(cards: CardSet) -> list[str]:
    return [key for key in COLUMNS if format_of(cards) > 1 or key not in SINCE_FORMAT_2]


def table_rows(cards: CardSet, in_persian: bool) -> list[list[Any]]:
    keys = _columns(cards)
    persian = {key: others[0] for key, others in COLUMNS.items()}
    persian |= {"name": "نام انگلیسی", "flavour": "وصف انگلیسی"}
    rows = (_row(card, in_persian) for card in cards)
    headings = [persian[key] if in_persian else key for key in keys]
    return [headings, *([row[key] for key in keys] for row in rows)]


def _row(card: Card, in_persian: bool) -> dict[str, Any]:
    flavour, flavour_fa = card.flavour or (None, None)
    return {
        "id": card.id,
        "name": card.name.en,
        "name_fa": card.name.fa if card.name.fa != card.name.en else None,
        "type": vocabulary.PERSIAN_TYPES[card.type] if in_persian else card.type,
        "copies": card.copies[0],
        "copies_2": card.copies[1] if card.copies[1] != card.copies[0] else None,
        "cost": card.cost,
        "power": card.power,
        "defence": card.defence if card.defence != card.power else None,
        "effect": written(card.abilities, in_persian) or None,
        "icon": card.icon,
        "flavour": flavour,
        "flavour_fa": flavour_fa if flavour_fa != flavour else None,
    }


def choices(cards: CardSet, icons: Iterable[str], in_persian: bool) -> dict[int, Iterable[Any]]:
    """What a drop-down list offers, by column."""

    def effects() -> Iterator[str]:
        for word, effect in vocabulary.EFFECTS.items():
            for amount in (1, 2, 3) if effect.number == "required" else (0,):
                yield written([Ability((Step(word, amount),))], in_persian)

    offered: dict[str, Iterable[Any]] = {
        "type": vocabulary.PERSIAN_TYPES.values() if in_persian else codes.CARD_TYPES,
        "cost": range(codes.MAX_COST + 1),
        "effect": effects(),
        "icon": icons,
    }
    return {_columns(cards).index(key): listed for key, listed in offered.items()}
