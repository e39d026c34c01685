"""A pool's report as one HTML file that needs nothing else."""

import math
from collections.abc import Sequence

from samurai_duel.cards.card import Card
from samurai_duel.common.messages import Message
from samurai_duel.formats.pools import contents_of
from samurai_duel.text.language import Language
from samurai_duel.workshop import pool_words
from samurai_duel.workshop.lab import pool_wording
from samurai_duel.workshop.lab.page import Json, plot_of, rendered
from samurai_duel.workshop.lab.pool_study import PoolReport
from samurai_duel.workshop.lab.pool_targets import Check


def pool_report_html(report: PoolReport, language: Language) -> str:
    def titled(checks: Sequence[Check]) -> Json:
        return _plot(checks, [pool_wording.title(report, check) for check in checks])

    pool = report.plan.pool
    return rendered(
        "pool.html",
        language,
        heading=pool_wording.heading(report),
        labels=[pool.name],
        findings=list(pool_wording.findings(report)),
        method=list(pool_wording.method(report)),
        pairs=titled(report.pairs) if report.pairs else None,
        game=[titled([check]) for check in report.game],
        best=titled([report.best_check]),
        best_list=pool_words.deck_list(pool, report.best.cards),
        best_code=report.best.code,
        clans=[
            {"name": name, "rows": rows}
            for name, cards in pool_words.by_clan(contents_of(pool))
            if (rows := _card_rows(report, cards))
        ],
        titles={
            "pairs": pool_words.STARTERS,
            "best": pool_wording.BEST_DECK,
            "code": Message("Deck code"),
            "cards": Message("Each card's best deck"),
            "cards_about": pool_wording.ABOUT_CARDS,
            "band": Message("The shaded band is the target."),
            "gap": pool_wording.GAP,
            "revealed": pool_wording.REVEALED,
        },
    )


def _plot(checks: Sequence[Check], titles: Sequence[object], also: Sequence[float] = ()) -> Json:
    """The checks are of one measure."""
    measure, target = checks[0].measure, checks[0].target
    rows = [
        {"title": title, "note": pool_wording.aim(check), "estimates": [check.figure]}
        | {"change": None, "verdict": check.verdict}
        for check, title in zip(checks, titles, strict=True)
    ]
    spare = 1 if measure == "turns" else 0.02  # so that both sides of a bound are seen
    ends = [end + side for end in target if math.isfinite(end) for side in (-spare, spare)]
    return plot_of(measure, rows, [*ends, *also], band=target)


def _card_rows(report: PoolReport, cards: Sequence[Card]) -> list[Json]:
    """Each cell is a plot, and all of a column have the same axis."""

    def cell(check: Check) -> Json:
        column = (each.figure for each in report.card_checks if each.measure == check.measure)
        ends = [end for figure in column if figure for end in figure.interval]
        return _plot([check], [""], [0, *ends]) | {"verdict": pool_wording.verdict(check)}

    return [
        {
            "card": card,
            "cells": [cell(gap), cell(revealed)],
            "code": deck and deck.code,
            "list": deck and pool_words.deck_list(report.plan.pool, deck.cards),
        }
        for card, deck, gap, revealed in report.cards
        if card in cards
    ]
