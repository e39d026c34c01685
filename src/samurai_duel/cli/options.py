"""The options that commands share."""

import locale
import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import typer

from samurai_duel.cards.card import LANGUAGES
from samurai_duel.common import checks, spelling
from samurai_duel.common.messages import InputError, Message, located, shown
from samurai_duel.formats.outputs import check_output
from samurai_duel.series.match import MAX_JOBS, usable_cores
from samurai_duel.text.language import Language


def described(english: str) -> str:
    """Marks help for the catalogue. `main` translates it once it knows the language."""
    return english


def number_option(flag: str, help_text: str) -> Any:
    """A whole number, in any of the digits that people type."""

    def parse(typed: object) -> int:
        number = spelling.typed_number(re.sub(r"[,_٬](?=\d{3}(?!\d))", "", str(typed)))
        if number is None:
            raise InputError(
                Message(
                    "{what} must be a whole number, not {value}.", what=flag, value=shown(typed)
                )
            )
        return number

    return typer.Option(flag, metavar="N", help=help_text, parser=parse)


def seconds_option(flag: str, help_text: str) -> Any:
    def parse(typed: object) -> float:
        try:
            return float(spelling.fold(str(typed)).replace("٫", "."))
        except ValueError:
            raise InputError(
                Message("{what} must be a number, not {value}.", what=flag, value=shown(typed))
            ) from None

    return typer.Option(flag, metavar="SECONDS", help=help_text, parser=parse)


CARDS_HELP = described(
    "A card file; standard, clans, siege or shadows; or two decks of a pool, as four-clans:A,B."
)
CardsOption = Annotated[Path | None, typer.Option("--cards", metavar="FILE", help=CARDS_HELP)]
CardsArgument = Annotated[
    Path | None,
    typer.Argument(metavar="[FILE]", help=CARDS_HELP),
]
RecordArgument = Annotated[
    Path | None,
    typer.Argument(
        metavar="[FILE]", help=described("A record. By default, the game you finished last.")
    ),
]
JobsOption = Annotated[
    int | None, number_option("--jobs", described("How many processes. By default, one a core."))
]
RuleOption = Annotated[
    list[str] | None,
    typer.Option(
        "--rule",
        metavar="KEY=VALUE",
        help=described("A house rule, such as head_start=2. Repeat it for more."),
    ),
]
PresetOption = Annotated[
    str | None,
    typer.Option(
        "--preset",
        metavar="NAME",
        help=described("The rules to start from: standard, even or as-written."),
    ),
]
SeedOption = Annotated[
    int | None, number_option("--seed", described("The same seed deals the same cards."))
]
LangOption = Annotated[
    str | None,
    typer.Option(
        "--lang", metavar="en|fa", help=described("The language. By default, the locale's.")
    ),
]
JsonOption = Annotated[
    bool, typer.Option("--json", help=described("Print the report as JSON, and nothing else."))
]


def language_code(typed: str | None) -> str:
    return _locale_language() if typed is None else checks.word("--lang", typed.lower(), LANGUAGES)


def _locale_language() -> str:
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    try:
        name = next(filter(None, names), None) or locale.getlocale()[0] or ""
    except ValueError:
        name = ""
    language = name.lower().replace("-", "_").replace(".", "_").replace(":", "_").split("_")[0]
    return "fa" if language in ("fa", "persian", "farsi") else "en"


def warn(language: Language, warnings: Iterable[Message]) -> None:
    for warning in warnings:
        print(language.say(located(Message("Warning"), warning)), file=sys.stderr)


def check_replacing(language: Language, out: Path | None, csv: Path | None = None) -> None:
    """For the files that the user named. A default name is the command's own to replace."""
    outputs = filter(None, (out, csv))
    warn(language, [each for path in outputs for each in check_output(path, path is csv)])


def job_count(asked: int | None) -> int:
    return usable_cores() if asked is None else checks.whole_number("--jobs", asked, 1, MAX_JOBS)


def network_file(bot: str | None) -> Path | None:
    """From a name such as master@FILE."""
    path = (bot or "").partition("@")[2]
    return Path(path).expanduser() if path else None


def find_bots_here() -> None:
    """Let `module:Class` name a file in the current folder, without hiding any library."""
    sys.path.append(str(Path.cwd()))
