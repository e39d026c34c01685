"""A study for programs: its report as JSON, and its games as CSV."""

from collections.abc import Mapping
from typing import Any, BinaryIO

from samurai_duel.engine import codes
from samurai_duel.formats.grids import csv_bytes
from samurai_duel.text.language import Language
from samurai_duel.workshop.lab import wording
from samurai_duel.workshop.lab.estimates import WithInterval
from samurai_duel.workshop.lab.figures import Figures, differences
from samurai_duel.workshop.lab.findings import counterparts
from samurai_duel.workshop.lab.games import Outcome
from samurai_duel.workshop.lab.second_opinion import ITERATIONS, Opinion
from samurai_duel.workshop.lab.study import Report
from samurai_duel.workshop.lab.trial import Trial, bot_name, weaker_bot_name

Json = dict[str, Any]
_PLACES = 6
_HEADINGS = "round version experiment card seat first winner reason turns points_0 points_1"


def report_data(report: Report, language: Language) -> Json:
    plan, findings, even = report.plan, report.findings, report.even_start
    data = {
        "games": report.games,
        "games_played": report.games_played,
        "bot": bot_name(report.iterations),
        "weaker_bot": weaker_bot_name(report.iterations),
        "network_helps": report.network_helps,
        "seed": plan.seed,
        "findings": [
            {
                "kind": finding.kind,
                "figure": finding.figure,
                "card": finding.card and finding.card.id,
                "p": float(f"{finding.p:.3g}"),
                "text": language.say(wording.sentence(report, finding)),
                "second_opinion": _opinion((report.opinions or {}).get(finding)),
            }
            for finding in findings.stated
        ],
        "tests": findings.tests,
        "detectable": {name: round(size, _PLACES) for name, size in findings.detectable.items()},
        **_version(report.figures),
        "even_head_start": even and even.head_start,
        **named_data({"first_player_when_even": even and even.first_player}),
        **_combinations(report),
    }
    if other := report.other:
        cards = [
            {"id": card.id, **named_data(differences(report.figures.cards[card], theirs))}
            for card, theirs in counterparts(report.figures, other).items()
        ]
        data["against"] = _version(other)
        data["difference"] = named_data(differences(report.figures.game, other.game)) | {
            "cards": cards
        }
    if report.suggestions:
        data["changes_tried"] = report.suggestions.tried
        data["suggestions"] = [
            {"id": change.card.id, "field": change.field, "to": change.to, "figure": change.aim}
            | named_data({"before": before, "after": after})
            for change, before, after in report.suggestions.confirmed
        ]
    return data


def _opinion(opinion: Opinion | None) -> Json | None:
    if opinion is None:
        return None
    return {"bot": bot_name(ITERATIONS), "verdict": opinion.verdict} | named_data(
        {"value": opinion.estimate}
    )


def _combinations(report: Report) -> Json:
    data: Json = dict.fromkeys(("pairs_tried", "pairs", "winning_line"))
    if pairs := report.pairs:
        data["pairs_tried"] = pairs.tried
        data["pairs"] = [
            {"ids": [card.id for card in cards]} | named_data({"gain": gain})
            for cards, gain in pairs.confirmed
        ]
    if line := report.line:
        data["winning_line"] = {
            "ids": [card.id for card in line.cards],
            "share": round(line.tally.score, _PLACES),
            "share_interval": [round(end, _PLACES) for end in line.tally.interval],
        }
    return data


def _version(figures: Figures) -> Json:
    return {
        "rules": figures.version.rules.to_dict(),
        **named_data(figures.game),
        "lengths": {str(turns): count for turns, count in sorted(figures.lengths.items())},
        "cards": [{"id": card.id, **named_data(named)} for card, named in figures.cards.items()],
    }


def named_data(named: Mapping[str, WithInterval | None]) -> Json:
    data: Json = {}
    for name, estimate in named.items():
        data[name] = estimate and round(estimate.value, _PLACES)
        data[f"{name}_interval"] = estimate and [round(end, _PLACES) for end in estimate.interval]
    return data


class GamesCsv:
    """Written as the games are played, so it takes no memory."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        file.write(csv_bytes([_HEADINGS.split()]))

    def __call__(self, trial: Trial, number: int, outcomes: list[Outcome]) -> None:
        rows = (
            [
                number + 1,
                arm.version + 1,
                arm.role,
                trial.versions[arm.version].cards[arm.kind].id if arm.kind >= 0 else None,
                arm.seat if arm.role in ("skill", "blank") else None,
                arm.first(number),
                None if outcome.winner == codes.NOBODY else outcome.winner,
                outcome.reason,
                outcome.turns,
                *outcome.points,
            ]
            for arm, outcome in zip(trial.arms, outcomes, strict=True)
        )
        self._file.write(csv_bytes(rows, mark=False))
