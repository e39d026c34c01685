"""A figure that is one count over another, summed over independent games."""

import math
from collections.abc import Iterable, Sequence
from operator import mul
from statistics import NormalDist
from typing import NamedTuple

_DEVIATIONS = NormalDist().inv_cdf(0.975)  # in half of a 95% interval
# Games that might have gone otherwise. They keep "0 of 20" from looking certain.
PSEUDO_GAMES = 4


class Measured(NamedTuple):
    value: float
    half_width: float  # of its interval, before the bounds cut it
    bounds: tuple[float, float] = (0, 1)

    @property
    def interval(self) -> tuple[float, float]:
        low, high = self.bounds
        return max(self.value - self.half_width, low), min(self.value + self.half_width, high)

    def less(self, other: "Measured") -> "Measured":
        """For shares from separate games."""
        half_width = math.hypot(self.half_width, other.half_width)
        return Measured(self.value - other.value, half_width, (-1, 1))


class Ratio(NamedTuple):
    part: float = 0
    whole: float = 0
    part_squared: float = 0
    product: float = 0
    whole_squared: float = 0

    def measured(self, highest: float = 1) -> Measured | None:
        """By the delta method, with each game as one observation."""
        if not self.whole:
            return None
        value = self.part / self.whole
        residue = self.part_squared - 2 * value * self.product + value**2 * self.whole_squared
        error = math.sqrt(max(residue, 0) + PSEUDO_GAMES) / self.whole
        return Measured(value, _DEVIATIONS * error, (0, highest))


def ratio_of(parts: Sequence[float], wholes: Sequence[float] | None = None) -> Ratio:
    """From each game's counts. With no `wholes`, it is the mean of a game."""
    wholes = [1] * len(parts) if wholes is None else wholes
    pairs = (parts, parts), (parts, wholes), (wholes, wholes)
    return Ratio(sum(parts), sum(wholes), *(sum(map(mul, *pair)) for pair in pairs))


def total(ratios: Iterable[Sequence[float]]) -> Ratio:
    return Ratio(*map(sum, zip(*ratios, strict=True)))
