"""Excel workbooks, read into grids and written with drop-down lists."""

import io
import json
import re
import warnings
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from itertools import islice
from typing import Any

import openpyxl
from openpyxl.packaging.custom import StringProperty
from openpyxl.styles import Font, PatternFill
from openpyxl.utils import column_index_from_string, get_column_letter, range_boundaries
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.datavalidation import DataValidation

from samurai_duel.common.messages import InputError, Message, shown
from samurai_duel.formats.files import parse_json
from samurai_duel.formats.grids import MAX_COLUMNS, UNCOMPUTED, Grid

MAX_UNPACKED_MEGABYTES = 20
_LAST_ROW = 1_048_576
_LIST_ROWS = 200
_LISTS = "lists"  # our own hidden sheet, which feeds the drop-down lists
_SET_NAME = "Samurai Duel set"  # a document property
_HIDDEN_ROW = re.compile(rb'<(?:\w+:)?row r="(\d{1,7})"[^<>]*? hidden="(?:1|true)"')
_FAR_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]{2,3})\d+"[^<>/]*><(?!/)')
_NEEDS_ESCAPE = re.compile("[\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})"')


def read_workbook(content: bytes, remarks: list[Message]) -> tuple[list[Grid], object]:
    """A grid for each sheet that can be seen, and the set's name if we wrote one."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as package:
            _check_package(package)
            uncomputed = _asks_to_be_computed(package)
            if any(re.match("xl/(comments|media/)", name) for name in package.namelist()):
                remarks.append(Message("The workbook's comments and pictures are not read."))
        with (
            warnings.catch_warnings(action="ignore"),  # about styles, which cards don't need
            closing(_opened(content, True)) as values,
            closing(_opened(content, False)) as typed,
        ):
            sheets = [sheet for sheet in values.worksheets if sheet.sheet_state == "visible"]
            remarks += (
                Message("The sheet {sheet} is hidden, and is not read.", sheet=shown(sheet.title))
                for sheet in values.worksheets
                if sheet.sheet_state != "visible" and sheet.title != _LISTS
            )
            grids = [_grid(each, typed[each.title], len(sheets) > 1, uncomputed) for each in sheets]
            names = (each.value for each in values.custom_doc_props if each.name == _SET_NAME)
            return grids, next(map(parse_json, names), None)
    except InputError:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise
        raise InputError(
            Message("The workbook is damaged. Open it in a spreadsheet, and save it again as xlsx.")
        ) from error


def _check_package(package: zipfile.ZipFile) -> None:
    # zipfile never unpacks more than the size that a part declares.
    if sum(part.file_size for part in package.infolist()) > MAX_UNPACKED_MEGABYTES * 2**20:
        raise InputError(
            Message(
                "The workbook unpacks to more than the limit of {size} MB.",
                size=MAX_UNPACKED_MEGABYTES,
            )
        )
    if not any(name.endswith("workbook.xml") for name in package.namelist()):
        raise InputError(Message("This kind of file can't be read. Save it as xlsx or CSV."))


def _asks_to_be_computed(package: zipfile.ZipFile) -> bool:
    """openpyxl can't tell us: where the attribute is absent, it says True."""
    name = next(name for name in package.namelist() if name.endswith("workbook.xml"))
    return re.search(rb'fullCalcOnLoad="(1|true)"', package.read(name)) is not None


def _opened(content: bytes, computed: bool) -> Any:
    return openpyxl.load_workbook(
        io.BytesIO(content), read_only=True, data_only=computed, keep_links=False
    )


def _grid(values: Any, typed: Any, named: bool, uncomputed: bool) -> Grid:
    grid = Grid(sheet=shown(values.title) if named else None)
    with values._get_source() as source:  # a read-only sheet has no other way to its merged cells
        xml = source.read()
    for sheet in (values, typed):
        sheet.reset_dimensions()  # some programs write wrong ones
    rows = islice(zip(values.iter_rows(), typed.iter_rows(), strict=True), _last_filled_row(xml))
    for number, (cells, formulas) in enumerate(rows, 1):
        pairs = islice(zip(cells, formulas, strict=True), MAX_COLUMNS)
        if cells and not grid.add(number, [_text(*pair, uncomputed) for pair in pairs]):
            break
    far_columns = set(_FAR_CELL.findall(xml))  # far quicker than walking to them
    if any(column_index_from_string(column.decode()) > MAX_COLUMNS for column in far_columns):
        grid.name_cut_columns()
    grid.hidden = {int(row[1]) for row in _HIDDEN_ROW.finditer(xml)}
    for area in islice(_MERGED.finditer(xml), 1000):
        _fill_down(grid, area[1].decode())
    return grid


def _last_filled_row(xml: bytes) -> int:
    """Below it there may be thousands that are only formatted, which are slow to read."""
    last_value = max(xml.rfind(end) for end in (b"</v>", b"</is>", b"</f>"))
    row = re.match(rb'<row r="(\d{1,7})"', xml[xml.rfind(b"<row ", 0, last_value) :][:20])
    return int(row[1]) if row and last_value > 0 else _LAST_ROW


def _text(cell: Any, formula: Any, uncomputed: bool) -> str:
    value = cell.value
    # A program that computes nothing stores no value, or 0 and a request to compute on opening.
    has_no_value = value is None or (uncomputed and value == 0)
    if formula.data_type == "f" and cell.data_type == "n" and has_no_value:
        return UNCOMPUTED
    if isinstance(value, float):
        return f"{value:.12g}"
    return "" if value is None else unescape(str(value))


def _escaped(value: object) -> object:
    """As _xFFFF_, for what XML can't hold and for text that looks like such an escape."""
    if not isinstance(value, str):
        return value
    return _NEEDS_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", value)


def _fill_down(grid: Grid, area: str) -> None:
    """A cell merged over several rows speaks for each."""
    column, top, _, bottom = (bound or 0 for bound in range_boundaries(area))
    for value in grid.rows.get(top, [])[column - 1 : column]:
        for number, row in grid.rows.items():
            if top < number <= bottom:
                row.extend([""] * (column - len(row)))
                row[column - 1] = value


def workbook_bytes(
    rows: Sequence[Sequence[Any]],
    lists: Mapping[int, Iterable[Any]],
    right_to_left: bool,
    set_name: object,
) -> bytes:
    """`lists` has the choices that some columns offer. They suggest, and refuse nothing."""
    book: Any = openpyxl.Workbook()  # its stubs lack the custom properties
    if set_name:
        book.custom_doc_props.append(StringProperty(_SET_NAME, json.dumps(set_name)))
    sheet, choices = book.worksheets[0], book.create_sheet(_LISTS)
    sheet.title, sheet.freeze_panes, choices.sheet_state = "cards", "A2", "hidden"
    sheet.sheet_view.rightToLeft = right_to_left
    for row in rows:
        sheet.append(list(map(_escaped, row)))
    for number, column in enumerate(sheet.columns, 1):
        longest = max(len(str(cell.value or "")) for cell in column)
        sheet.column_dimensions[get_column_letter(number)].width = max(longest + 4, 11)
        column[0].font = Font(bold=True, color="FFFFFF")
        column[0].fill = PatternFill("solid", start_color="B8321E")
        for cell in column:
            if cell.data_type in ("f", "e"):  # a name such as =SUM(A1) stays text
                cell.data_type, cell.quotePrefix = "s", True
    for index, listed in lists.items():
        letter = get_column_letter(index + 1)
        for last, choice in enumerate(listed, 1):
            choices[f"{letter}{last}"] = choice
        validation = DataValidation(
            type="list", formula1=f"{_LISTS}!${letter}$1:${letter}${last}", allow_blank=True
        )
        validation.add(f"{letter}2:{letter}{_LIST_ROWS}")
        sheet.add_data_validation(validation)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()
