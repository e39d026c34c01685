"""Whom to pair with whom, among those who wait for the same kind of game."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from samurai_duel.table.room import QUICK, SLOW

_FIRST_GAP = {QUICK: 150, SLOW: 300}  # of ratings
_WIDENING = {QUICK: 25.0, SLOW: 0.5}  # for each second of waiting
_NEIGHBOURS = 3


class Waiter(NamedTuple):
    profile: str
    rating: float
    waited: float  # seconds


def pairs(
    waiters: Sequence[Waiter], pace: str, blocks: Collection[frozenset[str]]
) -> Iterator[tuple[str, str]]:
    """The closest ratings first, and among equals those who have waited longest."""
    ordered = sorted(waiters, key=lambda each: (each.rating, -each.waited))
    candidates = []
    for at, one in enumerate(ordered):
        above = (ordered[place] for place in range(at + 1, len(ordered)))
        welcome = (each for each in above if frozenset((one.profile, each.profile)) not in blocks)
        for other in islice(welcome, _NEIGHBOURS):
            gap, longest = other.rating - one.rating, max(one.waited, other.waited)
            if gap <= _FIRST_GAP[pace] + _WIDENING[pace] * longest:
                candidates.append((gap, -one.waited - other.waited, one.profile, other.profile))
    taken: set[str] = set()
    for *_, first, second in sorted(candidates):
        if taken.isdisjoint((first, second)):
            taken |= {first, second}
            yield first, second
