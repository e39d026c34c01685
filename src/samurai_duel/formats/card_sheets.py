"""Which of a file's sheets hold its cards. Every other sheet that isn't blank is named."""

from collections.abc import Iterable
from itertools import islice

from samurai_duel.common import spelling
from samurai_duel.common.messages import InputError, Message
from samurai_duel.formats.grids import Grid
from samurai_duel.formats.headings import likeness
from samurai_duel.formats.row_kinds import ENOUGH_HEADINGS, is_heading
from samurai_duel.formats.sheet_reader import SheetCards

_ROWS_ABOVE = 100  # how far down the headings are looked for


def find_tables(sheets: list[list[Grid]], remarks: list[Message]) -> list[SheetCards]:
    """Each sheet is the ways to read it. A text file is one sheet."""
    found = list(map(_best_reading, sheets))
    if not any(grid for _, grid in found):
        found = [
            _best_reading(other for grid in grids for other in (grid.turned(), *grid.split_again()))
            for grids in sheets
        ]
    if not any(grid for _, grid in found):
        raise InputError(
            Message(
                "No row of headings was found. A table of cards needs one, such as: {headings}.",
                headings="name, type, copies, cost, power, effect",
            )
        )
    # Three known headings beside a fuller table are most often a summary of it.
    least = min(max(named for named, _ in found), ENOUGH_HEADINGS + 1)
    tables: list[SheetCards] = []
    for (named, grid), (plain, *_) in zip(found, sheets, strict=True):
        if grid and named >= least:
            table = SheetCards(grid)
            if table.problems or not table.cards or all(table.cards != t.cards for t in tables):
                tables.append(table)
                remarks += table.remarks
            else:
                remarks.append(plain.about(Message("It repeats another sheet, and is not read.")))
        elif plain.rows:
            remark = Message(
                "It is not read. If it holds cards, give it the headings of the other cards."
            )
            remarks.append(plain.about(remark))
    remarks += _joined([table for table in tables if table.cards])
    return tables


def _best_reading(grids: Iterable[Grid]) -> tuple[int, Grid | None]:
    """The one with the best row of headings, and how many columns those name."""
    rows = (
        (likeness(cells), grid)
        for grid in grids
        for cells in islice(grid.rows.values(), _ROWS_ABOVE)
        if is_heading(cells)
    )
    return max(rows, key=lambda row: row[0], default=(0, None))


def _joined(tables: list[SheetCards]) -> list[Message]:
    """Sheets that share a card are versions of one set, and we can't tell which is meant."""
    if len(tables) < 2:
        return []
    sheets = tuple(table.grid.sheet for table in tables)
    names = [
        {spelling.fold(str(card["name"])) for card in table.cards if "name" in card}
        for table in tables
    ]
    if sum(map(len, names)) > len(set().union(*names)):
        problem = Message(
            "Several sheets hold cards: {sheets}. Some cards are on more than one. Keep each on "
            "one sheet, or hide the other sheets.",
            sheets=sheets,
        )
        raise InputError(problem)
    return [Message("The cards of these sheets are joined into one set: {sheets}.", sheets=sheets)]
