"""Finding the cards among the rows of a spreadsheet. Nothing that looks like one is lost unsaid."""

import re
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from samurai_duel.engine import spelling, vocabulary
from samurai_duel.engine.messages import InputError, Message, located, shown
from samurai_duel.formats.card_rows import card_data, number_in
from samurai_duel.formats.grids import Grid
from samurai_duel.formats.headings import REQUIRED, Headings, likeness

_ENOUGH_HEADINGS = 3
_ROWS_ABOVE = 100  # how far down the headings are looked for
_SHEET_ERROR = re.compile(r"#(REF!|NAME\?|VALUE!|DIV/0!|NUM!|NULL!|SPILL!|ERROR!)|Err:\d{3}")
_SUMMARY = re.compile(
    r"\b((sub|grand )?totals?|sum|average|mean|deck size|notes?|جمع|مجموع|میانگین|یادداشت|توضیح)\b"
)
_ABOUT_DECKS = re.compile("cop(y|ies)|deck|تعداد|دسته|نسخه")
_AN_EFFECT = re.compile(rf"({'|'.join(vocabulary.EFFECT_SPELLINGS)}) ?[0-9]*")
# What a Western code page makes of Persian: on saving it, and on reading its UTF-8.
_LOST_LETTERS = re.compile(r"\?{3}|([ØÙÚÛ][^a-zA-Z]){3}")
_NUMBERS = {"copies", "copies_2", "cost", "power"}


def _is_type(cell: str) -> bool:
    return spelling.letters(cell[:40]).removesuffix("ها") in vocabulary.TYPE_LETTERS


def _has_numbers(cells: Iterable[str]) -> bool:
    return any(isinstance(number_in(cell), int) for cell in cells if cell)


def _is_heading(cells: list[str]) -> bool:
    return likeness(cells) >= _ENOUGH_HEADINGS and not any(map(_is_type, cells))


