"""From a table's cells to a card's data, and back."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from samurai_duel.cards import vocabulary
from samurai_duel.cards.card import Card
from samurai_duel.cards.card_set import CardSet
from samurai_duel.common import checks, spelling
from samurai_duel.engine import codes
from samurai_duel.formats.headings import COLUMNS

NUMBERS = ("copies", "copies_2", "cost", "power")
_PLACEHOLDER = re.compile(r"[-–—ـ]+|#?n/?a|null|nan|\\n|ندارد")
_NOTHING = re.compile(rf"{_PLACEHOLDER.pattern}|none|no|no effect|هیچ|بدون اثر")


def number_in(cell: str) -> object:
    bare = re.sub(r"^['×x]\s*|\s*[×x]$", "", spelling.fold(unicodedata.normalize("NFKC", cell)))
    if re.fullmatch(r"[0-9](\.[0-9]+)?e\+0[01]", bare):
        return checks.as_written(float(bare))
    number = checks.as_written(bare)
    return number if isinstance(number, int) else cell


def placeholders(row: Mapping[str, str]) -> dict[str, str]:
    """The id or Persian name, if it only stands for an empty cell. Any other word is kept."""
    return {
        key: row[key]
        for key in ("id", "name_fa")
        if _PLACEHOLDER.fullmatch(typed := spelling.fold(row.get(key, "")))
        and typed != spelling.fold(row.get("name", ""))
    }


def is_nothing(cell: str) -> bool:
    return _NOTHING.fullmatch(spelling.fold(cell)) is not None


def card_data(row: Mapping[str, str]) -> dict[str, Any]:
    empty = {key for key in ("power", "effect", "icon") if is_nothing(row.get(key, ""))}
    empty.update(placeholders(row))
    data: dict[str, Any] = {
        key: number_in(cell) if key in NUMBERS else cell
        for key, cell in row.items()
        if key not in empty
    }
    if "name_fa" in data:
        persian = data.pop("name_fa")
        data["name"] = {"en": data["name"], "fa": persian} if "name" in data else persian
    if "copies_2" in data:
        data["copies"] = [data.get("copies"), data.pop("copies_2")]
    if data.get("power") == 0 and re.search(
        "tactic|special|تاکتیک|ویژه", spelling.letters(data.get("type", ""))
    ):
        del data["power"]
    if "icon" in data:
        data["icon"] = data["icon"].lower().replace(" ", "-")
    return data


def table_rows(cards: CardSet, in_persian: bool) -> list[list[Any]]:
    headings = [others[0] if in_persian else key for key, others in COLUMNS.items()]
    if in_persian:
        headings[1] = "نام انگلیسی"
    return [headings, *(_row(card, in_persian) for card in cards)]


def _row(card: Card, in_persian: bool) -> list[Any]:
    effect = card.effect and _effect_words(card.effect, card.amount, in_persian)
    return [
        card.id,
        card.name.en,
        card.name.fa if card.name.fa != card.name.en else None,
        vocabulary.PERSIAN_TYPES[card.type] if in_persian else card.type,
        card.copies[0],
        card.copies[1] if card.copies[1] != card.copies[0] else None,
        card.cost,
        card.power,
        effect,
        card.icon,
    ]


def _effect_words(effect: str, amount: int, in_persian: bool) -> str:
    word = vocabulary.EFFECTS[effect].persian if in_persian else effect
    return f"{word} {amount}" if amount else word


def choices(icons: Iterable[str], in_persian: bool) -> dict[int, Iterable[Any]]:
    """What a drop-down list offers, by column."""

    def effects() -> Iterator[str]:
        for word, effect in vocabulary.EFFECTS.items():
            for amount in (1, 2, 3) if effect.has_amount else (0,):
                yield _effect_words(word, amount, in_persian)

    offered: dict[str, Iterable[Any]] = {
        "type": vocabulary.PERSIAN_TYPES.values() if in_persian else codes.CARD_TYPES,
        "cost": range(codes.MAX_COST + 1),
        "effect": effects(),
        "icon": icons,
    }
    return {list(COLUMNS).index(key): listed for key, listed in offered.items()}
