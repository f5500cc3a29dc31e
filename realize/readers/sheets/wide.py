"""Wide sheets: a row is an entity and a text, a column a predicate."""

import re
import warnings
from collections import Counter
from collections.abc import Iterator

from ordering.errors import InputError
from ordering.values import Value, read_literal
from realize.facts import Entity, Fact, FactSet, Unspoken
from realize.languages.english.words.morphology import split_head
from realize.languages.english.words.senses import kind_of_noun, sense
from realize.readers.options import Reading
from realize.readers.sheets.cells import (
    is_placeholder,
    read_cell,
    read_code,
    read_day_number,
    read_mark,
    read_short_count,
    split_cell,
)
from realize.readers.sheets.layout import Column, Layout, find_layout
from realize.readers.sheets.lists import split_commas
from realize.readers.sheets.table import Cell, Row, Table
from realize.readers.sources import as_pronoun

_SUM = re.compile(r"(?i)(?:(?:grand |sub[- ]?)?totals?|sum|average|mean|median):?")
_POSTS = ("job", "position", "post", "role", "vacancy")


def read_wide(table: Table, reading: Reading) -> Iterator[FactSet | InputError]:
    """A fact set for each row, with the row's entity as its topic."""
    layout = find_layout(table, reading)
    for row in table.body:
        if each := row if isinstance(row, InputError) else _read_row(row, layout):
            yield each


def _read_row(row: Row, layout: Layout) -> FactSet | InputError | None:
    name = " ".join(filter(None, map(row.text, layout.name)))
    if name and layout.prefix and not name.startswith(layout.prefix):
        name = f"{layout.prefix} {name}"
    if _is_total(name, row, layout):
        warnings.warn(f"{row.place}: the row {name!r} is taken for a sum and left out", stacklevel=1)
        return None
    try:
        return _fact_set(_subject(name, row, layout), row, layout)
    except InputError as error:
        return error.at(place=row.place)


def _is_total(name: str, row: Row, layout: Layout) -> bool:
    if not _SUM.fullmatch(name):
        return False
    cells = (read_cell(cell) for column in layout.columns if (cell := row.cell(column.position)))
    return all(isinstance(cell, Value) and cell.kind == "number" for cell in cells)


def _subject(name: str, row: Row, layout: Layout) -> Entity:
    if not name:
        raise InputError("the name is empty; fill it in, or choose another column with --name-column")
    pronoun = row.text(layout.pronoun)
    if layout.type in _POSTS and sense(split_head(name.lower())[1]) in ("person", "role"):
        return Entity(name, f"the {name} position", type="position", kind="thing")  # not the one who holds it
    return Entity(
        name,
        _as_typed(name),
        row.text(layout.short) or None,
        layout.type,
        as_pronoun(pronoun) if pronoun and not is_placeholder(pronoun) else None,
        kind="" if layout.type and kind_of_noun(layout.type) else layout.kind,
    )


def _as_typed(cell: str) -> str | None:
    """The name, where naming an entity after this id would drop a bracket that a person typed."""
    return cell if " (" in cell else None


def _fact_set(subject: Entity, row: Row, layout: Layout) -> FactSet:
    """The row's facts, each with its header as its id, numbered from the second on."""
    facts, unspoken, entities = [], [], {subject.id: subject}
    counts: Counter[str] = Counter()
    for column in layout.columns:
        if not (whole := row.cell(column.position)):
            continue
        title = column.predicate or f"column {column.position + 1}"
        for cell in _values(whole, column):
            counts[title] += 1
            fact_id = title if counts[title] == 1 else f"{title} #{counts[title]}"
            if not column.predicate or (is_placeholder(cell) and not (column.lacks and cell in ("none", "None"))):
                reason = f"no value: {cell}" if column.predicate else "its column has no header"
                unspoken.append(Unspoken(fact_id, reason, subject.id))
                continue
            obj = _object(cell, column)
            if obj == subject.id and not subject.type:  # a book that is called after its subject
                obj = Value("text", subject.id)
            elif obj == subject.id:  # a namesake, such as Luxembourg's capital
                obj = f"{subject.id} ({title})"
                entities[obj] = Entity(obj, subject.id)
            elif isinstance(obj, str) and _as_typed(obj):
                entities[obj] = Entity(obj, obj)
            elif isinstance(obj, str) and column.common:
                entities[obj] = Entity(obj, common=True)
            facts.append(Fact(fact_id, subject.id, column.predicate, obj))
    if not facts:
        raise InputError(f"nothing is said of {subject.id!r}")
    return FactSet(
        row.text(layout.id) or subject.id, tuple(facts), entities, subject.id, unspoken=tuple(unspoken), row=True
    )


def _values(cell: Cell, column: Column) -> list[Cell]:
    if column.prose:
        return [cell]
    return split_commas(cell) if column.commas and split_cell(cell) == [cell] else split_cell(cell)


def _object(cell: Cell, column: Column) -> str | Value:
    if column.prose and isinstance(cell, str):
        return read_literal(cell, "", column.notation)
    if column.marks and (mark := read_mark(cell)):
        return mark
    by_heading = (read(cell, column.predicate) for read in (read_day_number, read_code, read_short_count))
    return next(filter(None, by_heading), None) or read_cell(cell, column.notation)
