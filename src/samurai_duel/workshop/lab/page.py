"""A report as one HTML file that needs nothing else."""

import base64
from collections.abc import Iterable, Sequence
from importlib import resources
from typing import Any

import jinja2

from samurai_duel.art.drawing import draw
from samurai_duel.art.recipes import portrait
from samurai_duel.cards.card import Card
from samurai_duel.common.messages import Message
from samurai_duel.text import cards as card_text
from samurai_duel.text.language import Figure, Language
from samurai_duel.workshop.lab import follow_up_wording, wording
from samurai_duel.workshop.lab.estimates import WithInterval
from samurai_duel.workshop.lab.figures import Named, differences
from samurai_duel.workshop.lab.findings import counterparts
from samurai_duel.workshop.lab.plots import Axis, histograms
from samurai_duel.workshop.lab.study import Report

Json = dict[str, Any]
_BANNER = '<svg class="banner" aria-hidden="true" preserveAspectRatio="xMidYMid slice" '


def rendered(template: str, language: Language, with_font: bool = True, **values: object) -> str:
    pages = jinja2.Environment(
        loader=jinja2.PackageLoader("samurai_duel.workshop"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters["say"] = language.say
    font = resources.files("samurai_duel.workshop").joinpath("assets", "Vazirmatn.woff2")
    return pages.get_template(template).render(
        language=language,
        font=with_font and base64.b64encode(font.read_bytes()).decode(),
        panorama=draw(portrait("light-panorama")).replace("<svg ", _BANNER, 1),
        words=_words(),
        **values,
    )


def report_html(report: Report, language: Language, with_font: bool = True) -> str:
    return rendered(
        "balance.html",
        language,
        with_font,
        heading=wording.heading(report),
        labels=report.plan.labels,
        findings=list(wording.findings(report)),
        limits=list(wording.limits(report)),
        sections=list(follow_up_wording.sections(report)),
        method=list(wording.method(report)),
        game=_game(report),
        lengths=_lengths(report),
        worth=_worth(report) if report.plan.with_worth else None,
        uses=_uses(report),
    )


def _words() -> dict[str, Message]:
    return {
        "findings": Message("Findings"),
        "game": Message("The game"),
        "lengths": Message("How long games last"),
        "lengths_about": Message("The share of games, by their number of turns."),
        "worth": Message("What each card is worth"),
        "worth_about": Message(
            "The wins in 100 games that a player loses when one copy is swapped for a card that "
            "can only be paid with. The dashed line is the typical card."
        ),
        "uses": Message("What becomes of each card"),
        "uses_about": Message("Of the times that it is drawn."),
        "placed": Message("Placed"),
        "paid": Message("Paid away"),
        "revealed": Message("Revealed"),
        "method": Message("How it was measured"),
        "caution": Message(
            "Bots are not people. A card that needs a bluff or a long plan may be worth more at "
            "your table than it is here."
        ),
        "credit": Message("The typeface is Vazirmatn, under the SIL Open Font License."),
    }


def plot_of(
    figure: str,
    rows: Sequence[Json],
    also: Iterable[float],
    line: float | None = None,
    band: tuple[float, float] | None = None,
) -> Json:
    """Each row has `estimates`, one for each version, and they share an axis."""
    ends = [end for row in rows for each in row["estimates"] if each for end in each.interval]
    axis = Axis([*ends, *also])

    def mark(estimate: WithInterval | None) -> Json:
        if estimate is None:
            return {"value": wording.with_span(figure, None), "span": "", "at": None}
        low, high = map(axis.at, estimate.interval)
        return {
            "value": wording.number(figure, estimate.value),
            "span": wording.span(figure, estimate),
            "at": axis.at(estimate.value),
            "low": low,
            "high": high,
        }

    return {
        "rows": [row | {"marks": list(map(mark, row["estimates"]))} for row in rows],
        "ticks": [(axis.at(tick), _tick(figure, tick)) for tick in axis.ticks],
        "band": band and [min(max(axis.at(end), 0), 100) for end in band],
        "line": None if line is None else axis.at(line),
    }


def _tick(figure: str, value: float) -> Figure:
    if figure == "turns":
        return Figure(f"{value:g}")
    return Figure(f"{100 * value:zg}" + ("" if figure in ("worth", "gap") else "%"))


def _row(figure: str, title: object, versions: Sequence[Named | None], note: object = "") -> Json:
    estimates = [named and named[figure] for named in versions]
    change = None
    if len(versions) > 1 and versions[0] and versions[1]:
        difference = wording.with_span(figure, differences(versions[0], versions[1])[figure], True)
        change = Message("Difference: {difference}", difference=difference)
    return {"title": title, "note": note, "estimates": estimates, "change": change}


def _game(report: Report) -> list[Json]:
    versions = [each.game for each in report.versions]
    notes = wording.explanations(report)
    rows = {
        figure: _row(figure, title, versions, notes.get(figure, ""))
        for figure, title in wording.game_figures(report).items()
    }
    turns = rows.pop("turns")
    endings = [rows.pop(figure) for figure in list(rows) if figure.startswith("by_")]
    comebacks = rows.pop("comebacks")
    return [
        plot_of("first_player", list(rows.values()), [0.45, 0.55], line=0.5),
        plot_of("comebacks", [comebacks, *endings], [0, 1]),
        plot_of("turns", [turns], [0]),
    ]


def _lengths(report: Report) -> Json:
    versions = histograms([each.lengths for each in report.versions])
    axis = Axis([0, *(bar.interval[1] for bars in versions for bar in bars)])
    groups = [
        {
            "start": bars[0].start,
            "bars": [[axis.at(value) for value in (bar.share, *bar.interval)] for bar in bars],
        }
        for bars in zip(*versions, strict=True)
    ]
    return {"groups": groups, "ticks": [_tick("", tick) for tick in axis.ticks]}


def _versions_of(report: Report, card: Card) -> list[Named | None]:
    theirs = [counterparts(report.figures, report.other).get(card)] if report.other else []
    return [report.figures.cards[card], *theirs]


def _worth(report: Report) -> Json:
    figures = report.figures
    worths = {
        card: worth.value for card, named in figures.cards.items() if (worth := named["worth"])
    }
    rows = []
    for card in sorted(worths, key=lambda card: -worths[card]):
        facts = [
            card_text.numbers(card),
            card_text.gist(card),
            card_text.copies(card),
        ]
        row = _row("worth", card, _versions_of(report, card), tuple(filter(None, facts)))
        rows.append(row | {"verdict": report.findings.verdict(card)})
    typical = figures.game["typical_worth"]
    return plot_of("worth", rows, [0], line=typical.value if typical else None)


def _uses(report: Report) -> list[Json]:
    def cell(use: str, card: Card) -> Json:
        return plot_of(use, [_row(use, card, _versions_of(report, card))], [0, 1])

    return [
        {"card": card, "cells": {use: cell(use, card) for use in ("placed", "paid", "revealed")}}
        for card in report.figures.cards
    ]
