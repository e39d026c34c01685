"""What one seat knows of a game, in the form that compiled bots read.

It is built card by card from what the seat can see, and keeps no link to the game.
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
        self.down_size = [0, 0]
        self.shown = [0, 0]  # how many face-down cards, oldest first, were spied
        self.cleared = [0, 0]  # and how many are known to have no ambush
        self.face_down: list[tuple[Slot, ...]] = [(), ()]
        self.log: list[int] = []  # shared with later views of the same seat, which lengthen it
        self.log_length = 0
        self.held: tuple[tuple[int, ...], ...] = ()
        self.boosts: dict[int, int] = {}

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
        self.state.cursor = truth.cursor
        self.state.owner = truth.owner if truth.cursor else 0
        for at in range(codes.QUEUE_LENGTH):
            self.state.queue[at] = truth.queue[at]
        history.catch_up()
        self.log = history.logs[self.seat]
        self.log_length = len(self.log)
        self.held = tuple(history.held)
        self.boosts = history.boosts.copy()
        for side in range(2):
            self._see_table(truth, side)
            slots = history.face_down[side]
            if side == self.seat:
                self.state.hand[side] = self._take(side, truth.hand[side])
            elif slots:
                hidden = [
                    (codes.NO_CARD, cost, turn) for _, cost, turn in slots[self.shown[side] :]
                ]
                slots = slots[: self.shown[side]] + tuple(hidden)
            self.face_down[side] = slots
            self.down_size[side] = len(slots)
            for at in range(len(slots) if side == self.seat else 0):
                self.lay_face_down(self.state, side, at, slots[at][0])

    def lay_face_down(self, world: State, side: int, slot: int, kind: int) -> int:
        """Move a card of this kind from a world's deck to that face-down place, and give it."""
        card = native.first(world.deck[side] & world.layout.copies[side][kind])
        world.deck[side] ^= card
        if self.has_placed[side] and slot == self.down_size[side] - 1:
            world.placed[side] = card
        else:
            world.reserve[side] |= card
        if slot < self.shown[side]:
            world.shown[side] |= card
        if slot < self.cleared[side]:
            world.cleared[side] |= card
        return card

    def any_world(self) -> State:
        """A whole state with the right costs face down, and every card that was shown there."""
        world = self.state.copy()
        for side in range(2):
            if side != self.seat:
                self._fill(world, side)
        return world

    def lay_stand_in(self, world: State, side: int, slot: int) -> int:
        """The card that was shown there, or else the deck's first of the right cost."""
        kind, cost, _ = self.face_down[side][slot]
        if kind == codes.NO_CARD:
            fitting = world.deck[side] & world.layout.of_cost(side, cost)
            kind = world.layout.kind_at[side][native.first_index(fitting)]
        return self.lay_face_down(world, side, slot, kind)

    def _fill(self, world: State, side: int) -> None:
        for slot in range(self.down_size[side]):
            self.lay_stand_in(world, side, slot)
        for _ in range(self.hand_size[side]):
            card = native.first(world.deck[side])
            world.deck[side] ^= card
            world.hand[side] |= card

    def _see_table(self, truth: State, side: int) -> None:
        self.state.points[side] = truth.points[side]
        self.state.guard[side] = truth.guard[side]
        self.state.rally[side] = truth.rally[side]
        self.state.weaken[side] = truth.weaken[side]
        self.state.conditions[side] = truth.conditions[side]
        self.state.fortify[side] = truth.fortify[side]
        self.state.inspire[side] = truth.inspire[side]
        self.hand_size[side] = native.count(truth.hand[side])
        self.has_placed[side] = truth.placed[side] != 0
        self.shown[side] = native.count(truth.shown[side])
        self.cleared[side] = native.count(truth.cleared[side])
        field = self.state.field[side] = self._take(side, truth.field[side])
        self.state.ready[side] = self._same_kinds(side, truth.ready[side], field)
        self.state.armed[side] = self._same_kinds(side, truth.armed[side], field)
        self.state.specials[side] = self._take(side, truth.specials[side])
        self.state.discards[side] = self._take(side, truth.discards[side])
        if side == truth.player:
            self.state.paid = self._same_kinds(side, truth.paid, self.state.discards[side])
        if side == truth.owner:
            self.state.resolving = self._take(side, truth.resolving)
        whole = self.state.layout.whole_deck[side]
        self.state.counted[side] = self._same_kinds(side, truth.counted[side], whole)
        self.state.known[side] = self._same_kinds(side, truth.known[side], whole)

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
        return InfoSet, (self.state.layout, self.seat), (*seen, self.shown, self.cleared)

    def __setstate__(self, seen: tuple[Any, ...]) -> None:
        self.state.load(seen[0], 0)
        self.hand_size = seen[1]
        self.has_placed = seen[2]
        self.face_down = seen[3]
        self.log = seen[4]
        self.held = seen[5]
        self.boosts = seen[6]
        self.shown = seen[7]
        self.cleared = seen[8]
        self.down_size = [len(slots) for slots in self.face_down]
        self.log_length = len(self.log)
