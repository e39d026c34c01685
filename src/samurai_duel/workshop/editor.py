"""What the page's card editor asks for, as JSON with its words in both languages."""

import base64
from collections.abc import Iterable, Mapping
from typing import Any

from samurai_duel.cards import vocabulary
from samurai_duel.cards.card import Fault
from samurai_duel.cards.card_set import CardSet
from samurai_duel.cards.set_reading import SetReading
from samurai_duel.common.messages import Message
from samurai_duel.engine.rules import Rules
from samurai_duel.formats.card_warnings import card_warnings_of
from samurai_duel.formats.cards import card_file_bytes, parse_card_file
from samurai_duel.formats.emblems import emblems
from samurai_duel.text.cards import face, type_name
from samurai_duel.text.language import in_each_language
from samurai_duel.workshop.drafts import draft_of

Json = dict[str, Any]


def info(closed: Mapping[str, Message], suggests: bool) -> Json:
    """`closed` says why, for each job that can't be done here."""
    effects = [
        {
            "word": word,
            "name": {"en": word.capitalize(), "fa": effect.persian},
            "has_amount": effect.has_amount,
            "only_on_specials": effect.only_on_specials,
        }
        for word, effect in vocabulary.EFFECTS.items()
    ]
    return {
        "types": {key: in_each_language(type_name(key)) for key in vocabulary.PERSIAN_TYPES},
        "effects": effects,
        "emblems": {name: label._asdict() for name, label in emblems().items()},
        "suggests": suggests,
        "closed": {job: in_each_language(why) for job, why in closed.items()},
    }


def check(data: Json, rules: Rules) -> Json:
    """A set with problems is no mistake here: they are the answer."""
    reading = SetReading(data)

    def remark(fault: Fault) -> Json:
        place = {"card": fault.card, "key": fault.key}
        return place | {"text": in_each_language(fault.problem), "is_warning": not reading.faults}

    faults = reading.faults or card_warnings_of(CardSet.from_dict(data), rules)
    return {
        "faces": [card and face(card, rules) for card in reading.cards],
        "remarks": list(map(remark, faults)),
    }


def import_set(content: bytes, suffix: str) -> Json:
    cards, notes = draft_of(parse_card_file(content, suffix))
    return {"cards": cards, "notes": list(map(in_each_language, notes))}


def export_set(data: Json, file_format: str, language: str) -> Json:
    return made_file(card_file_bytes(CardSet.from_dict(data), file_format, language == "fa"))


def made_file(content: bytes, notes: Iterable[Message] = ()) -> Json:
    return {
        "content": base64.b64encode(content).decode(),
        "notes": list(map(in_each_language, notes)),
    }
