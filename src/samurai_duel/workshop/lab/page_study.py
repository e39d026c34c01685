"""A study for the page's workshop: its progress, live readings, and reports in each language."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from samurai_duel.cards.card import LANGUAGES
from samurai_duel.cards.card_set import CardSet
from samurai_duel.common.messages import Message
from samurai_duel.engine.rules import Rules
from samurai_duel.text.cards import set_name
from samurai_duel.text.language import Language, in_each_language
from samurai_duel.workshop.lab import follow_up_wording, wording
from samurai_duel.workshop.lab.checkpoints import Checkpointed
from samurai_duel.workshop.lab.estimates import Estimate
from samurai_duel.workshop.lab.forecast import Forecast
from samurai_duel.workshop.lab.open_runner import open_runner
from samurai_duel.workshop.lab.page import report_html
from samurai_duel.workshop.lab.plan import Plan
from samurai_duel.workshop.lab.study import Report, Study
from samurai_duel.workshop.lab.trial import Version

Json = dict[str, Any]
_UPDATE_SECONDS, _READING_SECONDS = 0.25, 0.7
_FEWEST_GAMES = 30  # of a reading, below which it says nothing


def run_study(asked: Json, send: Callable[..., object]) -> Json:
    """A first report is sent as it comes, and the last one is returned."""
    forecast, sent, read = Forecast(), 0.0, 0.0
    state: Json = {"share": 0, "games": 0, "seconds": None}

    def progress(share: float, games: int) -> None:
        nonlocal sent
        seconds = forecast.seconds_left(share, runner.restored_rounds if runner else 0)
        state.update(share=share, games=games, seconds=seconds)
        if time.monotonic() - sent > _UPDATE_SECONDS:
            sent = time.monotonic()
            send(progress=state)

    def reading(so_far: Callable[[], Report]) -> None:
        nonlocal read
        read = read or time.monotonic()  # the very first games would show only noise
        if (
            time.monotonic() - read > _READING_SECONDS
            and (report := so_far()).games >= _FEWEST_GAMES
        ):
            send(progress=state, reading=_reading(report))
            read = time.monotonic()

    is_live = asked["depth"] == "live"
    with ExitStack() as stack:
        workers = stack.enter_context(open_runner(asked["jobs"]))
        runner = Checkpointed(workers, Path(asked["checkpoints"])) if asked["checkpoints"] else None
        study = Study(
            _plan(asked), runner or workers, progress, reading=reading if is_live else None
        )
        for report in study.reports():
            if not (report.is_final or is_live):
                send(progress=state, report=_pages(report))
    if runner:
        runner.delete_files()
    return {"reading": _reading(report)} if is_live else _pages(report)


def _plan(asked: Json) -> Plan:
    rules = Rules.from_dict(asked["rules"])
    sets = [CardSet.from_dict(each) for each in (asked["cards"], asked["against"]) if each]
    labels: list[object] = [set_name(each) for each in sets]
    if len({str(each) for each in labels}) < len(labels):
        labels = [Message("this version"), Message("the other version")]
    return Plan(
        tuple(Version(each, rules) for each in sets),
        tuple(labels),
        effort=asked["effort"],
        suggest=asked["depth"] == "suggest",
        with_pairs=asked["depth"] != "live",
    )


def _pages(report: Report) -> Json:
    cards = report.figures.version.cards
    changes = [
        {
            "card": cards.index(each.change.card.id),
            "field": each.change.field,
            "to": each.change.to,
            "text": in_each_language(follow_up_wording.suggestion(each)),
        }
        for each in (report.suggestions.confirmed if report.suggestions else ())
    ]
    pages = {code: report_html(report, Language(code), with_font=False) for code in LANGUAGES}
    return pages | {"changes": changes}


def _reading(report: Report) -> Json:
    def pair(estimate: Estimate | None) -> list[float] | None:
        return [round(estimate.value, 4), round(estimate.margin, 4)] if estimate else None

    figures, is_checked = report.figures, report.opinions is not None
    verdicts = {card: report.findings.verdict(card) for card in figures.cards}
    for each in report.findings.stated:
        if each.card and (each.kind, each.figure) == (verdicts[each.card], "revealed"):
            verdicts[each.card] = "rarely-revealed"  # its worth, which is shown, is not the reason
    doubted = {each.card for each in report.findings.stated if report.may_be_misplayed(each)}
    return {
        "games": report.games_played,
        "first_player": pair(figures.game["first_player"]),
        "deck_1": pair(figures.game["deck_1"]) if figures.version.has_unlike_decks else None,
        "typical_worth": pair(figures.game["typical_worth"]),
        "even_head_start": report.even_start and report.even_start.head_start,
        "is_checked": is_checked,
        "notes": [in_each_language(each) for each in wording.cautions(report)],
        "cards": [
            {
                "worth": pair(named["worth"]),
                "verdict": verdicts[card],
                "is_sure": card not in doubted,
            }
            for card, named in figures.cards.items()
        ],
    }
