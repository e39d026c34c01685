"""Why an action is not legal. Worked out from a view, so a reason gives no hidden card away."""

from samurai_duel.cards.card import Card, reveal_ability, words_of
from samurai_duel.cards.vocabulary import STEPS
from samurai_duel.common.messages import Counted, Message
from samurai_duel.engine import legal
from samurai_duel.engine.notation import IllegalAction, Move, notation_of
from samurai_duel.engine.view import Side, View, infoset_of

_VERBS_OF_STEP = {
    "place": ("place", "skip"),
    "pay": ("pay",),
    "activate": ("reveal", "use", "attack", "end"),
    "target": ("target", "decline"),
    "discard": ("discard",),
}
_ZONES = {"samurai": "field", "special": "specials"}


def refusal(view: View, action: object) -> IllegalAction:
    """The error for an action that is not among the view's legal ones."""
    move = notation_of(view.cards).move(action)
    if view.result is not None:
        return IllegalAction("game-over", Message("The game is over."))
    if view.seat != view.player:
        return IllegalAction("not-your-turn", Message("It is not your turn."))
    if move.verb not in _VERBS_OF_STEP.get(view.step, ()):
        return IllegalAction("wrong-step", _what_is_due(view))
    if move.card is None:
        return IllegalAction(
            "must-place", Message("By the house rules, you must place a card when you can.")
        )
    return _about_a_card(view, move, move.card)


def _what_is_due(view: View) -> Message:
    if view.step == "place":
        return Message("First place a card, or skip.")
    if view.step == "pay":
        return Counted("First pay {count} more card.", "First pay {count} more cards.", view.owed)
    if view.aiming is not None:
        return Message(
            "First choose a target for {card}, or decline.", card=view.cards[view.aiming]
        )
    if view.step == "discard":
        return Message("First discard down to {limit} in hand.", limit=view.rules.hand_limit)
    return Message("Now you can only reveal, attack, use an ability or end the turn.")


def _about_a_card(view: View, move: Move, card: Card) -> IllegalAction:
    mine, theirs = view.sides[view.player], view.sides[1 - view.player]
    if move.verb in ("place", "pay", "discard"):
        return _from_hand(mine, card)
    if move.verb == "reveal":
        return _from_reserve(mine, card)
    if move.verb == "target":
        return _not_aimed_at(view, card)
    if card.id not in mine.field:
        return IllegalAction("not-on-field", Message("You have no {card} on the field.", card=card))
    if move.verb == "use":
        return _ability(view, mine, card)
    return _attack(view, mine, theirs, card, move.target)


def _from_hand(mine: Side, card: Card) -> IllegalAction:
    if card.id not in (mine.hand or ()):
        return IllegalAction("not-in-hand", Message("You have no {card} in hand.", card=card))
    return IllegalAction(
        "too-costly",
        Counted(
            "{card} costs {cost}, and you have {count} other card.",
            "{card} costs {cost}, and you have {count} other cards.",
            mine.hand_size - 1,
            card=card,
            cost=card.cost,
        ),
    )


def _from_reserve(mine: Side, card: Card) -> IllegalAction:
    if mine.placed is not None and mine.placed.card == card.id:
        return IllegalAction(
            "placed-this-turn",
            Message(
                "You placed {card} this turn. It can be revealed from your next turn.", card=card
            ),
        )
    return IllegalAction("not-in-reserve", Message("You have no {card} in reserve.", card=card))


def _not_aimed_at(view: View, card: Card) -> IllegalAction:
    aiming, step = view.cards[view.aiming or 0], view.choice
    assert step is not None
    choice = STEPS[step.word].choice
    assert choice is not None
    lies_there = card.id in getattr(view.sides[view.player ^ choice.is_enemy], choice.zone)
    reason = Message("{aiming} can't be aimed at {card}.", aiming=aiming, card=card)
    if lies_there and choice.is_enemy and "steadfast" in words_of(card):
        reason = Message(
            "{card} is steadfast, so {aiming} can't touch it.", aiming=aiming, card=card
        )
    elif lies_there and step.amount and card.type == "samurai":
        reason = (
            Message("{aiming} reaches a power of {most} at most.", aiming=aiming, most=step.amount)
            if choice.is_enemy
            else Message(
                "{aiming} reaches a cost of {most} at most.", aiming=aiming, most=step.amount
            )
        )
    elif choice.is_enemy and not lies_there and _ZONES.get(card.type) == choice.zone:
        return _not_a_target(card)
    return IllegalAction("not-a-target", reason)


def _not_a_target(card: Card) -> IllegalAction:
    return IllegalAction(
        "not-a-target", Message("Your opponent has no {card} on the field.", card=card)
    )


def _ability(view: View, mine: Side, card: Card) -> IllegalAction:
    if reveal_ability(card) is None:
        return IllegalAction("no-ability", Message("{card} has no ability.", card=card))
    if view.rules.abilities != "every-turn":
        return IllegalAction(
            "only-on-reveal",
            Message("The ability of {card} happens only as it is revealed.", card=card),
        )
    if not view.window:
        return IllegalAction(
            "after-attack", Message("Abilities work only before your first attack.")
        )
    if card.id not in mine.armed:
        return IllegalAction(
            "not-armed", Message("{card} can't use its ability again this turn.", card=card)
        )
    state = infoset_of(view).state
    if not legal.condition_holds(state, view.cards.index(card.id)):
        reason = Message("The condition of {card} doesn't hold now.", card=card)
        return IllegalAction("condition-not-met", reason)
    return IllegalAction("no-target", Message("{card} has nothing to aim at.", card=card))


def _attack(view: View, mine: Side, theirs: Side, card: Card, target: Card | None) -> IllegalAction:
    if "sentry" in words_of(card):
        return IllegalAction("sentry", Message("{card} is a sentry, and can't attack.", card=card))
    if card.id not in mine.ready:
        return IllegalAction(
            "not-ready", Message("{card} has already attacked this turn.", card=card)
        )
    if target is not None and target.id not in theirs.field:
        return _not_a_target(target)
    guards = [view.cards[foe] for foe in theirs.field if "bodyguard" in words_of(view.cards[foe])]
    if guards and target not in guards:
        reason = Message("{guard} is a bodyguard, and must be defeated first.", guard=guards[0])
        return IllegalAction("bodyguard", reason)
    if target is None:
        return IllegalAction(
            "shogun-guarded",
            Message("You can't attack the Shogun while your opponent has a samurai on the field."),
        )
    state, kind = infoset_of(view).state, view.cards.index
    values = {
        "card": card,
        "attack": legal.attack_of(state, view.player, kind(card.id)),
        "needed": legal.attack_needed(state, kind(target.id)),
        "target": target,
    }
    reason = Message(
        "{card} attacks with {attack}, and needs {needed} to defeat {target}.", **values
    )
    if guards:
        reason = Message(
            "{card} has {attack}, and needs {needed} to get past the bodyguard, {target}.", **values
        )
    return IllegalAction("too-weak", reason)
