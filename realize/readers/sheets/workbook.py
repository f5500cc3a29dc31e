"""The rows of an xlsx workbook."""

import io
import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import IO, Any

from openpyxl import load_workbook
from openpyxl.utils.cell import range_boundaries

from ordering.errors import InputError, suggestion
from ordering.limits import MAX_FILE_SIZE, check_file_size
from realize.readers.sheets.number_formats import read_formatted
from realize.readers.sheets.table import Cell, Row, Rows, make_row

_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_UNCOMPUTED = re.compile(rb'<c r="([A-Z]+\d+)"(?![^>]*t="str")[^>]*><f[^<]*</f>(?:<v ?/>|<v></v>)?</c>')
_HIDDEN = re.compile(rb'<(?:\w+:)?(row|col) [^>]*hidden="(?:1|true)"')


@contextmanager
def open_sheets(stream: IO[bytes], only: str | None) -> Iterator[dict[str, Rows]]:
    """The rows of each visible sheet that is not empty, by title; or of the one sheet called `only`."""
    if not stream.seekable():
        stream = io.BytesIO(stream.read(MAX_FILE_SIZE))
    with _reported(), warnings.catch_warnings(action="ignore"):  # openpyxl warns of styles that it drops
        check_file_size(sum(part.file_size for part in zipfile.ZipFile(stream).infolist()))
        book = load_workbook(stream, read_only=True, data_only=True, keep_links=False)
    with closing(book):
        if only is None:
            chosen = [each for each in book.worksheets if each.sheet_state == "visible" and _has_cells(each)]
        else:
            chosen = [each for each in book.worksheets if each.title.casefold() == only.casefold()]
        if not chosen:
            missing = f"no sheet {only!r}{suggestion(only, book.sheetnames)}" if only else "the workbook is empty"
            raise InputError(missing)
        yield {sheet.title: _rows(sheet) for sheet in chosen}


@contextmanager
def _reported() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise
        raise InputError(f"not an xlsx workbook, or a damaged or encrypted one ({error})") from None


def _has_cells(sheet: Any) -> bool:
    with _reported():
        sheet.reset_dimensions()  # some programs write a wrong size, which would cut the sheet short
        return any(value is not None for row in sheet.iter_rows(values_only=True) for value in row)


def _rows(sheet: Any) -> Iterator[Row | InputError]:
    with _reported():
        sheet.reset_dimensions()
        merged_down = _scan(sheet)
        above: dict[int, tuple[int, Cell]] = {}  # by column: the last row of a merged cell, and its content
        for number, row in enumerate(sheet.iter_rows(), 1):
            cells = [read_formatted(cell.value, cell.number_format or "") for cell in row]
            for column, last in merged_down.get(number, ()):
                above[column] = last, cells[column] if column < len(cells) else ""
            for column, (last, content) in above.items():
                if number <= last:
                    cells += [""] * (column + 1 - len(cells))
                    cells[column] = content
            yield make_row(f"row {number}", cells)


def _scan(sheet: Any) -> dict[int, list[tuple[int, int]]]:
    """By first row, the column and last row of each merged cell. A formula without a result is refused.

    Streaming, openpyxl shows both as empty cells, so they are looked for in the sheet's XML.
    """
    ranges: set[bytes] = set()
    hidden: set[bytes] = set()
    with sheet._get_source() as source:
        window = b""
        while chunk := source.read(2**20):
            window = window[-(2**14) :] + chunk
            ranges.update(_MERGED.findall(window))
            hidden.update(_HIDDEN.findall(window) if b"hidden" in window else ())
            if b"</f>" in window and (formula := _UNCOMPUTED.search(window)):
                cause = "a formula has no saved result; open the workbook in a spreadsheet program and save it"
                raise InputError(cause, place=f"cell {formula[1].decode()}")
    if hidden:
        what = " and ".join(name for tag, name in ((b"row", "rows"), (b"col", "columns")) if tag in hidden)
        warnings.warn(f"sheet {sheet.title!r} has hidden {what}, which are read like the others", stacklevel=1)
    merged = defaultdict(list)
    for each in ranges:
        column, first, _, last = range_boundaries(each.decode())
        merged[first].append((column - 1, last))
    return merged
