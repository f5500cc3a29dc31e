"""A header that takes several rows, as one heading for each column.

>>> rows = [("Town", "Pupils", ""), ("", "2010", "2020"), ("Ely", "640", "710")]
>>> stacked([Row("", each) for each in rows], 0).cells
('Town', 'Pupils (2010)', 'Pupils (2020)')
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import dropwhile, pairwise
from operator import not_
from typing import NamedTuple

from ordering.fields import narrow
from ordering.quantities import read_quantity
from realize.facts import Cell, cell_text
from realize.meaning.cells import is_gap
from realize.meaning.identifiers import fold
from realize.readers.sheets.table import Row, figure_kind, is_figure

_TAG = re.compile(r"#[a-z][\w +]*")  # of the Humanitarian Exchange Language
_TALLEST = 4  # rows
_SEVERAL = 3
_LOOKED_AT = 30  # rows under the header


class Header(NamedTuple):
    cells: tuple[Cell, ...]
    first: int  # the positions of its rows
    last: int
    body: int  # that of the first row of data


def stacked(rows: Sequence[Row], at: int) -> Header:
    """The header at that position, with any names of groups above it and any subheadings or units under it."""
    first = last = at
    stub = min(row.first for row in (rows[at], *_full(rows[at:])))
    if at and _names_groups(rows[at - 1], rows[at], stub):
        first -= 1
    while last - first + 1 < _TALLEST and rows[last + 2 :] and not _are_tags(rows[last + 1]):
        below = _full(rows[last + 2 :])
        if not (_gives_units(rows[last + 1], below) or _subdivides(rows[last], rows[last + 1], below, stub)):
            break
        last += 1
    if first < last and _is_title(rows[first], rows[first + 1], stub):
        first += 1
    body = last + 1
    while rows[body + 1 :] and (_are_tags(rows[body]) or _describes(rows[body], _full(rows[body + 1 :]))):
        body += 1
    return Header(_headings(rows[first : last + 1]), first, last, body)


def _full(rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows[:_LOOKED_AT] if row.filled > 1]


def _headings(rows: Sequence[Row]) -> tuple[Cell, ...]:
    levels = [_titles(row, max(len(each.cells) for each in rows)) for row in rows]
    if len(rows) == 1:  # a workbook's years and dates keep their type
        return tuple(title if isinstance(it, str) else it for title, it in zip(levels[0], rows[0].cells, strict=True))
    for at in reversed(range(len(levels) - 1)):
        levels[at] = _spread(levels[at], levels[at + 1])
    return tuple(map(_joined, zip(*levels, strict=True)))


def _names_groups(above: Row, header: Row, stub: int) -> bool:
    """Whether the two rows have one heading between them over the rows' names, and the upper is no label and value."""
    if above.filled < 2 or any(is_figure(cell) or cell_text(cell).endswith(":") for cell in above.cells):
        return False
    return above.cell(stub) in ("", header.cell(stub)) or (not header.cell(stub) and above.filled > 2)


def _gives_units(row: Row, below: Sequence[Row]) -> bool:
    units = {at: cell_text(cell) for at, cell in enumerate(row.cells) if cell not in ("", "-")}
    return bool(units) and all(
        _is_unit(unit) and any(figure_kind(each.cell(at)) == "number" for each in below) for at, unit in units.items()
    )


def _is_unit(typed: str) -> bool:
    unit = typed.strip("()[]")
    if unit != typed:
        return not is_figure(unit, True)
    return (read_quantity(f"1 {unit}") or "  ")[1] == unit


def _subdivides(upper: Row, row: Row, below: Sequence[Row], stub: int) -> bool:
    """Whether a row is more of the header. Both its place under `upper` and its unlikeness to the data must show it."""
    added = _added(upper, row)
    columns = {at: _column(below, at) for at in added}
    if not (added and below) or any(_is_like(row.cells[at], column) for at, column in columns.items()):
        return False
    over_figures = sum(map(_holds_figures, columns.values()))
    spanned = [at for at in added if at > stub and upper.cell(at) in ("", upper.cell(at - 1))]
    if stub in added:  # where a row of data has its name
        return over_figures > 1 and (stub + 1 in spanned if upper.cell(stub) else bool(spanned))
    if not _all_named(below, stub) or (not spanned and _has_year(row)):  # an amount may look like a year
        return False
    return over_figures > 1 or bool(spanned and added[1:]) or bool(over_figures and row.cell(stub))


