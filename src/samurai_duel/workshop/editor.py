"""What the page's card editor asks for, as JSON with its words in both languages."""

import base64
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, product, repeat
from typing import Any

from samurai_duel.art.recipes import recipe
from samurai_duel.cards import vocabulary
from samurai_duel.cards.ability import Ability, Step, written
from samurai_duel.cards.ability_parser import parse_effect
from samurai_duel.cards.card import Card
from samurai_duel.cards.card_reading import Fault
from samurai_duel.cards.card_set import CardSet, unchecked_set
from samurai_duel.cards.set_reading import SetReading
from samurai_duel.common.messages import Bilingual, InputError, Message
from samurai_duel.engine.rules import DEFAULT_RULES, Rules
from samurai_duel.formats.card_warnings import card_warnings_of
from samurai_duel.formats.cards import card_file_bytes, parse_card_file
from samurai_duel.formats.effect_sentences import meaning_of
from samurai_duel.formats.emblems import emblems
from samurai_duel.text.abilities import heading, step_text, word_name
from samurai_duel.text.cards import face, type_name
from samurai_duel.text.language import Figure, in_each_language
from samurai_duel.workshop.drafts import draft_of

Json = dict[str, Any]


def info(closed: Mapping[str, Message], suggests: bool) -> Json:
    """`closed` says why, for each job that can't be done here."""
    effects = [
        {
            "word": word,
            "name": in_each_language(word_name(word)),
            "has_amount": vocabulary.EFFECTS[word].number == "required",
            "only_on_specials": word in vocabulary.BONUSES,
        }
        for word in vocabulary.BASIC
    ]
    return {
        "types": {key: in_each_language(type_name(key)) for key in vocabulary.PERSIAN_TYPES},
        "effects": effects,
        "words": [_word(word) for word in (*vocabulary.EFFECTS, "ambush")],
        "triggers": [_trigger(word) for word in (None, *vocabulary.TRIGGERS)],
        "conditions": {
            f"{'if not' if negated else 'if'} {word}": in_each_language(
                heading(
                    Ability((Step("draw"),), None, word, negated), "tactic", DEFAULT_RULES, True
                )
            )
            for word, negated in product(vocabulary.CONDITIONS, (False, True))
        },
        "emblems": {name: label._asdict() for name, label in emblems().items()},
        "suggests": suggests,
        "closed": {job: in_each_language(why) for job, why in closed.items()},
    }


def _word(word: str) -> Json:
    """`after` are the triggers that a step may follow, with "" for being revealed."""
    entry = vocabulary.WORDS[word]
    is_step, is_bonus = word in vocabulary.STEPS, word in vocabulary.BONUSES
    example = Step(word, int(entry.number == "required"))
    about = step_text(example, Ability(()), DEFAULT_RULES)
    triggers = (each for each in vocabulary.TRIGGERS if not entry.choice or each in entry.variants)
    return {
        "word": word,
        "name": in_each_language(word_name(word)),
        "about": in_each_language(about),
        "role": "step" if is_step else "bonus" if is_bonus else "keyword",
        "number": entry.number,
        "on": entry.on,
        "after": ["", *triggers] if is_step else [],
        "per_samurai": "per samurai" in entry.variants,
    }


def _trigger(word: str | None) -> Json:
    if word is None:
        return {
            "word": "",
            "name": in_each_language(Message("When revealed")),
            "on": [*vocabulary.PERSIAN_TYPES],
        }
    name = word_name(word) if word == "ambush" else Bilingual(vocabulary.TRIGGERS[word].sentence)
    return {"word": word, "name": in_each_language(name), "on": vocabulary.TRIGGERS[word].on}


def _written(card: Card | None, data: object) -> Json | None:
    """An effect in each language's own words. That of a faulty card may still be readable."""
    typed = data.get("effect") if isinstance(data, Mapping) else None
    try:
        parts = (card and card.abilities) or parse_effect(typed, None)
    except InputError:
        return None
    persian = Figure(written(parts, in_persian=True))  # so that its digits are Persian too
    return {"en": written(parts), "fa": in_each_language(persian)["fa"]}


def check(data: Json, rules: Rules, seeds: Sequence[int] = ()) -> Json:
    """A set's problems are the answer, and no mistake. `seeds` are its cards' pictures'."""
    reading = SetReading(data)
    sentences = _read_sentences(reading)
    if sentences:
        listed = [sentences.get(index, card) for index, card in enumerate(reading.listed)]
        reading = SetReading(data | {"cards": listed})

    def remark(fault: Fault) -> Json:
        place = {"card": fault.card, "key": fault.key}
        return place | {"text": in_each_language(fault.problem), "is_warning": not reading.faults}

    cards = unchecked_set(reading.name, tuple(filter(None, reading.cards)))
    faults = reading.faults or card_warnings_of(cards, rules)
    return {
        "faces": [
            card and face(card, rules) | {"picture": recipe(card, seed)}
            for card, seed in zip(reading.cards, chain(seeds, repeat(0)), strict=False)
        ],
        "written": list(map(_written, reading.cards, reading.listed)),
        "sentences": [*sentences],
        "remarks": list(map(remark, faults)),
    }


def _read_sentences(reading: SetReading) -> dict[int, Json]:
    """By place, the cards whose effect is worded as on a card, with what that means instead."""
    found = {}
    for index in {fault.card for fault in reading.faults if fault.key == "effect"}:
        if index is not None and isinstance(card := reading.listed[index], dict):
            typed = card.get("effect")
            if isinstance(typed, str) and (meaning := meaning_of(typed)):
                found[index] = card | {"effect": meaning.effect}
    return found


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
