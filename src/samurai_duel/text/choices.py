"""A player's choices in words, with what follows from each. All is worked out from their view."""

from samurai_duel.cards.ability import Ability
from samurai_duel.cards.card import Card
from samurai_duel.common.messages import Bilingual, Counted, Message
from samurai_duel.engine.consequences import (
    WasteCode,
    abilities_forgone,
    choice_of,
    empties_the_hand,
    has_ambush,
    idle_tactic,
    is_too_late,
    lost_by_ending,
    may_be_ambushed,
    preview,
)
from samurai_duel.engine.notation import notation_of
from samurai_duel.engine.view import View, steps_from_here
from samurai_duel.text.abilities import steps_text

AMBUSH_WARNING = Message("A face-down card may be an ambush.")


def question(view: View) -> Message:
    if view.step == "place":
        return Message("Which card will you place face down?")
    if view.step == "pay":
        return Counted(
            "Pay with {count} card.", "Pay with {count} cards, one at a time.", view.owed
        )
    if choice := choice_of(view):
        return Bilingual(choice.question, card=view.cards[view.aiming or 0])
    if view.step == "discard":
        return Message("Discard down to {limit} in hand.", limit=view.rules.hand_limit)
    return Message("What will you do?")


def steps_left(view: View) -> Message:
    """At step `target`: what the card says for this step and those after it."""
    return steps_text(Ability(steps_from_here(view)), view.rules)


def label(view: View, action: int) -> Message:
    move = notation_of(view.cards).move(action)
    card = move.card
    if move.verb == "decline" and (choice := choice_of(view)) and not choice.is_enemy:
        return Message("Decline")
    if card is None:
        return {
            "skip": Message("Place no card"),
            "end": Message("End the turn"),
            "decline": Message("Take no target"),
        }[move.verb]
    if move.verb == "attack":
        return _attack(view, card, move.target)
    if move.verb == "target" and (choice := choice_of(view)):
        return Bilingual(choice.label, card=card)
    return {
        "place": _place(card),
        "pay": Message("Pay with {card}", card=card),
        "reveal": Message("Reveal {card}", card=card),
        "use": Message("Use the ability of {card}", card=card),
        "discard": Message("Discard {card}", card=card),
    }[move.verb]


def _place(card: Card) -> Message:
    if card.power is None:
        return Message("Place {card} (cost {cost})", card=card, cost=card.cost)
    return Message(
        "Place {card} (cost {cost}, power {power})", card=card, cost=card.cost, power=card.power
    )


def _attack(view: View, card: Card, target: Card | None) -> Message:
    if target is not None:
        return Message("Defeat {target} with {card}", card=card, target=target)
    return Counted(
        "Strike the Shogun with {card}, for {count} point",
        "Strike the Shogun with {card}, for {count} points",
        preview(view).attack(card),
        card=card,
    )


def consequence(view: View, action: int) -> Message | None:
    """What a player might not expect of a legal choice. It informs, and never asks."""
    move = notation_of(view.cards).move(action)
    if empties_the_hand(view, move):
        if view.sides[view.player].reserve:
            return Message(
                "Empties your hand: next turn you get a fresh one, and lose this card and any "
                "left in reserve."
            )
        return Message("Empties your hand: next turn you get a fresh one, and lose this card.")
    if is_too_late(view, move):
        return Message("Too late for its ability this turn.")
    if forgone := abilities_forgone(view, move):
        return warning("ability-first", forgone)
    if move.card and (idle := idle_tactic(view, move)):
        return warning(idle, (move.card,))
    if move.verb == "reveal" and move.card and has_ambush(move.card):
        return Message("Face up, {card} can no longer ambush them.", card=move.card)
    if move.verb == "attack" and may_be_ambushed(view):
        return AMBUSH_WARNING
    if move.verb == "end" and (lost := lost_by_ending(view)):
        return Message("Loses {cards} from your reserve.", cards=lost)
    return None


def warning(code: WasteCode, cards: tuple[Card, ...]) -> Message:
    """Before a move that wastes these cards."""
    return {
        "ability-unused": Message(
            "Abilities work only before your first attack. Use {cards} first?", cards=cards
        ),
        "ability-first": Message(
            "After this, it is too late for the ability of {cards}.", cards=cards
        ),
        "ability-lost": Message(
            "It is too late for abilities this turn, so {cards} would lose its own.", cards=cards
        ),
        "ability-waiting": Message("{cards} can still use its ability.", cards=cards),
        "ambush-lost": Message(
            "{cards} works only face down. Revealed, it is just discarded.", cards=cards
        ),
        "does-nothing": Message("{cards} would do nothing now.", cards=cards),
        "attack-unused": Message("{cards} can still attack.", cards=cards),
        "reserve-doomed": Message(
            "Your hand is empty, so you will lose {cards} unless you reveal now.", cards=cards
        ),
    }[code]


def fresh_hand_warning(view: View) -> Message:
    if view.sides[view.player].reserve:
        return Message(
            "This empties your hand. A fresh one will cost you this card and any left in reserve."
        )
    return Message("This empties your hand. A fresh one comes next turn, and costs you this card.")
