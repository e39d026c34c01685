"""A card file made ready for an editor, with whatever is wrong in it left there to be fixed."""

from collections.abc import Mapping
from typing import Any

from samurai_duel.cards.card import KEYS, LANGUAGES
from samurai_duel.cards.card_reading import read_card
from samurai_duel.cards.set_reading import UNNAMED, SetReading
from samurai_duel.common.messages import Message
from samurai_duel.formats.cards import CardFile

_LONGEST = 1200


def draft_of(file: CardFile) -> tuple[dict[str, Any], list[Message]]:
    """The data, and remarks. A fault that no field could show is refused, or data would be lost."""
    reading = file.reading()
    unshown = [
        each
        for each in reading.faults
        if each.key not in (None, "name") and (each.card is None or each.key not in KEYS)
    ]
    if file.problems or unshown or not reading.listed or not isinstance(file.data, Mapping):
        raise file.refusal()
    draft: dict[str, Any] = {"cards": list(map(_editable, reading.listed))}
    if reading.name != UNNAMED:
        draft["name"] = reading.name.to_data()
    elif any(fault.card is None and fault.key == "name" for fault in reading.faults):
        draft["name"] = _as_text("name", file.data["name"])
    # Fitting a wrong value into a field can cure it, and then the editor would not mention it.
    marked = {(fault.card, fault.key) for fault in SetReading(draft).faults}
    cured = [reading.locate(each) for each in reading.faults if (each.card, each.key) not in marked]
    return draft, [*file.failed_formulas, *cured, *file.remarks]


def _editable(data: object) -> dict[str, Any]:
    typed = data if isinstance(data, Mapping) else {}
    card = {key: _as_text(key, typed[key]) for key in KEYS if typed.get(key) is not None}
    understood = read_card(data).understood
    if "id" not in card:  # so that it goes on following the name
        understood.pop("id", None)
    return card | understood


def _as_text(key: str, value: object) -> object:
    if key in ("name", "flavour") and isinstance(value, Mapping):
        return {code: _as_text("", value[code]) for code in LANGUAGES if code in value}
    if key == "copies" and isinstance(value, list) and len(value) == 2:
        return [_as_text("", count) for count in value]
    return str(value)[:_LONGEST].encode(errors="replace").decode()
