"""The sheets of an OpenDocument workbook."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from functools import partial
from typing import IO, Any
from unicodedata import category

from odfdo import Document

from ordering.errors import InputError
from realize.readers.sheets.grid import NO_RESULT, Formatted, Marks, Page, reported, shown_rows, unpacked
from realize.readers.sheets.ods_styles import OWN_CURRENCY, Styles
from realize.readers.sheets.table import Rows

_LAST_ROW, _LAST_COLUMN = 2**20, 2**14  # an empty cell is repeated to the end of its sheet
_FILLED = ".//table:table-cell[@office:value-type or text:p or @table:formula]"


@contextmanager
def open_pages(stream: IO[bytes], hidden: bool) -> Iterator[list[Page]]:
    with reported("ods"):
        unpacked(stream)
        stream.seek(0)
        document = Document(io.BytesIO(stream.read()))
        styles = Styles(document)
        tables: list[Any] = document.body.get_elements("table:table")
        pages = [
            Page(it.name, styles.shows(it.style), partial(_has_cells, it), _rows(it, styles, hidden)) for it in tables
        ]
    yield pages


def _has_cells(element: Any) -> bool:
    return bool(element.xpath(f"({_FILLED})[1]"))


def _rows(table: Any, styles: Styles, hidden: bool) -> Rows:
    marks, defaults = Marks({}, set(), set()), list[str | None]()
    with reported("ods"):
        for column in table.get_elements(".//table:table-column"):
            span = range(len(defaults), min(len(defaults) + _count(column, "columns-repeated"), _LAST_COLUMN))
            defaults += [column.get_attribute_string("table:default-cell-style-name")] * len(span)
            marks.hidden_columns.update(span if _is_hidden(column) else ())
        yield from shown_rows(table.name, _numbered(table, styles, defaults, marks), marks, hidden)


def _numbered(
    table: Any, styles: Styles, defaults: list[str | None], marks: Marks
) -> Iterator[tuple[int, list[Formatted]]]:
    """Each row is marked before it is given. A run of empty ones is given as one."""
    number = 1
    for row in table.get_elements(".//table:table-row"):
        cells: list[Formatted] = []
        for at, cell in _filled(row):
            style = (
                cell.style
                or row.get_attribute_string("table:default-cell-style-name")
                or next(iter(defaults[at : at + 1]), None)
            )
            cells += [(None, "")] * (at - len(cells))
            cells.append((_value(cell, number), _with_currency(styles.number_format(style, cell.type), cell)))
            if (spanned := _count(cell, "rows-spanned")) > 1:
                marks.merged.setdefault(number, []).append((at, number + spanned - 1))
        repeats = _count(row, "rows-repeated")
        if cells and number + repeats > _LAST_ROW + 1:
            raise InputError(f"the sheet has more than the limit of {_LAST_ROW:,} rows")
        for each in range(number, number + (repeats if cells else 1)):
            marks.hidden_rows.update([each] * _is_hidden(row))
            yield each, cells
        number += repeats


def _filled(row: Any) -> Iterator[tuple[int, Any]]:
    """The cells with their columns. What a merged cell covers is not shown."""
    start = 0
    for cell in row.children:
        end = min(start + _count(cell, "columns-repeated"), _LAST_COLUMN)
        if cell.tag == "table:table-cell" and (cell.type or cell.formula or cell.get_element("text:p") is not None):
            yield from ((at, cell) for at in range(start, end))
        start = end


def _value(cell: Any, row: int) -> object:
    value = cell.value
    if cell.formula and cell.formula.endswith((":=TRUE()", ":=FALSE()")):  # an answer that came from Excel
        return bool(value)
    if value is not None and value != "":
        return float(value) if isinstance(value, Decimal) else value
    lines = cell.get_elements("text:p")  # an error is only shown
    if cell.formula and value is None and not lines:
        raise InputError(NO_RESULT, place=f"row {row}")
    return "\n".join(each.inner_text for each in lines)


def _with_currency(number_format: str, cell: Any) -> str:
    """A style may leave the currency to the locale in which the workbook was saved."""
    if OWN_CURRENCY not in number_format:
        return number_format
    shown = (each for line in cell.get_elements("text:p") for each in line.inner_text if category(each) == "Sc")
    return number_format.replace(OWN_CURRENCY, next(shown, "") or cell.currency or "")


def _count(element: Any, what: str) -> int:
    return max(int(element.get_attribute_string(f"table:number-{what}") or 1), 1)


def _is_hidden(element: Any) -> bool:
    return element.get_attribute_string("table:visibility") in ("collapse", "filter")
