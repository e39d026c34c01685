"""`samurai match`"""

import codecs
import json
import math
import secrets
import sys
import time
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from samurai_duel.bots.master import FALLBACK
from samurai_duel.bots.registry import falls_back
from samurai_duel.cli import options
from samurai_duel.cli.card_argument import read_cards, read_rules, source_file
from samurai_duel.cli.options import described
from samurai_duel.common.messages import Message
from samurai_duel.engine.game import checked_layout
from samurai_duel.formats import files
from samurai_duel.series.match import MOVE_SECONDS, play_match, play_until_stopped
from samurai_duel.series.score import Tally
from samurai_duel.series.tournament import Standings, play_tournament
from samurai_duel.text.language import Language

BOT_HELP = described(
    "random, greedy, search, search:5000, net, net@FILE, master, master:0.1s, master@FILE or "
    "module:Class."
)
MoveTimeoutOption = Annotated[
    float,
    options.seconds_option("--move-timeout", described("How long your own bot may take to move.")),
]


def match(
    a: Annotated[str, typer.Argument(metavar="A", help=BOT_HELP)],
    b: Annotated[str, typer.Argument(metavar="B", help=described("The bot that A plays."))],
    more: Annotated[
        list[str] | None,
        typer.Argument(metavar="[C]...", help=described("More bots, for a tournament.")),
    ] = None,
    games: Annotated[
        int, options.number_option("--games", described("How many games, for each pair."))
    ] = 1000,
    jobs: options.JobsOption = None,
    move_timeout: MoveTimeoutOption = MOVE_SECONDS,
    cards: options.CardsOption = None,
    preset: options.PresetOption = None,
    rule: options.RuleOption = None,
    seed: options.SeedOption = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help=described("Write every game, as a line of JSON.")),
    ] = None,
    as_json: options.JsonOption = False,
    lang: options.LangOption = None,
) -> None:
    from samurai_duel.terminal.match_report import progress_bar, show_score, show_standings
    from samurai_duel.terminal.screen import Screen

    language = Language(options.language_code(lang))
    card_set, rules = read_cards(cards, language), read_rules(rule, preset, cards)
    seed = secrets.randbits(32) if seed is None else seed
    options.find_bots_here()
    setting: dict[str, Any] = {
        "cards": card_set,
        "rules": rules,
        "jobs": options.job_count(jobs),
        "move_timeout": move_timeout,
    }
    bots = [a, b, *(more or ())]
    if falls_back(bots, checked_layout(card_set, rules)):
        options.warn(language, [FALLBACK])
    files.check_outputs([out], inputs=[source_file(cards), *map(options.network_file, bots)])
    options.check_replacing(language, out)
    with (
        progress_bar(language, games * math.comb(len(bots), 2), with_score=not more) as progress,
        files.replacing(out) if out else nullcontext() as file,
    ):
        setting["out"] = file and codecs.getwriter("utf-8")(file)
        began = time.perf_counter()
        outcome: Standings | Tally
        if more:
            outcome, stopped = play_tournament(bots, games, seed, progress, **setting)
        else:
            only = partial(play_match, a, b, games, seed=seed, **setting)
            [outcome], stopped = play_until_stopped([only], progress)
        seconds = time.perf_counter() - began
    if as_json:
        print_json({"bots": bots, **outcome.to_dict(), "seconds": seconds, "seed": seed}, stopped)
    elif isinstance(outcome, Standings):
        show_standings(Screen(language), outcome, seconds, seed)
    else:
        show_score(Screen(language), (a, b), outcome, seconds, seed)
    if stopped:
        end_as_stopped(language)


def print_json(report: dict[str, Any], stopped: bool) -> None:
    print(json.dumps(report | ({"stopped": True} if stopped else {})))


def end_as_stopped(language: Language) -> None:
    said = Message("Stopped early. The results are for the games that had finished.")
    print(language.say(said), file=sys.stderr)
    raise KeyboardInterrupt
