"""Record files, and saved games: a record with what it takes to play on from it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from samurai_duel.cards.card import LANGUAGES
from samurai_duel.common import checks
from samurai_duel.common.messages import InputError, Message
from samurai_duel.engine import seeds
from samurai_duel.engine.game import Game
from samurai_duel.formats import exports
from samurai_duel.formats.exports import ExportDetails, optional_text
from samurai_duel.formats.files import parse_json, read_text

FORMAT = 1
GAME_LINE_FORMAT = 1  # of a row of `samurai match --out`
MAX_MEGABYTES = 20
_KEYS = ("format", "record", "seed", "bot", "language", "out")


@dataclass(frozen=True)
class SavedOptions:
    """`bot` is None for two people. `out` is where the record is wanted."""

    seed: int
    bot: str | None
    language: str
    out: str | None

    def around(self, record: dict[str, Any]) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "seed": f"{self.seed:x}",  # JSON tools round a number this long
            "bot": self.bot,
            "language": self.language,
            "out": self.out,
            "record": record,
        }


def read_game(path: Path, seed: int | None = None) -> tuple[Game, SavedOptions | None]:
    """A saved game, or a record or a match's row, which have no options.

    A seed replaces the saved one.
    """
    try:
        return parse_game(read_text(path, MAX_MEGABYTES), seed)
    except InputError as error:
        raise error.within(str(path)) from None


def parse_game(text: str, seed: int | None = None) -> tuple[Game, SavedOptions | None]:
    game, about = parse_game_file(text, seed)
    return game, about if isinstance(about, SavedOptions) else None


def parse_game_file(
    text: str, seed: int | None = None
) -> tuple[Game, SavedOptions | ExportDetails | None]:
    """The game, and what its record was wrapped in."""
    first, _, rest = text.strip().partition("\n")
    if rest and first.endswith("}") and '"winning_bot"' in first:
        raise InputError(
            Message(
                "This file has the games of a match, one on each line. Copy the line of one game "
                "into a file of its own, and use that."
            )
        )
    data = parse_json(text)
    exports.refuse_a_backup(data)
    if not (isinstance(data, Mapping) and "record" in data):
        return Game.from_record(data, seed), None
    if "winning_bot" in data:
        checks.format_version(checks.required(data, "format"), GAME_LINE_FORMAT)
        return Game.from_record(data["record"], seed), None
    if exports.KEY in data:
        details = ExportDetails.from_file(data)
        return Game.from_record(data["record"], seed), details
    options = _read_options(data, seed)
    return Game.from_record(data["record"], options.seed), options


def _read_options(data: Mapping[str, object], seed: int | None) -> SavedOptions:
    checks.format_version(checks.required(data, "format"), FORMAT)
    entries = checks.mapping_of(Message("A saved game"), data, _KEYS)
    if seed is None:
        try:
            seed = int(optional_text("seed", entries.get("seed")) or "", 16)
        except ValueError:
            seed = seeds.checked_seed(checks.required(entries, "seed"))
    language = checks.word("language", entries.get("language"), LANGUAGES)
    bot, out = (optional_text(key, entries.get(key)) for key in ("bot", "out"))
    return SavedOptions(seed, bot, language, out)
