"""From the rows of a spreadsheet to the data of a card set, and back."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import Any

from samurai_duel.engine import checks, codes, spelling, vocabulary
from samurai_duel.engine.card import Card
from samurai_duel.engine.cardset import CardSet
from samurai_duel.engine.messages import InputError, Message, located, shown
from samurai_duel.formats.grids import Grid
from samurai_duel.formats.headings import COLUMNS, REQUIRED, Headings, likeness

_ENOUGH_HEADINGS = 3
_ROWS_ABOVE = 100  # how far down the headings are looked for
_NOTHING = re.compile(r"[-–—ـ]*|n/?a|#n/a|none|null|nan|no|\\n|ندارد|هیچ|بدون اثر")
_SHEET_ERROR = re.compile(r"#(REF!|NAME\?|VALUE!|DIV/0!|NUM!|NULL!|SPILL!|ERROR!)|Err:\d{3}")
_TOTAL = re.compile(r"(grand|sub)?totals?|sum|جمع(کل)?|مجموع")
_TYPE_WORDS = {
    spelling.letters(word) + plural
    for word in (*vocabulary.TYPE_SPELLINGS, *vocabulary.LOOSE_TYPE_SPELLINGS)
    for plural in ("", "ها")
}


class CardTable:
    """`cards` is data for `CardSet.from_dict`. `problems` are the table's own, not its cards'."""

    def __init__(self, grid: Grid, top: int) -> None:
        self.grid = grid
        self.cards: list[dict[str, Any]] = []
        self._numbers: list[int] = []
        headings = Headings(grid.rows[top])
        self._at = headings.at
        self.problems = [located(grid.place(top), problem) for problem in headings.problems]
        self.remarks: list[Message] = []
        if grid.flaw is not None:
            raise InputError(grid.flaw)
        if not all(key in self._at for key in REQUIRED):
            raise InputError(*self.problems)
        for number, cells in grid.rows.items():
            if number > top and cells != grid.rows[top]:
                self._read_row(number, cells)
        if not self.cards:
            raise InputError(Message("The table has headings, and no cards."))
        for index, heading in headings.unused.items():
            self._pass_over(top, index, heading)

    def place(self, card: int, key: str | None) -> Message:
        return self.grid.place(self._numbers[card])

    def _read_row(self, number: int, cells: list[str]) -> None:
        row = {key: cells[index] for key, index in self._at.items() if index < len(cells)}
        row = {key: cell for key, cell in row.items() if cell}
        if all(re.fullmatch("[-:=_` ]+", cell) for cell in row.values()):
            return
        if self._is_aside(number, cells, row):
            aside = Message(
                "This is not read as a card: {text}", text=shown(" ".join(row.values()))
            )
            self.remarks.append(located(self.grid.place(number), aside))
            return
        for key, cell in row.items():
            if _SHEET_ERROR.fullmatch(cell):
                problem = Message("The formula of {what} has failed: {cause}", what=key, cause=cell)
                self.problems.append(located(self.grid.place(number), problem))
        self.cards.append(_card_data(row))
        self._numbers.append(number)

    def _is_aside(self, number: int, cells: list[str], row: Mapping[str, str]) -> bool:
        """A comment, a section's title, a total or a footnote."""
        first = next(filter(None, cells))
        if re.match("# |//", first) and first != row.get("name"):
            return True
        if "type" in row and len(row) > 1:
            return False
        if _TOTAL.fullmatch(spelling.letters(first)):
            return True
        if len(row) == 1 and spelling.letters(first) in _TYPE_WORDS:
            return True
        apart = number - 1 not in self.grid.rows or (self._numbers or [0])[-1] != number - 1
        if len(row) == 1 and (apart or len(first.split()) > 3 or first.startswith("#")):
            return True
        return set(row) <= {"copies", "copies_2", "cost", "power"} and self._is_sum(row)

    def _is_sum(self, row: Mapping[str, str]) -> bool:
        counts = [card.get("copies") for card in self.cards]
        firsts = [count[0] if isinstance(count, list) else count for count in counts]
        return _number(row.get("copies", "")) == sum(n for n in firsts if isinstance(n, int))

    def _pass_over(self, top: int, index: int, heading: str) -> None:
        cells = [
            row[index] for row in map(self.grid.rows.get, self._numbers) if row and row[index:]
        ]
        words = {word for cell in cells for word in spelling.fold(cell).split()[:1]}
        if "effect" not in self._at and words & set(vocabulary.EFFECT_SPELLINGS):
            problem = Message(
                "The column {column} seems to hold effects. Call it 'effect'.",
                column=shown(heading),
            )
            self.problems.append(located(self.grid.place(top), problem))
        else:
            self.remarks.append(Message("The column {column} is not read.", column=shown(heading)))


