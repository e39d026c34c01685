"""Looking for the deck that does best against the starters, and for each card's best deck.

Random decks come first. Each generation then climbs a regression on all that were played, and
tries decks near the peaks. Last, the finalists race. These games choose decks, and so flatter
them: a figure must come from other seeds.
"""

import random
from collections.abc import Callable, Iterable, Sequence
from itertools import cycle, islice

import numpy as np

from samurai_duel.cards.card import Card
from samurai_duel.workshop.lab.deck_games import Copies, Ratios, merged, revealed_key
from samurai_duel.workshop.lab.deck_model import DeckModel
from samurai_duel.workshop.lab.deck_space import DeckSpace
from samurai_duel.workshop.lab.pool_targets import GAP, REVEALED

# Each step's decks at an effort of 1, and the games that each plays against all the starters.
_RANDOM, _NEAR_PEAKS, _SAMPLE_GAMES = 200, 100, 128
_GENERATIONS = 4
_CARD_RACES, _CARD_RACE_GAMES = 2, 500
_RACES = ((16, 800), (6, 2000))
_FEWEST_DECKS, _MOST_EFFORT = 12, 3

Play = Callable[[Sequence[Copies], int], list[Ratios]]  # so many games each, on new seeds


class DeckSearch:
    """`effort` multiplies the decks that are sampled, and the games of the races."""

    def __init__(
        self, space: DeckSpace, cards: Sequence[Card], play: Play, key: int, effort: float
    ) -> None:
        self._space, self._cards, self._play = space, cards, play
        self._effort = min(effort, _MOST_EFFORT)
        self._rng = random.Random(key)
        self._clan_sets = space.clan_sets(self._rng)
        self.played: dict[Copies, Ratios] = {}

    def run(self, starters: Sequence[Copies]) -> tuple[Copies, list[Copies | None]]:
        """The best deck, and for each card the best with all its copies, if any is legal."""
        self._try([*starters, *self._random_decks()], _SAMPLE_GAMES)
        for _ in range(_GENERATIONS):
            self._try(self._near_peaks(), _SAMPLE_GAMES)
        for _ in range(_CARD_RACES):
            finalists = list(dict.fromkeys(self._peak(*each) for each in self._leaders()))
            self._try(finalists, self._scaled(_CARD_RACE_GAMES))
        finalists = list(self.played)
        for count, games in _RACES:
            finalists = sorted(finalists, key=self._rated.__getitem__, reverse=True)[:count]
            self._try(finalists, self._scaled(games))
        best = max(finalists, key=self._rated.__getitem__)
        return best, [self._best_with(card, best) for card in range(len(self._cards))]

    def _scaled(self, count: int) -> int:
        return max(round(count * self._effort), _FEWEST_DECKS)

    def _try(self, decks: Iterable[Copies], games: int) -> None:
        listed = list(dict.fromkeys(decks))
        for deck, ratios in zip(listed, self._play(listed, games), strict=True):
            self.played[deck] = merged([self.played.get(deck, {}), ratios])
        self._model = DeckModel({deck: ratios["wins"] for deck, ratios in self.played.items()})
        wins = self._model.wins(np.array(list(self.played)))
        self._rated = dict(zip(self.played, wins.tolist(), strict=True))

    def _random_decks(self) -> list[Copies]:
        """Among them, each card is at its most copies at least once."""
        space, rng = self._space, self._rng
        sets = islice(cycle(self._clan_sets), self._scaled(_RANDOM))
        decks = list(filter(None, (space.random_deck(rng, clans) for clans in sets)))
        for card, most in enumerate(space.most):
            if not any(deck[card] == most for deck in decks):
                tries = (space.random_deck(rng, clans, card) for clans in self._clan_sets)
                decks += islice(filter(None, tries), 1)
        return decks

    def _leaders(self) -> list[tuple[Copies, int | None]]:
        """The best deck so far of each clan, and of each card, with the card that it must keep."""
        space, ranked = self._space, sorted(self._rated, key=self._rated.__getitem__, reverse=True)
        leaders: list[tuple[Copies, int | None]] = [(ranked[0], None)]
        for clan in dict.fromkeys(filter(None, space.clans)):
            own = [card for card, each in enumerate(space.clans) if each == clan]
            using = (deck for deck in ranked if any(deck[card] for card in own))
            leaders += ((deck, None) for deck in islice(using, 1))
        of_clans = list(dict.fromkeys(deck for deck, _ in leaders))
        for card in np.flatnonzero(space.most).tolist():
            holding = (deck for deck in ranked if deck[card] == space.most[card])
            changed = (space.filled_with(deck, card, self._model.wins) for deck in of_clans)
            if decks := [*islice(holding, 1), *filter(None, changed)]:
                leaders.append((decks[self._model.wins(np.array(decks)).argmax()], card))
        return leaders

    def _peak(self, deck: Copies, kept: int | None) -> Copies:
        return self._space.climbed(deck, self._model.wins, kept)

    def _near_peaks(self) -> Iterable[Copies]:
        """The clans' peaks get as many tries as all the cards' do."""
        leaders, count = self._leaders(), self._scaled(_NEAR_PEAKS) // 2
        of_clans = [each for each in leaders if each[1] is None]
        of_cards = leaders[len(of_clans) :]
        self._rng.shuffle(of_cards)
        chosen = [*islice(cycle(of_clans), count), *islice(cycle(of_cards), count)]
        peaks = {each: self._peak(*each) for each in dict.fromkeys(chosen)}
        for leader, kept in chosen:
            deck = peaks[leader, kept]
            for _ in range(self._rng.randrange(4)):
                deck = self._space.mutated(self._rng, deck, kept)
            yield deck

    def _best_with(self, card: int, best: Copies) -> Copies | None:
        """Near the best, a deck that plays the card comes before one that only pays with it."""

        def merit(deck: Copies) -> tuple[bool, bool, float]:
            revealed = self.played[deck][revealed_key(self._cards[card])].measured()
            is_near = self._rated[best] - self._rated[deck] <= GAP.high
            is_played = is_near and revealed is not None and revealed.interval[0] >= REVEALED.low
            return is_played, deck == best, self._rated[deck]

        most = self._space.most[card]
        return max(
            (deck for deck in self.played if most and deck[card] == most), key=merit, default=None
        )


def search_games(cards: int, effort: float) -> float:
    """About how many a search plays."""
    sampled = (_RANDOM + _GENERATIONS * _NEAR_PEAKS) * _SAMPLE_GAMES
    raced = cards * _CARD_RACES * _CARD_RACE_GAMES + sum(count * games for count, games in _RACES)
    return (sampled + raced) * min(effort, _MOST_EFFORT)
