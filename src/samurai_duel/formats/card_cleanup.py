"""What a file of any format may leave out or write loosely, made exact, with a remark for each."""

import difflib
from collections.abc import Collection, Iterator
from typing import Any

from samurai_duel.cards.card import KEYS, id_from
from samurai_duel.cards.card_reading import MAX_KEYS, read_card
from samurai_duel.cards.set_reading import SET_KEYS, Places
from samurai_duel.common import spelling
from samurai_duel.common.messages import Message, located, shown
from samurai_duel.engine import codes
from samurai_duel.formats.effect_sentences import meaning_of
from samurai_duel.formats.emblems import emblem_spellings
from samurai_duel.formats.grids import FAILED_FORMULA
from samurai_duel.formats.headings import column_of, second_choice


def clean_up(data: object, places: Places, is_table: bool) -> Iterator[Message]:
    """Changes `data` in place. What is plainly wrong is left for `SetReading` to find."""
    if not isinstance(data, dict):
        return
    listed = data.get("cards")
    if not isinstance(listed, list) or len(listed) > codes.MAX_KINDS:
        return
    yield from _drop_unknown_keys(data, SET_KEYS)
    cards = {index: card for index, card in enumerate(listed) if isinstance(card, dict)}
    uncounted = [index for index, card in cards.items() if _count_once(card)]
    if len(uncounted) == len(cards) > 1:
        yield Message("No card has a count, so each deck gets one copy of each.")
        uncounted = []
    for index, card in cards.items():
        yield from _drop_unknown_keys(card, KEYS)
        if index in uncounted:
            yield located(places(index, None), Message("It has no count, so it gets one copy."))
        for key, clean in (("id", _make_id_valid), ("effect", _read_sentence)):
            if key in card and key not in read_card(card).understood and (remark := clean(card)):
                yield located(places(index, key), remark)
        if isinstance(icon := card.get("icon"), str):
            card["icon"] = emblem_spellings().get(spelling.letters(icon[:100]), icon)
        if is_table and "flavour" in card:
            yield from (located(places(index, "flavour"), each) for each in _drop_bad_flavour(card))


def _drop_bad_flavour(card: dict[str, Any]) -> Iterator[Message]:
    """A table with such a column opened before it was read, and must still open."""
    for fault in read_card(card).faults:
        if fault.key == "flavour":
            del card["flavour"]
            yield Message("{problem} It is not read.", problem=fault.problem)


def _drop_unknown_keys(entries: dict[str, Any], known: Collection[str]) -> Iterator[Message]:
    """One that may be meant for a known key stays, to be refused."""
    for key in list(entries) if len(entries) <= MAX_KEYS else ():
        start = key[:60].casefold()
        is_a_heading = known is KEYS and (column_of(start) or second_choice(start))
        if not is_a_heading and not difflib.get_close_matches(start, known, 1):
            del entries[key]
            yield Message("The key {key} is not read.", key=shown(key))


def _count_once(card: dict[str, Any]) -> bool:
    match card.get("copies"):
        case None:
            card["copies"] = 1
        case [None, second]:
            card["copies"] = [1, second]
        case _:
            return False
    return True


def _make_id_valid(card: dict[str, Any]) -> Message | None:
    typed = card["id"]
    if type(typed) not in (str, int) or FAILED_FORMULA.fullmatch(str(typed)):
        return None
    card["id"] = id_from(str(typed)[:300]) or None
    valid = read_card(card).understood.get("id")
    if valid is None:
        card["id"] = typed
        return None
    return Message("The id {typed} is read as {id}.", typed=shown(typed), id=shown(valid))


def _read_sentence(card: dict[str, Any]) -> Message | None:
    meaning = meaning_of(card["effect"]) if isinstance(card["effect"], str) else None
    if meaning is None:
        return None
    card["effect"] = meaning.effect
    if not meaning.needs_house_rule:
        return None
    return Message(
        "The effect is read as {effect}. It works as worded here only under a house rule.",
        effect=shown(meaning.effect),
    )
