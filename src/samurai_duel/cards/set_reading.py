"""A card set read from plain data as far as it can be, with every fault and where it lies."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import count, islice
from typing import Any

from samurai_duel.cards import limits
from samurai_duel.cards.card import MAX_NAME, Card, Name
from samurai_duel.cards.card_reading import MAX_KEYS, Fault, Faults, read_card, read_name
from samurai_duel.common import checks, spelling
from samurai_duel.common.messages import Message, located, shown

FORMAT = 2  # the newest. A set is written in the oldest that can hold it
SET_KEYS = ("format", "name", "cards")
UNNAMED = Name("Custom", "سفارشی")

# From a card's index and one of its keys, to where a person would look for them.
Places = Callable[[int, str | None], Message]


def by_number(card: int, key: str | None) -> Message:
    return Message("Card {number}", number=card + 1)


class SetReading:
    """`cards` has None for each card that has a fault."""

    def __init__(self, data: object, places: Places = by_number) -> None:
        self.name = UNNAMED
        self.cards: list[Card | None] = []
        self.faults = Faults()
        self.listed: Sequence[object] = ()
        self._places = places
        entries = self.faults.attempt("", checks.table, Message("A card set"), data)
        if entries is None:
            return
        if self.faults.attempt("", checks.format_version, entries.get("format", FORMAT), FORMAT):
            self._read_entries(entries)

    def _read_entries(self, entries: Mapping[str, object]) -> None:
        for key in islice(entries, MAX_KEYS):
            self.faults.attempt(key, checks.word, Message("A key"), key, SET_KEYS)
        if "name" in entries:
            self.name = self.faults.attempt("name", read_name, entries["name"]) or UNNAMED
        listed = self.faults.attempt(
            "", lambda: checks.items("cards", checks.required(entries, "cards"), limits.MAX_KINDS)
        )
        if listed is not None:
            self.listed = listed
            self._read_cards()

    def _read_cards(self) -> None:
        readings = list(map(read_card, self.listed))
        for index, (card, _, faults) in enumerate(readings):
            self.cards.append(card)
            self.faults.extend(fault._replace(card=index) for fault in faults)
        understood = [reading.understood for reading in readings]
        self._tell_ids_apart(understood)
        self.faults.sort(key=lambda fault: -1 if fault.card is None else fault.card)
        for seat in (0, 1):
            counts = (each.get("copies", 0) for each in understood)  # of faulty cards too
            size = sum(each[seat] if isinstance(each, list) else each for each in counts)
            if size > limits.MAX_DECK or (size == 0 and all(self.cards)):
                self.faults.append(Fault(_wrong_size(seat, size)))

    def _tell_ids_apart(self, cards: Sequence[Mapping[str, Any]]) -> None:
        """An id that was only made from a name gives way to any other, and takes a number."""
        has_own = [isinstance(data, Mapping) and data.get("id") is not None for data in self.listed]
        ids = {index: spelling.fold(card["id"]) for index, card in enumerate(cards) if "id" in card}
        names = [spelling.fold(str(card.get("name"))) for card in cards]
        first_with: dict[str, int] = {}
        for index in sorted(ids, key=lambda index: not has_own[index]):
            other = first_with.setdefault(ids[index], index)
            if other == index:
                continue
            place, card_id = self._places(other, "id"), cards[index]["id"]
            if has_own[index]:
                problem = Message(
                    "Duplicate id: {place} is {id} too.", place=place, id=shown(card_id)
                )
                self.faults.append(Fault(problem, index, "id"))
            elif names[other] == names[index]:
                problem = Message(
                    "Duplicate id: {place} has the same name. Rename one, or give it its own id.",
                    place=place,
                )
                self.faults.append(Fault(problem, index, "name"))
            elif card := self.cards[index]:
                numbered = (f"{card_id[: MAX_NAME - 3]}-{number}" for number in count(2))
                free = next(each for each in numbered if spelling.fold(each) not in ids.values())
                ids[index] = spelling.fold(free)
                self.cards[index] = replace(card, id=free)

    def locate(self, fault: Fault) -> Message:
        """The problem, saying which card it is about."""
        if fault.card is None:
            return fault.problem
        place, data = self._places(fault.card, fault.key), self.listed[fault.card]
        label = data.get("id") or data.get("name") if isinstance(data, Mapping) else None
        if isinstance(label, Mapping):
            label = label.get("en", label.get("fa"))
        if isinstance(label, str):
            place = Message("{place} ({label})", place=place, label=shown(label))
        return located(place, fault.problem)


def _wrong_size(seat: int, size: int) -> Message:
    return Message(
        "Deck {number} has {size} cards, and must have 1 to {most}.",
        number=seat + 1,
        size=size,
        most=limits.MAX_DECK,
    )
