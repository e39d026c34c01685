"""The summary of a pool's study."""

from rich.text import Text

from samurai_duel.common.messages import Message, located
from samurai_duel.terminal.screen import Screen
from samurai_duel.text.language import Figure
from samurai_duel.workshop import pool_words
from samurai_duel.workshop.lab import pool_wording, wording
from samurai_duel.workshop.lab.pool_study import PoolReport
from samurai_duel.workshop.lab.pool_targets import Check

_STYLES = {"missed": "bold red", "met": "green"}


def show_pool_summary(screen: Screen, report: PoolReport) -> None:
    screen.say(pool_wording.heading(report), "bold")
    for verdict, sentence in pool_wording.findings(report):
        screen.line(Text.assemble("- ", screen.text(sentence, _STYLES.get(verdict, ""))))
    rows = [
        [pool_wording.title(report, check), _cell(check), pool_wording.target(check)]
        for check in (*report.pairs, *report.game, report.best_check)
    ]
    screen.table([Message("The game"), Message("Measured"), Message("Target")], rows)
    screen.say()
    listed = pool_words.deck_list(report.plan.pool, report.best.cards)
    screen.say(located(pool_wording.BEST_DECK, listed))
    screen.say(located(Message("Deck code"), report.best.code))
    if report.cards:
        cards = [[each.card, _cell(each.gap), _cell(each.revealed)] for each in report.cards]
        screen.table([Message("Cards"), pool_wording.GAP, pool_wording.REVEALED], cards)
        screen.say(pool_wording.ABOUT_CARDS, "dim")
    screen.say()
    for sentence in pool_wording.method(report):
        screen.say(sentence, "dim")


def _cell(check: Check) -> Figure | Message:
    """For a narrow column."""
    if check.figure is None:
        return pool_wording.value(check)
    half_width = check.figure.half_width * (1 if check.measure == "turns" else 100)
    value = Figure(f"{wording.number(check.measure, check.figure.value)} ±{half_width:.1f}")
    if not check.is_missed:
        return value
    return Message("{value} ({span})", value=value, span=pool_wording.verdict(check))
