"""Card files, in every format."""

import json
import warnings
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from samurai_duel.cards.card_set import BUNDLED, CardSet, CardSetError
from samurai_duel.cards.set_reading import UNNAMED, Places, SetReading
from samurai_duel.common import checks
from samurai_duel.common.messages import InputError, Message, located
from samurai_duel.formats import card_rows, card_sheets, card_text, grids, optional_libraries
from samurai_duel.formats.card_cleanup import clean_up
from samurai_duel.formats.emblems import emblems
from samurai_duel.formats.exports import refuse_a_backup
from samurai_duel.formats.files import FilePath, decode, read_bytes
from samurai_duel.formats.toml_writer import set_toml

MAX_MEGABYTES = 5
FORMATS = ("xlsx", "csv", "tsv", "toml", "json")
ZIP, _OLD_OFFICE = b"PK\3\4", b"\xd0\xcf\x11\xe0"


@dataclass
class CardFile:
    """A file's data, right or wrong.

    `problems` are about its layout. `remarks` is the one account of what the reader skipped or
    assumed, which whoever reads a card file must pass on to the user.
    """

    data: object
    places: Places
    is_table: bool = False
    problems: list[Message] = field(default_factory=list)
    failed_formulas: list[Message] = field(default_factory=list)
    remarks: list[Message] = field(default_factory=list)

    def reading(self) -> SetReading:
        return SetReading(self.data, self.places)

    def refusal(self) -> CardSetError:
        reading = self.reading()
        faults = map(reading.locate, reading.faults)
        return _refusal([*self.problems, *self.failed_formulas, *faults], self.remarks)

    def card_set(self) -> CardSet:
        if self.problems or self.failed_formulas or self.reading().faults:
            raise self.refusal()
        cards = CardSet.from_dict(self.data)
        if self.is_table and cards.name == UNNAMED:
            alike = (each for each in map(CardSet.bundled, BUNDLED) if list(each) == list(cards))
            return next(alike, cards)
        return cards


def _refusal(problems: Iterable[Message], remarks: Iterable[Message]) -> CardSetError:
    """With the remarks, since a column or a sheet that was skipped is often the cause."""
    skipped = (located(Message("Warning"), remark) for remark in remarks)
    return CardSetError(*_distinct([*problems, *skipped]))


def _distinct(messages: Iterable[Message]) -> list[Message]:
    return list({str(message): message for message in messages}.values())


def load_cards(path: FilePath) -> CardSet:
    """Read TOML, JSON, CSV, TSV or xlsx, or raise `CardSetError` with every problem in it.

    Whatever was skipped or assumed is a `UserWarning`.
    """
    file, cards = open_cards(path)
    for remark in file.remarks:
        warnings.warn(f"{path}: {remark}", stacklevel=2)
    return cards


def open_cards(path: FilePath) -> tuple[CardFile, CardSet]:
    try:
        file = parse_card_file(read_bytes(path, MAX_MEGABYTES), Path(path).suffix)
        return file, file.card_set()
    except InputError as error:
        raise CardSetError(*(located(str(path), problem) for problem in error.problems)) from None


def parse_card_file(content: bytes, suffix: str) -> CardFile:
    """The content says what the file is. The suffix only settles which error to give."""
    remarks: list[Message] = []
    try:
        file = _parse(content, suffix.lower(), remarks)
        refuse_a_backup(file.data)
        _refuse_a_pool(file.data)
    except InputError as error:
        raise _refusal(error.problems, remarks) from None
    file.remarks = _distinct([*remarks, *clean_up(file.data, file.places, file.is_table)])
    return file


def _refuse_a_pool(data: object) -> None:
    if isinstance(data, dict) and ("pool" in data or "clans" in data):
        problem = Message(
            "This is a pool, not a card set. Pools work in the terminal, with these commands: "
            "{commands}.",
            commands=("cards check", "balance", "print", "play"),
        )
        raise InputError(problem)


def _parse(content: bytes, suffix: str, remarks: list[Message]) -> CardFile:
    if content.startswith(_OLD_OFFICE):
        raise InputError(
            Message("This workbook has a password, or is an old xls. Save it as xlsx or CSV.")
        )
    if content.startswith(ZIP):
        optional_libraries.require("workshop", "openpyxl")
        from samurai_duel.formats.workbooks import read_workbook  # noqa: PLC0415

        sheets, name = read_workbook(content, remarks)
        return _from_sheets([[grid] for grid in sheets], remarks, name)
    text, code_page = decode(content)
    if code_page:
        remark = Message(
            "The file is not Unicode, and is read as {encoding}. If names look wrong, save it as "
            "CSV UTF-8, or as UTF-8 in a text editor.",
            encoding=code_page,
        )
        remarks.append(remark)
    places = card_text.Lines(text).place
    if card_text.LOOKS_LIKE_JSON.match(text):
        return CardFile(card_text.json_data(text), places)
    if suffix == ".toml" or card_text.LOOKS_LIKE_TOML.search(text):
        return CardFile(card_text.toml_data(text), places)
    if suffix == ".json":
        return CardFile(card_text.json_data(text), places)
    return _from_sheets([list(grids.delimited(text))], remarks)


def _from_sheets(
    sheets: list[list[grids.Grid]], remarks: list[Message], name: object = None
) -> CardFile:
    tables = card_sheets.find_tables(sheets, remarks)
    cards = [card for table in tables for card in table.cards]
    places = [place for table in tables for place in table.places]
    problems = [problem for table in tables for problem in table.problems]
    if not cards:
        raise InputError(*problems or [Message("The table has headings, and no cards.")])
    return CardFile(
        {"cards": cards} | ({"name": name} if name else {}),
        lambda card, key: places[card],
        is_table=True,
        problems=problems,
        failed_formulas=[each for table in tables for each in table.failed_formulas],
    )


def card_file_bytes(cards: CardSet, file_format: str, in_persian: bool = False) -> bytes:
    """In Persian, a table has Persian headings, types and effects."""
    checks.word(Message("A card file's ending"), file_format, FORMATS)
    if file_format == "toml":
        return set_toml(cards).encode()
    if file_format == "json":
        return (json.dumps(cards.to_dict(), ensure_ascii=False, indent=2) + "\n").encode()
    rows = card_rows.table_rows(cards, in_persian)
    if file_format != "xlsx":
        return grids.csv_bytes(rows, "," if file_format == "csv" else "\t")
    optional_libraries.require("workshop", "openpyxl")
    from samurai_duel.formats.workbooks import workbook_bytes  # noqa: PLC0415

    # A bundled set is written out to be changed, and then its name would be wrong.
    is_own_name = cards.name not in (UNNAMED, *(CardSet.bundled(each).name for each in BUNDLED))
    name = cards.name.to_data() if is_own_name else None
    return workbook_bytes(rows, card_rows.choices(cards, emblems(), in_persian), in_persian, name)
