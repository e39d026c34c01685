"""What a card says. It is made from the card's effect, so it can't disagree with the rules."""

from pathlib import PurePath
from typing import Any, NamedTuple

from samurai_duel.cards.ability import Ability
from samurai_duel.cards.card import Card, steps_of
from samurai_duel.cards.card_set import CardSet
from samurai_duel.cards.set_reading import UNNAMED
from samurai_duel.cards.vocabulary import KEYWORDS
from samurai_duel.common.messages import Bilingual, Counted, Message, located
from samurai_duel.engine.rules import Rules
from samurai_duel.text import abilities
from samurai_duel.text.language import Words, in_each_language

_SHOWN_AS_THEY_ARE = (
    "id",
    "type",
    "copies",
    "cost",
    "power",
    "defence",
    "effect",
    "amount",
    "icon",
)


def set_name(cards: CardSet, file: PurePath | None = None) -> object:
    """A set with no name of its own goes by its file's."""
    if cards.name == UNNAMED and file:
        return file.name
    return Message("Standard") if cards.name == CardSet.standard().name else cards.name


def type_name(card_type: str) -> Message:
    return {
        "samurai": Message("Samurai"),
        "tactic": Message("Tactic"),
        "special": Message("Special"),
    }[card_type]


def numbers(card: Card) -> Message:
    if card.power is None:
        return Message("{type}, cost {cost}", type=type_name(card.type), cost=card.cost)
    if card.defence != card.power:
        return Message(
            "Samurai, cost {cost}, power {power}, defence {defence}",
            cost=card.cost,
            power=card.power,
            defence=card.defence,
        )
    return Message("Samurai, cost {cost}, power {power}", cost=card.cost, power=card.power)


def facts(card: Card) -> Message:
    return Message("{numbers}; {copies}", numbers=numbers(card), copies=copies(card))


def copies(card: Card) -> Message:
    first, second = card.copies
    if first == second:
        return Counted("{count} copy", "{count} copies", first)
    if not (first and second):
        return Message("{count} in deck {deck}", count=first or second, deck=1 if first else 2)
    return Message("{first} in deck 1, {second} in deck 2", first=first, second=second)


class Paragraph(NamedTuple):
    """One part of an effect. A keyword has only its `term`."""

    term: str | None
    text: Message | None


def paragraphs(card: Card, rules: Rules) -> list[Paragraph]:
    return [_paragraph(part, card, rules) for part in card.abilities]


def _paragraph(part: Ability, card: Card, rules: Rules) -> Paragraph:
    if term := abilities.term(part):
        return Paragraph(
            term, abilities.steps_text(part, rules) if part.trigger and part.steps else None
        )
    text = abilities.steps_text(part, rules)
    when = abilities.heading(part, card.type, rules, len(card.abilities) == 1)
    return Paragraph(None, located(when, text) if when else text)


def effect_text(card: Card, rules: Rules) -> Message | None:
    said = []
    for term, text in paragraphs(card, rules):
        name = term and abilities.word_name(term)
        said.append(
            located(name, text)
            if name and text
            else text or Bilingual(("{word}.", "{word}."), word=name)
        )
    return abilities.in_a_row(said) if said else None


def gist(card: Card) -> Message | None:
    """The effect in a word or two, for a card too small for its text. Dots say there is more."""
    if not card.abilities:
        return None
    part = min(card.abilities, key=lambda each: (not abilities.term(each), bool(each.trigger)))
    term = abilities.term(part)
    short = abilities.word_name(term) if term else abilities.step_gist(part.steps[0])
    is_whole = term or part == Ability((part.steps[0]._replace(per_samurai=False),))
    if is_whole and len(card.abilities) == 1 and (term or not abilities.has_limit(part.steps[0])):
        return short
    return Bilingual(("{gist}…", "{gist}…"), gist=short)


def keywords(card: Card) -> tuple[Message, ...]:
    """Those that matter on the field."""
    return tuple(abilities.word_name(step.word) for step in steps_of(card) if step.word in KEYWORDS)


def face(card: Card, rules: Rules) -> dict[str, Any]:
    """A card as a screen shows it, with its words in both languages."""
    said = {
        "text": effect_text(card, rules),
        "gist": gist(card),
        "keywords": keywords(card),
        "type_name": type_name(card.type),
        "numbers": numbers(card),
        "how_many": copies(card),
    }
    return {
        **{key: getattr(card, key) for key in _SHOWN_AS_THEY_ARE},
        **{key: _words(message) for key, message in said.items()},
        "name": card.name._asdict(),
        "flavour": card.flavour and card.flavour._asdict(),
        "parts": [
            {
                "term": _words(term and abilities.word_name(term)),
                "meaning": _words(term and abilities.meaning(term)),
                "text": _words(text),
            }
            for term, text in paragraphs(card, rules)
        ],
    }


def _words(said: object) -> Words | None:
    return in_each_language(said) if said else None
