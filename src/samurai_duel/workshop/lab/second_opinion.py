"""Each finding of the network's, measured again by search, which shares none of its training."""

import math
from typing import Literal, NamedTuple

from samurai_duel.workshop.lab.estimates import RISK, Estimate
from samurai_duel.workshop.lab.figures import Figures, figures_of
from samurai_duel.workshop.lab.findings import WEAK, Finding, measured
from samurai_duel.workshop.lab.stages import Stages, with_effort
from samurai_duel.workshop.lab.trial import plain_arms, skill_arms, worth_arms

ITERATIONS = 50
STAGES = {"checking": 0.6, "checking weak cards": 0.8}


class Opinion(NamedTuple):
    """`estimate` is the second bot's, of the finding's own figure."""

    verdict: Literal["agrees", "disagrees", "unsure"]
    estimate: Estimate | None


def second_opinions(
    findings: list[Finding], versions: list[Figures], stages: Stages, effort: int
) -> dict[Finding, Opinion]:
    """Cards that look weak get games of their own, since the network may only misplay them."""
    opinions: dict[Finding, Opinion] = {}
    for stage, are_weak in zip(STAGES, (False, True), strict=True):
        if some := [each for each in findings if (each.kind in WEAK) == are_weak]:
            again = _measure(stage, some, versions, stages, STAGES[stage] * effort)
            opinions |= {each: _opinion(each, versions, again) for each in some}
    return opinions


def _measure(
    stage: str, findings: list[Finding], versions: list[Figures], stages: Stages, effort: float
) -> list[Figures]:
    is_compared = any(each.kind == "difference" for each in findings)
    played = [each.version for each in versions[: 1 + is_compared]]
    of_worth = (each for each in findings if each.figure == "worth" or each.kind in WEAK)
    ids = {each.card.id for each in of_worth if each.card}
    kinds = [
        [kind for kind, card in enumerate(cards) if card.id in ids and any(card.copies)]
        for cards, _ in played
    ]
    arms = []
    for index, (cards, _) in enumerate(played):
        arms += plain_arms(index)
        arms += skill_arms(index) * any(each.figure == "skill" for each in findings)
        arms += [
            arm for kind in kinds[index] for side in worth_arms(cards, index, kind) for arm in side
        ]
    results = stages.play(stage, stages.trial(stage, played, arms, ITERATIONS), with_effort(effort))
    return [figures_of(results, index, each) for index, each in enumerate(kinds)]


def _opinion(finding: Finding, first: list[Figures], second: list[Figures]) -> Opinion:
    """To disagree, it must be on the other side of the finding's bar, and clearly not the same."""
    mine, theirs = measured(finding, first), measured(finding, second)
    if mine is None or theirs is None:
        return Opinion("unsure", None)
    side = math.copysign(1, mine.value - finding.bar)
    bar = finding.bar
    if finding.kind == "too-weak" and finding.figure == "worth":
        bar = (bar + max(mine.value, 0)) / 2
    past = (theirs - bar) * side
    if past.value < 0 and ((theirs - mine.value) * -side).p_above_zero(mine.error) < RISK:
        is_of_use = finding.kind in WEAK and finding.figure == "revealed"
        is_no_evidence = is_of_use and not _gains_more(finding, first, second)
        return Opinion("unsure" if is_no_evidence else "disagrees", theirs)
    return Opinion("agrees" if past.p_above_zero() < RISK else "unsure", theirs)


def _gains_more(finding: Finding, first: list[Figures], second: list[Figures]) -> bool:
    """A weaker bot reveals poor cards too. That counts only if they are worth more to it."""
    mine, theirs = (measured(finding._replace(figure="worth"), each) for each in (first, second))
    return bool(mine and theirs and (theirs - mine.value).p_above_zero(mine.error) < RISK)
