"""The head start that evens the game out."""

from dataclasses import replace
from typing import NamedTuple

from samurai_duel.workshop.lab.estimates import Estimate
from samurai_duel.workshop.lab.stages import Stages
from samurai_duel.workshop.lab.trial import NET, Version, plain_arms

STAGE = "head start"


class EvenStart(NamedTuple):
    head_start: int
    first_player: Estimate


def even_start(version: Version, stages: Stages, rounds: int) -> EvenStart:
    """Bisection with few games finds where the first player's lead ends, and more games decide."""

    def shares(head_starts: list[int], count: int) -> list[Estimate]:
        rules = (replace(version.rules, head_start=each) for each in head_starts)
        versions = [Version(version.cards, each) for each in rules]
        arms = [plain_arms(index) for index in range(len(versions))]
        trial = stages.trial(STAGE, versions, (arm for each in arms for arm in each), NET)
        results = stages.play(STAGE, trial, max(count, 2))
        return [results.mean(each, "first").within(0, 1) for each in arms]

    most = version.rules.points_to_win - 1
    low, high = 0, most
    while high - low > 1:
        middle = (low + high) // 2
        (share,) = shares([middle], rounds // 12)
        low, high = (middle, high) if share.value > 0.5 else (low, middle)
    near = list(range(max(low - 1, 0), min(high + 1, most) + 1))
    found = map(EvenStart, near, shares(near, rounds // 2))
    return min(found, key=lambda each: abs(each.first_player.value - 0.5))
