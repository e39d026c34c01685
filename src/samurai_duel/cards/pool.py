"""A pool: cards to build decks from, the limits on a deck, and some decks by name."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from types import MappingProxyType
from typing import Any

from samurai_duel.cards import deck_code, limits
from samurai_duel.cards.card import MAX_NAME, Card, Name
from samurai_duel.cards.card_set import CardSet, CardSetError
from samurai_duel.cards.deck_limits import Deck, Listing, deck_problems
from samurai_duel.cards.pool_reading import FORMAT, PoolReading
from samurai_duel.common import checks, spelling
from samurai_duel.common.messages import InputError, Message, not_one_of

FOUR_CLANS = "four-clans"
BUNDLED_POOLS = (FOUR_CLANS,)
MOST_PROBLEMS = 10  # of a deck, that are told


class Pool:
    """Its `Card`s, also indexed by id. A card's `copies` are the most that a deck may hold.

    Get one from `bundled`, `from_dict` or `load_pool`.
    """

    def __init__(self, data: object) -> None:
        reading = PoolReading(data)
        if reading.faults:
            raise CardSetError(*(fault.problem for fault in reading.faults))
        self.id, self.name, self.head_start = reading.id, reading.name, reading.head_start
        self._limits, self._clans, self._listings = reading.limits, reading.clans, reading.listings
        self._deck_names = reading.deck_names
        self._decks = {name: self._in_order(deck) for name, deck in reading.decks.items()}

    @staticmethod
    def bundled(name: str) -> "Pool":
        """A pool that comes with the game: "four-clans"."""
        return _bundled(checks.word(Message("A pool"), name, BUNDLED_POOLS))

    @staticmethod
    def from_dict(data: object) -> "Pool":
        return Pool(data)

    def to_dict(self) -> dict[str, Any]:
        return {
            "pool": FORMAT,
            "id": self.id,
            "name": self.name.to_data(),
            "head_start": self.head_start,
            "limits": self._limits._asdict(),
            "clans": [clan.to_dict() for clan in self._clans.values()],
            "cards": [listing.to_dict() for listing in self._listings.values()],
            "decks": [
                {"id": name, "name": self._deck_names[name].to_data(), "cards": dict(deck)}
                for name, deck in self._decks.items()
            ],
        }

    @property
    def decks(self) -> Mapping[str, Deck]:
        """By name, each a mapping from a card's id to its copies."""
        return MappingProxyType({name: dict(deck) for name, deck in self._decks.items()})

    def card_set(self, a: str | Deck, b: str | Deck) -> CardSet:
        """For seats 0 and 1. Each is a deck's name, its code, or a mapping from id to copies."""
        return set_for(self, self.name, legal_deck(self, a), legal_deck(self, b))

    def _in_order(self, deck: Deck) -> dict[str, int]:
        known = {card: deck[card] for card in self._listings if deck.get(card)}
        return known | {card: copies for card, copies in deck.items() if copies}

    def __getitem__(self, card_id: str) -> Card:
        return self._listings[card_id].card

    def __iter__(self) -> Iterator[Card]:
        return (listing.card for listing in self._listings.values())

    def __len__(self) -> int:
        return len(self._listings)

    def __repr__(self) -> str:
        return f"<Pool {self.name.en!r}: {len(self)} cards>"


@cache
def _bundled(name: str) -> Pool:
    from importlib import resources  # noqa: PLC0415 (a third of the package's import time)

    file = resources.files(__package__).joinpath("pools", f"{name}.toml")
    return Pool(tomllib.loads(file.read_text(encoding="utf-8")))


def listing_of(pool: Pool, card_id: str) -> Listing | None:
    return pool._listings.get(card_id)


def problems_of(pool: Pool, deck: Deck) -> list[tuple[str | None, Message]]:
    """Why it may not be played, each with the card concerned, if there is one."""
    return list(deck_problems(deck, pool._listings, pool._clans, pool._limits))


def clan_of(pool: Pool, deck: Deck) -> str | None:
    """The one that has the most of its cards."""

    def count(clan: str) -> int:
        own = (card for card, listing in pool._listings.items() if listing.clan == clan)
        return sum(deck.get(card, 0) for card in own)

    return max(filter(count, pool._clans), key=count, default=None)


def read_deck(pool: Pool, given: object) -> dict[str, int]:
    """From a name, a code or a mapping. It may be illegal, and have cards that the pool lacks."""
    if isinstance(given, str):
        name = spelling.fold(given[:500])
        if name in pool._decks:
            return dict(pool._decks[name])
        if not deck_code.looks_like_one(name):
            raise InputError(not_one_of(Message("A deck"), given, pool._decks))
        by_number = {listing.number: card for card, listing in pool._listings.items()}
        numbered = deck_code.decode(name, pool.id).items()
        return pool._in_order({by_number.get(each, f"#{each}"): count for each, count in numbered})
    entries = checks.table(Message("A deck"), given)
    checks.items("cards", list(entries), limits.MAX_POOL)
    return pool._in_order(
        {
            str(card)[:MAX_NAME]: checks.whole_number(Message("copies"), count, 0, limits.MAX_DECK)
            for card, count in entries.items()
        }
    )


def legal_deck(pool: Pool, given: object) -> dict[str, int]:
    deck = read_deck(pool, given)
    if problems := problems_of(pool, deck):
        raise CardSetError(*(problem for _, problem in problems[:MOST_PROBLEMS]))
    return deck


def code_of(pool: Pool, deck: Deck) -> str:
    """Of a legal deck."""
    return deck_code.encode({pool._listings[card].number: deck[card] for card in deck}, pool.id)


def set_for(cards: Pool | list[Card], name: Name, first: Deck, second: Deck) -> CardSet:
    """The cards of either deck, in their own order. The decks needn't be legal."""
    counted = (
        replace(card, copies=(first.get(card.id, 0), second.get(card.id, 0))) for card in cards
    )
    used = [card.to_dict() for card in counted if any(card.copies)]
    return CardSet({"name": name.to_data(), "cards": used})
