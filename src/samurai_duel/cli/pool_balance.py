"""`samurai balance` for a pool."""

import json
from collections.abc import Mapping
from pathlib import Path

from samurai_duel.common.messages import InputError, Message
from samurai_duel.formats import files
from samurai_duel.terminal.balance_report import running
from samurai_duel.terminal.pool_report import show_pool_summary
from samurai_duel.terminal.screen import Screen
from samurai_duel.text.language import Language
from samurai_duel.workshop.lab.pool_exports import pool_report_data
from samurai_duel.workshop.lab.pool_page import pool_report_html
from samurai_duel.workshop.lab.pool_study import PoolPlan, PoolStudy


def refuse_set_options(given: Mapping[str, object]) -> None:
    for flag, value in given.items():
        if value:
            problem = Message(
                "{option} is for a card set, or two decks of a pool as four-clans:A,B.", option=flag
            )
            raise InputError(problem)


def balance_pool(
    plan: PoolPlan,
    language: Language,
    jobs: int,
    scheduler: str | None,
    out: Path | None,
    as_json: bool,
) -> None:
    with running(language, jobs, scheduler) as (runner, progress):
        report = PoolStudy(plan, runner, progress.advance).run()
        if out and out.suffix.lower() == ".json":
            files.write_json(out, pool_report_data(report, language))
        elif out:
            files.write_bytes(out, pool_report_html(report, language).encode())
    if as_json:
        print(json.dumps(pool_report_data(report, language)))
        return
    screen = Screen(language)
    show_pool_summary(screen, report)
    screen.say(Message("The whole report is in {file}.", file=str(out)))
