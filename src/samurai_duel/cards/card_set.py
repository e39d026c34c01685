"""A card set: the kinds of card, and how many of each lie in each seat's deck."""

import tomllib
from collections.abc import Iterator
from functools import cache
from typing import Any

from samurai_duel.cards.card import Card, Name, plays_as_basic
from samurai_duel.cards.set_reading import SetReading
from samurai_duel.common import checks, spelling
from samurai_duel.common.messages import InputError, Message, not_one_of

OFFERED = ("standard", "clans", "siege", "shadows")  # to players
BUNDLED = (*OFFERED, "tiny")


class CardSetError(InputError):
    """A card set that can't be played. Its text has one line for each problem."""


class CardSet:
    """An immutable sequence of `Card`s, also indexed by id.

    Get one from `standard`, `bundled`, `from_dict` or `load_cards`.
    """

    def __init__(self, data: object) -> None:
        reading = SetReading(data)
        if reading.faults:
            raise CardSetError(*map(reading.locate, reading.faults))
        self._hold(reading.name, tuple(filter(None, reading.cards)))

    def _hold(self, name: Name, cards: tuple[Card, ...]) -> None:
        self._name, self._cards = name, cards
        self._kinds = {card.id: kind for kind, card in enumerate(self._cards)}
        self._folded = {spelling.fold(card_id): kind for card_id, kind in self._kinds.items()}
        self._hash = hash(self._cards)
        self._is_basic = all(map(plays_as_basic, cards))

    @staticmethod
    def standard() -> "CardSet":
        return _bundled("standard")

    @staticmethod
    def bundled(name: str) -> "CardSet":
        """A set that comes with the game: "standard", "clans", "siege", "shadows" or "tiny"."""
        return _bundled(checks.word(Message("A card set"), name, BUNDLED))

    @staticmethod
    def from_dict(data: object) -> "CardSet":
        return CardSet(data)

    def to_dict(self) -> dict[str, Any]:
        cards = [card.to_dict() for card in self._cards]
        return {"format": format_of(self), "name": self._name.to_data(), "cards": cards}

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
        # Weak caches compare sets while Python exits, when the name CardSet is already gone.
        if not isinstance(other, type(self)):
            return False
        return (self.name, self._cards) == (other.name, other._cards)

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[object, ...]:
        return CardSet, (self.to_dict(),)

    def __repr__(self) -> str:
        return f"<CardSet {self._name.en!r}: {len(self)} kinds>"


@cache
def _bundled(name: str) -> CardSet:
    from importlib import resources  # noqa: PLC0415 (a third of the package's import time)

    file = resources.files(__package__).joinpath("sets", f"{name}.toml")
    return CardSet(tomllib.loads(file.read_text(encoding="utf-8")))


def is_basic(cards: CardSet) -> bool:
    """Whether it plays with the nine basic effects alone, as every set of format 1 does."""
    return cards._is_basic


def format_of(cards: CardSet) -> int:
    return 1 if is_basic(cards) and not any(card.flavour for card in cards) else 2


def deck_sizes(cards: CardSet) -> tuple[int, int]:
    first, second = (sum(card.copies[seat] for card in cards) for seat in (0, 1))
    return first, second


def unchecked_set(name: Name, cards: tuple[Card, ...]) -> CardSet:
    """For experiments with cards that no file could hold. Decks must keep within the limits."""
    made = CardSet.__new__(CardSet)
    made._hold(name, cards)
    return made
