"""Telling a table's cards from its headings, titles, totals and notes."""

import difflib
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from samurai_duel.cards import vocabulary
from samurai_duel.cards.ability_parser import parse_effect
from samurai_duel.common import spelling
from samurai_duel.common.messages import InputError
from samurai_duel.formats.card_rows import NUMBERS, number_in
from samurai_duel.formats.effect_sentences import meaning_of
from samurai_duel.formats.grids import FAILED_FORMULA, UNCOMPUTED
from samurai_duel.formats.headings import column_of, likeness

ENOUGH_HEADINGS = 3
_SUMMARY = re.compile(
    r"\b((sub)?totals?|sum|average|mean|deck size|notes?|جمع|مجموع|میانگین|یادداشت|توضیح)\b"
)
_FILLER = {"grand", "all", "of", "in", "per", "the", "cards", "deck", "کل", "ها", "دسته"}


def is_type(cell: str) -> bool:
    return spelling.letters(cell[:40]).removesuffix("ها") in vocabulary.TYPE_LETTERS


def is_effect(cell: str) -> bool:
    """Or a word that only lacks its number."""
    for text in (cell, f"{cell} 1"):
        with suppress(InputError):
            return bool(parse_effect(text, None))
    return meaning_of(cell) is not None


def count_numbers(cells: Iterable[str]) -> int:
    return sum(isinstance(number_in(cell), int) for cell in cells if cell)


def is_heading(cells: Sequence[str]) -> bool:
    return likeness(cells) >= ENOUGH_HEADINGS and not any(map(is_type, cells))


def is_ruling(cells: Sequence[str]) -> bool:
    """A line drawn with dashes, as under Markdown's headings."""
    return all(re.fullmatch("[-:=_` ]*", cell) for cell in cells)


def might_be_a_card(row: Mapping[str, str], cells: Sequence[str], follows_a_card: bool) -> bool:
    """`row` has the cells under known headings. In doubt it is a card, whose faults get named."""
    first = next(filter(None, cells))
    if not row or (re.match("# |//", first) and first in (row.get("id"), row.get("name"))):
        return False
    if is_type(row.get("type", "")):
        return len(row) > 1  # or it is a section's title
    if row.get("type") == UNCOMPUTED or FAILED_FORMULA.fullmatch(row.get("type", "")):
        return True
    label = spelling.fold(" ".join(row[key] for key in row if key not in NUMBERS)[:200])
    if _is_only_a_summary(label):
        return False
    if _is_a_card_out_of_line(cells) or (label and _has_a_cards_value(row)):
        return True
    if not label or _SUMMARY.search(label):
        return False
    is_a_title = is_type(first) or len(first.split()) > 3
    return count_numbers(row.values()) > 0 or (follows_a_card and not is_a_title)


def _is_only_a_summary(label: str) -> bool:
    """Such as "Average cost", but not "Mean Ronin"."""
    rest, found = _SUMMARY.subn("", label)
    words = re.findall(r"[^\W\d_]+", rest)
    return found > 0 and all(word in _FILLER or column_of(word) for word in words)


def _is_a_card_out_of_line(cells: Sequence[str]) -> bool:
    """Shifted sideways, or parted by another delimiter."""
    pieces = re.split("[,;|؛،]", ",".join(filter(None, cells))[:300])
    return count_numbers(pieces) > 1 and any(map(is_type, pieces))


def _has_a_cards_value(row: Mapping[str, str]) -> bool:
    typed = spelling.letters(row.get("type", "")[:40])
    return (
        count_numbers([row.get("cost", "")]) > 0
        or ("effect" in row and is_effect(row["effect"]))
        or (
            len(row) > 1
            and bool(difflib.get_close_matches(typed, vocabulary.TYPE_LETTERS, 1, 0.75))
        )
    )
