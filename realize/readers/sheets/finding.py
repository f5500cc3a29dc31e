"""Finding the table among a sheet's titles, remarks and empty rows. A note names each row that is left out.

>>> from realize.readers.sheets.table import make_row
>>> sheet = [[], ["Plant", "Height"], ["Orla Blue", "60"]]
>>> find_table(make_row(f"line {n}", cells) for n, cells in enumerate(sheet, 1)).header.cells
('Plant', 'Height')
"""

import re
import warnings
from collections.abc import Iterator, Sequence
from itertools import chain, dropwhile, islice, pairwise
from typing import NamedTuple

from ordering.errors import InputError
from realize.facts import cell_text
from realize.readers.sheets.header import find_header, lacks_header
from realize.readers.sheets.stacked_headers import Header, stacked
from realize.readers.sheets.table import SAMPLE_ROWS, Row, Rows, Table, is_figure, is_notice, pair_of

_RULE = re.compile(r":?[-=_]{3,}:?")
_MARK = re.compile(r"[*†‡]+|[(\[]?(?:[Nn]ote )?(?:\d\d?|[a-z])[.)\]]?")  # of a footnote


def find_table(rows: Rows, name: str = "the sheet", ragged: bool = False) -> Table:
    """Raises InputError if there is none.

    `ragged` rows end at their last filled cell, so one that is longer than the header is no mistake.
    """
    rest = (row for row in rows if not (isinstance(row, Row) and _is_rule(row)))
    head = list(islice(dropwhile(lambda row: isinstance(row, Row) and not row.filled, rest), SAMPLE_ROWS))
    sound = [row if isinstance(row, Row) else Row("", ()) for row in head]
    found = stacked(sound, find_header(head, ragged))
    _note_top(name, sound, found)
    cells, first, last, start = found
    if ragged:
        cells += ("",) * (max(len(row.cells) for row in sound) - len(cells))
    header, typed = Row(sound[first].place, cells), sound[first : last + 1]
    lined = {at for row in sound[start:] for at, each in enumerate(row.listed) if each}
    body = _body(header, typed, _without_remarks(sound[start:], chain(head[start:], rest), name), lined)
    if not (sample := list(islice(body, SAMPLE_ROWS))):
        raise InputError("no rows under the header", place=header.place)
    table = Table(header, [row for row in sample if isinstance(row, Row)], chain(sample, body))
    if first == last and lacks_header(table):
        cause = "this looks like data; add a header row above it, such as subject, predicate, object"
        raise InputError(cause, place=header.place)
    _check_not_side_by_side(table)
    return table


def _note_top(name: str, rows: Sequence[Row], header: Header) -> None:
    """Say how the rows above the data were read."""
    cells, first, last, start = header
    if above := [row for row in rows[:first] if row.filled]:
        _note(name, above[0], f"what stands above the header is left out: {', '.join(row.shown for row in above)}")
    if first < last:
        headings = ", ".join(repr(each) for each in cells if each)
        _note(name, rows[first], f"the header takes {last - first + 1} rows: {headings}")
    for row in rows[last + 1 : start]:
        _note(name, row, f"a row that describes the columns is left out: {row.shown}")


def _note(name: str, row: Row, text: str) -> None:
    warnings.warn(f"{name}: {row.place}: {text}", stacklevel=1)


def _is_rule(row: Row) -> bool:
    """Whether it is a line that is drawn across the table, as in Markdown."""
    return row.filled > 1 and all(_RULE.fullmatch(cell_text(cell)) for cell in row.cells if cell)


class _Habits(NamedTuple):
    stub: int  # the table's first column
    wordy: bool  # it holds notices in full rows too
    sectioned: bool

    def is_remark(self, row: Row, apart: bool) -> bool:
        """For a row of one or two cells, which is `apart` if it is under an empty row or another remark."""
        lead, *others = (cell_text(cell) for cell in row.cells if cell)
        opens = row.first <= self.stub
        if not others:
            return apart or (opens and (self.sectioned or (not self.wordy and is_notice(lead))))
        labelled = opens and not self.wordy and lead.endswith(":")
        return labelled or (apart and bool(_MARK.fullmatch(lead)) and " " in others[0])


