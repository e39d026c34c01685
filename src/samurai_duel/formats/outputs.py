"""What a command's result must never take the place of."""

import re
from contextlib import suppress
from pathlib import Path

from samurai_duel.common.messages import InputError, Message, located
from samurai_duel.formats import card_text, grids, row_kinds
from samurai_duel.formats.cards import MAX_MEGABYTES, ZIP
from samurai_duel.formats.files import text_of

_WORKBOOKS, _TABLES = (".xlsx", ".xlsm", ".xls", ".ods"), (".csv", ".tsv")
_CARD_KEY = re.compile(r'"(cards|cost)"\s*:')
_RESULT_KEY = re.compile(r'"(actions|games_played)"\s*:')  # records and reports have cards too


def check_output(path: Path, is_table: bool = False) -> list[Message]:
    """Refuse a file that is ours but no command's result, and return any warnings."""
    if kind := _kind_of(path):
        problem = Message("This is {kind}, and would be lost. Choose another name.", kind=kind)
        raise InputError(problem).within(str(path))
    warnings = []
    if path.suffix.lower() in (_WORKBOOKS if is_table else _WORKBOOKS + _TABLES):
        warnings.append(Message("The result is not that kind of file."))
    if path.is_file():
        warnings.append(Message("This file exists, and will be replaced."))
    return [located(str(path), warning) for warning in warnings]


def _kind_of(path: Path) -> Message | None:
    """By its looks alone, since a card file with a mistake in it is worth keeping too."""
    with suppress(InputError, OSError):
        if not path.is_file():
            return None
        with path.open("rb") as file:
            start = file.read(MAX_MEGABYTES * 2**20)
        if start.startswith(b"SQLite format 3\0"):
            return Message("a database")
        if start[4:9] == b"\0\0\0\0{":  # the end of the header's length, and its beginning
            return Message("a network")
        if start.startswith(ZIP):
            return Message("a workbook") if b"xl/workbook.xml" in start else None
        if len(start) == path.stat().st_size and _holds_cards(text := text_of(start)):
            is_pool = card_text.looks_like_a_pool(text)
            return Message("a pool") if is_pool else Message("a card file")
    return None


def _holds_cards(text: str) -> bool:
    if card_text.LOOKS_LIKE_JSON.match(text):
        return bool(_CARD_KEY.search(text)) and not _RESULT_KEY.search(text)
    if text.startswith(("<", "%PDF")):
        return False
    rows = (row for grid in grids.delimited(text[:10_000]) for row in grid.rows.values())
    return bool(card_text.LOOKS_LIKE_TOML.search(text)) or any(map(row_kinds.is_heading, rows))
