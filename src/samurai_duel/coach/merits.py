"""The facts that speak for a move, the weightiest first."""

from collections import Counter
from collections.abc import Iterator

from samurai_duel.cards.card import Card, plays_as_basic, reveal_ability, words_of
from samurai_duel.coach.facts import Facts, first_step, strongest
from samurai_duel.coach.moves import WholeMove
from samurai_duel.common.messages import Counted, Message
from samurai_duel.engine.consequences import (
    choice_of,
    empties_the_hand,
    has_ambush,
    lost_by_ending,
    may_be_ambushed,
    wasted_by,
)
from samurai_duel.engine.notation import notation_of
from samurai_duel.engine.preview import Preview
from samurai_duel.text.abilities import steps_text
from samurai_duel.text.cards import effect_text


class Merits(Facts):
    def in_favour(self) -> Iterator[Message]:
        verb, card, target = self.move
        if verb not in ("end", "discard"):  # after which the next turn has begun
            yield from self._on_the_score()
        if verb == "end":
            yield from self._holding_back()
        elif verb == "skip":
            yield from self._saving_up()
        elif card is None:
            yield Message("It leaves the cards as they are.")
        elif verb == "place":
            yield from self._paying()
            yield from self._placing(card)
        elif verb in ("pay", "discard"):
            yield from self._paying()
            yield self._keeping()
        elif verb == "target" and (choice := choice_of(self.view)) and not choice.is_enemy:
            yield from self._choosing_own(card)
        elif verb == "target" or target:
            yield from self._removing(target or card)
        elif verb != "attack":
            yield from self._revealing(card)
        yield Message("It keeps your other choices open.")

    def _on_the_score(self) -> Iterator[Message]:
        if (points := self.then.points(self.seat)) > self.mine.points:
            yield Message(
                "It takes you to {points} of {goal} points.", points=points, goal=self.goal
            )
        if (points := self.then.points(1 - self.seat)) < self.theirs.points:
            yield Message(
                "It takes them down to {points} of {goal} points.", points=points, goal=self.goal
            )

    def _paying(self) -> Iterator[Message]:
        for verb, card, _ in self.moves:
            parts = card.abilities if card and verb == "pay" else ()
            if any(part.trigger == "on paid" and not part.condition for part in parts):
                yield Message("Paying with {card} sets off its ability.", card=card)

    def _choosing_own(self, card: Card) -> Iterator[Message]:
        step = self.view.choice
        word = step and step.word
        if word == "recall":
            yield Message("You get {card} back, to place or to pay with.", card=card)
        elif word == "sacrifice":
            yield from self._lessening_the_threat()
            if text := effect_text(self.view.cards[self.view.aiming or 0], self.view.rules):
                yield text
        else:
            yield from self._attacking_at_once(card)
            yield from self._lessening_the_threat()

    def kept_rather_than(self, other: WholeMove) -> Message:
        given = Counter(notation_of(self.view.cards).move(action).card for action in other[1:])
        spared = given - Counter(move.card for move in self.moves[1:])
        return Message("The same card, but you keep {cards} for later.", cards=tuple(spared))

    def _placing(self, card: Card) -> Iterator[Message]:
        if empties_the_hand(self.view, self.move):
            yield Message(
                "It empties your hand on purpose: a fresh one is worth more than this card."
            )
        if has_ambush(card):
            yield Message("It lies in ambush for their next attack.")
        next_turn = self.now.next_turn()
        later = next_turn.revealing(card)
        if foe := _prey(later):
            yield Message("Next turn it can destroy their {foe}.", foe=foe)
        if (points := later.points(self.seat) - next_turn.points(self.seat)) > 0:
            if later.has_won(self.seat):
                yield Message("Next turn it scores the last points that you need.")
            yield Counted(
                "It can score {count} point later, and no samurai can block that.",
                "It can score {count} points later, and no samurai can block that.",
                points,
            )
        ability = reveal_ability(card)
        if ability and not plays_as_basic(card) and next_turn.effect_helps(card):
            yield Message(
                "It has work to do next turn: {text}", text=steps_text(ability, self.view.rules)
            )
        if card.power is not None:
            yield from self._placing_a_samurai(card, later)
        if (step := first_step(card)).word == "rally":
            yield Message(
                "It waits in reserve until {bonus} more attack decides a fight.", bonus=step.amount
            )
        if words_of(card) & {"guard", "fortify"}:
            yield Message("It will make your samurai harder to defeat.")
        if "inspire" in words_of(card):
            yield Message("It will make all your samurai hit harder.")
        yield self._keeping()

    def _placing_a_samurai(self, card: Card, later: Preview) -> Iterator[Message]:
        if foe := strongest(later.victims(card)):
            yield Message("Next turn it is strong enough to defeat their {foe}.", foe=foe)
        if first_step(card).word == "destroy":
            yield Message("It waits in reserve, ready to destroy a samurai of theirs.")
        can_score = later.can_strike(card) and later.attack(card) > 0
        if self.theirs.field and later.field(1 - self.seat) and can_score:
            yield Message("Next turn it can slip past their samurai, and strike the Shogun.")
        elif not self.theirs.field and can_score:
            yield Counted(
                "If their field stays empty, it can score {count} point next turn.",
                "If their field stays empty, it can score {count} points next turn.",
                later.attack(card),
            )
        yield Message("It gives you a samurai to stand between them and the Shogun.")

    def _saving_up(self) -> Iterator[Message]:
        held = self.cards(self.mine.hand or ())
        if costly := [card for card in held if 0 <= card.cost - self.mine.hand_size + 1 <= 1]:
            card = max(costly, key=lambda each: each.cost)
            yield Message(
                "You save cards, to pay for {card} later and still have a hand.", card=card
            )
        yield Message("You keep your whole hand, and have more to choose from next turn.")

    def _keeping(self) -> Message:
        given = Counter(move.card.id for move in self.moves if move.card)
        if kept := self.cards(Counter(self.mine.hand) - given):
            return Message("You keep {cards} in hand.", cards=kept[:4])
        if self.then.hand_size(self.seat):
            return Message("Your hand is empty only for a moment: this draws you more.")
        return Message("It empties your hand, so you get a fresh one next turn.")

    def _removing(self, foe: Card) -> Iterator[Message]:
        left, theirs = self.then.field(1 - self.seat), self.now.field(1 - self.seat)
        has_left = foe in self.losses(1 - self.seat)
        can_strike = any(map(self.then.can_strike, self.then.ready()))
        if foe.power is not None and not left and can_strike:
            yield Message("It clears their field, so your other samurai can strike the Shogun.")
        yield from self._lessening_the_threat()
        if foe.power is None:
            yield Message("They lose what {foe} gives them.", foe=foe)
        elif not left:
            yield Message("It clears their field, which opens the way to the Shogun.")
        elif "bodyguard" in words_of(foe) and all(
            "bodyguard" not in words_of(each) for each in left
        ):
            yield Message("With {foe} gone, the rest of their samurai can be attacked.", foe=foe)
        elif self.move.verb == "target" and not self._can_defeat(foe):
            yield Message("None of your samurai on the field could defeat their {foe}.", foe=foe)
        elif has_left and foe.power >= max(each.power or 0 for each in theirs):
            yield Message("It removes their strongest samurai.")
        if len(left) < len(theirs):
            yield Message("It leaves them one samurai fewer.")

    def _revealing(self, card: Card) -> Iterator[Message]:
        if foe := _prey(self.then):
            yield Message("It can destroy their {foe} at once.", foe=foe)
        if fallen := self.losses(1 - self.seat):
            yield Message("It sweeps away their {cards}.", cards=fallen)
        if self.move.verb == "reveal" and card.power is not None:
            yield from self._attacking_at_once(card)
        elif words_of(card) & {"rally", "inspire"} and (gain := self.gain()):
            yield gain
        yield from self._lessening_the_threat()
        if card in lost_by_ending(self.view):
            yield Message("Your hand is empty, so it would be lost if it stayed in reserve.")
        if text := effect_text(card, self.view.rules):
            yield text
        yield Message("It gives you a samurai to stand between them and the Shogun.")

    def _attacking_at_once(self, card: Card) -> Iterator[Message]:
        if card not in self.then.ready():
            return
        attack = self.then.attack(card)
        if attack and self.then.can_strike(card) and self.then.field(1 - self.seat):
            yield Message("It can slip past their samurai, and strike the Shogun at once.")
        elif attack and self.then.can_strike(card):
            yield Counted(
                "Their field is empty, so it can score {count} point at once.",
                "Their field is empty, so it can score {count} points at once.",
                attack,
            )
        if foe := strongest(self.then.victims(card)):
            yield Message("It can defeat their {foe} at once.", foe=foe)

    def _holding_back(self) -> Iterator[Message]:
        hidden = self.reserve if self.mine.hand_size else ()
        for card in hidden:
            if has_ambush(card):
                yield Message("Your {card} stays face down, to ambush their attack.", card=card)
            if first_step(card).word in ("destroy", "dispel") and not self.now.effect_helps(card):
                yield Message(
                    "You keep {card} hidden until it has something to destroy.", card=card
                )
            if foe := self.beater_of(card):
                yield Message(
                    "Your {card} stays hidden, where their {foe} can't defeat it.",
                    card=card,
                    foe=foe,
                )
        if hidden:
            yield Message("You keep {cards} hidden, to surprise them later.", cards=hidden)
        if any(code == "attack-unused" for code, _ in wasted_by(self.view, self.move)):
            if may_be_ambushed(self.view):
                yield Message("It keeps your samurai out of a possible ambush.")
            yield Message("It wins about as often as attacking does.")
        yield Message("Nothing else in this turn would help you much.")

    def _lessening_the_threat(self) -> Iterator[Message]:
        before, after = self.their_threat(self.now), self.their_threat(self.then)
        if after < self.goal - self.theirs.points <= before:
            yield Message("It stops their samurai on the field from winning next turn.")
        if after < before:
            yield Message(
                "What their field could score next turn falls from {before} to {after}.",
                before=before,
                after=after,
            )

    def _can_defeat(self, foe: Card) -> bool:
        return any(foe in self.now.victims(card) for card in self.cards(self.mine.ready))


def _prey(revealed: Preview) -> Card | None:
    """The strongest card that the mover is being offered to destroy."""
    return strongest(revealed.targets()) if revealed.is_destroying() else None
