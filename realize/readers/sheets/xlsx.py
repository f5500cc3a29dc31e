"""The sheets of an xlsx workbook."""

import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import IO, Any

from openpyxl import load_workbook

from realize.readers.sheets.grid import Page, reported, shown_rows, unpacked
from realize.readers.sheets.sheet_xml import Parts, read_marks, read_parts
from realize.readers.sheets.table import Rows


@contextmanager
def open_pages(stream: IO[bytes], hidden: bool) -> Iterator[list[Page]]:
    with reported("xlsx"), warnings.catch_warnings(action="ignore"):  # openpyxl warns of styles that it drops
        archive = unpacked(stream)
        parts = read_parts(archive)
        book = load_workbook(stream, read_only=True, data_only=True, keep_links=False)
    with closing(book):
        yield [
            Page(it.title, it.sheet_state == "visible", partial(_has_cells, it), _rows(it, archive, parts, hidden))
            for it in book.worksheets
        ]


def _has_cells(sheet: Any) -> bool:
    with reported("xlsx"):
        sheet.reset_dimensions()  # some programs write a wrong size, which would cut the sheet short
        return any(value is not None for row in sheet.iter_rows(values_only=True) for value in row)


def _rows(sheet: Any, archive: zipfile.ZipFile, parts: Parts, hidden: bool) -> Rows:
    with reported("xlsx"):
        with archive.open(parts.sheets[sheet.title]) as source:
            marks = read_marks(source, parts.stale, hidden)
        sheet.reset_dimensions()
        rows = ([(cell.value, cell.number_format or "") for cell in row] for row in sheet.iter_rows())
        yield from shown_rows(sheet.title, enumerate(rows, 1), marks, hidden)