def _without_remarks(head: Sequence[Row], rows: Rows, name: str) -> Rows:
    """The rows, less footnotes, the headings of sections and the like."""
    full = [row for row in head if row.filled > 1]
    width = max((row.filled for row in full), default=0)
    stub = min((row.first for row in full), default=0)
    wordy = any(is_notice(row.text(stub)) for row in full if row.filled > 2 or width == 2)
    gaps = sum(row.filled > 1 and not after.filled for row, after in pairwise(head))
    spaced = gaps > max(1, len(full) / 2)  # so that an empty row sets nothing apart
    habits, apart = _Habits(stub, wordy, _has_sections(head)), False
    for row in rows:
        if isinstance(row, Row) and 0 < row.filled < min(3, width) and habits.is_remark(row, apart):
            _note(name, row, f"a remark across the table is left out: {row.shown}")
            apart = True
        else:
            apart = isinstance(row, Row) and not row.filled and (apart or not spaced)
            yield row


def _has_sections(head: Sequence[Row]) -> bool:
    """Whether lone cells head its runs of full rows. In a sorted list they are names of which nothing is known."""
    rows = [row for row in head if row.filled]
    lone = [at for at, row in enumerate(rows) if row.filled == 1 and row.cell(0)]
    if len(lone) < 2 or lone[0] or any(after - at < 2 for at, after in pairwise((*lone, len(rows)))):
        return False
    names = [row.text(0).casefold() for row in rows]
    return names != sorted(names) and all(row.filled > 2 for at, row in enumerate(rows) if at not in lone)


def _body(header: Row, typed: Sequence[Row], rows: Rows, lined: set[int]) -> Iterator[Row | InputError]:
    """The filled rows, less the `typed` rows of the header, which joined exports repeat."""
    last, run, apart = header, 1, False  # the last full row, how many came without a gap, and whether one follows
    repeats = [row.cells for row in typed]
    for row in rows:
        if isinstance(row, InputError):
            yield row
            continue
        if row.cells in repeats:
            continue
        if apart and run > 1 and _heads_another(row, last, header):
            cause = "a second table seems to start here; give it a sheet of its own, or remove the empty row above"
            yield InputError(cause, place=row.place)
            return
        if row.filled > 1:
            last, run = row, 1 if apart else run + 1
        apart = not row.filled or (apart and row.filled == 1)
        if row.filled:
            yield _fitted(row, header, lined)


def _fitted(row: Row, header: Row, lined: set[int]) -> Row | InputError:
    """Two words on two lines are a list too in the `lined` columns, where other cells are plainly lists."""
    if any(row.cells[len(header.cells) :]):
        counts = f"{len(row.cells)} cells under {len(header.cells)} headers"
        return InputError(f"{counts}; quote a cell that holds the delimiter", place=row.place)
    if not row.listed:
        return row
    listed = (each or (pair_of(row.typed[at]) if at in lined else "") for at, each in enumerate(row.listed))
    return Row(row.place, tuple(each or cell for each, cell in zip(listed, row.cells, strict=True)))


def _heads_another(row: Row, last: Row, header: Row) -> bool:
    """Whether a row has only words, written as the header's are, where the last before it had a figure."""
    capital = cell_text(header.cells[-1])[:1].isupper()
    titles = [cell_text(cell) for cell in row.cells if cell]
    if len(titles) < 2 or not all(re.match(r"[^\W\d]{3}", each) and each[0].isupper() == capital for each in titles):
        return False
    return not any(map(is_figure, titles)) and any(
        is_figure(cell, True) and row.cell(at) for at, cell in enumerate(last.cells)
    )


def _check_not_side_by_side(table: Table) -> None:
    """An empty column parts two tables if the second opens with words, and they end at different rows."""
    header, width = table.header, len(table.header.cells)
    for gap in (at for at in range(2, width - 2) if not header.cells[at] and header.cell(at + 1)):
        if table.column(gap) or any(is_figure(cell, True) for cell in table.column(gap + 1)):
            continue
        sides = [(any(row.cells[:gap]), any(row.cells[gap:])) for row in table.sample]
        both = sides.count((True, True))
        if 1 < both < len(sides) and len(set(sides[both:])) == 1 and not all(sides[-1]):
            cause = f"a second table seems to start in column {gap + 2}; give it a sheet of its own"
            raise InputError(f"{cause}, or remove the empty column", place=header.place)
