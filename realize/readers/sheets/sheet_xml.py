"""What openpyxl does not tell while it streams a sheet: merged cells, hidden rows and columns, unsaved results."""

import posixpath
from typing import IO, NamedTuple
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from defusedxml.ElementTree import fromstring, iterparse
from openpyxl.utils.cell import coordinate_to_tuple, get_column_letter, range_boundaries

from ordering.errors import InputError
from realize.readers.sheets.grid import NO_RESULT, Marks

_TRUE = ("1", "true")
_LAST_COLUMN = 16_384


class Parts(NamedTuple):
    sheets: dict[str, str]  # by title, where each lies in the archive
    stale: bool  # it asks to be calculated when opened, as one does whose writer puts 0 for every result


def read_parts(archive: ZipFile) -> Parts:
    [main] = (path for (_, kind), path in _related(archive, "").items() if kind.endswith("/officeDocument"))
    book, paths = fromstring(archive.read(main)), {key: path for (key, _), path in _related(archive, main).items()}
    keys = (
        (it.get("name"), key)
        for it in book.iterfind("{*}sheets/{*}sheet")
        for name, key in it.items()
        if name.endswith("}id")
    )
    # openpyxl takes an absent attribute for true.
    stale = any(each.get("fullCalcOnLoad") in _TRUE for each in book.iterfind("{*}calcPr"))
    return Parts({title: paths[key] for title, key in keys if key in paths}, stale)


def _related(archive: ZipFile, part: str) -> dict[tuple[str, str], str]:
    """The paths of the parts that one refers to, by the id and the type of each relationship."""
    folder, name = posixpath.split(part)
    listed = fromstring(archive.read(posixpath.join(folder, "_rels", f"{name}.rels")))
    return {
        (it.get("Id"), it.get("Type")): posixpath.normpath(posixpath.join(folder, it.get("Target"))).lstrip("/")
        for it in listed
    }


def read_marks(source: IO[bytes], stale: bool, show_hidden: bool) -> Marks:
    """The marks of one sheet. A formula that is to be read and has no result is refused."""
    marks, number = Marks({}, set(), set()), 0
    for _, element in iterparse(source):
        tag = element.tag.rpartition("}")[2]
        if tag == "row":
            number = int(float(element.get("r", number + 1)))
            if _is_hidden(element, "ht") and not show_hidden:
                marks.hidden_rows.add(number)
            else:
                _check_formulas(element, number, marks.hidden_columns, stale)
            element.clear()
        elif tag == "col" and _is_hidden(element, "width") and not show_hidden:
            marks.hidden_columns.update(range(int(element.get("min")) - 1, min(int(element.get("max")), _LAST_COLUMN)))
        elif tag == "mergeCell":
            column, first, _, last = range_boundaries(element.get("ref"))
            if column and first:
                marks.merged.setdefault(first, []).append((column - 1, last))
    return marks


def _is_hidden(element: Element, size: str) -> bool:
    return element.get("hidden") in _TRUE or float(element.get(size, 1)) == 0


def _check_formulas(row: Element, number: int, hidden_columns: set[int], stale: bool) -> None:
    namespace, column = row.tag.removesuffix("row"), 0
    for cell in row:
        column = coordinate_to_tuple(cell.get("r"))[1] if cell.get("r") else column + 1
        if cell.find(f"{namespace}f") is None or column - 1 in hidden_columns:
            continue
        result = cell.findtext(f"{namespace}v")
        if (not result and cell.get("t") not in ("str", "inlineStr")) or (stale and result == "0"):
            raise InputError(NO_RESULT, place=f"cell {get_column_letter(column)}{number}")
