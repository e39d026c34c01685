"""`samurai score`"""

import time
from typing import Annotated

import typer

from samurai_duel.bots.registry import is_built_in, network_of_bot
from samurai_duel.cli import options
from samurai_duel.cli.match import BOT_HELP, MoveTimeoutOption, end_as_stopped, print_json
from samurai_duel.cli.options import described, number_option
from samurai_duel.common import checks
from samurai_duel.common.messages import InputError, Message
from samurai_duel.network.model import Network
from samurai_duel.series.match import MOVE_SECONDS
from samurai_duel.text.language import Language


def score(
    bot: Annotated[str, typer.Argument(metavar="BOT", help=BOT_HELP)],
    split: Annotated[str, typer.Option(metavar="NAME", help=described("test, or train."))] = "test",
    against: Annotated[
        str, typer.Option(metavar="BOT", help=described("The opponent."))
    ] = "search:100",
    games: Annotated[
        int, number_option("--games", described("How many games, on each set."))
    ] = 100,
    sets: Annotated[
        int | None, number_option("--sets", described("Only the first so many sets."))
    ] = None,
    version: Annotated[
        int, number_option("--split-version", described("The split's version."))
    ] = 1,
    jobs: options.JobsOption = None,
    move_timeout: MoveTimeoutOption = MOVE_SECONDS,
    seed: options.SeedOption = 1,
    as_json: options.JsonOption = False,
    lang: options.LangOption = None,
) -> None:
    from samurai_duel.series.splits import load_split, score_on
    from samurai_duel.terminal.match_report import progress_bar, show_split_score
    from samurai_duel.terminal.screen import Screen

    language, chosen = Language(options.language_code(lang)), load_split(split, version)
    if sets is not None:
        del chosen[checks.whole_number("--sets", sets, 1, len(chosen)) :]
    for name in filter(is_built_in, (bot, against)):
        if isinstance(network_of_bot(name), Network):
            problem = Message(
                "This network knows one card set, and a split has many others. To score it on its "
                "own set, use samurai match."
            )
            raise InputError(problem).within(name)
    options.find_bots_here()
    with progress_bar(language, games * len(chosen), with_score=True) as progress:
        began, seed, setting = time.perf_counter(), seed or 0, {"move_timeout": move_timeout}
        found, stopped = score_on(
            chosen, (bot, against), games, seed, progress, jobs=options.job_count(jobs), **setting
        )
        seconds = time.perf_counter() - began
    if as_json:
        asked = {"bots": [bot, against], "split": split, "split_version": version, "seed": seed}
        print_json(asked | found.to_dict() | {"seconds": seconds}, stopped)
    else:
        show_split_score(Screen(language), (bot, against), found, seconds, seed)
    if stopped:
        end_as_stopped(language)
