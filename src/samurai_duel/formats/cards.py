"""Card files, in every format."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from samurai_duel.engine import checks
from samurai_duel.engine.cardset import BUNDLED, CardSet, CardSetError
from samurai_duel.engine.messages import InputError, Message, located
from samurai_duel.engine.set_reading import Places, SetReading
from samurai_duel.formats import card_rows, card_table, card_text, extras, grids
from samurai_duel.formats.emblems import emblems
from samurai_duel.formats.files import FilePath, read_bytes, text_of

MAX_MEGABYTES = 5
FORMATS = ("xlsx", "csv", "tsv", "toml", "json")
_ZIP, _OLD_OFFICE = b"PK\3\4", b"\xd0\xcf\x11\xe0"


@dataclass
class CardFile:
    """A file as it was written, right or wrong. `problems` and `remarks` are about its layout."""

    data: object
    places: Places
    is_table: bool = False
    problems: list[Message] = field(default_factory=list)
    remarks: list[Message] = field(default_factory=list)

    def reading(self) -> SetReading:
        return SetReading(self.data, self.places)

    def card_set(self) -> CardSet:
        reading = self.reading()
        if self.problems or reading.faults:
            raise CardSetError(*self.problems, *map(reading.locate, reading.faults))
        cards = CardSet.from_dict(self.data)
        if self.is_table:  # which has no place for the set's name
            alike = (each for each in map(CardSet.bundled, BUNDLED) if list(each) == list(cards))
            return next(alike, cards)
        return cards


def load_cards(path: FilePath) -> CardSet:
    """Read TOML, JSON, CSV, TSV or xlsx, or raise `CardSetError` with every problem in it."""
    return open_cards(path)[1]


def open_cards(path: FilePath) -> tuple[CardFile, CardSet]:
    try:
        file = parse_card_file(read_bytes(path, MAX_MEGABYTES), Path(path).suffix)
        return file, file.card_set()
    except InputError as error:
        raise CardSetError(*(located(str(path), problem) for problem in error.problems)) from None


def parse_card_file(content: bytes, suffix: str) -> CardFile:
    """The content says what the file is. The suffix only settles which error to give."""
    if content.startswith(_OLD_OFFICE):
        raise InputError(
            Message("This workbook has a password, or is an old xls. Save it as xlsx or CSV.")
        )
    if content.startswith(_ZIP):
        extras.require("workshop", "openpyxl")
        from samurai_duel.formats.workbooks import read_workbook  # noqa: PLC0415

        return _from_table([[grid] for grid in read_workbook(content)])
    text, suffix = text_of(content), suffix.lower()
    places = card_text.Lines(text).place
    if card_text.LOOKS_LIKE_JSON.match(text):
        return CardFile(card_text.json_data(text), places)
    if suffix == ".toml" or card_text.LOOKS_LIKE_TOML.search(text):
        return CardFile(card_text.toml_data(text), places)
    if suffix == ".json":
        return CardFile(card_text.json_data(text), places)
    return _from_table([list(grids.delimited(text))])


def _from_table(sheets: list[list[grids.Grid]]) -> CardFile:
    table = card_table.find_table(sheets)
    return CardFile({"cards": table.cards}, table.place, True, table.problems, table.remarks)


def card_file_bytes(cards: CardSet, file_format: str, in_persian: bool = False) -> bytes:
    """In Persian, a table has Persian headings, types and effects."""
    checks.word(Message("A card file's ending"), file_format, FORMATS)
    if file_format == "toml":
        return card_text.toml_text(cards).encode()
    if file_format == "json":
        return (json.dumps(cards.to_dict(), ensure_ascii=False, indent=2) + "\n").encode()
    rows = card_rows.table_rows(cards, in_persian)
    if file_format != "xlsx":
        return grids.csv_bytes(rows, "," if file_format == "csv" else "\t")
    extras.require("workshop", "openpyxl")
    from samurai_duel.formats.workbooks import workbook_bytes  # noqa: PLC0415

    return workbook_bytes(rows, card_rows.choices(emblems(), in_persian), in_persian)
