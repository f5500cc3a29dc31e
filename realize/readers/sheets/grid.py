"""What all workbooks have in common: sheets to choose among, and cells that are formatted, merged or hidden."""

import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import IO, NamedTuple

from ordering.errors import InputError, suggestion
from ordering.limits import check_file_size
from realize.facts import Cell
from realize.readers.sheets.number_formats import read_formatted
from realize.readers.sheets.table import Rows, make_row

NO_RESULT = "a formula has no saved result; recalculate the workbook in a spreadsheet program and save it"
SHOWS_NOTHING = ";;;"  # the number format with which people hide a single cell

Formatted = tuple[object, str]  # a cell's content and its number format


class Marks(NamedTuple):
    """Rows count from 1 and columns from 0."""

    merged: dict[int, list[tuple[int, int]]]  # by first row: the column and last row of each merged cell
    hidden_rows: set[int]
    hidden_columns: set[int]


class Page(NamedTuple):
    """A sheet, which is not read until it is asked for."""

    title: str
    visible: bool
    has_cells: Callable[[], bool]
    rows: Rows


@contextmanager
def reported(format: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # the libraries let through whatever their parsers raise
        raise InputError(f"not an {format} workbook, or a damaged or encrypted one ({error})") from None


def unpacked(stream: IO[bytes]) -> zipfile.ZipFile:
    """The archive, unless its parts are too large."""
    archive = zipfile.ZipFile(stream)
    check_file_size(sum(part.file_size for part in archive.infolist()))
    return archive


def chosen(pages: Sequence[Page], only: str | None) -> dict[str, Rows]:
    """The rows of each visible sheet that is not empty, by title; or of the one sheet called `only`."""
    if only is not None:
        if named := {each.title: each.rows for each in pages if each.title.casefold() == only.casefold()}:
            return named
        raise InputError(f"no sheet {only!r}{suggestion(only, [each.title for each in pages])}")
    for page in pages:
        if not page.visible:
            warnings.warn(f"sheet {page.title!r} is hidden and left out; --sheet reads it", stacklevel=1)
    if visible := {each.title: each.rows for each in pages if each.visible and each.has_cells()}:
        return visible
    raise InputError("the workbook is empty")


def shown_rows(title: str, rows: Iterable[tuple[int, Sequence[Formatted]]], marks: Marks, hidden: bool) -> Rows:
    """The numbered rows as a spreadsheet program shows them; with `hidden`, also what it does not show."""
    noted: set[str] = set()

    def note(what: str) -> None:
        if what not in noted:
            noted.add(what)
            warnings.warn(f"sheet {title!r}: hidden {what} are left out; --hidden reads them", stacklevel=1)

    unshown = set() if hidden else marks.hidden_columns
    above: dict[int, tuple[int, Cell]] = {}  # by column: the last row of a merged cell, and its content
    for number, row in rows:
        cells = [read_formatted(*each) for each in row]
        if not hidden and _blank_unshown(cells, row):
            note("cells")
        for column, last in marks.merged.get(number, ()):
            above[column] = last, cells[column] if column < len(cells) else ""
        _fill_merged(cells, number, above)
        if any(cells[at] for at in range(len(cells)) if at in unshown):
            note("columns")
        if hidden or number not in marks.hidden_rows:
            yield make_row(f"row {number}", [cell for at, cell in enumerate(cells) if at not in unshown])
        elif any(cells):
            note("rows")


def _blank_unshown(cells: list[Cell], row: Sequence[Formatted]) -> bool:
    """Empty the cells whose format shows nothing, and tell whether there were any."""
    unshown = [at for at, (_, number_format) in enumerate(row) if cells[at] and number_format == SHOWS_NOTHING]
    for at in unshown:
        cells[at] = ""
    return bool(unshown)


def _fill_merged(cells: list[Cell], number: int, above: dict[int, tuple[int, Cell]]) -> None:
    for column, (last, content) in above.items():
        if number <= last:
            cells += [""] * (column + 1 - len(cells))
            cells[column] = content
