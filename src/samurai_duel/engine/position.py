"""A game's whole state as plain data, and back again with every contradiction refused."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from samurai_duel.cards.card import reveal_ability
from samurai_duel.common import checks
from samurai_duel.common.messages import InputError, Message, shown
from samurai_duel.engine import codes, native, passives, unfinished
from samurai_duel.engine.history import Slot
from samurai_duel.engine.layout import Layout
from samurai_duel.engine.result import RESULTS
from samurai_duel.engine.state import State

_KEYS = ("turn", "player", "step", "owed", "aiming", "window", "result", "sides", *unfinished.KEYS)
_ZONES = ("deck", "hand", "placed", "reserve", "field", "ready", "armed", "specials", "discards")
_NUMBERS = {"points": 99_999, **dict.fromkeys(("guard", "rally", "weaken"), codes.MAX_BOOST)}
_ONLY_TYPE = {"field": "samurai", "specials": "special"}


def write_position(state: State, face_down: Sequence[Sequence[Slot]]) -> dict[str, Any]:
    over = state.step == codes.OVER
    return {
        "turn": state.turn,
        "player": state.player,
        "step": codes.STEPS[state.step],
        "owed": state.owed,
        "aiming": None if state.aiming == codes.NO_CARD else state.layout.cards[state.aiming].id,
        "window": state.window,
        "result": RESULTS[state.winner][state.ending].to_dict() if over else None,
        "sides": [_write_side(state, seat, face_down[seat]) for seat in (0, 1)],
    } | unfinished.write(state)


def _write_side(state: State, seat: int, face_down: Sequence[Slot]) -> dict[str, Any]:
    side: dict[str, Any] = {"points": state.points[seat]}
    side |= {zone: list(state.layout.ids(seat, getattr(state, zone)[seat])) for zone in _ZONES}
    side["reserve"] = [state.layout.cards[slot[0]].id for slot in face_down]
    side["placed"] = side["reserve"].pop() if state.placed[seat] else None
    side |= {"guard": state.guard[seat], "rally": state.rally[seat]}
    if state.weaken[seat] or state.shown[seat] or not state.layout.is_basic:
        side |= {"weaken": state.weaken[seat], "shown": native.count(state.shown[seat])}
    return side


def read_position(data: object, layout: Layout) -> tuple[State, list[tuple[Slot, ...]]]:
    entries = checks.mapping_of(Message("A position"), data, _KEYS)
    state = State(layout)
    _read_moment(entries, state)
    unfinished.read_ability(entries, state)
    sides = []
    for seat, side in enumerate(checks.for_each_seat("sides", entries.get("sides", [{}, {}]))):
        try:
            sides.append(_SideReader(side, layout, seat, state.resolving * (seat == state.player)))
        except InputError as error:
            raise error.within(Message("Seat {seat}", seat=seat)) from None
    for name in (*_ZONES, *_NUMBERS, "shown"):
        setattr(state, name, [side.values[name] for side in sides])
    passives.update(state)
    unfinished.read_payment(entries, state)
    _read_result(entries.get("result"), state)
    if state.step != codes.OVER:
        _check_step(state)
    return state, [side.face_down for side in sides]


def oldest_cards(layout: Layout, seat: int, kinds: Iterable[int], reserve: int, placed: int) -> int:
    """The mask of the oldest face-down cards, which are of these kinds."""
    found = 0
    for kind in kinds:
        found |= layout.one_of(seat, kind, reserve & ~found) or placed
    return found


class _SideReader:
    def __init__(self, data: object, layout: Layout, seat: int, in_no_zone: int) -> None:
        self._entries = checks.mapping_of(Message("A side"), data, (*_ZONES, *_NUMBERS, "shown"))
        self._layout = layout
        self._seat = seat
        self.values = {
            name: checks.whole_number(name, self._entries.get(name, 0), 0, most)
            for name, most in _NUMBERS.items()
        }
        self._read_zones(layout.whole_deck[seat] ^ in_no_zone)
        for mark in ("ready", "armed"):
            self._read_marks(mark)
        kinds = self._kinds("reserve") + self._kinds("placed")
        self.face_down = tuple((kind, layout.cards[kind].cost, 0) for kind in kinds)
        shown = checks.whole_number("shown", self._entries.get("shown", 0), 0, len(kinds))
        down = self.values["reserve"], self.values["placed"]
        self.values["shown"] = oldest_cards(layout, seat, kinds[:shown], *down)

    def _kinds(self, zone: str) -> list[int]:
        listed = self._entries.get(zone, [])
        if zone == "placed":
            listed = [] if self._entries.get(zone) is None else [listed]
        ids = checks.items(zone, listed, codes.MAX_DECK)
        try:
            return [self._layout.cards.index(card_id) for card_id in ids]
        except InputError as error:
            raise error.within(zone) from None

    def _read_zones(self, left: int) -> None:
        for zone in ("hand", "placed", "reserve", "field", "specials", "discards", "deck"):
            self.values[zone] = 0
            for kind in self._kinds(zone):
                card = self._take(kind, zone, left)
                self.values[zone] |= card
                left ^= card
        if "deck" not in self._entries:
            self.values["deck"] = left
        elif left:
            raise InputError(
                Message(
                    "The cards don't add up to the deck. Missing: {cards}.",
                    cards=self._layout.ids(self._seat, left),
                )
            )

    def _take(self, kind: int, zone: str, left: int) -> int:
        card = self._layout.cards[kind]
        if _ONLY_TYPE.get(zone, card.type) != card.type:
            raise InputError(
                Message(
                    "{card} is a {type}, so it can't be in {zone}.",
                    card=card.id,
                    type=card.type,
                    zone=zone,
                )
            )
        if found := self._layout.one_of(self._seat, kind, left):
            return found
        raise InputError(
            Message(
                "Too many of {card}: the deck has {copies}.",
                card=card.id,
                copies=card.copies[self._seat],
            )
        )

    def _read_marks(self, mark: str) -> None:
        self.values[mark] = 0
        for kind in self._kinds(mark):
            card = self._layout.cards[kind]
            found = self._layout.one_of(self._seat, kind, self.values["field"] ^ self.values[mark])
            if not found:
                raise InputError(
                    Message("{card} is {mark}, but isn't on the field.", card=card.id, mark=mark)
                )
            if mark == "armed" and not (
                reveal_ability(card) and self._layout.rules.abilities == "every-turn"
            ):
                raise InputError(
                    Message(
                        "{card} can't be armed: that needs an ability, and the rule "
                        "abilities=every-turn.",
                        card=card.id,
                    )
                )
            self.values[mark] |= found


def _read_moment(entries: Mapping[str, object], state: State) -> None:
    layout = state.layout
    state.turn = checks.whole_number("turn", entries.get("turn", 1), 1, layout.rules.turn_limit)
    state.player = state.drawer = checks.seat("player", entries.get("player", 0))
    step = entries.get("step", "place" if entries.get("result") is None else "over")
    state.step = codes.STEPS.index(checks.word("step", step, codes.STEPS[: codes.DEALING]))
    state.owed = checks.whole_number("owed", entries.get("owed", 0), 0, codes.MAX_COST)
    window = entries.get("window", True)
    if not isinstance(window, bool):
        raise InputError(Message("window must be true or false, not {value}.", value=shown(window)))
    state.window = window
    if entries.get("aiming") is not None:
        state.aiming = layout.cards.index(entries["aiming"])


def _read_result(data: object, state: State) -> None:
    if (data is None) == (state.step == codes.OVER):
        raise InputError(Message("A position has a result if, and only if, its step is over."))
    enough = [seat for seat in (0, 1) if state.points[seat] >= state.layout.rules.points_to_win]
    if data is not None:
        entries = checks.mapping_of("result", data, ("winner", "reason"))
        reason = checks.word("reason", checks.required(entries, "reason"), codes.ENDINGS)
        state.ending = codes.ENDINGS.index(reason)
        if state.ending != codes.BY_TURN_LIMIT:
            state.winner = checks.seat("winner", entries.get("winner"))
        elif entries.get("winner") is not None:
            raise InputError(Message("A game that ends by the turn limit has no winner."))
    won_on_points = data is not None and state.ending == codes.BY_POINTS
    if enough != ([state.winner] if won_on_points else []):
        raise InputError(
            Message(
                "The points don't fit the result: {points} points win at once.",
                points=state.layout.rules.points_to_win,
            )
        )


def _check_step(state: State) -> None:
    held = native.count(state.hand[state.player])
    if (state.step == codes.AT_PAY) != (state.owed > 0):
        raise InputError(Message("Something is owed if, and only if, the step is pay."))
    if state.owed > held:
        raise InputError(
            Message("{owed} is owed, and the hand holds {held}.", owed=state.owed, held=held)
        )
    if (state.step == codes.AT_TARGET) != (state.aiming != codes.NO_CARD):
        raise InputError(Message("A card is aiming if, and only if, the step is target."))
    if state.step == codes.AT_PLACE and state.placed[state.player]:
        raise InputError(Message("At step place, the player to move has no placed card yet."))
    if state.step == codes.AT_DISCARD and held <= state.layout.rules.hand_limit:
        raise InputError(Message("Step discard needs a hand over the limit."))
