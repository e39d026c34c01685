"""What would happen, found by playing it on a copy of what a seat can see. Nothing is drawn."""

from samurai_duel.cards.card import Card
from samurai_duel.engine import codes, effects, legal, turns
from samurai_duel.engine.state import State


class Preview:
    """Every question is about the player to move, and every change gives a new preview."""

    def __init__(self, state: State) -> None:
        self.state = state

    def after(self, action: int) -> "Preview":
        """A legal one."""
        state = self.state.copy()
        turns.apply(state, action)
        return Preview(state)

    def turn_of(self, seat: int) -> "Preview":
        """This turn ends, and that seat comes to reveal and attack."""
        state = self.state.copy()
        turns.close_turn(state)
        state.player = state.drawer = seat
        turns.open_turn(state)
        state.step = codes.AT_ACTIVATE
        return Preview(state)

    def next_turn(self) -> "Preview":
        """The mover's own, if the opponent does nothing."""
        return self.turn_of(1 - self.state.player).turn_of(self.state.player)

    def revealing(self, card: Card) -> "Preview":
        """A card from the reserve, or one in hand as if it lay there."""
        state, kind = self.state.copy(), self._kind(card)
        seat = state.player
        copy = state.layout.one_of(seat, kind, state.reserve[seat] | state.hand[seat])
        state.hand[seat] &= ~copy
        state.reserve[seat] |= copy
        turns.apply(state, state.layout.action[codes.REVEAL][kind])
        return Preview(state)

    def attack(self, card: Card) -> int:
        return legal.attack_of(self.state, self.state.player, self._kind(card))

    def defence(self, card: Card) -> int:
        return legal.defence_of(self.state, self.state.player, self._kind(card))

    def victims(self, card: Card) -> list[Card]:
        """The enemy samurai that it would defeat."""
        return self._cards(1 - self.state.player, legal.beatable(self.state, self._kind(card)))

    def targets(self, card: Card) -> list[Card]:
        """The enemy cards that its effect could be aimed at."""
        return self._cards(1 - self.state.player, legal.targets(self.state, self._kind(card)))

    def points(self) -> int:
        return self.state.points[self.state.player]

    def effect_helps(self, card: Card) -> bool:
        """False if it has no target, scores for the opponent, or is a bonus that nobody gets."""
        state, kind = self.state.copy(), self._kind(card)
        seat = state.player
        if card.effect is None or legal.aims(state, kind):
            return bool(self.targets(card))
        effects.cause(state, kind)
        if card.type == "tactic" and Preview(state).attack(card) > self.attack(card):
            return state.ready[seat] != 0
        if card.type == "tactic" and Preview(state).defence(card) > self.defence(card):
            return state.field[seat] != 0
        return state.points[1 - seat] == self.state.points[1 - seat]

    def _kind(self, card: Card) -> int:
        return self.state.layout.cards.index(card.id)

    def _cards(self, seat: int, zone: int) -> list[Card]:
        return [self.state.layout.cards[card] for card in self.state.layout.ids(seat, zone)]
