"""A table as rows of text, and the ways in which delimited text may be cut into one."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from samurai_duel.cards.vocabulary import TYPE_LETTERS
from samurai_duel.common import spelling
from samurai_duel.common.messages import Message, located

MAX_ROWS = 2000  # that have anything in them
MAX_COLUMNS = 200
MAX_CELLS = 20_000
FAILED_FORMULA = re.compile(
    r"#(REF!|NAME\?|VALUE!|DIV/0!|NUM!|NULL!|SPILL!|CALC!|ERROR!)|Err:\d{3}"
)
UNCOMPUTED = "#UNCOMPUTED!"  # stands for a formula that was saved with no value
_LONGEST_CELL = 1200  # past any name or effect
_DELIMITERS = (",", ";", "\t", "؛", "،", "|")
_LOOKS_LIKE_A_FORMULA = re.compile(r"'*[=+\-@]")


@dataclass
class Grid:
    """The rows that aren't blank, by their numbers in a spreadsheet, from 1."""

    rows: dict[int, list[str]] = field(default_factory=dict)
    sheet: str | None = None
    on_its_side: bool = False
    cells: int = 0
    flaw: Message | None = None  # why the rows stop short
    hidden: set[int] = field(default_factory=set)
    remarks: list[Message] = field(default_factory=list)

    def add(self, number: int, cells: Sequence[str]) -> bool:
        """False once the grid can take no more."""
        tidied = [cell and spelling.tidy(cell[:_LONGEST_CELL]) for cell in cells[:MAX_COLUMNS]]
        if any(cells[MAX_COLUMNS:]):
            self.name_cut_columns()
        if any(tidied):
            self.rows[number] = tidied
        self.cells += sum(map(bool, tidied))
        if len(self.rows) > MAX_ROWS or self.cells > MAX_CELLS:
            self.flaw = Message(
                "The table is over the limit of {rows} rows or {cells} cells.",
                rows=MAX_ROWS,
                cells=MAX_CELLS,
            )
        return self.flaw is None

    def name_cut_columns(self) -> None:
        remark = Message("Only the first {count} columns are read.", count=MAX_COLUMNS)
        self.remarks = [self.about(remark)]

    def place(self, number: int) -> Message:
        if self.on_its_side:
            place = Message("Column {number}", number=number)
        else:
            place = Message("Row {number}", number=number)
        if self.sheet is None:
            return place
        return Message("{place} of the sheet {sheet}", place=place, sheet=self.sheet)

    def about(self, remark: Message) -> Message:
        if self.sheet is None:
            return remark
        return located(Message("The sheet {sheet}", sheet=self.sheet), remark)

    def turned(self) -> "Grid":
        """For a table with a card in each column."""
        turned = Grid(sheet=self.sheet, on_its_side=True, flaw=self.flaw, remarks=[*self.remarks])
        rows = list(self.rows.values())
        for column in range(max(map(len, rows), default=0)):
            turned.add(column + 1, [row[column] if column < len(row) else "" for row in rows])
        return turned

    def split_again(self) -> Iterator["Grid"]:
        """For CSV that was opened or pasted whole into one column."""
        if self.rows and all(sum(map(bool, row)) == 1 for row in self.rows.values()):
            for grid in delimited("\n".join("".join(row) for row in self.rows.values())):
                yield replace(grid, sheet=self.sheet, flaw=self.flaw or grid.flaw)


def delimited(text: str) -> Iterator[Grid]:
    """A grid for each delimiter that the text may have. Its headings tell which is right."""
    named = re.match(r'\s*"?sep=(.)"?[^\n]*\n', text, re.IGNORECASE)
    if named:
        text = text[named.end() :]
    for delimiter in dict.fromkeys([*(named[1].strip('"') if named else ""), *_DELIMITERS]):
        if delimiter in text:
            yield _cut(text, delimiter)
    yield _cut(re.sub(" {2,}", "\t", text), "\t")  # columns lined up with spaces


def _cut(text: str, delimiter: str) -> Grid:
    grid, number = Grid(), 0
    lines = io.StringIO(text.rstrip() + "\n\0")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != " ")
    try:
        for number, cells in enumerate(reader, 1):
            if cells == ["\0"]:
                break
            if any(_has_unclosed_quote(cell, delimiter) for cell in cells if "\n" in cell):
                problem = Message("A quotation mark is never closed.")
                grid.flaw = located(grid.place(number), problem)
            cells[:MAX_COLUMNS] = [cell and _unescaped(cell) for cell in cells[:MAX_COLUMNS]]
            if any(cells) and not grid.add(number, cells):
                break
    except csv.Error:
        grid.flaw = located(grid.place(number + 1), Message("A cell is far too long."))
    return grid


def _has_unclosed_quote(cell: str, delimiter: str) -> bool:
    """The end of the text, or what looks like a card, lies within its quotation marks."""
    pieces = cell.partition("\n")[2].split(delimiter)[:MAX_COLUMNS]
    has_a_type = any(spelling.letters(piece[:40]) in TYPE_LETTERS for piece in pieces)
    return cell.endswith("\0") or (has_a_type and len(pieces) > 3)


def _escaped(cell: object) -> object:
    """Text that a spreadsheet would run as a formula gets the apostrophe that stops it."""
    return f"'{cell}" if isinstance(cell, str) and _LOOKS_LIKE_A_FORMULA.match(cell) else cell


def _unescaped(cell: str) -> str:
    if cell.startswith("'") and _LOOKS_LIKE_A_FORMULA.match(cell):
        return cell[1:]
    kept_as_text = re.fullmatch(r'="([^"]*)"', cell)
    return kept_as_text[1] if kept_as_text else cell


def csv_bytes(rows: Iterable[Sequence[object]], delimiter: str = ",", mark: bool = True) -> bytes:
    """Excel reads UTF-8 only after a byte-order mark."""
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(map(_escaped, row) for row in rows)
    return text.getvalue().encode("utf-8-sig" if mark else "utf-8")
