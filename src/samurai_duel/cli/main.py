"""The `samurai` command."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated, Any

import typer

from samurai_duel import COMPILED, __version__
from samurai_duel.bots import master
from samurai_duel.cards.card import LANGUAGES
from samurai_duel.cli import (
    balance,
    cards,
    decks,
    exact,
    match,
    play,
    printing,
    profiles,
    replay,
    review,
    score,
    serve,
    train,
)
from samurai_duel.cli.options import LangOption, described, language_code, number_option
from samurai_duel.common import checks
from samurai_duel.common.messages import InputError, Message
from samurai_duel.formats.files import cause_of
from samurai_duel.text.language import Language

USERS_MISTAKE = 2
INTERRUPTED = 130

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command(help=described("Play a game in the terminal."))(play.play)
app.command(help=described("Play bots against each other."))(match.match)
app.command(help=described("Step through the record of a game."))(replay.replay)
app.command(help=described("Find where a game was won and lost."))(review.review)
app.add_typer(cards.app, name="cards", help=described("Start a card file, or check one."))
app.add_typer(decks.app, name="decks", help=described("Build decks of the four clans."))
app.command(help=described("Find out whether a card set is balanced."))(balance.balance)
app.command("print", help=described("Make the cards and rules to print."))(printing.print_box)
app.command(help=described("Teach a network to play, by self-play."))(train.train)
app.command(help=described("Solve a small game with CFR+."))(exact.solve)
app.command(help=described("Find how much a best response wins against a bot."))(exact.exploit)
app.command(help=described("Score a bot on a fixed split of generated card sets."))(score.score)
app.command(help=described("Host the game for many players."))(serve.serve)
app.add_typer(profiles.app, name="profiles", help=described("Look after a server's players."))
app.command(help=described("Copy the database, safely even while games run."))(serve.backup)
app.command(help=described("Put a backup in place."))(serve.restore)
app.command(help=described("Keep what can be read of a damaged database."))(serve.repair)


@app.callback(
    invoke_without_command=True,
    help=described("Samurai Duel, a card game for two. With no command, it opens in your browser."),
)
def samurai(
    context: typer.Context,
    lang: LangOption = None,
    port: Annotated[
        int | None,
        number_option("--port", described("The port. By default, a free one from 8612.")),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help=described("Only print the game's address."))
    ] = False,
    version: Annotated[
        bool, typer.Option("--version", help=described("Show the version and the kind of engine."))
    ] = False,
) -> None:
    if version:
        print(f"samurai-duel {__version__} ({'compiled' if COMPILED else 'uncompiled'} engine)")
        raise typer.Exit
    if context.invoked_subcommand is None:
        gc.disable()  # importing leaves little garbage, and looking for it slows the start
        from samurai_duel.server.personal import serve

        gc.freeze()
        gc.enable()
        code = language_code(lang)
        port = None if port is None else checks.whole_number("--port", port, 0, 65535)
        serve(Language(code), port, "" if lang is None else f"?lang={code}", not no_browser)
    elif lang is not None:
        chosen = {"lang": lang}
        inner = getattr(
            typer.main.get_group(app).commands[context.invoked_subcommand], "commands", ()
        )
        context.default_map = {context.invoked_subcommand: chosen | dict.fromkeys(inner, chosen)}


def run(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    _tolerate_any_encoding()
    master.log.disabled = True  # a command says it in the user's language
    language = _language_asked_for(arguments)
    command = typer.main.get_command(app)
    _translate_help(command, language)
    try:
        command(list(arguments), prog_name="samurai")
    except InputError as error:
        print("\n".join(map(language.say, error.problems)), file=sys.stderr)
        sys.exit(USERS_MISTAKE)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except OSError as error:  # such as a library's temporary file, on a full disk
        print(language.say(cause_of(error)), file=sys.stderr)
        sys.exit(USERS_MISTAKE)


def _tolerate_any_encoding() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def _language_asked_for(arguments: Sequence[str]) -> Language:
    """Help and errors need the language before the options are parsed."""
    words = [word for argument in arguments for word in argument.lower().split("=", 1)]
    asked = [code for flag, code in pairwise(words) if flag == "--lang"]
    return Language(asked[-1] if asked and asked[-1] in LANGUAGES else language_code(None))


def _translate_help(command: Any, language: Language) -> None:
    for part in (command, *command.params):
        if getattr(part, "help", None):
            part.help = language.say(Message(part.help))
    for subcommand in getattr(command, "commands", {}).values():
        _translate_help(subcommand, language)
