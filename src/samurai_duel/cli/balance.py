"""`samurai balance`"""

import json
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from samurai_duel.cards.card_set import CardSet
from samurai_duel.cli import options
from samurai_duel.cli.card_argument import (
    named_pool,
    one_card_file,
    pool_rules,
    read_cards,
    read_rules,
    source_file,
)
from samurai_duel.cli.options import described
from samurai_duel.common.messages import Message
from samurai_duel.engine.rules import DEFAULT_RULES
from samurai_duel.formats import files, optional_libraries
from samurai_duel.text.cards import set_name
from samurai_duel.text.language import Language
from samurai_duel.workshop.lab import plan as plans
from samurai_duel.workshop.lab.trial import Version

if TYPE_CHECKING:
    from samurai_duel.workshop.lab.study import Report


def balance(
    file: options.CardsArgument = None,
    games: Annotated[
        int | None,
        options.number_option(
            "--games",
            described("Games for each question. By default, enough for ±1.4 wins in 100."),
        ),
    ] = None,
    precision: Annotated[
        str | None,
        typer.Option(
            metavar="WINS",
            help=described("Play until each card's worth is known to so many wins in 100."),
        ),
    ] = None,
    against: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help=described("Compare with these cards, on the same seeds.")
        ),
    ] = None,
    against_rule: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help=described("Compare with this house rule.")),
    ] = None,
    suggest: Annotated[
        bool,
        typer.Option(
            "--suggest", help=described("Try changes of cost and power. Five times as long.")
        ),
    ] = False,
    skip_worth: Annotated[
        bool,
        typer.Option("--skip-worth", help=described("Spend no games on what each card is worth.")),
    ] = False,
    skip_follow_ups: Annotated[
        bool,
        typer.Option(
            "--skip-follow-ups", help=described("Stop before the second opinion and the pairs.")
        ),
    ] = False,
    bot: Annotated[
        str | None,
        typer.Option(
            metavar="net|search:N",
            help=described("The bot that plays. By default, net. A pool takes master:N too."),
        ),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help=described("Where the report goes. By default, balance.html.")
        ),
    ] = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help=described("Write a row for each game."))
    ] = None,
    jobs: options.JobsOption = None,
    scheduler: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help=described("Play on this Dask scheduler's cluster.")),
    ] = None,
    cards: options.CardsOption = None,
    preset: options.PresetOption = None,
    rule: options.RuleOption = None,
    seed: options.SeedOption = None,
    as_json: options.JsonOption = False,
    lang: options.LangOption = None,
) -> None:
    language = Language(options.language_code(lang))
    file = one_card_file(file, cards)
    named_out, out = out, out or (None if as_json else Path("balance.html"))
    seed = plans.USUAL_SEED if seed is None else seed
    if pool := named_pool(file):
        optional_libraries.require("workshop", *plans.LIBRARIES)
        from samurai_duel.cli.pool_balance import balance_pool, refuse_set_options
        from samurai_duel.workshop.lab.pool_study import asked_plan

        flags = "--precision", "--against", "--against-rule", "--suggest", "--csv"
        given = precision, against, against_rule, suggest, csv
        refuse_set_options(dict(zip(flags, given, strict=True)))
        asked = asked_plan(pool, pool_rules(pool, rule, preset), bot, seed, games, not skip_worth)
        files.check_outputs([out], inputs=[file])
        options.check_replacing(language, named_out)
        balance_pool(asked, language, options.job_count(jobs), scheduler, out, as_json)
        return
    versions, labels = _versions(file, preset, rule or [], against, against_rule or [], language)
    plan = plans.Plan(
        versions,
        labels,
        iterations=None if bot is None else plans.read_iterations(bot),
        seed=seed,
        games=games,
        precision=None if precision is None else plans.read_precision(precision),
        with_worth=not skip_worth,
        suggest=suggest,
        with_follow_ups=not skip_follow_ups,
    )
    optional_libraries.require("workshop", *plans.LIBRARIES)
    files.check_outputs([out, csv], inputs=map(source_file, (file, against)))
    options.check_replacing(language, named_out, csv)
    reports = _study(plan, language, options.job_count(jobs), scheduler, out, csv)
    with closing(reports):
        _show(reports, language, as_json, out)


def _versions(
    file: Path | None,
    preset: str | None,
    rule: list[str],
    against: Path | None,
    against_rule: list[str],
    language: Language,
) -> tuple[tuple[Version, ...], tuple[object, ...]]:
    cards = read_cards(file, language) or CardSet.standard()
    one = Version(cards, read_rules(rule, preset, file) or DEFAULT_RULES)
    if against is None and not against_rule:
        return (one,), (set_name(cards, file),)
    rules = read_rules(rule + against_rule, preset, against or file) or DEFAULT_RULES
    other = Version(read_cards(against, language) or cards, rules)
    names = [set_name(cards, file), set_name(other.cards, against)]
    if str(names[0]) == str(names[1]) and cards != other.cards:
        names = [str(file or names[0]), str(against)]
    labels = [
        (*([name] if against else []), *version.rules.changes_from(rival.rules)) or name
        for name, version, rival in zip(names, (one, other), (other, one), strict=True)
    ]
    return (one, other), tuple(labels)


def _study(
    plan: plans.Plan,
    language: Language,
    jobs: int,
    scheduler: str | None,
    out: Path | None,
    csv: Path | None,
) -> Generator["Report", None, None]:
    """Each report is written before it is yielded."""
    from samurai_duel.terminal.balance_report import running
    from samurai_duel.workshop.lab.exports import GamesCsv, report_data
    from samurai_duel.workshop.lab.page import report_html
    from samurai_duel.workshop.lab.study import Study
    from samurai_duel.workshop.lab.wording import FALLBACK

    with running(language, jobs, scheduler) as (runner, progress), ExitStack() as stack:
        rows = GamesCsv(stack.enter_context(files.replacing(csv))) if csv else None
        study = Study(plan, runner, progress.advance, rows)
        if study.falls_back:
            with progress.paused():
                options.warn(language, [FALLBACK])
        for report in study.reports():
            if out and out.suffix.lower() == ".json":
                files.write_json(out, report_data(report, language))
            elif out:
                files.write_bytes(out, report_html(report, language).encode())
            if not report.is_final:
                with progress.paused():
                    yield report
    yield report


def _show(reports: Iterator["Report"], language: Language, as_json: bool, out: Path | None) -> None:
    from samurai_duel.terminal.balance_report import show_follow_ups, show_summary
    from samurai_duel.terminal.screen import Screen
    from samurai_duel.workshop.lab.exports import report_data

    if as_json:
        *_, final = reports
        print(json.dumps(report_data(final, language)))
        return
    screen, report = Screen(language), next(reports)
    show_summary(screen, report)
    if not report.is_final:
        screen.say(Message("This is the first report. The lab now looks further."))
        report = next(reports)
    show_follow_ups(screen, report)
    screen.say()
    if report.plan.precision is None:
        screen.say(Message("To find smaller things, try --precision 1."), "dim")
    screen.say(Message("The whole report is in {file}.", file=str(out)))
