"""A sheet's rows of tidy cells, and what a cell looks like."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ordering.errors import InputError
from ordering.fields import tidy
from ordering.values import Value, read_object
from realize.facts import Cell, cell_text

SAMPLE_ROWS = 200
NAMING = re.compile(r"(?i)\b(?:name|id|title)\b")
_LONGEST_LINE = 5  # words, in a cell whose lines are values
_SHORTEST_NOTICE = 8  # words
_SHOWN = 80  # characters
_NOTICE = re.compile(r"[#*] |[©†‡]|\w{1,20}: |.*\w:$|\(\d+ rows?\b|(?i:page \d+ of \d+$)")


class Row(NamedTuple):
    place: str
    cells: tuple[Cell, ...]
    listed: tuple[str, ...] = ()  # for each cell of several short lines, those with commas between them
    typed: Sequence[Cell] = ()  # before they were tidied

    def cell(self, column: int | None) -> Cell:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def text(self, column: int | None) -> str:
        return cell_text(self.cell(column))

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")

    @property
    def first(self) -> int:
        """The column of its first filled cell."""
        return next((at for at, cell in enumerate(self.cells) if cell), 0)

    @property
    def shown(self) -> str:
        """The start of its words, for a note."""
        words = " ".join(cell_text(cell) for cell in self.cells if cell)
        return repr(words if len(words) <= _SHOWN else f"{words[:_SHOWN]}...")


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


def pair_of(cell: Cell) -> str:
    """Its two lines with a comma between them, if each is one word."""
    lines = [*filter(None, map(str.strip, cell.splitlines()))] if isinstance(cell, str) else []
    return _tidy(", ".join(lines)) if len(lines) == 2 and all(map(str.isalpha, lines)) else ""


def _listed(cell: Cell) -> str:
    """The lines of a cell with commas between them, unless they are running text that wraps."""
    lines = [text for line in cell.splitlines() if (text := _tidy(line))] if isinstance(cell, str) else []
    if len(lines) < 2 or any(line.count(" ") >= _LONGEST_LINE for line in lines):
        return ""
    if pair_of(cell):
        return ""  # a name in a narrow column, as likely as not
    sentence = lines[0][0].isupper()
    runs_on = any(
        re.search(r"[-,;:.!?|&>/]$", line) or (sentence and re.search(r" [a-z]{1,3}$", line)) for line in lines[:-1]
    )
    return "" if runs_on or (sentence and any(line[0].islower() for line in lines)) else ", ".join(lines)


def _tidy(cell: str) -> str:
    text = tidy(cell, "a cell")
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text  # exports guard codes so


def is_figure(cell: Cell, years: bool = False) -> bool:
    """Whether it is a date or a number. A year or a month may head a column, and counts only with `years`."""
    return figure_kind(cell) != "" and (years or not re.fullmatch(r"\d{4}(-\d\d)?", cell_text(cell)))


def figure_kind(cell: Cell) -> str:
    value = read_object(cell) if cell and not str(cell).startswith('"') else cell
    return value.kind if isinstance(value, Value) and value.kind in ("number", "date") else ""


def is_notice(text: str) -> bool:
    """Whether it reads as a title or a footnote, and not as a value."""
    return text.count(" ") >= _SHORTEST_NOTICE - 1 or bool(_NOTICE.match(text))
