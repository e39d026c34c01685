"""What a card says. It is made from the card's effect, so it can't disagree with the rules."""

from samurai_duel.engine.card import Card
from samurai_duel.engine.messages import Counted, Message
from samurai_duel.engine.rules import Rules
from samurai_duel.text.language import Figure


def type_name(card: Card) -> Message:
    return {
        "samurai": Message("Samurai"),
        "tactic": Message("Tactic"),
        "special": Message("Special"),
    }[card.type]


def numbers(card: Card) -> Message:
    if card.power is None:
        return Message("{type}, cost {cost}", type=type_name(card), cost=card.cost)
    return Message("Samurai, cost {cost}, power {power}", cost=card.cost, power=card.power)


def effect_text(card: Card, rules: Rules) -> Message | None:
    if card.effect is None:
        return None
    effect = _effect(card.effect, card.amount, rules)
    if card.type != "samurai":
        return effect
    if rules.abilities == "every-turn":
        return Message("When revealed, then once a turn: {effect}", effect=effect)
    return Message("When revealed: {effect}", effect=effect)


def _effect(effect: str, amount: int, rules: Rules) -> Message:
    bonus = Figure(f"+{amount}")
    return {
        "draw": Counted("Draw {count} card.", "Draw {count} cards.", amount),
        "destroy": Message("You may destroy one enemy samurai."),
        "topple": (
            Message("The Shogun falls: you score 2.")
            if rules.assassination == "player"
            else Message("The Shogun falls: your opponent scores 2.")
        ),
        "guard": Message("Your samurai have {bonus} defence until your next turn.", bonus=bonus),
        "rally": Message("Your samurai have {bonus} attack this turn.", bonus=bonus),
        "fortify": Message("Your samurai have {bonus} defence while this is in play.", bonus=bonus),
        "inspire": Message("Your samurai have {bonus} attack while this is in play.", bonus=bonus),
    }[effect]
