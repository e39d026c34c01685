"""The facts that speak against a move, the weightiest first."""

from collections.abc import Iterator

from samurai_duel.cards.card import Card, reveal_ability, words_of
from samurai_duel.coach.facts import Facts, first_step, strongest
from samurai_duel.common.messages import Counted, Message
from samurai_duel.engine.consequences import (
    WasteCode,
    empties_the_hand,
    wasted_by,
)
from samurai_duel.text import choices


class Drawbacks(Facts):
    def against(self) -> Iterator[Message]:
        yield from (_waste(*waste) for waste in wasted_by(self.view, self.move))
        verb, card, _ = self.move
        if verb == "skip" and len(self.view.legal) > 1:
            yield Message("You will have nothing new to reveal next turn.")
        if verb == "end":
            yield from self._left_open()
        elif verb != "discard":
            yield from self._backfiring()
        if card and empties_the_hand(self.view, self.move):
            yield Message(
                "It empties your hand, so {card} is lost before you can reveal it.", card=card
            )
        if card and verb == "reveal":
            yield from self._too_soon(card)
        if card and verb == "place":
            yield from self._too_costly(card)

    def _backfiring(self) -> Iterator[Message]:
        if (points := self.then.points(1 - self.seat)) > self.theirs.points:
            yield Message(
                "It takes them to {points} of {goal} points.", points=points, goal=self.goal
            )
        if lost := self.losses(self.seat):
            yield Message("You lose {cards} from your field.", cards=lost)
        if self.is_risky:
            yield choices.AMBUSH_WARNING

    def _left_open(self) -> Iterator[Message]:
        points = self.their_threat(self.now)
        if points >= self.goal - self.theirs.points:
            yield Message("Their samurai can then win at once.")
        if points:
            yield Counted(
                "Their samurai can then score {count} point.",
                "Their samurai can then score {count} points.",
                points,
            )
        if self.reserve:
            yield Message("It leaves {cards} idle in your reserve.", cards=self.reserve)

    def _too_costly(self, card: Card) -> Iterator[Message]:
        if card.power is None and self.theirs.field and not self._has_a_samurai_out():
            yield Message("It brings you no samurai to stand against theirs.")
        paid = [move.card for move in self.moves[1:] if move.card]
        if (lost := strongest(paid)) and (lost.power or 0) > (card.power or 0):
            yield Message("You pay for it with a stronger card, {card}.", card=lost)
        later = self.now.next_turn()
        for lost in paid:
            if later.revealing(lost).points(self.seat) > later.points(self.seat):
                yield Message("You pay for it with {card}, which could score points.", card=lost)

    def _has_a_samurai_out(self) -> bool:
        return bool(self.mine.field) or any(card.power is not None for card in self.reserve)

    def _too_soon(self, card: Card) -> Iterator[Message]:
        is_idle = reveal_ability(card) and not self.now.effect_helps(card)
        if _is_a_trap(card):
            yield Message("Face up, {card} can no longer ambush them.", card=card)
        elif is_idle and first_step(card).word == "destroy" and not self.theirs.field:
            yield Message("They have no samurai on the field, so its ability is wasted.")
        elif card.type == "tactic" and words_of(card) == {"rally"} and not self.gain():
            yield Message("It changes none of the attacks that you can make now.")
        elif is_idle:
            yield Message("Its ability does nothing for you just now.")
        elif foe := self.beater_of(card):
            yield Message("On the field, their {foe} can defeat it.", foe=foe)
        elif card.power is not None and self.mine.hand_size:
            yield Message("In reserve it is safe. On the field, their next card may defeat it.")


def _waste(code: WasteCode, cards: tuple[Card, ...]) -> Message:
    match code:
        case "ability-unused":
            return Message(
                "After an attack, it is too late for the ability of {cards}.", cards=cards
            )
        case "ability-first":
            return Message("After this, it is too late for the ability of {cards}.", cards=cards)
        case "ability-lost":
            return Message("It comes too late for the ability of {cards}.", cards=cards)
        case "ability-waiting":
            return Message("It leaves the ability of {cards} unused.", cards=cards)
        case "ambush-lost" | "does-nothing":
            return choices.warning(code, cards)
        case "attack-unused":
            return Message("It leaves the attack of {cards} unused.", cards=cards)
        case "reserve-doomed":
            return Message(
                "Your hand is empty, so {cards} will be lost from your reserve.", cards=cards
            )


def _is_a_trap(card: Card) -> bool:
    return any(part.trigger == "ambush" and part.steps for part in card.abilities)
