"""Lines of delimited text as rows. A quote that opens no cell is kept as typed, and never joins rows.

>>> [row.cells for row in split_rows(['Part,Size\\n', 'Pipe,"12\\n', 'Tap,4"\\n'], ",", warn=False)]
[('Part', 'Size'), ('Pipe', '"12'), ('Tap', '4"')]
"""

import csv
import re
import warnings
from collections import Counter, deque
from collections.abc import Iterable, Iterator

from ordering.errors import InputError
from ordering.limits import MAX_VALUE_LENGTH
from realize.readers.sheets.table import Row, make_row

_CAUSES = {
    "field larger": f"a cell is past the limit of {MAX_VALUE_LENGTH:,} characters, or a quote is left open",
    "unexpected end": "a quote is left open",
    "expected after": "text follows a closing quote; quote the whole cell and double the quotes inside it",
}


class _Lines:
    """Lines that are counted, and can be read again."""

    def __init__(self, lines: Iterable[str], delimiter: str) -> None:
        self._rest = iter(lines)
        self._again: deque[str] = deque()
        # The last of an odd run of quotes closes a cell, and csv allows no space after it.
        self._padding = re.compile(rf'(?<!")((?:"")*+") ++(?={re.escape(delimiter)}|$)')
        self.taken: list[str] = []  # for the row at hand
        self.number = 1  # of the first of those

    def __iter__(self) -> "_Lines":
        return self

    def __next__(self) -> str:
        line = self._again.popleft() if self._again else next(self._rest)
        self.taken.append(line)
        return self._padding.sub(r"\1", line) if '" ' in line else line

    def start_row(self) -> None:
        self.number += len(self.taken)
        self.taken = []

    def keep_one(self) -> None:
        self._again.extendleft(reversed(self.taken[1:]))
        del self.taken[1:]

    def leave_quote(self) -> None:
        """Pass over the rest of a cell that is open, so that its lines are not taken for rows."""
        quotes = sum(line.count('"') for line in self.taken)
        while quotes % 2 and (line := next(self, None)) is not None:
            quotes += line.count('"')
            self.number += len(self.taken) - 1
            del self.taken[1:]


def split_rows(text: Iterable[str], delimiter: str, warn: bool = True) -> Iterator[Row | InputError]:
    """Each row, or an error in place of one whose quotes cannot be made out."""
    lines = _Lines(text, delimiter)
    # Strict, since otherwise one stray quote swallows the rows after it without a word.
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    widths: Counter[int] = Counter()
    while True:
        lines.start_row()
        place = f"line {lines.number}"
        try:
            cells = next(reader)
            stray = len(lines.taken) > 1 and _joins_rows(cells, lines.taken, delimiter, _usual(widths))
        except StopIteration:
            return
        except csv.Error as error:
            if not (stray := _stands_alone(lines.taken, delimiter, _usual(widths))):
                yield _refusal(error, lines, place)
                continue
        if stray:
            if warn and len(lines.taken) > 1 and delimiter != "\t":  # many programs write tabs and never quote
                warnings.warn(f"{place}: a quote is left open, and is read as part of its cell", stacklevel=1)
            lines.keep_one()
            cells = _as_typed(lines.taken[0], delimiter)
        widths[len(cells)] += bool(cells)
        yield make_row(place, cells)


def _usual(widths: Counter[int]) -> int:
    return max(+widths, key=lambda width: (width > 1, widths[width], width), default=0)


def _as_typed(line: str, delimiter: str) -> list[str]:
    """The cells of one line, in which only a pair of quotes around a whole cell is quoting."""
    mark = re.escape(delimiter)
    cells = re.findall(rf' *+"((?:[^"]|"")*+)" *+{mark}|([^{mark}]*+){mark}', line.rstrip("\n") + delimiter)
    return [plain or quoted.replace('""', '"') for quoted, plain in cells]


def _joins_rows(cells: list[str], lines: list[str], delimiter: str, width: int) -> bool:
    """Whether the lines of one row are rows themselves, and the delimiters in its cell are no punctuation."""
    padded = width > 2 and lines[0].count(delimiter) == lines[0].count(f"{delimiter} ")  # as the whole file may be
    bare = re.escape(delimiter) + ("" if padded else r"(?! |(?<=\d,)\d{3}\b)")
    if not any("\n" in cell and re.search(bare, cell) for cell in cells):
        return False
    widths = [len(_as_typed(line, delimiter)) for line in lines if line.strip()]
    return widths[0] == widths[-1] == max(widths) == width and min(widths) > 1


def _stands_alone(lines: list[str], delimiter: str, width: int) -> bool:
    """Whether the first of the lines that csv refuses is a whole row, as is any that follows it."""
    first, *others = (_as_typed(line, delimiter) for line in [each for each in lines if each.strip()][:2])
    if others:
        return len(first) == len(others[0]) == (width or len(first)) > 1
    cut_short = delimiter != "\t" and first[-1].lstrip().startswith('"') and first[-1].count('"') == 1
    return not cut_short and (len(first) == width or width <= 1)


def _refusal(error: csv.Error, lines: _Lines, place: str) -> InputError:
    if "field larger" in str(error):
        lines.leave_quote()
    cause = next((ours for theirs, ours in _CAUSES.items() if theirs in str(error)), str(error))
    last = lines.number + len(lines.taken) - 1
    return InputError(cause, place=place if place == f"line {last}" else f"{place} to {last}")