def _number(cell: str) -> object:
    bare = re.sub(r"^['×x]\s*|\s*[×x]$", "", spelling.fold(unicodedata.normalize("NFKC", cell)))
    if re.fullmatch(r"[0-9](\.[0-9]+)?e\+0[01]", bare):
        return checks.as_written(float(bare))
    number = checks.as_written(bare)
    return number if isinstance(number, int) else cell


def _card_data(row: Mapping[str, str]) -> dict[str, Any]:
    data: dict[str, Any] = {
        key: _number(cell) if key in ("copies", "copies_2", "cost", "power") else cell
        for key, cell in row.items()
        if key in (*REQUIRED, "copies_2") or not _NOTHING.fullmatch(spelling.fold(cell))
    }
    if "name_fa" in data:
        persian = data.pop("name_fa")
        data["name"] = {"en": data["name"], "fa": persian} if "name" in data else persian
    second = data.pop("copies_2", None)
    if second is not None and "copies" in data:
        data["copies"] = [data["copies"], second]
    typed = spelling.letters(data.get("type", ""))
    if data.get("power") == 0 and not re.search("samurai|سامورا", typed):
        del data["power"]
    if "icon" in data:
        data["icon"] = data["icon"].lower().replace(" ", "-")
    return data


def find_table(readings: Iterable[Grid]) -> CardTable | None:
    """The table in whichever reading of one sheet or text has the best row of headings."""
    grids = list(readings)
    others = chain.from_iterable((grid.turned(), *grid.split_again()) for grid in grids)
    for candidates in (grids, others):
        rows = (
            (likeness(cells), grid, number)
            for grid in candidates
            for number, cells in islice(grid.rows.items(), _ROWS_ABOVE)
        )
        best = max(rows, key=lambda row: row[0], default=None)
        if best is not None and best[0] >= _ENOUGH_HEADINGS:
            return CardTable(best[1], best[2])
    return None


def no_table() -> InputError:
    return InputError(
        Message(
            "No row of headings was found. A table of cards needs one, such as: {headings}.",
            headings="name, type, copies, cost, power, effect",
        )
    )


def table_rows(cards: CardSet, in_persian: bool) -> list[list[Any]]:
    headings = [others[0] if in_persian else key for key, others in COLUMNS.items()]
    if in_persian:
        headings[1] = "نام انگلیسی"
    return [headings, *(_row(card, in_persian) for card in cards)]


def _row(card: Card, in_persian: bool) -> list[Any]:
    effect = card.effect and _effect_words(card.effect, card.amount, in_persian)
    return [
        card.id,
        card.name.en,
        card.name.fa if card.name.fa != card.name.en else None,
        vocabulary.PERSIAN_TYPES[card.type] if in_persian else card.type,
        card.copies[0],
        card.copies[1] if card.copies[1] != card.copies[0] else None,
        card.cost,
        card.power,
        effect,
        card.icon,
    ]


def _effect_words(effect: str, amount: int, in_persian: bool) -> str:
    word = vocabulary.EFFECTS[effect].persian if in_persian else effect
    return f"{word} {amount}" if amount else word


def choices(icons: Iterable[str], in_persian: bool) -> dict[int, Iterable[Any]]:
    """What a drop-down list offers, by column."""

    def effects() -> Iterator[str]:
        for word, effect in vocabulary.EFFECTS.items():
            for amount in (1, 2, 3) if effect.has_amount else (0,):
                yield _effect_words(word, amount, in_persian)

    offered: dict[str, Iterable[Any]] = {
        "type": vocabulary.PERSIAN_TYPES.values() if in_persian else codes.CARD_TYPES,
        "cost": range(codes.MAX_COST + 1),
        "effect": effects(),
        "icon": icons,
    }
    return {list(COLUMNS).index(key): listed for key, listed in offered.items()}
