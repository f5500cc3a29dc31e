"""Tables for the terminal.

>>> print(table(["item", "size"], [["torc", 2], ["amphora", 10]]))
item     size
torc        2
amphora    10
"""

from collections.abc import Iterable, Sequence
from textwrap import fill
from unicodedata import combining, east_asian_width

from ordering.centering import Step
from ordering.discourse import Item
from realize.report.markup import printable

Cell = str | float | None

TEXT_WIDTH = 100


def table(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> str:
    """Aligned columns: numbers to the right, text to the left. A column with nothing in it is left out."""
    columns = [
        _aligned(title, cells)
        for title, *cells in zip(header, *rows, strict=True)
        if any(cell not in (None, "") for cell in cells)
    ]
    return "\n".join("  ".join(row).rstrip() for row in zip(*columns, strict=True))


def centering_table(steps: Sequence[Step]) -> str:
    """A row an item, with its sentence under it where it has one."""
    header, *rows = table(
        ["id", "transition", "CB", "violates", "CF", "fact"],
        [
            [step.item.id, step.transition, step.cb, ", ".join(step.violations).lower(), *_content(step.item)]
            for step in steps
        ],
    ).split("\n")
    lines = [header]
    for row, step in zip(rows, steps, strict=True):
        lines.append(row)
        if step.item.text:
            lines.append(fill(step.item.text, TEXT_WIDTH, initial_indent="  > ", subsequent_indent="  > "))
    return "\n".join(lines)


def _content(item: Item) -> tuple[str, str]:
    """An item's CF list or else its fact, which shows the list too."""
    if item.statement is None:
        return ", ".join(item.cf), ""
    object_ = item.statement.object
    value = object_ if isinstance(object_, str) else f"{object_.text} {object_.unit}"
    return "", f"{item.statement.subject} | {item.statement.predicate} | {value}"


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
