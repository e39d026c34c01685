"""What a seat knows, as a fixed array of numbers. docs/learning.md lists them.

It is written item by item from what the seat can see, so any world that agrees with a view gives
that view's observation.
"""

from array import array
from collections.abc import MutableSequence
from itertools import accumulate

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


def byte_scales(layout: Layout) -> dict[str, float]:
    """What a byte is worth in each part where that isn't 1."""
    per_point = 1 / layout.rules.points_to_win
    per_turn = 1 / min(layout.rules.turn_limit, 255)
    return {"turn": per_turn, "my_points": per_point, "their_points": per_point}


class Observer:
    """`look` fills a row of bytes, which is then written out as it is, or as floats.

    Cards are counted by table. For each side, and each byte of a mask, a table has that byte's
    counts by kind or by cost. A group of counts may spill zeros over the next, so order matters.
    """

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        parts = observation_parts(layout)
        lengths = [length for length, _ in parts.values()]
        starts = dict(zip(parts, accumulate(lengths, initial=0), strict=False))
        self.size = sum(lengths)
        self.turn_at, self.my_points_at = starts["turn"], starts["my_points"]
        self.their_points_at = starts["their_points"]
        self.costs = max([card.cost for card in layout.cards]) + 1
        self.per_turn = 1.0 / self.layout.turn_limit
        self.per_point = 1.0 / self.layout.points_to_win
        self.turn = 0
        self.row: list[int]
        native.allocate(self, b"row", codes.MOST_OBSERVED)
        self.mask_bytes = max((max(deck_sizes(layout.cards)) + 7) // 8, 2)
        self.kind_words, self.cost_words = (self.layout.kinds + 7) // 8, (self.costs + 7) // 8
        self.costs_start = 256 * self.mask_bytes * self.kind_words
        self.side_words = 256 * self.mask_bytes * (self.kind_words + self.cost_words)
        self.tables = array("Q", [0]) * (2 * self.side_words)
        if not [card for card in layout.cards if card.copies[0] != card.copies[1]]:
            self.side_words = 0  # one table serves both, and stays in the processor's cache
        for side in range(2 if self.side_words else 1):
            self._fill_table(side, side * self.side_words, self.kind_words, False)
            self._fill_table(side, side * self.side_words + self.costs_start, self.cost_words, True)
        self.own = array("f", bytes(4 * self.size))
        self.bind(self.own)

    def _fill_table(self, side: int, start: int, words: int, by_cost: bool) -> None:
        one = 1
        for row in range(256 * self.mask_bytes):
            bits = row & 255
            card = 8 * (row >> 8) + native.first_index_or_any(bits)
            if not bits or not self.layout.whole_deck[side] >> card & 1:
                continue
            column = self.layout.kind_at[side][card]
            column = self.layout.cost[column] if by_cost else column
            at, without = start + row * words, start + (row - native.first(bits)) * words
            for word in range(words):
                self.tables[at + word] = self.tables[without + word]
            self.tables[at + (column >> 3)] += one << 8 * (column & 7)

    def bind(self, numbers: MutableSequence[float]) -> None:
        self.out = numbers

    def observed(self, state: State, seat: int) -> bytearray:
        """One observation, for an observer that was never bound to another array."""
        self.look(state, seat)
        self.write(0)
        return bytearray(self.own)

    def write(self, at: int) -> None:
        _copy_as_floats(self.row, self.size, self.out, at)
        self.out[at + self.turn_at] = self.per_turn * self.turn
        self.out[at + self.my_points_at] = self.per_point * self.row[self.my_points_at]
        self.out[at + self.their_points_at] = self.per_point * self.row[self.their_points_at]

    def write_bytes(self, out: MutableSequence[int], at: int) -> None:
        _copy(self.row, self.size, out, at)

    def look(self, state: State, seat: int) -> None:
        for step in range(codes.DEALING):
            self.row[step] = state.step == step
        at = codes.DEALING
        self.row[at] = (state.player == seat) & (state.step != codes.OVER)
        self.row[at + 1] = seat
        self.row[at + 2] = state.window
        self.row[at + 3] = state.owed
        self.turn, limit = state.turn, self.layout.turn_limit
        self.row[at + 4] = state.turn if limit < 256 else (255 * state.turn + limit // 2) // limit
        aiming_at = at + 5
        at = self._by_kind(aiming_at, seat, 0)
        if state.aiming != codes.NO_CARD:
            self.row[aiming_at + state.aiming] = 1
        at = self._by_kind(at, seat, state.hand[seat])
        at = self._by_kind(at, seat, state.placed[seat])
        at = self._by_kind(at, seat, state.reserve[seat])
        at = self._side(at, state, seat, state.deck[seat])
        foe = 1 - seat
        hidden = state.deck[foe] | state.hand[foe] | state.placed[foe] | state.reserve[foe]
        at = self._side(at, state, foe, hidden)
        if self.layout.is_basic:
            return
        for step in range(3):
            self.row[at + step] = state.step == codes.AT_TARGET and state.cursor & 3 == step
        at = self._by_kind(at + 3, state.player, state.paid)
        self._beyond_basic(self._beyond_basic(at, state, seat), state, foe)

    def _beyond_basic(self, at: int, state: State, side: int) -> int:
        self.row[at] = min(state.weaken[side], codes.MOST_BONUS)
        at = self._by_cost(at + 1, side, state.cleared[side])
        at = self._by_kind(at, side, state.known[side])
        at = self._by_kind(at, side, state.shown[side])
        at = self._by_kind(at, side, state.shown[side] & state.placed[side])
        for index in range(at, at + 3 * self.layout.kinds):
            self.row[index] = 0
        for index in range(codes.QUEUE_LENGTH):
            entry = state.queue[index]
            if entry and entry & 1 == side:
                self.row[at + 3 * (entry >> 3) + (entry >> 1 & 3) - 1] += 1
        return at + 3 * self.layout.kinds

    def _side(self, at: int, state: State, side: int, unseen: int) -> int:
        self.row[at] = min(state.points[side], self.layout.points_to_win)
        self.row[at + 1] = native.count(state.hand[side])
        self.row[at + 2] = native.count(state.deck[side])
        self.row[at + 3] = min(state.guard[side], codes.MOST_BONUS)
        self.row[at + 4] = min(state.rally[side], codes.MOST_BONUS)
        self.row[at + 5] = min(state.fortify[side], codes.MOST_BONUS)
        self.row[at + 6] = min(state.inspire[side], codes.MOST_BONUS)
        at = self._by_cost(at + 7, side, state.placed[side])
        at = self._by_cost(at, side, state.reserve[side])
        at = self._by_kind(at, side, state.field[side] | state.specials[side])
        at = self._by_kind(at, side, state.ready[side])
        at = self._by_kind(at, side, state.armed[side])
        at = self._by_kind(at, side, state.discards[side])
        at = self._by_kind(at, side, unseen)
        return self._by_kind(at, side, state.counted[side])

    def _by_kind(self, at: int, side: int, cards: int) -> int:
        start = side * self.side_words
        native.sum_rows(self.row, at, self.tables, start, cards, self.mask_bytes, self.kind_words)
        return at + self.layout.kinds

    def _by_cost(self, at: int, side: int, cards: int) -> int:
        start = side * self.side_words + self.costs_start
        native.sum_rows(self.row, at, self.tables, start, cards, self.mask_bytes, self.cost_words)
        return at + self.costs


def _copy(row: list[int], size: int, out: MutableSequence[int], at: int) -> None:
    """As functions of their own, the compiler vectorises these two."""
    for index in range(size):
        out[at + index] = row[index]


def _copy_as_floats(row: list[int], size: int, out: MutableSequence[float], at: int) -> None:
    for index in range(size):
        out[at + index] = row[index]
