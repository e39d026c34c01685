"""`samurai cards`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from samurai_duel.cards.card_set import CardSet, deck_sizes
from samurai_duel.cards.pool import Pool
from samurai_duel.cards.set_reading import by_number
from samurai_duel.cli import options
from samurai_duel.cli.card_argument import named_pool, pool_rules, read_cards, read_rules
from samurai_duel.cli.options import described
from samurai_duel.common.command_line import command_line
from samurai_duel.common.messages import Message
from samurai_duel.engine.rules import DEFAULT_RULES, Rules
from samurai_duel.formats.card_warnings import card_warnings_of
from samurai_duel.formats.cards import CardFile, card_file_bytes, open_cards
from samurai_duel.formats.files import write_new
from samurai_duel.formats.pool_warnings import pool_warnings
from samurai_duel.formats.pools import pool_file_bytes, renamed
from samurai_duel.text.language import Language

app = typer.Typer(rich_markup_mode=None, no_args_is_help=True)


@app.command(help=described("Start a card file. It never overwrites."))
def new(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help=described("Ending in xlsx, csv, tsv, toml or json.")),
    ],
    start: Annotated[
        Path | None,
        typer.Option(
            "--from",
            metavar="FILE",
            help=described(
                "The cards to start from: a file; standard, clans, siege or shadows; or the pool "
                "four-clans."
            ),
        ),
    ] = None,
    lang: options.LangOption = None,
) -> None:
    language = Language(options.language_code(lang))
    ending = file.suffix.lower().removeprefix(".")
    if pool := named_pool(start):
        write_new(file, pool_file_bytes(renamed(pool, file.stem), ending))
    else:
        cards = read_cards(start, language) or CardSet.standard()
        write_new(file, card_file_bytes(cards, ending, in_persian=language.code == "fa"))
    advice = Message(
        "Wrote {file}. Edit it, and then run: {command}",
        file=str(file),
        command=command_line("cards", "check", str(file)),
    )
    print(language.say(advice))


@app.command(help=described("Find every problem of a card file or a pool."))
def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help=options.CARDS_HELP)],
    preset: options.PresetOption = None,
    rule: options.RuleOption = None,
    as_json: options.JsonOption = False,
    lang: options.LangOption = None,
) -> None:
    from samurai_duel.terminal.card_list import show_cards
    from samurai_duel.terminal.screen import Screen

    language = Language(options.language_code(lang))
    if pool := named_pool(file):
        _check_pool(pool, pool_rules(pool, rule, preset), as_json, language)
        return
    rules = read_rules(rule, preset, file) or DEFAULT_RULES
    built_in = None if file.exists() else read_cards(file, language)
    source, cards = (
        (CardFile(built_in.to_dict(), by_number), built_in) if built_in else open_cards(file)
    )
    if as_json:
        print(json.dumps(cards.to_dict()))
    else:
        screen = Screen(language)
        show_cards(screen, cards, rules)
        first, second = deck_sizes(cards)
        verdict = Message(
            "The file can be played. Its decks have {first} and {second} cards.",
            first=first,
            second=second,
        )
        screen.say(verdict, "green")
    suspect = map(source.reading().locate, card_warnings_of(cards, rules))
    options.warn(language, [*source.remarks, *suspect])


def _check_pool(pool: Pool, rules: Rules, as_json: bool, language: Language) -> None:
    from samurai_duel.terminal.pool_list import show_pool
    from samurai_duel.terminal.screen import Screen

    if as_json:
        print(json.dumps(pool.to_dict()))
    else:
        screen = Screen(language)
        show_pool(screen, pool, rules)
        verdict = Message(
            "The pool can be played. Cards: {cards}. Decks: {decks}.",
            cards=len(pool),
            decks=len(pool.decks),
        )
        screen.say(verdict, "green")
    options.warn(language, pool_warnings(pool, rules))
