"""Where the marks of a plot lie, in percent of its box. The page draws them, and sets the text."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from samurai_duel.series.score import Tally

_MOST_TICKS = 5
_MOST_BARS = 24


class Axis:
    """Round numbers that take in the values."""

    def __init__(self, values: Iterable[float]) -> None:
        listed = list(values)
        least, most = min(listed), max(listed)
        rough = max(most - least, 0.02) / (_MOST_TICKS - 1)
        unit = 10.0 ** math.floor(math.log10(rough))
        step = next(unit * times for times in (1, 2, 2.5, 5, 10) if unit * times >= rough - 1e-12)
        first = math.floor(least / step + 1e-9)
        last = max(math.ceil(most / step - 1e-9), first + 1)
        self.ticks = [tick * step for tick in range(first, last + 1)]

    def at(self, value: float) -> float:
        return round(100 * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]), 2)


class Bar(NamedTuple):
    start: int
    share: float
    interval: tuple[float, float]


def histograms(lengths: Sequence[Counter[int]]) -> list[list[Bar]]:
    """With the same bars for each version. The first player's turns are odd, so bars hold pairs."""
    least = min(map(min, lengths))
    most = max(map(max, lengths))
    width = 2 * math.ceil((most - least + 2) / 2 / _MOST_BARS)
    starts = range(least - (least - 1) % width, most + 1, width)
    return [[_bar(counts, start, width) for start in starts] for counts in lengths]


def _bar(lengths: Counter[int], start: int, width: int) -> Bar:
    inside = sum(lengths[turns] for turns in range(start, start + width))
    tally = Tally(inside, lengths.total() - inside)
    return Bar(start, tally.score, tally.interval)
