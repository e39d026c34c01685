"""What one seat knows of a game, in the form that compiled bots read.

A sight is built card by card from what the seat can see, and keeps no link to the game.
"""

from typing import Any

from samurai_duel.engine import codes, native
from samurai_duel.engine.history import History, Slot
from samurai_duel.engine.layout import Layout
from samurai_duel.engine.state import State


class InfoSet:
    """In `state`, every card of a side that the seat can't see lies in that side's deck."""

    def __init__(self, layout: Layout, seat: int) -> None:
        self.state = State(layout)
        self.seat = seat
        self.hand_size = [0, 0]
        self.has_placed = [False, False]  # whether the last face-down card is not yet in reserve
        self.face_down: list[tuple[Slot, ...]] = [(), ()]
        self.log: list[int] = []  # shared with later sights of the same seat, which lengthen it
        self.log_length = 0
        self.held: tuple[tuple[int, ...], ...] = ()
        self.boosts: tuple[int, ...] = ()

    def look(self, truth: State, history: History) -> None:
        self.state.turn = truth.turn
        self.state.player = truth.player
        self.state.step = truth.step
        self.state.owed = truth.owed
        self.state.aiming = truth.aiming
        self.state.window = truth.window
        self.state.winner = truth.winner
        self.state.ending = truth.ending
        self.state.drawer = truth.player
        history.catch_up()
        self.log = history.logs[self.seat]
        self.log_length = len(self.log)
        self.held = history.held
        self.boosts = history.boosts
        for side in range(2):
            self._see_table(truth, side)
            slots = history.face_down[side]
            if side == self.seat:
                self.state.hand[side] = self._take(side, truth.hand[side])
                self.state.placed[side] = self._take(side, truth.placed[side])
                self.state.reserve[side] = self._take(side, truth.reserve[side])
            elif slots:
                slots = tuple([(codes.NO_CARD, cost, turn) for _, cost, turn in slots])
            self.face_down[side] = slots

    def _see_table(self, truth: State, side: int) -> None:
        self.state.points[side] = truth.points[side]
        self.state.guard[side] = truth.guard[side]
        self.state.rally[side] = truth.rally[side]
        self.state.fortify[side] = truth.fortify[side]
        self.state.inspire[side] = truth.inspire[side]
        self.hand_size[side] = native.count(truth.hand[side])
        self.has_placed[side] = truth.placed[side] != 0
        field = self.state.field[side] = self._take(side, truth.field[side])
        self.state.ready[side] = self._same_kinds(side, truth.ready[side], field)
        self.state.armed[side] = self._same_kinds(side, truth.armed[side], field)
        self.state.specials[side] = self._take(side, truth.specials[side])
        self.state.discards[side] = self._take(side, truth.discards[side])
        if side == truth.drawer:  # a tactic that is face up while its draws are due
            self.state.resolving = self._take(side, truth.resolving)
        whole = self.state.layout.whole_deck[side]
        self.state.counted[side] = self._same_kinds(side, truth.counted[side], whole)

    def _take(self, side: int, zone: int) -> int:
        cards = self._same_kinds(side, zone, self.state.deck[side])
        self.state.deck[side] = self.state.deck[side] ^ cards
        return cards

    def _same_kinds(self, side: int, zone: int, among: int) -> int:
        """The lowest copies that match a zone: which copy lies there could hint at the others."""
        found = 0
        while zone:
            kind = self.state.layout.kind_at[side][native.first_index(zone)]
            found |= native.first(among & ~found & self.state.layout.copies[side][kind])
            zone &= zone - 1
        return found

    def __reduce__(self) -> tuple[object, ...]:
        row = self.state.new_rows(1)
        self.state.store(row, 0)
        log = self.log[: self.log_length]
        seen = (row, self.hand_size, self.has_placed, self.face_down, log, self.held, self.boosts)
        return InfoSet, (self.state.layout, self.seat), seen

    def __setstate__(self, seen: tuple[Any, ...]) -> None:
        self.state.load(seen[0], 0)
        self.hand_size = seen[1]
        self.has_placed = seen[2]
        self.face_down = seen[3]
        self.log = seen[4]
        self.held = seen[5]
        self.boosts = seen[6]
        self.log_length = len(self.log)
