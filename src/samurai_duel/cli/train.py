"""`samurai train`"""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from samurai_duel.cli import options
from samurai_duel.cli.card_argument import one_card_file, read_cards, read_rules
from samurai_duel.cli.options import described
from samurai_duel.common.messages import Message
from samurai_duel.engine.game import checked_layout
from samurai_duel.formats import files, optional_libraries
from samurai_duel.text.language import Language

if TYPE_CHECKING:
    from samurai_duel.rl.training.config import TrainingConfig
    from samurai_duel.rl.training.run import Run
    from samurai_duel.terminal.training_report import TrainingReport

OutOption = Annotated[Path, typer.Option(metavar="FILE", help=described("Where the network goes."))]
StartOption = Annotated[
    str | None,
    typer.Option(
        "--from",
        metavar="NETWORK",
        help=described("Begin from general, or from a network file. It takes a few minutes."),
    ),
]
ThreadsOption = Annotated[
    int | None, options.number_option("--jobs", described("How many threads. By default, two."))
]


def train(
    file: options.CardsArgument = None,
    out: OutOption = Path("network.safetensors"),
    decisions: Annotated[
        int | None,
        options.number_option(
            "--decisions",
            described("How many choices to learn from. By default, about half an hour's."),
        ),
    ] = None,
    against: Annotated[
        str | None,
        typer.Option(metavar="BOT", help=described("Learn to beat this bot, and not itself.")),
    ] = None,
    start: StartOption = None,
    jobs: ThreadsOption = None,
    cards: options.CardsOption = None,
    preset: options.PresetOption = None,
    rule: options.RuleOption = None,
    seed: Annotated[
        int, options.number_option("--seed", described("The same seed learns the same network."))
    ] = 1,
    as_json: options.JsonOption = False,
    lang: options.LangOption = None,
) -> None:
    from samurai_duel.rl.training.config import configure

    language = Language(options.language_code(lang))
    file = one_card_file(file, cards)
    layout = checked_layout(read_cards(file, language), read_rules(rule, preset, file))
    options.find_bots_here()
    config = configure(layout, decisions, seed, against, start)
    run, report = run_training(config, out, file, jobs, language, as_json)
    if as_json:
        print(json.dumps(run.report() | {"out": str(out)}))
    else:
        setting = [f"--cards={file}"] * bool(file) + [f"--preset={preset}"] * bool(preset)
        report.finish(out, setting + [f"--rule={each}" for each in rule or ()])


def run_training(
    config: "TrainingConfig",
    out: Path,
    file: Path | None,
    jobs: int | None,
    language: Language,
    quiet: bool,
) -> tuple["Run", "TrainingReport"]:
    """`file` is the card file, which must not be written over."""
    threads = min(options.job_count(None), 2) if jobs is None else options.job_count(jobs)
    files.check_outputs([out], inputs=[file])
    optional_libraries.require("train", "numpy", "torch")

    from samurai_duel.rl.training.one_set_task import OneSetTask
    from samurai_duel.rl.training.run import Run
    from samurai_duel.terminal.training_report import TrainingReport

    run = Run(config, OneSetTask(config), out, threads)
    try:
        with TrainingReport(language, config.decisions, quiet=quiet) as report:
            for point in run.curve:
                report.show(*point)
            for point in run.stages(report.advance):
                report.show(*point)
    except KeyboardInterrupt:
        stopped = Message("Stopped. The same command carries on from here.")
        print(language.say(stopped), file=sys.stderr)
        raise
    return run, report
