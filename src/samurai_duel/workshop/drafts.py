"""A card file made ready for an editor, with whatever is wrong in it left there to be mended."""

from collections.abc import Mapping
from typing import Any

from samurai_duel.engine.card import KEYS, LANGUAGES, read_card
from samurai_duel.engine.messages import InputError, Message
from samurai_duel.engine.set_reading import UNNAMED
from samurai_duel.formats.cards import CardFile

_LONGEST = 200


def draft_of(file: CardFile) -> tuple[dict[str, Any], list[Message]]:
    """The data, and notes on what no field of an editor could show."""
    reading = file.reading()
    if not reading.listed:
        raise InputError(*map(reading.locate, reading.faults))
    unshown = [
        fault
        for fault in reading.faults
        if fault.key is not None and (fault.card is None or fault.key not in KEYS)
    ]
    draft: dict[str, Any] = {"cards": list(map(_editable, reading.listed))}
    if reading.name != UNNAMED:
        draft["name"] = reading.name.to_data()
    return draft, [*file.problems, *map(reading.locate, unshown), *file.remarks]


def _editable(data: object) -> dict[str, Any]:
    typed = data if isinstance(data, Mapping) else {}
    card = {key: _as_text(key, typed[key]) for key in KEYS if typed.get(key) is not None}
    understood = read_card(data).understood
    if "id" not in card:  # so that it goes on following the name
        understood.pop("id", None)
    return card | understood


def _as_text(key: str, value: object) -> object:
    if key == "name" and isinstance(value, Mapping):
        return {code: _as_text("", value[code]) for code in LANGUAGES if code in value}
    if key == "copies" and isinstance(value, list) and len(value) == 2:
        return [_as_text("", count) for count in value]
    return str(value)[:_LONGEST].encode(errors="replace").decode()
