"""Cards that win together: pairs that are worth more than their parts, and a line that repeats."""

from collections import Counter
from itertools import combinations
from typing import NamedTuple

from samurai_duel.cards.card import Card
from samurai_duel.engine import codes
from samurai_duel.series.score import Tally
from samurai_duel.workshop.lab.estimates import Estimate, significant
from samurai_duel.workshop.lab.figures import Figures, Results
from samurai_duel.workshop.lab.stages import Stages, with_effort
from samurai_duel.workshop.lab.trial import NET, Arm

STAGES = {"trying pairs": 0.35, "confirming pairs": 0.25}
_MOST_KINDS = 10  # of a deck, by worth. A card that has a partner is worth much while that is there
_MOST_CONFIRMED = 4
_SMALLEST_GAIN = 0.02
_REPEATS = 0.05  # of all games


class _Candidate(NamedTuple):
    seat: int
    one: int
    other: int

    def arms(self) -> list[Arm]:
        """With both cards, without either one, and with neither."""
        without = Arm(0, "without", self.seat)
        alone = [without._replace(kind=kind) for kind in (self.one, self.other)]
        return [without, *alone, without._replace(kind=self.one, other=self.other)]

    def gain(self, results: Results) -> Estimate:
        """Cards that don't help each other are taken to multiply their deck's odds of winning."""
        scores = (results.mean([arm]) for arm in self.arms())
        both, one, other, neither = (each * -1 + 1 if self.seat else each for each in scores)
        apart = (one.log_odds() + other.log_odds() - neither.log_odds()).as_share()
        return (both - apart).within(-1, 1)


class Pair(NamedTuple):
    cards: tuple[Card, Card]
    gain: Estimate


class Pairs(NamedTuple):
    tried: int
    confirmed: list[Pair]


class Line(NamedTuple):
    """The cards that the winning turn reveals. The tally's wins are the games that end so."""

    cards: tuple[Card, ...]
    tally: Tally


def find_pairs(figures: Figures, stages: Stages, effort: int) -> Pairs:
    """Every copy of one card, the other or both is made blank. The best are played again."""

    def gains(stage: str, pairs: list[_Candidate]) -> list[Estimate]:
        arms = (arm for pair in pairs for arm in pair.arms())
        trial = stages.trial(stage, [figures.version], arms, NET)
        results = stages.play(stage, trial, with_effort(STAGES[stage] * effort))
        return [pair.gain(results) for pair in pairs]

    cards, candidates = figures.version.cards, _candidates(figures)
    if not candidates:
        return Pairs(0, [])
    tried = dict(zip(candidates, gains("trying pairs", candidates), strict=True))
    best = sorted(candidates, key=lambda pair: tried[pair].p_above_zero())[:_MOST_CONFIRMED]
    fresh = gains("confirming pairs", best)
    found = [
        Pair((cards[best[at].one], cards[best[at].other]), fresh[at])
        for at in sorted(significant([gain.p_above_zero() for gain in fresh]))
        if fresh[at].value >= _SMALLEST_GAIN
    ]
    return Pairs(len(candidates), sorted(found, key=lambda pair: -pair.gain.value))


def _candidates(figures: Figures) -> list[_Candidate]:
    cards = figures.version.cards
    if len(cards) == codes.MAX_KINDS or figures.is_one_sided:  # no room for a blank, or no use
        return []
    worths = {
        kind: worth.value
        for kind, card in enumerate(cards)
        if (worth := figures.cards[card]["worth"])
    }
    found: dict[tuple[int, int], _Candidate] = {}
    for seat in (0, 1):
        kinds = [kind for kind in worths if cards[kind].copies[seat]]
        best = sorted(kinds, key=lambda kind: -worths[kind] * cards[kind].copies[seat])
        for pair in combinations(sorted(best[:_MOST_KINDS]), 2):
            found.setdefault(pair, _Candidate(seat, *pair))
    return list(found.values())


def repeating_line(figures: Figures, lines: Counter[tuple[int, ...]]) -> Line | None:
    """The commonest winning turn of two cards or more, if it is common."""
    line, count = next(((each, n) for each, n in lines.most_common() if len(each) > 1), ((), 0))
    tally = Tally(count, lines.total() - count)
    if tally.interval[0] < _REPEATS:
        return None
    return Line(tuple(figures.version.cards[kind] for kind in line), tally)
