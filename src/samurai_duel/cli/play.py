"""`samurai play`"""

from pathlib import Path
from typing import Annotated

import typer

from samurai_duel.cli import options
from samurai_duel.cli.card_argument import read_cards, read_rules, rule_fields, source_file
from samurai_duel.cli.options import described
from samurai_duel.common import checks
from samurai_duel.formats import files
from samurai_duel.text.language import Language

_FIRST_SEATS = {"me": 0, "opponent": 1, "random": None}


def play(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help=described("A saved game or a record to carry on.")),
    ] = None,
    bot: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help=described(
                "random, greedy, search (the default), search:5000, net, net@FILE, master, "
                "master@FILE or module:Class."
            ),
        ),
    ] = None,
    two_players: Annotated[
        bool, typer.Option("--two-players", help=described("Two people at one keyboard."))
    ] = False,
    resume: Annotated[
        bool, typer.Option("--resume", help=described("Carry on the game that you left last."))
    ] = False,
    first: Annotated[
        str, typer.Option(metavar="me|opponent|random", help=described("Who begins."))
    ] = "random",
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help=described("Write the game's record to this file.")),
    ] = None,
    cards: options.CardsOption = None,
    preset: options.PresetOption = None,
    rule: options.RuleOption = None,
    seed: options.SeedOption = None,
    lang: options.LangOption = None,
) -> None:
    from samurai_duel.terminal.start import PlayOptions, carry_on, start

    language = Language(options.language_code(lang))
    options.find_bots_here()
    asked = PlayOptions(
        bot=bot,
        two_players=two_players,
        first=_FIRST_SEATS[checks.word("--first", first, _FIRST_SEATS)],
        out=out,
        cards=read_cards(cards, language),
        rules=read_rules(rule, preset, cards),
        head_start_is_chosen="head_start" in rule_fields(rule, preset, cards),
        seed=seed,
        language=language.code,
        language_is_chosen=lang is not None,
    )
    files.check_outputs([out], inputs=[source_file(cards), options.network_file(bot)])
    options.check_replacing(language, out)
    if resume or file:
        carry_on(file, asked)
    else:
        start(asked)
