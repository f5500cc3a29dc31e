"""Finding the header and the body among a sheet's rows.

>>> sheet = [["Stock list"], [], ["Plant", "Height"], ["Orla Blue", "60"]]
>>> find_table(make_row(f"line {n}", cells) for n, cells in enumerate(sheet, 1)).header.cells
('Plant', 'Height')
"""

import re
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, dropwhile, islice
from typing import NamedTuple

from ordering.errors import InputError
from ordering.fields import narrow, tidy
from ordering.quantities import read_quantity
from ordering.values import Value, read_object

Cell = str | Value  # a workbook has already told its numbers, dates and booleans

SAMPLE_ROWS = 200
_LONGEST_LINE = 5  # words, in a cell whose lines are values
_NAME_HEADER = re.compile("(?i)(?:full )?name|id|title")
NAMING = re.compile(r"(?i)\b(?:name|id|title)\b")
_SHORTEST_NOTICE = 8  # words
_SERIES = 4  # so many figures in a first row may well be headers: rounds, months


class NoTableError(InputError):
    """The sheet has only a column of text, as a page of notes does."""


def text_of(cell: Cell) -> str:
    return cell if isinstance(cell, str) else cell.text


class Row(NamedTuple):
    place: str
    cells: tuple[Cell, ...]
    listed: tuple[str, ...] = ()  # for each cell of several short lines, those with commas between them
    typed: Sequence[Cell] = ()  # before they were tidied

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
        return Row(place, tidied, (), cells)
    return Row(place, tidied, tuple(map(_listed, cells)), cells)


def _listed(cell: Cell) -> str:
    """The lines of a cell with commas between them, unless they are running text that wraps."""
    lines = [text for line in cell.splitlines() if (text := _tidy(line))] if isinstance(cell, str) else []
    if len(lines) < 2 or any(line.count(" ") >= _LONGEST_LINE for line in lines):
        return ""
    if len(lines) == 2 and all(map(str.isalpha, lines)):
        return ""  # a name in a narrow column, as likely as not
    sentence = lines[0][0].isupper()
    runs_on = any(
        re.search(r"[-,;:.!?|&>/]$", line) or (sentence and re.search(r" [a-z]{1,3}$", line)) for line in lines[:-1]
    )
    return "" if runs_on or (sentence and any(line[0].islower() for line in lines)) else ", ".join(lines)


def _tidy(cell: str) -> str:
    text = tidy(cell, "a cell")
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text  # exports guard codes so


def find_table(rows: Rows, ragged: bool = False) -> Table:
    """The table under any title and notes. Raises InputError if there is none.

    `ragged` rows end at their last filled cell, so one that is longer than the header is no mistake.
    """
    rows = iter(rows)
    head = list(islice(dropwhile(lambda row: isinstance(row, Row) and not row.filled, rows), SAMPLE_ROWS))
    start, typed = _find_header(head) or _lone_header(head, ragged)
    typed = _widened(typed, head) if ragged else typed
    above = head[start - 1] if start else None
    header = Row(typed.place, _distinct_headers(typed, above if isinstance(above, Row) else None))
    body = _body(typed, _without_notices(head[start + 1 :], rows))
    first = list(islice(body, SAMPLE_ROWS))
    if with_units := _with_units(header, first):
        header, first = with_units, first[1:]
    if not first:
        raise InputError("no rows under the header", place=header.place)
    table = Table(header, [row for row in first if isinstance(row, Row)], chain(first, body))
    if _is_data(header, table):
        cause = "this looks like data; add a header row above it, such as subject, predicate, object"
        raise InputError(cause, place=header.place)
    return table


def _widened(header: Row, head: Sequence[Row | InputError]) -> Row:
    width = max(len(row.cells) for row in head if isinstance(row, Row))
    return header._replace(cells=header.cells + ("",) * (width - len(header.cells)))


def _distinct_headers(row: Row, above: Row | None) -> tuple[Cell, ...]:
    """The headers, with the group's name from the row above on those that repeat: "Father occupation"."""
    titles = [narrow(row.text(at)) for at in range(len(row.cells))]
    # pandas numbers a repeated header.
    typed = set(titles)
    titles = [base if (base := re.sub(r"(?<=\D)\.\d$", "", title)) in typed else title for title in titles]
    counts = Counter(titles)
    above = above if above and above.filled > 1 and not above.cell(0) else None
    headers: list[Cell] = []
    group = ""
    for at, title in enumerate(titles):
        group = (above and narrow(above.text(at))) or group
        if not (group and title and counts[title] > 1):
            headers.append(title if isinstance(row.cells[at], str) else row.cells[at])
        else:
            headers.append(f"{title} ({group})" if group[0].isdigit() else f"{group} {title}")
    return tuple(headers)


def _with_units(header: Row, body: Sequence[Row | InputError]) -> Row | None:
    """The header with the units that the row under it gives for its columns of numbers, if it does."""
    rows = [row for row in body if isinstance(row, Row)]
    if len(rows) < 2 or rows[0] is not body[0]:
        return None
    units = {at: text_of(cell) for at, cell in enumerate(rows[0].cells) if cell not in ("", "-")}
    titles = list(header.cells)
    for at, typed in units.items():
        unit = typed.strip("()[]")
        is_unit = (unit != typed and not is_figure(unit, True)) or (read_quantity(f"1 {unit}") or "  ")[1] == unit
        if not is_unit or not any(_figure_kind(row.cell(at)) == "number" for row in rows[1:]):
            return None
        titles[at] = f"{header.text(at).removesuffix(f' ({unit})')} ({unit})"
    return Row(header.place, tuple(titles)) if units else None


