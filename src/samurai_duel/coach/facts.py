"""A position before and after a move, as far as the mover can know."""

from collections import Counter
from collections.abc import Iterable

from samurai_duel.bots.builtin import greedy_for
from samurai_duel.cards.ability import Step
from samurai_duel.cards.card import Card, reveal_ability
from samurai_duel.coach.moves import WholeMove
from samurai_duel.common.messages import Message
from samurai_duel.engine.consequences import (
    may_be_ambushed,
    preview,
)
from samurai_duel.engine.notation import notation_of
from samurai_duel.engine.preview import Preview
from samurai_duel.engine.view import View
from samurai_duel.search.threat import threat


class Facts:
    """`then` is a preview, in which no hidden card interferes. `is_risky` says that one may."""

    def __init__(self, view: View, line: WholeMove) -> None:
        self.view = view
        self.moves = [notation_of(view.cards).move(action) for action in line]
        self.move, self.seat = self.moves[0], view.player
        self.mine, self.theirs = view.sides[self.seat], view.sides[1 - self.seat]
        self.reserve = self.cards(slot.card for slot in self.mine.reserve if slot.card)
        self.goal = view.rules.points_to_win
        self.now = self.then = preview(view)
        for action in line:
            self.then = self.then.after(action)
        self.is_risky = self.move.verb == "attack" and may_be_ambushed(view)

    def gain(self) -> Message | None:
        """From more attack."""
        for card in (*self.cards(self.mine.ready), *self.reserve):
            if card.power is None:
                continue
            bonus = self.then.attack(card) - self.now.attack(card)
            if bonus > 0 and self.then.can_strike(card):
                return Message("Each strike at the Shogun then scores {bonus} more.", bonus=bonus)
            foe = strongest(self.then.victims(card))
            if foe and foe not in self.now.victims(card):
                return Message("With it, your {card} can defeat their {foe}.", card=card, foe=foe)
        return None

    def losses(self, seat: int) -> tuple[Card, ...]:
        """The kinds of which the move leaves that side's field with fewer."""
        return tuple(Counter(self.now.field(seat)) - Counter(self.then.field(seat)))

    def their_threat(self, seen: Preview) -> int:
        return threat(seen, greedy_for(seen.state.layout), 1 - self.seat)

    def beater_of(self, card: Card) -> Card | None:
        reply = self.now.revealing(card).turn_of(1 - self.seat)
        foes = self.cards(self.theirs.field)
        return strongest(foe for foe in foes if card in reply.victims(foe))

    def cards(self, ids: Iterable[str]) -> tuple[Card, ...]:
        return tuple(self.view.cards[card] for card in dict.fromkeys(ids))


def strongest(cards: Iterable[Card]) -> Card | None:
    return max(cards, key=lambda card: card.power or 0, default=None)


def first_step(card: Card) -> Step:
    """Of the ability that happens as it is revealed. Its word is empty if there is none."""
    ability = reveal_ability(card)
    return ability.steps[0] if ability else Step("")
