"""The legal decks of a pool, as arrays of copies: drawing one, and stepping to the next."""

import itertools
import math
import random
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from samurai_duel.cards.deck_limits import Deck, Limits
from samurai_duel.cards.pool import Pool
from samurai_duel.workshop.lab.deck_games import Copies

Decks = NDArray[np.int64]  # a row for each deck
Rating = Callable[[Decks], NDArray[np.float64]]
_MOST_CLAN_SETS = 200


class DeckSpace:
    """A card is named by its place in the pool. `most` has the copies that a deck can hold."""

    def __init__(self, pool: Pool) -> None:
        data = pool.to_dict()
        self._ids = [card.id for card in pool]
        self._limits = limits = Limits(**data["limits"])
        self.clans: list[str | None] = [card.get("clan") for card in data["cards"]]
        self._clan_ids = [*dict.fromkeys(filter(None, self.clans))]
        self._is_neutral = np.array([clan is None for clan in self.clans])
        self._in_clan = np.array(
            [[clan == each for each in self._clan_ids] for clan in self.clans], dtype=np.int64
        )
        room = np.where(self._is_neutral, limits.neutral, limits.size)
        self.most = np.minimum([card.copies[0] for card in pool], room)

    def copies(self, deck: Deck) -> Copies:
        return tuple(deck.get(card, 0) for card in self._ids)

    def deck(self, copies: Copies) -> dict[str, int]:
        return {card: count for card, count in zip(self._ids, copies, strict=True) if count}

    def clan_sets(self, rng: random.Random) -> list[frozenset[str]]:
        """The ways to choose as many clans as a deck may use, or a sample if they are too many."""
        count = min(self._limits.clans, len(self._clan_ids))
        if math.comb(len(self._clan_ids), count) <= _MOST_CLAN_SETS:
            return list(map(frozenset, itertools.combinations(self._clan_ids, count)))
        return [frozenset(rng.sample(self._clan_ids, count)) for _ in range(_MOST_CLAN_SETS)]

    def random_deck(
        self, rng: random.Random, clans: frozenset[str], full: int | None = None
    ) -> Copies | None:
        """With every copy of the card `full`. None if these clans' cards can't fill a deck."""
        deck = [0] * len(self._ids)
        allowed = [card for card, clan in enumerate(self.clans) if clan is None or clan in clans]
        pile = [card for card in allowed for _ in range(self.most[card])]
        rng.shuffle(pile)
        if full is not None and full not in pile:
            return None
        size = neutral = 0
        for card in sorted(pile, key=lambda card: card != full):
            if self.clans[card] is None and (neutral := neutral + 1) > self._limits.neutral:
                continue
            deck[card] += 1
            if (size := size + 1) == self._limits.size:
                return tuple(deck)
        return None

    def neighbours(self, deck: Copies, kept: int | None = None) -> Decks:
        """Every legal deck that swaps one copy for another, but none of the card `kept`."""
        now, unit = np.array(deck), np.eye(len(deck), dtype=np.int64)
        leaving = [card for card in np.flatnonzero(now) if card != kept]
        swaps = unit[now < self.most][None] - unit[leaving][:, None]
        swaps = swaps.reshape(-1, len(deck))
        decks: Decks = now + swaps[swaps.any(axis=1)]
        is_legal = decks[:, self._is_neutral].sum(axis=1) <= self._limits.neutral
        is_legal &= np.count_nonzero(decks @ self._in_clan, axis=1) <= self._limits.clans
        return np.compress(is_legal, decks, axis=0)

    def mutated(self, rng: random.Random, deck: Copies, kept: int | None = None) -> Copies:
        near = self.neighbours(deck, kept)
        return tuple(near[rng.randrange(len(near))].tolist()) if len(near) else deck

    def filled_with(self, deck: Copies, card: int, rating: Rating) -> Copies | None:
        """With every copy of the card swapped in for the best, if the deck's clans allow it."""
        while deck[card] < self.most[card]:
            near = self.neighbours(deck, card)
            if not len(near := near[near[:, card] > deck[card]]):
                return None
            deck = tuple(near[rating(near).argmax()].tolist())
        return deck

    def climbed(self, deck: Copies, rating: Rating, kept: int | None = None) -> Copies:
        """The deck at which no one swap raises the rating any more."""
        while True:
            decks = np.vstack([deck, self.neighbours(deck, kept)])
            if not (best := int(rating(decks).argmax())):
                return deck
            deck = tuple(decks[best].tolist())
