"""What would happen, found by playing it on a copy of what a seat can see.

Hidden cards are stand-ins, and so are those drawn. No ambush springs but one that the seat knows.
"""

from samurai_duel.cards.card import Card, words_of
from samurai_duel.engine import codes, effects, legal, native, turns
from samurai_duel.engine.infoset import InfoSet
from samurai_duel.engine.state import State

MOST_DRAWS = 200


def plain_world(infoset: InfoSet) -> State:
    """A world in which no card that the seat can't see is an ambush."""
    world = infoset.any_world()
    for side in range(2):
        if side != infoset.seat:
            world.cleared[side] |= (world.placed[side] | world.reserve[side]) & ~world.shown[side]
    return world


def _play(state: State, action: int) -> None:
    turns.apply(state, action)
    _draw_some(state)


def _draw_some(state: State) -> None:
    """A screen previews every move, so a chain of thousands of draws is cut short."""
    draws = 0
    while state.draws_due:
        draws += 1
        if draws <= MOST_DRAWS:
            turns.draw(state, turns.random_card(state))
        else:
            state.draws_due = state.picking = 0
            turns.proceed(state)


class Preview:
    """Every question is about the player to move, and every change gives a new preview."""

    def __init__(self, state: State) -> None:
        self.state = state

    def after(self, action: int) -> "Preview":
        """A legal one."""
        state = self.state.copy()
        _play(state, action)
        return Preview(state)

    def declining(self) -> "Preview":
        """Past any choice of a target."""
        state = self.state.copy()
        while state.step == codes.AT_TARGET:
            _play(state, state.layout.action[codes.DECLINE][codes.NO_CARD])
        return Preview(state)

    def turn_of(self, seat: int) -> "Preview":
        """This turn ends, and that seat comes to reveal and attack."""
        state = self.declining().state
        turns.close_turn(state)
        state.player = state.drawer = seat
        state.step, state.winner = codes.AT_ACTIVATE, codes.NOBODY
        turns.open_turn(state)
        turns.proceed(state)
        _draw_some(state)
        return Preview(state)

    def next_turn(self) -> "Preview":
        """The mover's own, if the opponent does nothing."""
        return self.turn_of(1 - self.state.player).turn_of(self.state.player)

    def revealing(self, card: Card) -> "Preview":
        """A card from the reserve, or one in hand as if it lay there."""
        state, kind = self.declining().state, self._kind(card)
        seat = state.player
        copy = self._copy_of(kind)
        state.hand[seat] &= ~copy
        state.placed[seat] &= ~copy
        state.reserve[seat] |= copy
        if copy and state.step != codes.OVER:
            _play(state, state.layout.action[codes.REVEAL][kind])
        return Preview(state)

    def attack(self, card: Card) -> int:
        return legal.attack_of(self.state, self.state.player, self._kind(card))

    def defence(self, card: Card) -> int:
        return legal.defence_of(self.state, self.state.player, self._kind(card))

    def victims(self, card: Card) -> list[Card]:
        """The enemy samurai that it could attack and defeat."""
        if self.state.layout.part[codes.SENTRY][self._kind(card)]:
            return []
        return self._cards(1 - self.state.player, legal.beatable(self.state, self._kind(card)))

    def can_strike(self, card: Card) -> bool:
        kind = self._kind(card)
        is_sentry = self.state.layout.part[codes.SENTRY][kind]
        return not is_sentry and legal.reaches_shogun(self.state, kind)

    def targets(self) -> list[Card]:
        """Those that the mover is being asked to choose among."""
        if self.state.step != codes.AT_TARGET:
            return []
        return self._cards(legal.target_owner(self.state), legal.aimed_at(self.state))

    def field(self, seat: int) -> list[Card]:
        return self._cards(seat, self.state.field[seat])

    def count_on_field(self, seat: int, card: Card) -> int:
        return native.count(
            self.state.field[seat] & self.state.layout.copies[seat][self._kind(card)]
        )

    def is_destroying(self) -> bool:
        """Whether that is what the mover's choice of a target would do."""
        return self.state.layout.word[self.state.cursor] in (codes.DESTROY, codes.DISPEL)

    def ready(self) -> list[Card]:
        return self._cards(self.state.player, self.state.ready[self.state.player])

    def hand_size(self, seat: int) -> int:
        return native.count(self.state.hand[seat])

    def points(self, seat: int) -> int:
        return self.state.points[seat]

    def has_won(self, seat: int) -> bool:
        return self.state.winner == seat

    def effect_helps(self, card: Card) -> bool:
        """False if its ability would do nothing, or give a tactic's bonus to nobody."""
        state, seat, kind = self.state, self.state.player, self._kind(card)
        copy = self._copy_of(kind) or state.layout.one_of(seat, kind, state.field[seat])
        if not copy or not effects.would_help(state, copy):
            return False
        words = words_of(card)
        if card.type == "tactic" and words == {"rally"}:
            return state.ready[seat] != 0
        return not (card.type == "tactic" and words == {"guard"}) or state.field[seat] != 0

    def _copy_of(self, kind: int) -> int:
        state, seat = self.state, self.state.player
        return state.layout.one_of(seat, kind, state.reserve[seat]) or state.layout.one_of(
            seat, kind, state.hand[seat] | state.placed[seat]
        )

    def _kind(self, card: Card) -> int:
        return self.state.layout.cards.index(card.id)

    def _cards(self, seat: int, zone: int) -> list[Card]:
        return [self.state.layout.cards[card] for card in self.state.layout.ids(seat, zone)]
