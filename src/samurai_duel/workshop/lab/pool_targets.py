"""What a good pool's figures should be."""

import math
from typing import Literal, NamedTuple

from samurai_duel.workshop.lab.ratios import Measured

Verdict = Literal["met", "probably-met", "probably-missed", "missed"]


class Target(NamedTuple):
    low: float = -math.inf
    high: float = math.inf

    def verdict(self, figure: Measured | None) -> Verdict:
        """It is only probable while the interval reaches to the other side."""
        if figure is None:
            return "missed"
        low, high = figure.interval
        if self.low <= figure.value <= self.high:
            return "met" if self.low <= low and high <= self.high else "probably-met"
        return "missed" if high < self.low or low > self.high else "probably-missed"


PAIR = Target(0.45, 0.55)
GAME = {
    "first_player": Target(0.47, 0.54),
    "choice_attacks": Target(low=0.3),
    "one_sided": Target(high=0.15),
    "turns": Target(12, 22),
}
BEST_DECK = Target(high=0.65)
GAP = Target(high=0.05)
REVEALED = Target(low=0.25)


class Check(NamedTuple):
    """`subject` has the ids of the two decks, or of the card, that it is about."""

    measure: str
    figure: Measured | None
    target: Target
    subject: tuple[str, ...] = ()

    @property
    def verdict(self) -> Verdict:
        return self.target.verdict(self.figure)

    @property
    def is_missed(self) -> bool:
        return self.verdict in ("missed", "probably-missed")
