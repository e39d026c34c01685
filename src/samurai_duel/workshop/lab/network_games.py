"""One arm's games between networks, played and counted without leaving compiled code."""

from array import array

from samurai_duel.engine import codes, journal, native, turns
from samurai_duel.engine.journal import Journal
from samurai_duel.engine.state import State
from samurai_duel.network.inference import Inference
from samurai_duel.search.policies import Greedy

DRAWN, PLACED, PAID, REVEALED, USES = range(5)


class NetworkGames:
    """`orders` has each deck's cards in the order that draws count them in, so that a blank is
    drawn just when the card that it replaces would have been. `greedy_seat` may be `NOBODY`.

    After a game, `uses` has its counts by kind, without those of `uncounted_seat`, and `line` the
    kinds that the last turn revealed. `choice_attacks` counts those of the network's `attacks`
    whose attacker had more than one legal target.
    """

    def __init__(
        self, inference: Inference, orders: list[list[int]], greedy_seat: int, halfway: int
    ) -> None:
        self.inference = inference
        self.state = State(inference.layout)
        self.state.journal = self.journal = Journal()
        self.orders = array("i", [bit for deck in orders for bit in (deck + [0] * 64)[:64]])
        self.greedy_seat = greedy_seat
        if greedy_seat != codes.NOBODY:
            self.greedy = Greedy(inference.layout)
        self.halfway = halfway
        self.uses = array("i", [0]) * (USES * len(inference.layout.cards))
        self.counts = self.uses
        self.uncounted_seat = codes.NOBODY
        self.line: list[int] = []

    def play(self, first: int, deal: int, key: int) -> None:
        self.halfway_first, self.actions, turn, decisions = codes.NOBODY, 0, 0, 0
        self.attacks = self.choice_attacks = 0
        for index in range(len(self.counts)):
            self.counts[index] = 0
        turns.deal(self.state, first, deal)
        self._draw_and_count()
        while self.state.step != codes.OVER:
            if self.state.turn != turn:
                turn, decisions = self.state.turn, 0
            decisions += 1
            if self.state.player == self.greedy_seat:
                action = self.greedy.choose(self.state)
            else:  # a whim depends on the turn, so that arms which part can meet again
                point = native.random_share(key, 1024 * turn + decisions)
                action = self.inference.choose(self.state, point)
                if self.state.layout.verb_of[action] == codes.ATTACK:
                    self._count_attack(self.state.layout.kind_of[action])
            turns.apply(self.state, action)
            self._draw_and_count()
            self.actions += 1

    def _count_attack(self, attacker: int) -> None:
        targets = 0
        for index in range(self.inference.choices.length):
            action = self.inference.choices.actions[index]
            if self.state.layout.verb_of[action] == codes.ATTACK:
                targets += self.state.layout.kind_of[action] == attacker
        self.attacks += 1
        self.choice_attacks += targets > 1

    def _draw_and_count(self) -> None:
        while self.state.draws_due:
            card = turns.random_card(self.state)
            turns.draw(self.state, card if self.state.picking else self._in_order(card))
        for index in range(self.journal.length):
            self._count(self.journal.word(index))
        self.journal.clear()
        for seat in range(2):
            if self.halfway_first == codes.NOBODY and self.state.points[seat] >= self.halfway:
                self.halfway_first = seat

    def _in_order(self, card: int) -> int:
        """The card that has this one's place in the deck, when that is counted in `orders`."""
        seat, one = self.state.drawer, 1
        deck = self.state.deck[seat]
        before, at = native.count(deck & (card - 1)), codes.MAX_DECK * seat - 1
        while before >= 0:
            at += 1
            before -= deck >> self.orders[at] & 1
        return one << self.orders[at]

    def _count(self, word: int) -> None:
        event, kind = journal.event_in(word), journal.kind_in(word)
        if event == codes.TURN_BEGAN:
            self.line = []
        elif journal.seat_in(word) == self.uncounted_seat:
            return
        elif event == codes.DREW:
            self.counts[USES * kind + DRAWN] += 1
        elif event == codes.PLACED:
            self.counts[USES * kind + PLACED] += 1
        elif event == codes.PAID:
            self.counts[USES * kind + PAID] += 1
        elif event in (codes.REVEALED, codes.AMBUSHED):  # either way, the card was played
            self.counts[USES * kind + REVEALED] += 1
            if event == codes.REVEALED:
                self.line.append(kind)