def _all_named(rows: Sequence[Row], stub: int) -> bool:
    """Whether each has a first cell, after any that are more of the header."""
    names = [*dropwhile(not_, (each.cell(stub) for each in rows))]
    return bool(names) and all(names)


def _has_year(row: Row) -> bool:
    return any(map(_is_year, row.cells))


def _is_year(cell: Cell) -> bool:
    return is_figure(cell, True) and not is_figure(cell)


def _added(upper: Row, row: Row) -> list[int]:
    """The columns in which a row says something other than the one above."""
    return [at for at, cell in enumerate(row.cells) if cell and fold(cell_text(cell)) != fold(upper.text(at))]


def _column(rows: Sequence[Row], at: int) -> list[Cell]:
    return [cell for row in rows if (cell := row.cell(at))]


def _are_tags(row: Row) -> bool:
    return row.filled > 1 and all(_TAG.fullmatch(cell_text(cell)) for cell in row.cells if cell)


def _describes(row: Row, below: Sequence[Row]) -> bool:
    """Whether it has other words over each of several columns of figures, as a survey's row of questions has."""
    if any(map(is_figure, row.cells)):
        return False
    columns = ((cell, _column(below, at)) for at, cell in enumerate(row.cells))
    words = [cell for cell, column in columns if cell and _holds_figures(column) and not _is_like(cell, column)]
    return len({each for each in words if not re.search(r"^\W*\d", cell_text(each))}) >= _SEVERAL


def _is_like(cell: Cell, column: Sequence[Cell]) -> bool:
    """Whether it could be one of the column's values. A year could not, over figures that are far from being years."""
    if cell in column or is_figure(cell) or is_gap(cell_text(cell)):
        return True
    return _is_year(cell) and (2 * sum(map(_is_year, column)) >= len(column) or not _holds_figures(column))


def _holds_figures(column: Sequence[Cell]) -> bool:
    return 2 * sum(is_figure(each, True) for each in column) > len(column)


def _is_title(upper: Row, lower: Row, stub: int) -> bool:
    """Whether the lower row needs no other: each has its own first heading, and none of the lower ones repeats."""
    titles = [cell_text(cell) for cell in lower.cells if cell]
    own = bool(upper.cell(stub)) and fold(lower.text(stub)) not in ("", fold(upper.text(stub)))
    return own and len(set(titles)) == len(titles) and not upper.cell(stub + 1)


def _titles(row: Row, width: int) -> list[str]:
    """Without the number that pandas gives to one that is repeated."""
    titles = [narrow(row.text(at)) for at in range(width)]
    typed = set(titles)
    return [base if (base := re.sub(r"(?<=\D)\.\d$", "", title)) in typed else title for title in titles]


def _spread(upper: list[str], lower: list[str]) -> list[str]:
    """A group's name over each of its columns. Nothing shows where the last ends, so it is no wider than another."""
    starts = [at for at, title in enumerate(upper) if title]
    widest = max((end - start for start, end in pairwise(starts) if lower[start]), default=len(upper))
    counts, spread = Counter(lower), [*upper]
    for at in range(1, len(upper)):
        within = not starts or at < starts[-1] + widest or counts[lower[at]] > 1 or not lower[0]
        if not upper[at] and lower[at] and lower[at - 1] and within:
            spread[at] = spread[at - 1]
    return spread


def _joined(levels: Sequence[str]) -> str:
    """ "Father occupation", but "Pupils (2010)" and "Height (cm)"."""
    distinct: dict[str, str] = {}
    for each in levels:
        if each not in ("", "-"):
            distinct.setdefault(fold(each) or each, each)
    parts = [*distinct.values()]
    asides = [it for at, it in enumerate(parts) if is_figure(it, True) or (at and _is_unit(it.removeprefix("in ")))]
    heading = " ".join(each for each in parts if each not in asides) or "".join(asides[:1])
    for aside in (f" ({each.strip('()[]')})" for each in asides if each != heading):
        heading = heading.removesuffix(aside) + aside
    return heading
