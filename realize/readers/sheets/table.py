"""Finding the header and the body among a sheet's rows.

>>> sheet = [["Stock list"], [], ["Plant", "Height"], ["Orla Blue", "60"]]
>>> find_table(make_row(f"line {n}", cells) for n, cells in enumerate(sheet, 1)).header
Row(place='line 3', cells=('Plant', 'Height'))
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from ordering.errors import InputError
from ordering.fields import narrow, tidy
from ordering.values import Value, read_object

Cell = str | Value  # a workbook has already told its numbers, dates and booleans

_SAMPLE_ROWS = 200
_SERIES = 4  # so many figures in a first row may well be headers: rounds, months


class NoTableError(InputError):
    """The sheet has only a column of text, as a page of notes does."""


class Row(NamedTuple):
    place: str
    cells: tuple[Cell, ...]

    def cell(self, column: int | None) -> Cell:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def text(self, column: int | None) -> str:
        cell = self.cell(column)
        return cell if isinstance(cell, str) else cell.text

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")


Rows = Iterable[Row | InputError]


class Table(NamedTuple):
    header: Row
    sample: Sequence[Row]  # the first rows of the body, to tell what its columns hold
    body: Iterator[Row | InputError]  # without empty rows

    def column(self, column: int) -> list[Cell]:
        """The filled cells of one column in the sample."""
        return [cell for row in self.sample if (cell := row.cell(column))]


def make_row(place: str, cells: Iterable[Cell]) -> Row | InputError:
    """A row of tidy cells, or the error that one of them raises."""
    try:
        return Row(place, tuple(_tidy(cell) if isinstance(cell, str) else cell for cell in cells))
    except InputError as error:
        return error.at(place=place)


def _tidy(cell: str) -> str:
    text = tidy(cell, "a cell")
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text  # exports guard codes so


def find_table(rows: Rows) -> Table:
    """The table under any title and notes. Raises InputError if there is none."""
    rows = iter(rows)
    head: list[Row | InputError] = []
    for row in rows:
        if head or isinstance(row, InputError) or row.filled:
            head.append(row)
        if len(head) == _SAMPLE_ROWS:
            break
    start, typed = _find_header(head)
    header = Row(typed.place, tuple(narrow(cell) if isinstance(cell, str) else cell for cell in typed.cells))
    body = _body(typed, chain(head[start + 1 :], rows))
    first = list(islice(body, _SAMPLE_ROWS))
    if not first:
        raise InputError("no rows under the header", place=header.place)
    table = Table(header, [row for row in first if isinstance(row, Row)], chain(first, body))
    if _is_data(header, table):
        cause = "this looks like data; add a header row above it, such as subject, predicate, object"
        raise InputError(cause, place=header.place)
    return table


def _find_header(head: Sequence[Row | InputError]) -> tuple[int, Row]:
    if not head:
        raise InputError("the file is empty")
    counts = [row.filled if isinstance(row, Row) else 0 for row in head]
    for position, row in enumerate(head):
        if isinstance(row, InputError):
            raise row
        if counts[position] > 1 and not _is_note(row, counts[position + 1 :]):
            return position, row
    raise NoTableError("no header with two or more columns; separate cells by commas, semicolons or tabs")


def _is_note(row: Row, filled_below: Sequence[int]) -> bool:
    """Whether a row, such as `Exported:, 2024-05-01`, stands above the table, which is wider or set apart."""
    widest = max(filled_below, default=0)
    labelled = row.text(0).startswith("#") or row.text(0).endswith(":")
    set_apart = bool(filled_below) and filled_below[0] == 0
    if row.filled < widest:
        return labelled or set_apart or row.filled <= widest / 2 or any(map(_is_figure, row.cells))
    return set_apart and row.filled == widest == 2 and (labelled or any(map(_is_figure, row.cells)))


def _is_figure(cell: Cell) -> bool:
    """Whether it is a date or a number that would not head a column, as a year might."""
    value = read_object(cell) if cell and not str(cell).startswith('"') else cell
    if isinstance(value, str) or re.fullmatch(r"\d{4}(-\d\d)?", value.text):
        return False
    return value.kind in ("number", "date")


def _is_data(header: Row, table: Table) -> bool:
    """Whether the first row is like those under it: its name recurs, or it has a stray figure."""
    if header.cell(0) in table.column(0):
        return True
    if any(re.search(r"(?i)\b(?:name|id|title)\b", str(cell)) for cell in header.cells):
        return False
    figures = sum(map(_is_figure, header.cells))
    return 0 < figures < min(header.filled - 1, _SERIES)


def _body(header: Row, rows: Rows) -> Iterator[Row | InputError]:
    for row in rows:
        if isinstance(row, InputError):
            yield row
        elif any(row.cells[len(header.cells) :]):
            counts = f"{len(row.cells)} cells under {len(header.cells)} headers"
            yield InputError(f"{counts}; quote a cell that holds the delimiter", place=row.place)
        elif row.filled and row.cells != header.cells:  # joined exports repeat their header
            yield row
