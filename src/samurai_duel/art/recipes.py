"""Which picture a card gets: one that fits its emblem, its name, its effect or its power."""

import json
from functools import cache
from importlib import resources

from samurai_duel.art import styles
from samurai_duel.cards.card import Card, words_of
from samurai_duel.common import spelling
from samurai_duel.engine import seeds
from samurai_duel.formats.emblems import emblems


def recipe(card: Card, seed: int = 0) -> dict[str, str]:
    """With seed 0, a bundled card has its own, also in a designer's copy of it."""
    own = _stored("bundled.json").get(f"{card.id} {card.icon}")
    figures = styles.POSES + styles.CREATURES
    if own and not seed and (card.type != "samurai" or own["subject"] in figures):
        return dict(own)
    emblem = card.icon if card.icon in emblems() else _named_emblem(card)
    style = _figure(card, emblem) if card.type == "samurai" else _scene(card, emblem)

    def pick(slot: str, options: str) -> str:
        listed = options.split()
        return listed[seeds.derive(seed, f"{card.id} {slot}") % len(listed)]

    chosen = {slot: pick(slot, options) for slot, options in (styles.ANY | style).items()}
    if chosen["orb"] == "rays":  # in other colours they would look like a war flag
        chosen |= {"sky": pick("sky", "gold jade"), "land": "ground"}
    return {slot: part for slot, part in chosen.items() if part != styles.NONE}


def portrait(name: str) -> dict[str, str]:
    return dict(_stored("portraits.json")[name])


def _figure(card: Card, emblem: str | None) -> styles.Style:
    for role, known in styles.ROLE_EMBLEMS.items():
        if emblem in known.split():
            return styles.ROLES[role]
    words = words_of(card)
    by_power = styles.ROLES_BY_POWER[min(card.power or 0, len(styles.ROLES_BY_POWER) - 1)]
    by_word = (role for role, known in styles.ROLE_WORDS.items() if words & set(known.split()))
    style = styles.ROLES[next(by_word, by_power)]
    return style | {"pack": "crest-flag", "emblem": emblem} if emblem else style


def _scene(card: Card, emblem: str | None) -> styles.Style:
    if emblem in styles.SCENE_EMBLEMS:
        subjects = styles.SCENE_EMBLEMS[emblem]
    elif emblem:
        return styles.SCENE | {"subject": styles.CREST_BEARERS[card.type], "emblem": emblem}
    else:
        by_word = styles.SCENE_WORDS[card.type]
        subjects = by_word.get(card.effect or "", by_word[""])
    return styles.SCENE | {"subject": subjects}


def _named_emblem(card: Card) -> str | None:
    """One whose label is a word of the card's name."""
    words = {word for name in card.name for word in spelling.fold(name).split()}
    return next((emblem for label, emblem in _labels().items() if label in words), None)


@cache
def _labels() -> dict[str, str]:
    return {spelling.fold(label): name for name, labels in emblems().items() for label in labels}


@cache
def _stored(name: str) -> dict[str, dict[str, str]]:
    return dict(json.loads(resources.files(__package__).joinpath(name).read_text("utf-8")))