def _find_header(head: Sequence[Row | InputError]) -> tuple[int, Row] | None:
    """The first row of several cells that is no note, with its position."""
    rows = [row if isinstance(row, Row) else Row("", ()) for row in head]
    for position, row in enumerate(head):
        if isinstance(row, InputError):
            raise row
        indexed = len(row.cells) == 2 and row.filled and not row.cells[0]  # as pandas writes one column
        if (row.filled > 1 or indexed) and not _is_note(row, rows[position + 1 :]):
            return None if position == 1 and _is_stray(row, rows[2:]) else (position, row)
    return None


def _is_stray(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row of several cells lies in a single column, as `Venn, Ada` does without its quotes."""
    return 2 * sum(len(each.cells) == 1 for each in below) > len(below) and not NAMING.search(row.text(0))


def _lone_header(head: Sequence[Row | InputError], in_workbook: bool) -> tuple[int, Row]:
    """The header of a single column, unless that is a page of notes."""
    rows = [row for row in head if isinstance(row, Row) and row.filled]
    if not rows:
        raise InputError("the file is empty")
    lines = [" ".join(map(text_of, row.cells)).strip() for row in rows]
    notes = any(map(_is_notice, lines)) or len(rows) < 3 if in_workbook else _is_notice(lines[0])
    if notes or len({row.cells.index(next(filter(None, row.cells))) for row in rows}) > 1:
        raise NoTableError("no header; separate cells by commas, semicolons or tabs")
    return 0, rows[0]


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
        return marked or set_apart or (row.filled <= widest / 2 and row.text(0).lower() not in ("name", "id"))
    return row.filled == 1 or (set_apart and marked and row.filled == widest == 2)


def _width(rows: Sequence[Row]) -> int:
    """The most cells that a row fills. One row that is longer than all others counts for nothing."""
    lengths = sorted(len(row.cells) for row in rows if row.filled) or [0]
    return min(max(row.filled for row in rows), lengths[-2:][0])


def is_figure(cell: Cell, years: bool = False) -> bool:
    """Whether it is a date or a number. A year or a month may head a column, and counts only with `years`."""
    return _figure_kind(cell) != "" and (years or not re.fullmatch(r"\d{4}(-\d\d)?", text_of(cell)))


def _figure_kind(cell: Cell) -> str:
    value = read_object(cell) if cell and not str(cell).startswith('"') else cell
    return value.kind if isinstance(value, Value) and value.kind in ("number", "date") else ""


def _is_data(header: Row, table: Table) -> bool:
    """Whether the first row is like those under it: its cells recur, or it has a stray figure."""
    if any(NAMING.search(text_of(cell)) for cell in header.cells):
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
    kind = _figure_kind(column[0]) if column else ""
    return kind not in ("", _figure_kind(cell)) and all(_figure_kind(each) == kind for each in column)


def _is_notice(text: str) -> bool:
    return text.count(" ") >= _SHORTEST_NOTICE - 1 or bool(re.match(r"[#*] |\w{1,20}: ", text))


def _without_notices(head: Sequence[Row | InputError], rest: Rows) -> Iterator[Row | InputError]:
    """The rows, less a remark that stands alone in a first column which holds no such text otherwise."""
    full = [row for row in head if isinstance(row, Row) and row.filled > 1]
    wordy = not full or any(_is_notice(row.text(0)) for row in full)
    for row in chain(head, rest):
        if isinstance(row, Row) and not wordy and row.filled == 1 and _is_notice(row.text(0)):
            warnings.warn(f"{row.place}: a remark across the table is left out", stacklevel=1)
        else:
            yield row


def _body(header: Row, rows: Rows) -> Iterator[Row | InputError]:
    last, run, apart = header, 1, False  # the last full row, how many came without a gap, and whether one follows
    for row in rows:
        if isinstance(row, InputError):
            yield row
            continue
        if row.cells == header.cells:  # joined exports repeat their header
            continue
        if apart and run > 1 and _heads_another(row, last, header):
            cause = "a second table seems to start here; give it a sheet of its own, or remove the empty row above"
            yield InputError(cause, place=row.place)
            return
        if row.filled > 1:
            last, run = row, 1 if apart else run + 1
        apart = not row.filled or (apart and row.filled == 1)
        if row.filled:
            yield _fitted(row, header)


def _fitted(row: Row, header: Row) -> Row | InputError:
    if any(row.cells[len(header.cells) :]):
        counts = f"{len(row.cells)} cells under {len(header.cells)} headers"
        return InputError(f"{counts}; quote a cell that holds the delimiter", place=row.place)
    if not row.listed:
        return row
    return Row(row.place, tuple(listed or cell for listed, cell in zip(row.listed, row.cells, strict=True)))


def _heads_another(row: Row, last: Row, header: Row) -> bool:
    """Whether a row has only words, written as the header's are, where the last before it had a figure."""
    capital = text_of(header.cells[-1])[:1].isupper()
    titles = [text_of(cell) for cell in row.cells if cell]
    if len(titles) < 2 or not all(re.match(r"[^\W\d]{3}", each) and each[0].isupper() == capital for each in titles):
        return False
    return not any(map(is_figure, titles)) and any(
        is_figure(cell, True) and row.cell(at) for at, cell in enumerate(last.cells)
    )
