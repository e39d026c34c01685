"""Figures with their errors, from running sums whose size doesn't grow with the games.

A round is one observation. The games within it share a seed, and the sums of products carry that.
"""

import math
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from scipy import special

from samurai_duel.workshop.lab.ratios import PSEUDO_GAMES

RISK = 0.05  # of an interval that misses, and of any false finding in a report
_POWER = 0.8
_RAREST = 0.01  # share whose odds mean anything


class WithInterval(Protocol):
    @property
    def value(self) -> float: ...
    @property
    def interval(self) -> tuple[float, float]: ...


class Sums:
    def __init__(self) -> None:
        self.rounds = 0
        self._index: dict[Hashable, int] = {}
        self._totals = np.zeros(0)
        self._products = np.zeros((0, 0))

    def add(self, measures: Mapping[Hashable, float]) -> None:
        """Every round has the same measures, in the same order."""
        if not self.rounds:
            self._index = {name: index for index, name in enumerate(measures)}
            self._totals, self._products = np.zeros(len(measures)), np.zeros((len(measures),) * 2)
        values = np.fromiter(measures.values(), float)
        self.rounds += 1
        self._totals += values
        self._products += np.outer(values, values)

    def mean(self, names: Iterable[Hashable]) -> "Estimate":
        at = [self._index[name] for name in names]
        weights = np.zeros(len(self._totals))
        weights[at] = 1 / len(at)
        return Estimate(float(self._totals[at].sum()) / len(at) / self.rounds, weights, self)

    def error(self, weights: NDArray[np.float64]) -> float:
        at, rounds = np.flatnonzero(weights), self.rounds
        if not at.size:
            return 0.0
        spread = (
            self._products[np.ix_(at, at)] - np.outer(self._totals[at], self._totals[at]) / rounds
        )
        # fsum, unlike a matrix product, gives the same last digit on every machine.
        variance = math.fsum((np.outer(weights[at], weights[at]) * spread).flat) / max(
            rounds - 1, 1
        )
        floor = PSEUDO_GAMES * (float(np.abs(weights).max()) / rounds) ** 2
        return math.sqrt(max(variance, 0) / rounds + floor)


@dataclass(frozen=True, eq=False)
class Estimate:
    """`weights` say how the value moves with each measure's mean (the delta method)."""

    value: float
    weights: NDArray[np.float64]
    sums: Sums
    bounds: tuple[float, float] = (-math.inf, math.inf)

    def __add__(self, other: "Estimate | float") -> "Estimate":
        if isinstance(other, Estimate):
            return Estimate(self.value + other.value, self.weights + other.weights, self.sums)
        return Estimate(self.value + other, self.weights, self.sums)

    def __sub__(self, other: "Estimate | float") -> "Estimate":
        return self + other * -1

    def __mul__(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, self.weights * factor, self.sums)

    def share_of(self, whole: "Estimate") -> "Estimate | None":
        if not whole.value:
            return None
        ratio = self.value / whole.value
        return Estimate(
            ratio, (self.weights - ratio * whole.weights) / whole.value, self.sums, (0, 1)
        )

    def log_odds(self) -> "Estimate":
        share = min(max(self.value, _RAREST), 1 - _RAREST)
        slope = 1 / (share * (1 - share))
        return Estimate(math.log(share / (1 - share)), self.weights * slope, self.sums)

    def as_share(self) -> "Estimate":
        """From log odds."""
        share = 1 / (1 + math.exp(-self.value))
        return Estimate(share, self.weights * share * (1 - share), self.sums, (0, 1))

    def within(self, low: float, high: float) -> "Estimate":
        return Estimate(self.value, self.weights, self.sums, (low, high))

    @cached_property
    def error(self) -> float:
        return self.sums.error(self.weights)

    @property
    def half_width(self) -> float:
        """Of the interval, before the bounds cut it."""
        return self._quantile(1 - RISK / 2) * self.error

    @property
    def interval(self) -> tuple[float, float]:
        low, high = self.bounds
        return max(self.value - self.half_width, low), min(self.value + self.half_width, high)

    @property
    def margin(self) -> float:
        """From the value to the further end of its interval."""
        return max(abs(end - self.value) for end in self.interval)

    def p_above_zero(self, more_error: float = 0) -> float:
        """One-sided. `more_error` is that of another study's figure, which went into this one."""
        error = math.hypot(self.error, more_error)
        return float(special.stdtr(self._degrees_of_freedom, -self.value / error)) if error else 1.0

    def p_not_zero(self) -> float:
        return min(2 * min(self.p_above_zero(), (self * -1).p_above_zero()), 1.0)

    def detectable(self, tests: int) -> float:
        """The true size that is found four times in five, when so many things are tested."""
        return (self._quantile(1 - RISK / 2 / tests) + self._quantile(_POWER)) * self.error

    @property
    def _degrees_of_freedom(self) -> int:
        return max(self.sums.rounds - 1, 1)

    def _quantile(self, share: float) -> float:
        return float(special.stdtrit(self._degrees_of_freedom, share))


def average(estimates: Sequence[Estimate]) -> Estimate:
    return sum(estimates[1:], estimates[0]) * (1 / len(estimates))


def significant(p_values: Sequence[float]) -> set[int]:
    """The tests that pass by Holm's method, which allows for how many there are."""
    passed: set[int] = set()
    for index in sorted(range(len(p_values)), key=p_values.__getitem__):
        if p_values[index] > RISK / (len(p_values) - len(passed)):
            break
        passed.add(index)
    return passed
