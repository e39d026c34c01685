"""`samurai balance`"""

import json
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from samurai_duel.cards.card_set import CardSet
from samurai_duel.cli import options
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
            "--games", described("Games for each question. By default, what fits in two minutes.")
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
    bot: Annotated[
        str, typer.Option(metavar="search:N", help=described("The bot that plays."))
    ] = f"search:{plans.USUAL_ITERATIONS}",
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
    file = options.one_card_file(file, cards)
    versions, labels = _versions(file, preset, rule or [], against, against_rule or [], language)
    plan = plans.Plan(
        versions,
        labels,
        iterations=plans.read_iterations(bot),
        seed=plans.USUAL_SEED if seed is None else seed,
        games=games,
        precision=None if precision is None else plans.read_precision(precision),
        with_worth=not skip_worth,
        suggest=suggest,
    )
    optional_libraries.require("workshop", *plans.LIBRARIES)
    out = out or (None if as_json else Path("balance.html"))
    files.check_outputs([out, csv], inputs=[file, against])
    report = _study(plan, language, options.job_count(jobs), scheduler, out, csv)
    _show(report, language, as_json, out)


def _versions(
    file: Path | None,
    preset: str | None,
    rule: list[str],
    against: Path | None,
    against_rule: list[str],
    language: Language,
) -> tuple[tuple[Version, ...], tuple[object, ...]]:
    cards = options.read_cards(file, language) or CardSet.standard()
    one = Version(cards, options.read_rules(rule, preset) or DEFAULT_RULES)
    if against is None and not against_rule:
        return (one,), (set_name(cards, file),)
    rules = options.read_rules(rule + against_rule, preset) or DEFAULT_RULES
    other = Version(options.read_cards(against, language) or cards, rules)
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
) -> "Report":
    from samurai_duel.common.data_folder import data_folder
    from samurai_duel.terminal.balance_report import study_progress
    from samurai_duel.workshop.lab.checkpoints import Checkpointed
    from samurai_duel.workshop.lab.exports import GamesCsv, report_data
    from samurai_duel.workshop.lab.open_pool import open_pool
    from samurai_duel.workshop.lab.page import report_html
    from samurai_duel.workshop.lab.study import Study

    try:
        with ExitStack() as stack:
            rows = GamesCsv(stack.enter_context(files.replacing(csv))) if csv else None
            workers = stack.enter_context(open_pool(jobs, scheduler))
            pool = Checkpointed(workers, data_folder() / "studies")
            progress = stack.enter_context(study_progress(language, pool))
            report = Study(plan, pool, progress, rows).run()
    except KeyboardInterrupt:
        print(
            language.say(Message("Stopped. The same command carries on from here.")),
            file=sys.stderr,
        )
        raise
    if out and out.suffix.lower() == ".json":
        files.write_json(out, report_data(report, language))
    elif out:
        files.write_bytes(out, report_html(report, language).encode())
    pool.forget()
    return report


def _show(report: "Report", language: Language, as_json: bool, out: Path | None) -> None:
    from samurai_duel.terminal.balance_report import show_summary
    from samurai_duel.terminal.screen import Screen
    from samurai_duel.workshop.lab.exports import report_data

    if as_json:
        print(json.dumps(report_data(report, language)))
        return
    screen = Screen(language)
    show_summary(screen, report)
    if report.plan.precision is None:
        screen.say(Message("To find smaller things, try --precision 2, or 1."), "dim")
    screen.say(Message("The whole report is in {file}.", file=str(out)))
