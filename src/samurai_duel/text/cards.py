"""What a card says. It is made from the card's effect, so it can't disagree with the rules."""

from pathlib import PurePath
from typing import Any

from samurai_duel.cards.card import Card
from samurai_duel.cards.card_set import CardSet
from samurai_duel.cards.set_reading import UNNAMED
from samurai_duel.common.messages import Counted, Message
from samurai_duel.engine.rules import Rules
from samurai_duel.text.language import Figure, in_each_language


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
    return Message("Samurai, cost {cost}, power {power}", cost=card.cost, power=card.power)


def facts(card: Card) -> Message:
    return Message("{numbers}; {copies}", numbers=numbers(card), copies=copies(card))


def copies(card: Card) -> Message:
    first, second = card.copies
    if first == second:
        return Counted("{count} copy", "{count} copies", first)
    return Message("{first} in deck 1, {second} in deck 2", first=first, second=second)


def effect_text(card: Card, rules: Rules) -> Message | None:
    if card.effect is None:
        return None
    effect = _wording(card.effect, card.amount, rules)[1]
    if card.type != "samurai":
        return effect
    if rules.abilities == "every-turn":
        return Message("When revealed, then once a turn: {effect}", effect=effect)
    return Message("When revealed: {effect}", effect=effect)


def gist(card: Card, rules: Rules) -> Message | None:
    """The effect in two words, for a card too small for its text."""
    return None if card.effect is None else _wording(card.effect, card.amount, rules)[0]


def _wording(effect: str, amount: int, rules: Rules) -> tuple[Message, Message]:
    bonus = Figure(f"+{amount}")
    attack = Message("{bonus} attack", bonus=bonus)
    defence = Message("{bonus} defence", bonus=bonus)
    return {
        "draw": (
            Message("Draw {count}", count=amount),
            Counted("Draw {count} card.", "Draw {count} cards.", amount),
        ),
        "destroy": (Message("Destroy"), Message("You may destroy one enemy samurai.")),
        "topple": (
            Message("2 points"),
            Message("The Shogun falls: you score 2.")
            if rules.assassination == "player"
            else Message("The Shogun falls: your opponent scores 2."),
        ),
        "guard": (
            defence,
            Message("Your samurai have {bonus} defence until your next turn.", bonus=bonus),
        ),
        "rally": (attack, Message("Your samurai have {bonus} attack this turn.", bonus=bonus)),
        "fortify": (
            defence,
            Message("Your samurai have {bonus} defence while this is in play.", bonus=bonus),
        ),
        "inspire": (
            attack,
            Message("Your samurai have {bonus} attack while this is in play.", bonus=bonus),
        ),
        "score": (
            Counted("{count} point", "{count} points", amount),
            Counted("Score {count} point.", "Score {count} points.", amount),
        ),
        "dispel": (Message("Dispel"), Message("You may destroy one enemy special.")),
    }[effect]


def face(card: Card, rules: Rules) -> dict[str, Any]:
    """A card as a screen shows it, with its words in both languages."""
    said = {
        "text": effect_text(card, rules),
        "gist": gist(card, rules),
        "type_name": type_name(card.type),
        "numbers": numbers(card),
        "how_many": copies(card),
    }
    words = {key: message and in_each_language(message) for key, message in said.items()}
    return vars(card) | {"name": card.name._asdict(), **words}
