"""A whole study: how much is played, in what stages, and what comes of it."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from samurai_duel.bots.network_choice import general_helps
from samurai_duel.workshop.lab import combinations, head_start, second_opinion
from samurai_duel.workshop.lab import plan as plans
from samurai_duel.workshop.lab.combinations import Line, Pairs
from samurai_duel.workshop.lab.figures import Figures, Results, figures_of
from samurai_duel.workshop.lab.findings import WEAK, Finding, Findings, find
from samurai_duel.workshop.lab.head_start import EvenStart
from samurai_duel.workshop.lab.plan import Plan
from samurai_duel.workshop.lab.runners import Runner
from samurai_duel.workshop.lab.second_opinion import Opinion
from samurai_duel.workshop.lab.stages import OnRound, Progress, Stages, with_effort
from samurai_duel.workshop.lab.suggestions import Suggestions, suggest
from samurai_duel.workshop.lab.trial import (
    NET,
    Arm,
    Version,
    kinds_in_play,
    plain_arms,
    skill_arms,
    worth_arms,
)

_MEASURING = "measuring"
_SUGGESTING = {"trying": 1, "confirming": 3}  # each one's effort, beside that of measuring
_ROUNDS_TO_TRUST_AN_ERROR = 30


@dataclass(frozen=True)
class Report:
    """What follows `findings` is None until it is measured, and where it is not."""

    plan: Plan
    iterations: int  # of the bot that played
    network_helps: bool | None  # None if it was not asked to
    games: int  # of the set as it is, and as many again for each other question
    games_played: int  # for the figures, without what follows them
    figures: Figures
    other: Figures | None
    findings: Findings
    line: Line | None = None
    even_start: EvenStart | None = None
    opinions: dict[Finding, Opinion] | None = None
    pairs: Pairs | None = None
    suggestions: Suggestions | None = None
    is_final: bool = False

    @property
    def versions(self) -> list[Figures]:
        return [each for each in (self.figures, self.other) if each]

    def may_be_misplayed(self, finding: Finding) -> bool:
        """A card is called weak outright only once a bot that has learnt nothing agrees."""
        standing = finding.card and self.figures.cards[finding.card]["above_typical"]
        if finding.kind == "rarely-revealed" and standing and standing.value >= 0:
            return False  # it does its work face down, or as payment
        opinion = (self.opinions or {}).get(finding)
        is_agreed = opinion is not None and opinion.verdict == "agrees"
        return finding.kind in WEAK and self.iterations == NET and not is_agreed


class Study:
    """`on_round` gets each round that measures, and `reading` gets a report now and then."""

    def __init__(
        self,
        plan: Plan,
        runner: Runner,
        progress: Progress,
        on_round: OnRound | None = None,
        reading: Callable[[Callable[[], Report]], object] | None = None,
    ) -> None:
        self._plan = plan
        self._on_round = on_round
        self._reading = reading
        self._helps = None
        if plan.iterations in (None, NET):
            self._helps = all(general_helps(*version) for version in plan.versions)
        self._iterations = NET if self._helps else plans.FALLBACK_ITERATIONS
        if plan.iterations is not None:
            self._iterations = plan.iterations
        self._is_net = self._iterations == NET
        self._follows_up = self._is_net and plan.with_follow_ups
        self._pairs = plan.with_worth and plan.with_pairs
        weights = {_MEASURING: 1.0, head_start.STAGE: 0.2 * self._is_net}
        if self._follows_up:
            weights |= second_opinion.STAGES | (combinations.STAGES if self._pairs else {})
        if plan.suggest:
            weights |= _SUGGESTING
        self._stages = Stages(runner, plan.seed, weights, progress)

    @property
    def falls_back(self) -> bool:
        return self._helps is False and not self._is_net

    def run(self) -> Report:
        *_, final = self.reports()
        return final

    def reports(self) -> Iterator[Report]:
        """The first report, and then the same with what follows it, if anything does."""
        plan, stages = self._plan, self._stages
        arms = [arm for index in range(len(plan.versions)) for arm in self._arms(index)]
        trial = stages.trial(_MEASURING, plan.versions, arms, self._iterations)

        def share_done(results: Results) -> float:
            if self._reading:
                self._reading(lambda: self._report(results))
            return self._share_done(results)

        until = share_done if plan.games is None else math.ceil(plan.games / 2)
        results = stages.play(_MEASURING, trial, until, self._on_round)
        report = self._report(results)
        if self._is_net:
            even = head_start.even_start(plan.versions[0], stages, results.sums.rounds)
            report = replace(report, even_start=even)
        if self._follows_up or plan.suggest:
            yield report
        if self._follows_up:
            report = self._followed_up(report, results.effort)
        if plan.suggest:

            def run(stage: str, versions: Sequence[Version], arms: Sequence[Arm]) -> Results:
                trial = stages.trial(stage, versions, arms, self._iterations)
                return stages.play(stage, trial, with_effort(_SUGGESTING[stage] * results.effort))

            misplayed = {each.card for each in report.findings.stated if each.kind == "misplayed"}
            report = replace(report, suggestions=suggest(report.figures, run, misplayed))
        yield replace(report, is_final=True)

    def _kinds(self, index: int) -> list[int]:
        return kinds_in_play(self._plan.versions[index].cards) if self._plan.with_worth else []

    def _arms(self, index: int) -> list[Arm]:
        arms = plain_arms(index) + skill_arms(index)
        for kind in self._kinds(index):
            better, worse = worth_arms(self._plan.versions[index].cards, index, kind)
            arms += worse + better
        return arms

    def _report(self, results: Results) -> Report:
        plan, rounds = self._plan, results.sums.rounds
        figures, *others = (
            figures_of(results, index, self._kinds(index)) for index in range(len(plan.versions))
        )
        other = others[0] if others else None
        counts = 2 * rounds, rounds * len(results.trial.arms)
        line = combinations.repeating_line(figures, results.lines[0])
        found = find(figures, other)
        return Report(plan, self._iterations, self._helps, *counts, figures, other, found, line)

    def _followed_up(self, report: Report, effort: int) -> Report:
        stages, stated = self._stages, report.findings.stated
        opinions = second_opinion.second_opinions(stated, report.versions, stages, effort)
        for finding in stated:
            if finding.kind in WEAK and opinions[finding].verdict == "disagrees":
                opinions[finding._replace(kind="misplayed")] = opinions.pop(finding)
        findings = report.findings.with_stated(opinions)
        pairs = combinations.find_pairs(report.figures, stages, effort) if self._pairs else None
        return replace(report, findings=findings, opinions=opinions, pairs=pairs)

    def _share_done(self, results: Results) -> float:
        plan = self._plan
        if plan.precision is not None:
            return self._share_of(plan.precision, results)
        if not self._is_net:
            return results.effort / (plan.effort * plans.SEARCH_EFFORT)
        precise = self._share_of(plans.NET_PRECISION, results) / plan.effort
        return max(precise, results.effort / (plan.effort * plans.NET_EFFORT))

    def _share_of(self, precision: float, results: Results) -> float:
        first_player = results.mean(plain_arms(0), "first")
        watched = [results.worth(0, kind) for kind in self._kinds(0)] or [first_player]
        rounds = results.sums.rounds
        if rounds < _ROUNDS_TO_TRUST_AN_ERROR:
            return rounds / max(0.5 / precision**2, _ROUNDS_TO_TRUST_AN_ERROR)
        return (precision / max(estimate.half_width for estimate in watched)) ** 2
