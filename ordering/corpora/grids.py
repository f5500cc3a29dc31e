"""Entity grids: a row is an entity, a column a sentence, and a cell S, O, X or -.

>>> document = read_grid(["QUAKE X S", "CITY  S -"], "news")
>>> [item.cf for item in document.items]
[('CITY', 'QUAKE'), ('QUAKE',)]
"""

from collections.abc import Iterable
from statistics import mode

from ordering.corpora.faults import EmptyDocumentError
from ordering.corpora.settings import DEFAULTS, Settings
from ordering.corpora.utterances import Annotated, Utterance, assemble
from ordering.discourse import Document, Mention, Role
from ordering.errors import InputError

ROLES: dict[str, Role | None] = {"S": "subject", "O": "object", "X": "other", "-": None}


def read_grid(lines: Iterable[str], document_id: str, settings: Settings = DEFAULTS) -> Document:
    """One grid. It has no word order, so an entity's row stands in for its position."""
    rows = {number: _row(line, number) for number, line in enumerate(lines, 1) if line.strip()}
    if not rows:
        raise EmptyDocumentError("the grid is empty")
    width = mode(len(roles) for _, roles in rows.values())
    columns: list[list[Annotated]] = [[] for _ in range(width)]
    for number, (entity, roles) in rows.items():
        if len(roles) != width:
            cause = f"{entity!r} has {len(roles)} cells, and other rows have {width}"
            raise InputError(cause, place=f"line {number}")
        for column, role in zip(columns, roles, strict=True):
            if role:
                column.append(Annotated(Mention(entity, role, text=entity)))
    return assemble(document_id, [Utterance(column) for column in columns], settings)


def _row(line: str, number: int) -> tuple[str, list[Role | None]]:
    """The entity's name, which runs up to the first cell, and its role in each sentence."""
    fields = line.removeprefix("\ufeff").split()
    start = next((i for i in range(1, len(fields)) if fields[i].upper() in ROLES), None)
    if start is None:
        cause = "expected an entity, then S, O, X or - for each sentence, with spaces between"
        raise InputError(cause, place=f"line {number}")
    if wrong := next((cell for cell in fields[start:] if cell.upper() not in ROLES), None):
        raise InputError(f"the cell {wrong!r} is not S, O, X or -", place=f"line {number}")
    return " ".join(fields[:start]), [ROLES[cell.upper()] for cell in fields[start:]]
