"""Tables for the terminal.

>>> print(table(["item", "size"], [["torc", 2], ["amphora", 10]]))
item     size
torc        2
amphora    10
"""

from collections.abc import Iterable, Sequence
from unicodedata import combining, east_asian_width

from realize.cli.output import printable

Cell = str | float | None


def table(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> str:
    """Aligned columns: numbers to the right, text to the left. A column with nothing in it is left out."""
    columns = [
        _aligned(title, cells)
        for title, *cells in zip(header, *rows, strict=True)
        if any(cell not in (None, "") for cell in cells)
    ]
    return "\n".join("  ".join(row).rstrip() for row in zip(*columns, strict=True))


def _aligned(title: Cell, cells: Sequence[Cell]) -> list[str]:
    texts = [printable(" ".join(str("" if cell is None else cell).split())) for cell in (title, *cells)]
    width = max(map(_width, texts))
    if any(isinstance(cell, str) for cell in cells):
        return [text + " " * (width - _width(text)) for text in texts]
    return [text.rjust(width) for text in texts]


def _width(text: str) -> int:
    """The columns that `text` takes in a terminal."""
    if text.isascii():
        return len(text)
    return sum(0 if combining(char) else 1 + (east_asian_width(char) in "WF") for char in text)
