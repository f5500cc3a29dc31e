"""The sheets of a workbook of Excel 97 to 2003."""

import datetime
import io
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO, Any

import xlrd

from realize.readers.sheets.grid import Formatted, Marks, Page, reported, shown_rows
from realize.readers.sheets.table import Rows


@contextmanager
def open_pages(stream: IO[bytes], hidden: bool) -> Iterator[list[Page]]:
    with reported("xls"):
        book = xlrd.open_workbook(
            file_contents=stream.read(), formatting_info=True, ragged_rows=True, logfile=io.StringIO()
        )
    with book:
        yield [Page(it.name, not it.visibility, partial(_has_cells, it), _rows(it, hidden)) for it in book.sheets()]


def _has_cells(sheet: Any) -> bool:
    return any(cell.value != "" for row in sheet.get_rows() for cell in row)


def _rows(sheet: Any, hidden: bool) -> Rows:
    marks = Marks(
        {},
        {at + 1 for at, row in sheet.rowinfo_map.items() if row.hidden},
        {at for at, column in sheet.colinfo_map.items() if column.hidden or not column.width},
    )
    for first, last, column, _ in sheet.merged_cells:
        marks.merged.setdefault(first + 1, []).append((column, last))
    with reported("xls"):
        rows = ([_formatted(cell, sheet.book) for cell in row] for row in sheet.get_rows())
        yield from shown_rows(sheet.name, enumerate(rows, 1), marks, hidden)


def _formatted(cell: Any, book: Any) -> Formatted:
    known = book.format_map.get(book.xf_list[cell.xf_index].format_key)
    number_format = (known and known.format_str) or ""
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return bool(cell.value), number_format
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code.get(cell.value, "#N/A"), number_format
    if cell.ctype != xlrd.XL_CELL_DATE:
        return cell.value, number_format
    if cell.value < 1 or any(each in number_format.lower() for each in ("[h", "[m]", "[mm]", "[s")):
        return datetime.timedelta(days=cell.value), number_format
    return xlrd.xldate_as_datetime(cell.value, book.datemode), number_format
