"""A deck's wins predicted from its copies, by kernel regression on the decks that were played.

Each of those played only a few games, but decks that share cards inform each other's estimates.
"""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from samurai_duel.workshop.lab.deck_games import Copies
from samurai_duel.workshop.lab.deck_space import Decks
from samurai_duel.workshop.lab.ratios import Ratio

# The prior's standard deviations, in log odds of winning.
_OF_A_COPY = 0.1
_OF_COMBINATIONS = 0.25  # all that is not the sum of the copies
_OF_A_DECK = 0.04  # what no other deck tells
_LENGTH_SCALE = 24  # the squared distance over which combinations fade. One swap is 2
_PLACES = 8  # so that the last digits, which differ between machines, break no tie


class DeckModel:
    def __init__(self, wins: Mapping[Copies, Ratio]) -> None:
        self._decks = np.array(list(wins), dtype=float)
        won, games = np.array([each[:2] for each in wins.values()], dtype=float).T
        log_odds = np.log((won + 1) / (games - won + 1))
        noise = 1 / (won + 1) + 1 / (games - won + 1) + _OF_A_DECK**2
        self._mean = log_odds.mean()
        covariance = self._covariance(self._decks) + np.diag(noise)
        self._weights = np.linalg.solve(covariance, log_odds - self._mean)

    def wins(self, decks: Decks) -> NDArray[np.float64]:
        log_odds = self._covariance(decks.astype(float)) @ self._weights + self._mean
        shares: NDArray[np.float64] = 1 / (1 + np.exp(-log_odds))
        return shares.round(_PLACES)

    def _covariance(self, decks: NDArray[np.float64]) -> NDArray[np.float64]:
        shared = decks @ self._decks.T
        distance = (decks**2).sum(axis=1)[:, None] + (self._decks**2).sum(axis=1) - 2 * shared
        nearness = np.exp(-distance / _LENGTH_SCALE)
        both: NDArray[np.float64] = _OF_A_COPY**2 * shared + _OF_COMBINATIONS**2 * nearness
        return both
