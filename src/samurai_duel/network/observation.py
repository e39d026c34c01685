"""What a seat knows, as a fixed array of numbers. docs/learning.md lists them.

It is written item by item from what the seat can see, so any world that agrees with a view gives
that view's observation.
"""

from array import array
from collections.abc import MutableSequence

from samurai_duel.cards.card_set import deck_sizes, is_basic
from samurai_duel.cards.limits import MAX_PARTS, MAX_STEPS
from samurai_duel.engine import codes, native
from samurai_duel.engine.layout import Layout
from samurai_duel.engine.state import State

VERSION = 1


def observation_parts(layout: Layout) -> dict[str, tuple[int, float]]:
    """Each part's length and highest value, in the order of the array."""
    cards = layout.cards
    kinds, costs = len(cards), max(card.cost for card in cards) + 1
    deck = max(deck_sizes(cards))
    parts: dict[str, tuple[int, float]] = {
        "step": (codes.DEALING, 1),
        "to_move": (1, 1),
        "seat": (1, 1),
        "window": (1, 1),
        "owed": (1, codes.MAX_COST),
        "turn": (1, 1),
        **dict.fromkeys(("aiming", "hand", "placed", "reserve"), (kinds, deck)),
    }
    for side in ("my", "their"):
        parts |= {
            f"{side}_points": (1, 1),
            f"{side}_hand_size": (1, deck),
            f"{side}_deck_size": (1, deck),
        }
        for bonus in ("guard", "rally", "fortify", "inspire"):
            parts[f"{side}_{bonus}"] = (1, codes.MOST_BONUS)
        parts |= {f"{side}_placed_cost": (costs, 1), f"{side}_reserve_costs": (costs, deck)}
        for zone in ("in_play", "ready", "armed", "discards", "unseen", "counted"):
            parts[f"{side}_{zone}"] = (kinds, deck)
    if is_basic(cards):
        return parts
    parts |= {"aiming_step": (MAX_STEPS, 1), "paid": (kinds, codes.MAX_COST)}
    for side in ("my", "their"):
        parts |= {f"{side}_weaken": (1, codes.MOST_BONUS), f"{side}_cleared_costs": (costs, deck)}
        for zone in ("known", "shown", "shown_placed"):
            parts[f"{side}_{zone}"] = (kinds, deck)
        parts[f"{side}_queue"] = (MAX_PARTS * kinds, codes.QUEUE_LENGTH)
    return parts


class Observer:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.size = sum([length for length, _ in observation_parts(layout).values()])
        self.costs = max([card.cost for card in layout.cards]) + 1
        self.per_turn = 1.0 / self.layout.turn_limit
        self.per_point = 1.0 / self.layout.points_to_win
        self.own = array("f", bytes(4 * self.size))
        self.aim_at(self.own)

    def aim_at(self, numbers: MutableSequence[float]) -> None:
        self.out = numbers

    def observed(self, state: State, seat: int) -> bytearray:
        """One observation, for an observer that was never aimed elsewhere."""
        self.write(state, seat, 0)
        return bytearray(self.own)

    def write(self, state: State, seat: int, at: int) -> None:
        for index in range(at, at + self.size):
            self.out[index] = 0.0
        if state.step != codes.DEALING:
            self.out[at + state.step] = 1.0
        at += codes.DEALING
        self.out[at] = state.player == seat and state.step != codes.OVER
        self.out[at + 1] = seat
        self.out[at + 2] = state.window
        self.out[at + 3] = state.owed
        self.out[at + 4] = self.per_turn * state.turn
        at += 5
        if state.aiming != codes.NO_CARD:
            self.out[at + state.aiming] = 1.0
        at = self.by_kind(at + self.layout.kinds, seat, state.hand[seat])
        at = self.by_kind(at, seat, state.placed[seat])
        at = self.by_kind(at, seat, state.reserve[seat])
        at = self._side(at, state, seat, state.deck[seat])
        foe = 1 - seat
        hidden = state.deck[foe] | state.hand[foe] | state.placed[foe] | state.reserve[foe]
        at = self._side(at, state, foe, hidden)
        if self.layout.is_basic:
            return
        if state.step == codes.AT_TARGET:
            self.out[at + (state.cursor & 3)] = 1.0
        at = self.by_kind(at + 3, state.player, state.paid)
        self._beyond_basic(self._beyond_basic(at, state, seat), state, foe)

    def _beyond_basic(self, at: int, state: State, side: int) -> int:
        self.out[at] = min(state.weaken[side], codes.MOST_BONUS)
        at = self._by_cost(at + 1, side, state.cleared[side])
        at = self.by_kind(at, side, state.known[side])
        at = self.by_kind(at, side, state.shown[side])
        at = self.by_kind(at, side, state.shown[side] & state.placed[side])
        for index in range(codes.QUEUE_LENGTH):
            entry = state.queue[index]
            if entry and entry & 1 == side:
                self.out[at + 3 * (entry >> 3) + (entry >> 1 & 3) - 1] += 1.0
        return at + 3 * self.layout.kinds

    def _side(self, at: int, state: State, side: int, unseen: int) -> int:
        self.out[at] = self.per_point * min(state.points[side], self.layout.points_to_win)
        self.out[at + 1] = native.count(state.hand[side])
        self.out[at + 2] = native.count(state.deck[side])
        self.out[at + 3] = min(state.guard[side], codes.MOST_BONUS)
        self.out[at + 4] = min(state.rally[side], codes.MOST_BONUS)
        self.out[at + 5] = min(state.fortify[side], codes.MOST_BONUS)
        self.out[at + 6] = min(state.inspire[side], codes.MOST_BONUS)
        at = self._by_cost(at + 7, side, state.placed[side])
        at = self._by_cost(at, side, state.reserve[side])
        at = self.by_kind(at, side, state.field[side] | state.specials[side])
        at = self.by_kind(at, side, state.ready[side])
        at = self.by_kind(at, side, state.armed[side])
        at = self.by_kind(at, side, state.discards[side])
        at = self.by_kind(at, side, unseen)
        return self.by_kind(at, side, state.counted[side])

    def by_kind(self, at: int, side: int, cards: int) -> int:
        kinds = self.layout.kinds
        if cards:
            for kind in range(kinds):
                self.out[at + kind] = native.count(cards & self.layout.copies[side][kind])
        return at + kinds

    def _by_cost(self, at: int, side: int, cards: int) -> int:
        while cards:
            self.out[
                at + self.layout.cost[self.layout.kind_at[side][native.first_index(cards)]]
            ] += 1.0
            cards &= cards - 1
        return at + self.costs
