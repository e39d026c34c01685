"""Fixed lists of generated card sets, to learn from and to be scored on, and scoring on them."""

import gzip
import json
import math
import statistics
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib import resources
from typing import Any

from samurai_duel.cards.card_set import CardSet
from samurai_duel.common import checks
from samurai_duel.engine import seeds
from samurai_duel.engine.rules import Rules
from samurai_duel.series.match import play_match, play_until_stopped
from samurai_duel.series.score import Z_95, Tally

VERSION = 1
SPLITS = ("train", "test")
FEWEST_SETS = 10  # from which their spread says anything


def load_split(name: str, version: int = VERSION) -> list[tuple[CardSet, Rules]]:
    """They are stored, and not generated anew, so that they are the same on every machine."""
    number = checks.whole_number("version", version, 1, VERSION)
    file = f"{checks.word('split', name, SPLITS)}-{number}.jsonl.gz"
    packed = resources.files("samurai_duel.series").joinpath(file).read_bytes()
    rows = map(json.loads, gzip.decompress(packed).splitlines())
    return [(CardSet.from_dict(row["cards"]), Rules.from_dict(row["rules"])) for row in rows]


@dataclass(frozen=True)
class SplitScore:
    tallies: list[Tally]  # for each set

    @property
    def total(self) -> Tally:
        return sum(self.tallies, Tally())

    @property
    def interval_over_sets(self) -> tuple[float, float] | None:
        """For other sets of the same generator. The total's own interval is for these sets."""
        if len(self.tallies) < FEWEST_SETS:
            return None
        scores, total = [each.score for each in self.tallies], self.total
        margin = Z_95 * statistics.stdev(scores) / math.sqrt(len(scores))
        ends = [*total.interval, total.score - margin, total.score + margin]
        return max(min(ends), 0), min(max(ends), 1)

    def to_dict(self) -> dict[str, Any]:
        by_set = {"sets": [each.to_dict() for each in self.tallies]}
        return self.total.to_dict() | {"interval_over_sets": self.interval_over_sets} | by_set


def score_on(
    sets: list[tuple[CardSet, Rules]],
    bots: tuple[str, str],
    games: int,
    seed: int,
    progress: Callable[[Tally], object],
    **setting: Any,
) -> tuple[SplitScore, bool]:
    """The score, and whether Ctrl-C stopped it. `games` is for each set."""
    match = partial(play_match, *bots, games, **setting)
    matches = (
        partial(match, seed=seeds.derive(seed, f"set {number}"), cards=cards, rules=rules)
        for number, (cards, rules) in enumerate(sets)
    )
    tallies, stopped = play_until_stopped(matches, progress)
    return SplitScore(tallies), stopped
