"""Every bot against every other."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from typing import Any

from samurai_duel.bots.registry import bot_maker, is_built_in
from samurai_duel.common import checks
from samurai_duel.common.messages import InputError, Message, shown
from samurai_duel.engine import seeds
from samurai_duel.series.match import play_match, play_until_stopped
from samurai_duel.series.ratings import Rating, ratings
from samurai_duel.series.score import Tally

MAX_BOTS = 32


@dataclass(frozen=True)
class Standings:
    bots: Sequence[str]
    tallies: dict[tuple[int, int], Tally]  # the first of each pair is the earlier bot

    @property
    def has_every_pair(self) -> bool:
        """A tournament that was stopped may not, and then has no ratings."""
        return len(self.tallies) == math.comb(len(self.bots), 2)

    def score(self, bot: int, against: int) -> float:
        return self.tallies[bot, against].score if bot < against else 1 - self.score(against, bot)

    def ranked(self) -> list[tuple[int, Rating]]:
        return sorted(
            enumerate(ratings(len(self.bots), self.tallies)), key=lambda each: -each[1].elo
        )

    def to_dict(self) -> dict[str, Any]:
        total = sum(self.tallies.values(), Tally())
        rated = [
            {"bot": self.bots[bot], "rating": elo, "interval": list(interval)}
            for bot, (elo, interval) in (self.ranked() if self.has_every_pair else ())
        ]
        return {
            "bots": list(self.bots),
            "games": total.games,
            "actions": total.actions,
            "ratings": rated or None,
            "matches": [
                {"bots": [self.bots[a], self.bots[b]], **tally.to_dict()}
                for (a, b), tally in self.tallies.items()
            ],
        }


def play_tournament(
    bots: Sequence[str], games: int, seed: int, progress: Callable[[Tally], object], **setting: Any
) -> tuple[Standings, bool]:
    """The standings, and whether Ctrl-C stopped it.

    `games` is for each pair. Pairs have seeds of their own, so their errors are independent.
    """
    for place, name in enumerate(checks.items("bots", bots, MAX_BOTS)):
        if name in bots[:place]:
            raise InputError(Message("The bot {name} is named twice.", name=shown(name)))
    for name in filter(is_built_in, bots):
        bot_maker(name)  # a misspelt name fails before any game
    matches = (
        partial(play_match, a, b, games, seed=seeds.derive(seed, f"{a} {b}"), **setting)
        for a, b in combinations(bots, 2)
    )
    tallies, stopped = play_until_stopped(matches, progress)
    pairs = combinations(range(len(bots)), 2)
    return Standings(bots, dict(zip(pairs, tallies, strict=False))), stopped