class CardTable:
    """`cards` is data for `CardSet.from_dict`. `problems` are the table's own, not its cards'.

    A row of headings holds until the next one.
    """

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.cards: list[dict[str, Any]] = []
        self.problems: list[Message] = []
        self.remarks: list[Message] = []
        self._numbers: list[int] = []
        if grid.flaw is not None:
            raise InputError(grid.flaw)
        blocks: dict[int, list[int]] = {0: []}
        for number, cells in grid.rows.items():
            if _is_heading(cells):
                blocks[number] = []
            else:
                blocks[next(reversed(blocks))].append(number)
        for number in blocks.pop(0):
            if any(map(_is_type, grid.rows[number])) and _has_numbers(grid.rows[number]):
                self._tell(number, Message("This card is above the headings."))
        tops: list[int] = []  # several in a row, as in two languages, are one
        for top, numbers in blocks.items():
            tops.append(top)
            if numbers:
                self._read_block(max(tops, key=lambda each: likeness(grid.rows[each])), numbers)
                tops = []
        if not self.cards:
            raise InputError(*self.problems or [Message("The table has headings, and no cards.")])

    def place(self, card: int, key: str | None) -> Message:
        return self.grid.place(self._numbers[card])

    def _tell(self, number: int, problem: Message) -> None:
        self.problems.append(located(self.grid.place(number), problem))

    def _read_block(self, top: int, numbers: list[int]) -> None:
        headings, before = Headings(self.grid.rows[top]), len(self._numbers)
        for problem in headings.problems:
            self._tell(top, problem)
        if not all(key in headings.at for key in REQUIRED):
            return
        for number in numbers:
            cells = self.grid.rows[number]
            row = {
                key: cell for key, at in headings.at.items() for cell in cells[at : at + 1] if cell
            }
            if not all(re.fullmatch("[-:=_` ]+", cell) for cell in row.values()):
                self._read_row(number, row, next(filter(None, cells)))
        rows = [self.grid.rows[number] for number in self._numbers[before:]]
        for index in range(max(map(len, rows), default=0)):
            cells = [cell for row in rows for cell in row[index : index + 1] if cell]
            if cells and index not in headings.at.values():
                self._pass_over(top, headings, index, cells)

    def _read_row(self, number: int, row: Mapping[str, str], first: str) -> None:
        if self._is_aside(number, row, first):
            aside = Message(
                "This is not read as a card: {text}", text=shown(" ".join(row.values()))
            )
            self.remarks.append(located(self.grid.place(number), aside))
            return
        for key, cell in row.items():
            if _SHEET_ERROR.fullmatch(cell):
                self._tell(
                    number,
                    Message("The formula of {what} has failed: {cause}", what=key, cause=cell),
                )
            elif key in _NUMBERS and cell.startswith("="):
                self._tell(
                    number,
                    Message(
                        "A formula has no value yet. Open the file in a spreadsheet, and save it."
                    ),
                )
        self.cards.append(card_data(row))
        self._numbers.append(number)

    def _is_aside(self, number: int, row: Mapping[str, str], first: str) -> bool:
        """A comment, a section's title, a total or a footnote."""
        if re.match("# |//", first) and first in (row.get("id"), row.get("name")):
            return True
        if _is_type(row.get("type", "")):
            return len(row) == 1
        if set(row) <= _NUMBERS or _SUMMARY.search(spelling.fold(" ".join(row.values())[:200])):
            return True
        if _has_numbers(row.values()):
            return False
        stands_apart = (self._numbers or [0])[-1] != number - 1
        return stands_apart or _is_type(first) or len(first.split()) > 3

    def _pass_over(self, top: int, headings: Headings, index: int, cells: list[str]) -> None:
        heading = "".join(self.grid.rows[top][index : index + 1])
        column = shown(heading) if heading else index + 1
        has_effects = any(_AN_EFFECT.fullmatch(spelling.fold(cell[:40])) for cell in cells)
        about_decks = (
            _ABOUT_DECKS.search(spelling.fold(heading[:60]))
            if heading
            else index - 1 == headings.at["copies"]
        )
        if has_effects and not (heading and "effect" in headings.at):
            problem = Message(
                "The column {column} seems to hold effects. They belong in one column, 'effect'.",
                column=column,
            )
            self._tell(top, problem)
        elif about_decks and all(isinstance(number_in(cell), int) for cell in cells):
            problem = Message(
                "The column {column} seems to be about the decks. Their counts belong in 'copies' "
                "and 'copies_2'.",
                column=column,
            )
            self._tell(top, problem)
        elif index in headings.unused or not heading:
            self.remarks.append(Message("The column {column} is not read.", column=column))


def best_reading(grids: Iterable[Grid]) -> tuple[int, Grid | None]:
    """The one with the best row of headings, and how many columns those name."""
    rows = (
        (likeness(cells), grid)
        for grid in grids
        for cells in islice(grid.rows.values(), _ROWS_ABOVE)
        if _is_heading(cells)
    )
    return max(rows, key=lambda row: row[0], default=(0, None))


def find_table(sheets: list[list[Grid]]) -> CardTable:
    """Each sheet is the ways to read it. A text file is one sheet."""
    found = [best for best in map(best_reading, sheets) if best[1]] or [
        best_reading(other for grid in grids for other in (grid.turned(), *grid.split_again()))
        for grids in sheets
    ]
    # Three known headings beside a fuller table are a summary of it.
    least = min(max((named for named, _ in found), default=0), _ENOUGH_HEADINGS + 1)
    tables = [CardTable(grid) for named, grid in found if grid and named >= least]
    if not tables:
        raise InputError(_why_no_headings(sheets))
    if any(table.cards != tables[0].cards for table in tables):
        raise InputError(
            Message(
                "Several sheets hold cards: {sheets}. Hide or delete all but one.",
                sheets=tuple(table.grid.sheet for table in tables),
            )
        )
    return tables[0]


def _why_no_headings(sheets: list[list[Grid]]) -> Message:
    rows = (cells for grids in sheets for grid in grids for cells in grid.rows.values())
    if sum(bool(_LOST_LETTERS.search(" ".join(cells))) for cells in rows) > 1:
        return Message(
            "The Persian in this file was lost to the wrong encoding. Go back to the original, and "
            "save it as xlsx or as CSV UTF-8."
        )
    return Message(
        "No row of headings was found. A table of cards needs one, such as: {headings}.",
        headings="name, type, copies, cost, power, effect",
    )
