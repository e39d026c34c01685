"""A game that stops at every draw, for a caller that has chance nodes of its own."""

from samurai_duel.engine import codes, native, turns
from samurai_duel.engine.history import History
from samurai_duel.engine.infoset import InfoSet
from samurai_duel.engine.journal import Journal
from samurai_duel.engine.layout import Layout
from samurai_duel.engine.legal import Choices
from samurai_duel.engine.state import State


class Stepwise:
    """Its first chance is who begins, and each later one the kind of a draw or a pick."""

    def __init__(self, layout: Layout) -> None:
        self.state = State(layout)
        self.journal = self.state.journal = Journal()
        self.history = History(0, [(), ()])
        self.choices = Choices()
        self.is_dealt = False

    def copy(self) -> "Stepwise":
        twin = Stepwise(self.state.layout)
        twin.state.copy_from(self.state)
        twin.history = self.history.copy()
        twin.is_dealt = self.is_dealt
        return twin

    def awaits_chance(self) -> bool:
        return not self.is_dealt or self.state.draws_due > 0

    def chances(self) -> list[tuple[int, float]]:
        if not self.is_dealt:
            return [(0, 0.5), (1, 0.5)]
        seat = self.state.drawer
        pool = turns.pool(self.state)
        found = []
        for kind in range(self.state.layout.kinds):
            copies = native.count(pool & self.state.layout.copies[seat][kind])
            if copies:
                found.append((kind, 1.0 * copies / native.count(pool)))
        return found

    def legal_actions(self) -> list[int]:
        self.choices.fill(self.state)
        return self.choices.to_list()

    def apply(self, move: int) -> bool:
        """False, with nothing changed, for an action or an outcome that isn't possible."""
        if not self.is_dealt:
            if move not in (0, 1):
                return False
            turns.deal(self.state, move, 0)
            self.is_dealt = True
        elif self.state.draws_due:
            if not 0 <= move < codes.NO_CARD:
                return False
            card = turns.card_from_pool(self.state, move)
            if not card:
                return False
            turns.draw(self.state, card)
        else:
            self.choices.fill(self.state)
            if not self.choices.has(move):
                return False
            turns.apply(self.state, move)
        self.history.drain(self.journal)
        return True

    def infoset(self, seat: int) -> InfoSet:
        infoset = InfoSet(self.state.layout, seat)
        infoset.look(self.state, self.history)
        return infoset

    def log(self, seat: int) -> list[int]:
        self.history.catch_up()
        return self.history.logs[seat]
