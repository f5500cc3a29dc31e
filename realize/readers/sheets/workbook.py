"""The rows of an xlsx workbook."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import IO, Any

from openpyxl.reader.excel import ExcelReader

from ordering.errors import InputError, suggestion
from ordering.limits import MAX_FILE_SIZE, check_file_size
from realize.readers.sheets.number_formats import read_formatted
from realize.readers.sheets.sheet_xml import Marks, awaits_calculation, read_marks
from realize.readers.sheets.table import Cell, Row, Rows, make_row

_SHOWS_NOTHING = ";;;"  # the number format with which people hide a single cell


@contextmanager
def open_sheets(stream: IO[bytes], only: str | None, hidden: bool = False) -> Iterator[dict[str, Rows]]:
    """The rows of each visible sheet that is not empty, by title; or of the one sheet called `only`."""
    if not stream.seekable():
        stream = io.BytesIO(stream.read(MAX_FILE_SIZE))
    with _reported(), warnings.catch_warnings(action="ignore"):  # openpyxl warns of styles that it drops
        check_file_size(sum(part.file_size for part in zipfile.ZipFile(stream).infolist()))
        reader = ExcelReader(stream, read_only=True, data_only=True, keep_links=False)
        reader.read()
        parts = {sheet.name: relation.target for sheet, relation in reader.parser.find_sheets()}
        stale = awaits_calculation(reader.archive.read(reader.parser.workbook_part_name))

    def rows(sheet: Any) -> Iterator[Row | InputError]:
        with _reported():
            with reader.archive.open(parts[sheet.title]) as source:
                marks = read_marks(source, stale, hidden)
            yield from _rows(sheet, marks, hidden)

    with closing(reader.wb) as book:
        yield {sheet.title: rows(sheet) for sheet in _chosen(book, only)}


@contextmanager
def _reported() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise
        raise InputError(f"not an xlsx workbook, or a damaged or encrypted one ({error})") from None


def _chosen(book: Any, only: str | None) -> list[Any]:
    if only is not None:
        if named := [each for each in book.worksheets if each.title.casefold() == only.casefold()]:
            return named
        raise InputError(f"no sheet {only!r}{suggestion(only, book.sheetnames)}")
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            warnings.warn(f"sheet {sheet.title!r} is hidden and left out; --sheet reads it", stacklevel=1)
    if visible := [each for each in book.worksheets if each.sheet_state == "visible" and _has_cells(each)]:
        return visible
    raise InputError("the workbook is empty")


def _has_cells(sheet: Any) -> bool:
    with _reported():
        sheet.reset_dimensions()  # some programs write a wrong size, which would cut the sheet short
        return any(value is not None for row in sheet.iter_rows(values_only=True) for value in row)


def _rows(sheet: Any, marks: Marks, hidden: bool) -> Iterator[Row | InputError]:
    sheet.reset_dimensions()
    noted: set[str] = set()

    def note(what: str) -> None:
        if what not in noted:
            noted.add(what)
            warnings.warn(f"sheet {sheet.title!r}: hidden {what} are left out; --hidden reads them", stacklevel=1)

    above: dict[int, tuple[int, Cell]] = {}  # by column: the last row of a merged cell, and its content
    for number, row in enumerate(sheet.iter_rows(), 1):
        cells = [read_formatted(cell.value, cell.number_format or "") for cell in row]
        if not hidden and _blank_unshown(cells, row):
            note("cells")
        for column, last in marks.merged.get(number, ()):
            above[column] = last, cells[column] if column < len(cells) else ""
        _fill_merged(cells, number, above)
        if any(cells[at] for at in range(len(cells)) if at in marks.hidden_columns):
            note("columns")
        if number not in marks.hidden_rows:
            yield make_row(f"row {number}", [cell for at, cell in enumerate(cells) if at not in marks.hidden_columns])
        elif any(cells):
            note("rows")


def _blank_unshown(cells: list[Cell], row: Any) -> bool:
    """Empty the cells whose format shows nothing, and tell whether there were any."""
    unshown = [at for at, cell in enumerate(row) if cells[at] and cell.number_format == _SHOWS_NOTHING]
    for at in unshown:
        cells[at] = ""
    return bool(unshown)


def _fill_merged(cells: list[Cell], number: int, above: dict[int, tuple[int, Cell]]) -> None:
    for column, (last, content) in above.items():
        if number <= last:
            cells += [""] * (column + 1 - len(cells))
            cells[column] = content
