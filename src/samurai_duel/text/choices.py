"""A player's choices in words, with what follows from each. All is worked out from their view."""

from samurai_duel.engine import codes
from samurai_duel.engine.card import Card
from samurai_duel.engine.messages import Counted, Message
from samurai_duel.engine.notation import Move, notation_of
from samurai_duel.engine.view import View, sight_of
from samurai_duel.engine.vocabulary import aims_at


def question(view: View) -> Message:
    if view.step == "place":
        return Message("Which card will you place face down?")
    if view.step == "pay":
        return Counted(
            "Pay with {count} card.", "Pay with {count} cards, one at a time.", view.owed
        )
    if view.aiming is not None:
        return Message("Choose a target for {card}.", card=view.cards[view.aiming])
    if view.step == "discard":
        return Message("Discard down to {limit} in hand.", limit=view.rules.hand_limit)
    return Message("What will you do?")


def label(view: View, action: int) -> Message:
    move = notation_of(view.cards).move(action)
    card = move.card
    if card is None:
        return {
            "skip": Message("Place no card"),
            "end": Message("End the turn"),
            "decline": Message("Take no target"),
        }[move.verb]
    if move.verb == "attack":
        return _attack(view, card, move.target)
    return {
        "place": _place(card),
        "pay": Message("Pay with {card}", card=card),
        "reveal": Message("Reveal {card}", card=card),
        "use": Message("Use the ability of {card}", card=card),
        "target": Message("Destroy {card}", card=card),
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
        (card.power or 0) + view.sides[view.player].attack_bonus,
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
    card = move.card
    if (
        move.verb == "reveal"
        and card
        and card.type == "samurai"
        and card.effect
        and not view.window
    ):
        return Message("Too late for its ability this turn.")
    if forgone := abilities_forgone(view, move):
        return Message("After this, it is too late for the ability of {cards}.", cards=forgone)
    if move.verb == "end" and (lost := lost_by_ending(view)):
        return Message("Loses {cards} from your reserve.", cards=lost)
    return None


def empties_the_hand(view: View, move: Move) -> bool:
    if move.verb != "place" or move.card is None:
        return False
    return view.sides[view.player].hand_size == move.card.cost + 1


def lost_by_ending(view: View) -> tuple[Card, ...]:
    """The reserve cards that could be revealed now, and that a fresh hand will sweep away."""
    mine = view.sides[view.player]
    has_another_turn = view.turn + 2 <= view.rules.turn_limit
    if view.step != "activate" or mine.hand_size or not has_another_turn:
        return ()
    return tuple(view.cards[slot.card] for slot in mine.reserve if slot.card is not None)


def abilities_forgone(view: View, move: Move) -> tuple[Card, ...]:
    """The samurai whose useful ability could happen now, but not after this attack or reveal."""
    if not view.window or move.verb not in ("attack", "reveal"):
        return ()
    if move.verb == "reveal" and has_useful_ability(view, move.card):
        return ()  # where only one may happen, choosing it wastes nothing
    after = sight_of(view).after(view.parse(str(move)))
    if after.window or after.step == codes.OVER:
        return ()
    legal = (notation_of(view.cards).moves[action] for action in view.legal_actions())
    cards = dict.fromkeys(other.card for other in legal if other.verb in ("reveal", "use"))
    return tuple(card for card in cards if card and has_useful_ability(view, card))


def has_useful_ability(view: View, card: Card | None) -> bool:
    return card is not None and card.type == "samurai" and would_help(view, card)


def would_help(view: View, card: Card) -> bool:
    mine, theirs = view.sides[view.player], view.sides[1 - view.player]
    if wanted := aims_at(card.effect):
        return bool(theirs.field if wanted == "samurai" else theirs.specials)
    if card.effect == "topple":
        return view.rules.assassination == "player"
    if card.type == "tactic" and card.effect in ("guard", "rally"):
        return bool(mine.field if card.effect == "guard" else mine.ready)
    return card.effect is not None
