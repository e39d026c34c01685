"""The cards among the rows of one sheet. Every other row and column that isn't blank is named."""

import re
from collections.abc import Mapping
from typing import Any

from samurai_duel.common import spelling
from samurai_duel.common.messages import InputError, Message, located, shown
from samurai_duel.formats import row_kinds
from samurai_duel.formats.card_rows import NUMBERS, card_data, is_nothing, placeholders
from samurai_duel.formats.grids import FAILED_FORMULA, UNCOMPUTED, Grid
from samurai_duel.formats.headings import REQUIRED, Headings, likeness

_ABOUT_DECKS = re.compile("cop(y|ies)|deck|تعداد|دسته|نسخه")


class SheetCards:
    """`cards` is data for `CardSet.from_dict`, and `places` has the row of each.

    `problems` are the table's own, not its cards'. A row of headings holds until the next one.
    """

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.cards: list[dict[str, Any]] = []
        self.places: list[Message] = []
        self.problems: list[Message] = []
        self.failed_formulas: list[Message] = []
        self.remarks = list(grid.remarks)
        if grid.flaw is not None:
            raise InputError(grid.flaw)
        blocks: dict[int, list[int]] = {0: []}
        for number, cells in grid.rows.items():
            if row_kinds.is_heading(cells):
                blocks[number] = []
            elif not row_kinds.is_ruling(cells):
                blocks[next(reversed(blocks))].append(number)
        for number in blocks.pop(0):
            cells = grid.rows[number]
            if any(map(row_kinds.is_type, cells)) and row_kinds.count_numbers(cells):
                self._refuse(number, Message("This card is above the headings."))
            else:
                self._skip_row(number)
        tops: list[int] = []  # several in a row, as in two languages, are one
        for top, numbers in blocks.items():
            tops.append(top)
            if numbers:
                self._read_block(max(tops, key=lambda each: likeness(grid.rows[each])), numbers)
                tops = []

    def _refuse(self, number: int, problem: Message) -> None:
        self.problems.append(located(self.grid.place(number), problem))

    def _remark(self, number: int, remark: Message) -> None:
        self.remarks.append(located(self.grid.place(number), remark))

    def _skip_row(self, number: int) -> None:
        text = shown(" ".join(filter(None, self.grid.rows[number])))
        self._remark(number, Message("This is not read as a card: {text}", text=text))

    def _read_block(self, top: int, numbers: list[int]) -> None:
        headings = Headings(self.grid.rows[top])
        for problem in headings.problems:
            self._refuse(top, problem)
        if not all(key in headings.at for key in REQUIRED):
            return
        cards: dict[int, list[str]] = {}
        for number in numbers:
            cells = self.grid.rows[number]
            if row_kinds.might_be_a_card(headings.pick(cells), cells, number - 1 in cards):
                cards[number] = cells
            else:
                self._skip_row(number)
        for index in range(max(map(len, cards.values()), default=0)):
            column = [cell for row in cards.values() for cell in row[index : index + 1] if cell]
            if column and index not in headings.at.values():
                self._other_column(top, headings, index, column)
        for number, cells in cards.items():
            self._read_card(number, headings.pick(cells))

    def _read_card(self, number: int, row: Mapping[str, str]) -> None:
        if UNCOMPUTED in row.values() or any(row.get(key, "")[:1] == "=" for key in NUMBERS):
            problem = Message(
                "A formula has no value yet. Open the file in a spreadsheet, and save it."
            )
            self._refuse(number, problem)
            return
        for key, cell in row.items():
            if FAILED_FORMULA.fullmatch(cell):
                problem = Message("The formula of {what} has failed: {cause}", what=key, cause=cell)
                self.failed_formulas.append(located(self.grid.place(number), problem))
        for cell in placeholders(row).values():
            self._remark(number, Message("{text} is read as an empty cell.", text=shown(cell)))
        if number in self.grid.hidden:
            self._remark(number, Message("This card is hidden, and is read all the same."))
        self.cards.append(card_data(row))
        self.places.append(self.grid.place(number))

    def _other_column(self, top: int, headings: Headings, index: int, cells: list[str]) -> None:
        heading = "".join(self.grid.rows[top][index : index + 1])
        column = shown(heading) if heading else index + 1
        may_hold_effects = not (heading and "effect" in headings.at)
        texts = {cell for cell in cells if may_hold_effects and not is_nothing(cell)}
        effects = sum(map(row_kinds.is_effect, texts))
        about_decks = (
            _ABOUT_DECKS.search(spelling.fold(heading[:60]))
            if heading
            else index - 1 == headings.at.get("copies")
        )
        if heading and 0 < effects == len(texts):
            headings.at["effect"] = index
            remark = Message("The column {column} is read as the cards' effects.", column=column)
            self.remarks.append(self.grid.about(remark))
        elif effects:
            problem = Message(
                "The column {column} seems to hold effects. They belong in one column, 'effect'.",
                column=column,
            )
            self._refuse(top, problem)
        elif about_decks and row_kinds.count_numbers(cells) == len(cells):
            problem = Message(
                "The column {column} seems to be about the decks. Their counts belong in 'copies' "
                "and 'copies_2'.",
                column=column,
            )
            self._refuse(top, problem)
        else:
            remark = Message("The column {column} is not read.", column=column)
            self.remarks.append(self.grid.about(remark))
