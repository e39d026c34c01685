"""The two ways to choose without looking ahead. Neither reads a card that the mover can't see."""

from samurai_duel.cards.vocabulary import EFFECTS, aims_at
from samurai_duel.engine import codes, legal, native
from samurai_duel.engine.layout import Layout
from samurai_duel.engine.legal import Choices
from samurai_duel.engine.state import State


class Random:
    def __init__(self, key: int) -> None:
        self.choices = Choices()
        self.restart(key)

    def restart(self, key: int) -> None:
        self.key = native.random_word(key, codes.BOT_WORD)
        self.decisions = 0

    def choose(self, state: State) -> int:
        count = self.choices.fill(state)
        self.decisions += 1
        return self.choices.actions[native.random_below(self.key, self.decisions, count)]


class Greedy:
    """Place the best card that the hand can bear, reveal everything, then attack."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.worth: list[int]
        native.allocate(self, b"worth", codes.NO_CARD + 1)
        self.aimed = [0, 0]  # the tactics and specials that do nothing without a target
        self.early = [0, 0]  # the samurai whose ability would be lost if another card came first
        for kind, card in enumerate(layout.cards):
            worth = EFFECTS[card.effect].worth * (card.amount or 1) if card.effect else 0
            if card.effect == "topple" and self.layout.topple_backfires:
                worth = -worth
            self.worth[kind] = worth + (0 if card.power is None else 2 * card.power + 1)
            for seat in range(2):
                if card.type != "samurai" and aims_at(card.effect):
                    self.aimed[seat] |= self.layout.copies[seat][kind]
                if card.type == "samurai" and worth > 0 and self.layout.closes_window[seat]:
                    self.early[seat] |= self.layout.copies[seat][kind]

    def choose(self, state: State) -> int:
        seat = state.player
        if state.step == codes.AT_ACTIVATE:
            return self._activate(state)
        if state.step == codes.AT_PLACE:
            return self._place(state)
        if state.step == codes.AT_TARGET:
            kind = self._strongest(1 - seat, legal.targets(state, state.aiming))
            return self.layout.action[codes.DECLINE if kind == codes.NO_CARD else codes.TARGET][
                kind
            ]
        verb = codes.PAY if state.step == codes.AT_PAY else codes.DISCARD
        return self.layout.action[verb][self._least(seat, state.hand[seat])]

    def _place(self, state: State) -> int:
        seat = state.player
        kind = self._best(seat, legal.affordable(state, native.count(state.hand[seat]) - 2))
        if self.worth[kind] <= 0:
            # A card that empties the hand is lost with the reserve, but brings a fresh hand.
            kind = self._best(seat, legal.placeable(state))
        return self.layout.action[codes.SKIP if kind == codes.NO_CARD else codes.PLACE][kind]

    def _activate(self, state: State) -> int:
        seat = state.player
        early = state.reserve[seat] & self.early[seat]
        kind = self._best(seat, early or state.reserve[seat] ^ self._waiting(state))
        if self.worth[kind] > 0:
            return self.layout.action[codes.REVEAL][kind]
        if state.armed[seat]:
            kind = self._best(seat, legal.usable(state))
            backfires = self.layout.effect[kind] == codes.TOPPLE and self.layout.topple_backfires
            if kind != codes.NO_CARD and not backfires:
                return self.layout.action[codes.USE][kind]
        return self._attack(state)

    def _waiting(self, state: State) -> int:
        """The cards in reserve that are better kept until they have a target."""
        seat = state.player
        waiting = cards = state.reserve[seat] & self.aimed[seat]
        while cards:
            if legal.targets(state, self.layout.kind_at[seat][native.first_index(cards)]):
                waiting ^= native.first(cards)
            cards &= cards - 1
        return waiting

    def _attack(self, state: State) -> int:
        """Defeat the strongest enemy in reach, with the weakest samurai that can."""
        seat = state.player
        ready = state.ready[seat]
        attacker = self._strongest(seat, ready)
        if attacker == codes.NO_CARD:
            return self.layout.action[codes.END][codes.NO_CARD]
        if not state.field[1 - seat]:
            return self.layout.attack[attacker][codes.NO_CARD]
        victim = self._strongest(1 - seat, legal.beatable(state, attacker))
        if victim == codes.NO_CARD:
            return self.layout.action[codes.END][codes.NO_CARD]
        while ready:
            kind = self.layout.kind_at[seat][native.first_index(ready)]
            ready &= ready - 1
            weaker = self.layout.power[kind] < self.layout.power[attacker]
            if weaker and legal.beatable(state, kind) & self.layout.copies[1 - seat][victim]:
                attacker = kind
        return self.layout.attack[attacker][victim]

    def _best(self, owner: int, cards: int) -> int:
        return self._highest(owner, cards, 1, 0)

    def _least(self, owner: int, cards: int) -> int:
        return self._highest(owner, cards, -1, 0)

    def _strongest(self, owner: int, cards: int) -> int:
        return self._highest(owner, cards, 1, 1000)

    def _highest(self, owner: int, cards: int, by_worth: int, by_power: int) -> int:
        """The kind that ranks highest by these weights, or `NO_CARD` if there are no cards."""
        found = codes.NO_CARD
        highest = -1000
        while cards:
            kind = self.layout.kind_at[owner][native.first_index(cards)]
            cards &= cards - 1
            rank = by_worth * self.worth[kind] + by_power * self.layout.power[kind]
            found = kind if rank > highest else found
            highest = max(rank, highest)
        return found
