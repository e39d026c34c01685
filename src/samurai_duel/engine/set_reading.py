"""A card set read from plain data as far as it can be, with every fault and where it lies."""

from collections.abc import Callable, Mapping, Sequence
from itertools import islice

from samurai_duel.engine import checks, codes, spelling
from samurai_duel.engine.card import MAX_KEYS, Card, Fault, Faults, Name, read_card, read_name
from samurai_duel.engine.messages import Message, located, shown

FORMAT = 1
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
            self.faults.attempt(
                key, checks.word, Message("A key"), key, ("format", "name", "cards")
            )
        if "name" in entries:
            self.name = self.faults.attempt("name", read_name, entries["name"]) or UNNAMED
        listed = self.faults.attempt(
            "", lambda: checks.items("cards", checks.required(entries, "cards"), codes.MAX_KINDS)
        )
        if listed is not None:
            self.listed = listed
            self._read_cards()

    def _read_cards(self) -> None:
        first_with: dict[str, int] = {}
        for index, data in enumerate(self.listed):
            card, understood, faults = read_card(data)
            card_id = understood.get("id")
            self.cards.append(card)
            self.faults.extend(fault._replace(card=index) for fault in faults)
            earlier = first_with.setdefault(spelling.fold(card_id), index) if card_id else index
            if earlier != index:
                problem = Message(
                    "Duplicate id: {place} is {id} too.",
                    place=self._places(earlier, "id"),
                    id=shown(card_id),
                )
                self.faults.append(Fault(problem, index, "id"))
        for seat in (0, 1):
            size = sum(card.copies[seat] for card in self.cards if card)
            if size > codes.MAX_DECK or (size == 0 and all(self.cards)):
                self.faults.append(Fault(_wrong_size(seat, size)))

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
        most=codes.MAX_DECK,
    )
