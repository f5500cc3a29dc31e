"""Finding the header and the body among a sheet's rows.

>>> sheet = [["Stock list"], [], ["Plant", "Height"], ["Orla Blue", "60"]]
>>> find_table(make_row(f"line {n}", cells) for n, cells in enumerate(sheet, 1)).header.cells
('Plant', 'Height')
"""

import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from ordering.errors import InputError
from ordering.fields import narrow, tidy
from ordering.values import Value, read_object
from realize.identifiers import words
from realize.languages.english.words.morphology import is_plural
from realize.languages.english.words.senses import sense

Cell = str | Value  # a workbook has already told its numbers, dates and booleans

_SAMPLE_ROWS = 200
_LONGEST_LINE = 5  # words, in a cell whose lines are values
_NAMING = re.compile("(?i)(?:full )?name|id|title")
_SERIES = 4  # so many figures in a first row may well be headers: rounds, months


class NoTableError(InputError):
    """The sheet has only a column of text, as a page of notes does."""


def text_of(cell: Cell) -> str:
    return cell if isinstance(cell, str) else cell.text


def header_words(title: str) -> list[str]:
    """The words of a header, without its brackets."""
    return words(re.sub(r"[(\[].*", "", title))


class Row(NamedTuple):
    place: str
    cells: tuple[Cell, ...]
    listed: tuple[str, ...] = ()  # for each cell of several short lines, those with commas between them

    def cell(self, column: int | None) -> Cell:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def text(self, column: int | None) -> str:
        return text_of(self.cell(column))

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


def make_row(place: str, cells: Sequence[Cell]) -> Row | InputError:
    """A row of tidy cells, or the error that one of them raises."""
    try:
        tidied = tuple(_tidy(cell) if isinstance(cell, str) else cell for cell in cells)
    except InputError as error:
        return error.at(place=place)
    if not any(isinstance(cell, str) and "\n" in cell for cell in cells):
        return Row(place, tidied)
    return Row(place, tidied, tuple(map(_listed, cells)))


def _listed(cell: Cell) -> str:
    lines = [_tidy(line) for line in cell.splitlines() if line.strip()] if isinstance(cell, str) else []
    plain = all(line.count(" ") < _LONGEST_LINE and not line.endswith(tuple(",;:.!?|")) for line in lines[:-1])
    return ", ".join(lines) if lines[1:] and plain else ""


def _tidy(cell: str) -> str:
    text = tidy(cell, "a cell")
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text  # exports guard codes so


def find_table(rows: Rows, ragged: bool = False) -> Table:
    """The table under any title and notes. Raises InputError if there is none.

    `ragged` rows end at their last filled cell, so one that is longer than the header is no mistake.
    """
    rows = iter(rows)
    head: list[Row | InputError] = []
    for row in rows:
        if head or isinstance(row, InputError) or row.filled:
            head.append(row)
        if len(head) == _SAMPLE_ROWS:
            break
    start, typed = _find_header(head)
    if ragged:
        width = max(len(row.cells) for row in head if isinstance(row, Row))
        typed = typed._replace(cells=typed.cells + ("",) * (width - len(typed.cells)))
    above = head[start - 1] if start else None
    header = Row(typed.place, _distinct_headers(typed, above if isinstance(above, Row) else None))
    body = _body(typed, chain(head[start + 1 :], rows))
    first = list(islice(body, _SAMPLE_ROWS))
    if not first:
        raise InputError("no rows under the header", place=header.place)
    table = Table(header, [row for row in first if isinstance(row, Row)], chain(first, body))
    if _is_data(header, table):
        cause = "this looks like data; add a header row above it, such as subject, predicate, object"
        raise InputError(cause, place=header.place)
    return table


def _distinct_headers(row: Row, above: Row | None) -> tuple[Cell, ...]:
    """The headers, with the group's name from the row above on those that repeat: "Father's occupation"."""
    titles = [narrow(row.text(at)) for at in range(len(row.cells))]
    # pandas numbers a repeated header.
    titles = [base if (base := re.sub(r"(?<=\D)\.\d$", "", title)) in titles else title for title in titles]
    headers: list[Cell] = []
    group = ""
    for at, title in enumerate(titles):
        group = (above and above.filled > 1 and not above.cell(0) and narrow(above.text(at))) or group
        if not (group and title and titles.count(title) > 1):
            headers.append(title if isinstance(row.cells[at], str) else row.cells[at])
        elif group[0].isdigit():
            headers.append(f"{title} ({group})")
        else:
            headers.append(f"{group}'s {title}" if sense(group.lower()) in ("person", "role") else f"{group} {title}")
    return tuple(headers)


def _find_header(head: Sequence[Row | InputError]) -> tuple[int, Row]:
    if not head:
        raise InputError("the file is empty")
    counts = [row.filled if isinstance(row, Row) else 0 for row in head]
    for position, row in enumerate(head):
        if isinstance(row, InputError):
            raise row
        below = head[position + 1] if head[position + 1 :] else None
        if isinstance(below, Row) and row.filled < below.filled and _NAMING.fullmatch(below.text(0)):
            continue  # "Prepared by, Ann Lee" above "Name, Age, City"
        indexed = len(row.cells) == 2 and not row.cells[0] and max(counts) == 2  # as pandas writes one column
        if (indexed and row.filled) or (row.filled > 1 and not _is_note(row, counts[position + 1 :])):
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
    last, apart = header, False
    for row in rows:
        if isinstance(row, Row):
            if apart and row.cells != header.cells and _heads_another(row, last):
                warnings.warn(f"{row.place}: if a second table starts here, give it a sheet of its own", stacklevel=1)
            last, apart = row if row.filled else last, not row.filled
        if isinstance(row, InputError):
            yield row
        elif any(row.cells[len(header.cells) :]):
            counts = f"{len(row.cells)} cells under {len(header.cells)} headers"
            yield InputError(f"{counts}; quote a cell that holds the delimiter", place=row.place)
        elif row.filled and row.cells != header.cells:  # joined exports repeat their header
            yield _with_lists(row, header) if row.listed else row


def _with_lists(row: Row, header: Row) -> Row:
    """The row with commas for the line breaks of an address, of numbers and under a plural. Others only wrap."""

    def parts_values(title: str, listed: str) -> bool:
        noun = title.lower().rpartition(" ")[2]
        return noun == "address" or (is_plural(noun) and sense(noun) != "text") or not re.search(r"[^\W\d]", listed)

    pairs = enumerate(zip(row.cells, row.listed, strict=True))
    return Row(row.place, tuple(it if it and parts_values(header.text(at), it) else cell for at, (cell, it) in pairs))


def _heads_another(row: Row, last: Row) -> bool:
    """Whether a row after a gap has only nouns, where the last before it had a figure."""
    nouns = all(sense(row.text(at).lower()) for at, cell in enumerate(row.cells) if cell)
    return nouns and row.filled > 1 and any(_is_figure(cell) and row.cell(at) for at, cell in enumerate(last.cells))
