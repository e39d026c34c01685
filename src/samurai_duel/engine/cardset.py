"""A card set: the kinds of card, and how many of each lie in each seat's deck."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from samurai_duel.engine import checks, codes, spelling
from samurai_duel.engine.card import Card, Name, Problems, id_of, read_card, read_name
from samurai_duel.engine.messages import InputError, Message, located, not_one_of, shown

FORMAT = 1
_UNNAMED = Name("Custom", "سفارشی")


class CardSetError(InputError):
    """A card set that can't be played. Its text has one line for each problem."""


class CardSet:
    """An immutable sequence of `Card`s, also indexed by id.

    Get one from `standard`, `from_dict` or `load_cards`.
    """

    def __init__(self, data: object) -> None:
        try:
            self._name, self._cards = _read_set(data)
        except InputError as error:
            raise CardSetError(*error.problems) from None
        self._kinds = {card.id: kind for kind, card in enumerate(self._cards)}
        self._folded = {spelling.fold(card_id): kind for card_id, kind in self._kinds.items()}
        self._hash = hash(self._cards)

    @staticmethod
    @cache
    def standard() -> "CardSet":
        from importlib import resources  # noqa: PLC0415 (a third of the package's import time)

        deck = resources.files(__package__).joinpath("standard.toml").read_text(encoding="utf-8")
        return CardSet(tomllib.loads(deck))

    @staticmethod
    def from_dict(data: object) -> "CardSet":
        return CardSet(data)

    def to_dict(self) -> dict[str, Any]:
        cards = [card.to_dict() for card in self._cards]
        return {"format": FORMAT, "name": self._name.to_data(), "cards": cards}

    @property
    def name(self) -> Name:
        return self._name

    def index(self, card_id: object) -> int:
        """A card's place in the set. The id may be typed in any case and on any keyboard."""
        if isinstance(card_id, str):
            kind = self._kinds.get(card_id)
            if kind is None:
                kind = self._folded.get(spelling.fold(card_id))
            if kind is not None:
                return kind
        raise InputError(not_one_of(Message("A card"), card_id, self._kinds))

    def __getitem__(self, key: int | str) -> Card:
        return self._cards[self._kinds[key] if isinstance(key, str) else key]

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def __len__(self) -> int:
        return len(self._cards)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CardSet) and (self.name, self._cards) == (other.name, other._cards)

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[object, ...]:
        return CardSet, (self.to_dict(),)

    def __repr__(self) -> str:
        return f"<CardSet {self._name.en!r}: {len(self)} kinds>"


def _read_set(data: object) -> tuple[Name, tuple[Card, ...]]:
    entries = checks.table(Message("A card set"), data)
    checks.format_version(entries.get("format", FORMAT), FORMAT)
    problems = Problems()
    for key in entries:
        problems.attempt(checks.word, Message("A key"), key, ("format", "name", "cards"))
    name = problems.attempt(read_name, entries["name"]) if "name" in entries else _UNNAMED
    cards = problems.attempt(_read_cards, entries)
    if problems or name is None or cards is None:
        raise InputError(*problems)
    return name, cards


def _read_cards(entries: Mapping[str, object]) -> tuple[Card, ...]:
    listed = checks.items("cards", checks.required(entries, "cards"), codes.MAX_KINDS)
    problems: list[Message] = []
    cards: list[Card] = []
    numbers: dict[str, int] = {}
    for number, data in enumerate(listed, 1):
        try:
            cards.append(read_card(data))
        except InputError as error:
            problems.extend(error.within(_place_of(number, data)).problems)
        if card_id := id_of(data):
            earlier = numbers.setdefault(spelling.fold(card_id), number)
            if earlier != number:
                duplicate = Message(
                    "Duplicate id: card {number} is {id} too.", number=earlier, id=shown(card_id)
                )
                problems.append(located(_place_of(number, data), duplicate))
    if len(cards) == len(listed):
        problems.extend(_deck_problems(cards))
    if problems:
        raise InputError(*problems)
    return tuple(cards)


def _place_of(number: int, data: object) -> Message:
    label = data.get("id", data.get("name")) if isinstance(data, Mapping) else None
    if isinstance(label, Mapping):
        label = label.get("en", label.get("fa"))
    if isinstance(label, str):
        return Message("Card {number} ({label})", number=number, label=shown(label))
    return Message("Card {number}", number=number)


def _deck_problems(cards: Sequence[Card]) -> Iterator[Message]:
    for seat in (0, 1):
        size = sum(card.copies[seat] for card in cards)
        if not 1 <= size <= codes.MAX_DECK:
            yield Message(
                "The deck of seat {seat} has {size} cards, and must have 1 to {most}.",
                seat=seat,
                size=size,
                most=codes.MAX_DECK,
            )
