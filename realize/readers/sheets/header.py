"""Which of a sheet's first rows is its header."""

import re
from collections.abc import Sequence
from itertools import takewhile

from ordering.errors import InputError
from realize.facts import Cell, cell_text
from realize.readers.sheets.table import NAMING, Row, Table, figure_kind, is_figure, is_notice

_NAME_HEADER = re.compile("(?i)(?:full )?name|id|title")
_SERIES = 4  # so many figures in a first row may well be headers: rounds, months
_LONGEST_PREAMBLE = 20  # rows


class NoTableError(InputError):
    """The sheet has only a column of text, as a page of notes does."""


def find_header(head: Sequence[Row | InputError], in_workbook: bool) -> int:
    """The position of the first row of several cells that is no note, or else of a single column's header."""
    rows = [row if isinstance(row, Row) else Row("", ()) for row in head]
    for position, row in enumerate(head):
        if isinstance(row, InputError):
            raise row
        indexed = len(row.cells) == 2 and row.filled and not row.cells[0]  # as pandas writes one column
        if (row.filled > 1 or indexed) and not _is_note(row, rows[position + 1 :]):
            if position == 1 and _is_stray(row, rows[2:]):
                break
            return position
    _check_single_column([row for row in rows if row.filled], in_workbook)
    return 0


def _is_stray(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row of several cells lies in a single column, as `Venn, Ada` does without its quotes."""
    return 2 * sum(len(each.cells) == 1 for each in below) > len(below) and not NAMING.search(row.text(0))


def _check_single_column(rows: Sequence[Row], in_workbook: bool) -> None:
    """Raises NoTableError for a page of notes."""
    if not rows:
        raise InputError("the file is empty")
    lines = [" ".join(map(cell_text, row.cells)).strip() for row in rows]
    notes = any(map(is_notice, lines)) or len(rows) < 3 if in_workbook else is_notice(lines[0])
    if notes or len({row.first for row in rows}) > 1:
        raise NoTableError("no header; separate cells by commas, semicolons or tabs")


def _is_note(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row, such as `Exported:, 2024-05-01`, stands above the table, which is wider or set apart."""
    if not below:
        return False
    if row.filled < below[0].filled and _NAME_HEADER.fullmatch(below[0].text(0)):
        return True  # "Prepared by, Ann Lee" above "Name, Age, City"
    widest = _width(below)
    if row.filled == widest - 1 and not row.cell(0):
        return False  # the corner over the rows' names is empty
    labelled = bool(re.search("^#|:$", row.text(0)))
    marked, set_apart = labelled or any(map(is_figure, row.cells)), not below[0].filled
    if row.filled < widest:
        narrow = row.filled <= widest / 2 or _opens_preamble(row, below, widest)
        return marked or set_apart or (narrow and row.text(0).lower() not in ("name", "id"))
    return row.filled == 1 or (set_apart and marked and row.filled == widest == 2)


def _opens_preamble(row: Row, below: Sequence[Row], widest: int) -> bool:
    """Whether rows of a label and a value run from here to an empty row, under which a wider header stands."""
    pairs = len([*takewhile(lambda each: 0 < each.filled <= 2, (row, *below))])
    if not 0 < pairs <= min(_LONGEST_PREAMBLE, len(below)) or below[pairs - 1].filled:
        return False
    header = next((each for each in below[pairs:] if each.filled > 1), row)
    return header.filled == widest and not any(map(is_figure, header.cells))


def _width(rows: Sequence[Row]) -> int:
    """The most cells that a row fills. One row that is longer than all others counts for nothing."""
    lengths = sorted(len(row.cells) for row in rows if row.filled) or [0]
    return min(max(row.filled for row in rows), lengths[-2:][0])


def lacks_header(table: Table) -> bool:
    """Whether the first row is like those under it: its cells recur, or it has a stray figure."""
    header = table.header
    if any(NAMING.search(cell_text(cell)) for cell in header.cells):
        return False
    columns = [(cell, table.column(at)) for at, cell in enumerate(header.cells) if cell]
    if any(_heads(cell, column) for cell, column in columns):
        return False
    same_subject = len(columns) > 2 and table.column(0)[:1] == [header.cell(0)]
    if same_subject or sum(cell in column for cell, column in columns) > 1:
        return True
    return 0 < sum(map(is_figure, header.cells)) < min(header.filled - 1, _SERIES)


def _heads(cell: Cell, column: Sequence[Cell]) -> bool:
    """Whether a cell stands over figures of one kind, and is none of them."""
    kind = figure_kind(column[0]) if column else ""
    return kind not in ("", figure_kind(cell)) and all(figure_kind(each) == kind for each in column)
