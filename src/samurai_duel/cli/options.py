"""The options that commands share."""

import locale
import os
import re
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from samurai_duel.cards.card import LANGUAGES
from samurai_duel.cards.card_set import BUNDLED, CardSet
from samurai_duel.cards.pool import BUNDLED_POOLS, FOUR_CLANS, Pool
from samurai_duel.common import checks, spelling
from samurai_duel.common.messages import InputError, Message, located, shown
from samurai_duel.engine.rules import Rules
from samurai_duel.formats.cards import open_cards
from samurai_duel.formats.pools import load_pool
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


_CARDS_HELP = described(
    "A card file; standard, clans, siege or shadows; or two decks of a pool, as four-clans:A,B."
)
CardsOption = Annotated[
    Path | None,
    typer.Option(
        "--cards",
        metavar="FILE",
        help=_CARDS_HELP,
    ),
]
CardsArgument = Annotated[
    Path | None,
    typer.Argument(metavar="[FILE]", help=_CARDS_HELP),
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


def read_cards(path: Path | None, language: Language) -> CardSet | None:
    """A file comes before a bundled set of the same name."""
    if path is None:
        return None
    if str(path) in BUNDLED and not path.is_file():
        return CardSet.bundled(str(path))
    if small := _small_game(path):
        return small[0]
    if pair := _pool_and_decks(path):
        from samurai_duel.cli.saved_decks import resolved

        pool, decks = pair
        return pool.card_set(*(map(resolved, decks) if pool.id == FOUR_CLANS else decks))
    file, cards = open_cards(path)
    warn(language, (located(str(path), remark) for remark in file.remarks))
    return cards


def _small_game(path: Path | None) -> tuple[CardSet, Rules] | None:
    if path is None or path.is_file():
        return None
    from samurai_duel.solver.small_games import SMALL_GAMES

    return SMALL_GAMES.get(str(path))


def _pool_and_decks(path: Path | None) -> tuple[Pool, list[str]] | None:
    """From POOL:A,B."""
    if path is None or path.is_file():
        return None
    name, _, decks = str(path).rpartition(":")
    names = [each.strip() for each in re.split("[,،]", decks)]
    if name and len(names) == 2:
        return read_pool(name), names
    if (name or decks) in BUNDLED_POOLS:
        raise name_two_decks(name or decks, Pool.bundled(name or decks))
    return None


def read_pool(name: str) -> Pool:
    """A file comes before a bundled pool of the same name."""
    is_bundled = name in BUNDLED_POOLS and not Path(name).is_file()
    return Pool.bundled(name) if is_bundled else load_pool(name)


def name_two_decks(name: str, pool: Pool) -> InputError:
    example = f"{name}:{','.join([*pool.decks, *pool.decks][:2])}"
    return InputError(Message("This is a pool. Name two of its decks: {example}", example=example))


def warn(language: Language, warnings: Iterable[Message]) -> None:
    for warning in warnings:
        print(language.say(located(Message("Warning"), warning)), file=sys.stderr)


def one_card_file(argument: Path | None, option: Path | None) -> Path | None:
    if argument and option:
        raise InputError(Message("Name the card file once: by itself, or after --cards."))
    return argument or option


def job_count(asked: int | None) -> int:
    return usable_cores() if asked is None else checks.whole_number("--jobs", asked, 1, MAX_JOBS)


def read_rules(
    settings: Sequence[str] | None, preset: str | None = None, cards: Path | None = None
) -> Rules | None:
    fields = rule_fields(settings, preset, cards)
    return Rules.from_dict(fields) if fields else None


def rule_fields(
    settings: Sequence[str] | None, preset: str | None, cards: Path | None = None
) -> dict[str, object]:
    """The rules that were asked for. A preset gives them all, and a single rule overrides it.

    Decks of a pool bring its head start, unless the preset has one. A small game brings its rules.
    """
    fields = {} if preset is None else Rules.preset(spelling.fold(preset)).to_dict()
    if small := _small_game(cards):
        fields = fields or small[1].to_dict()
    if pair := _pool_and_decks(cards):
        fields["head_start"] = fields.get("head_start") or pair[0].head_start
    for setting in settings or ():
        name, equals, value = (part.strip() for part in spelling.fold(setting).partition("="))
        if not equals:
            raise InputError(
                Message(
                    "A rule is written KEY=VALUE, such as ties=defender, not {value}.",
                    value=shown(setting),
                )
            )
        number = spelling.typed_number(value)
        fields[name.replace("-", "_")] = value if number is None else number
    return fields


def find_bots_here() -> None:
    """Let `module:Class` name a file in the current folder, without hiding any library."""
    sys.path.append(str(Path.cwd()))
