"""A row of a wide sheet as facts. Every filled cell is the row's name, a fact, or unspoken with a reason."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import get_args

from realize.facts import Entity, Fact, FactSet, Pronoun, Unspoken
from realize.meaning.columns import Cell, Column
from realize.meaning.tables import Layout
from realize.meaning.vocabulary import Vocabulary


def facts_of(cells: Sequence[Cell], number: int, table: str, layout: Layout, vocabulary: Vocabulary) -> FactSet:
    """The fact set of a table's row, counted from 0. Each fact has its heading as its id, numbered from the second."""
    row = _Row(cells, number, layout, vocabulary)
    record = Entity(f"{table}:{number + 1}", kind="record")
    # A row that has nothing but its name, or nothing but gaps, still gets a text.
    for subject, whole in ((row.subject() or record, False), (record, False), (record, True)):
        stated = [*row.stated(subject, whole)]
        if facts := tuple(each for each in stated if isinstance(each, Fact)):
            break
    unspoken = tuple(each for each in stated if isinstance(each, Unspoken))
    return FactSet(
        row.id() or subject.id, facts, {subject.id: subject}, subject.id, unspoken=unspoken, sheet=layout.sheet
    )


def typed(cell: Cell) -> str:
    return cell if isinstance(cell, str) else cell.text


class _Row:
    def __init__(self, cells: Sequence[Cell], number: int, layout: Layout, vocabulary: Vocabulary) -> None:
        self._cells, self._number, self._layout, self._vocabulary = cells, number, layout, vocabulary

    def id(self) -> str:
        """An id column gives the document's id, if its heading is more than a count of the rows."""
        at = self._layout.id
        return self._text(at) if at is not None and self._layout.titles[at] else ""

    def subject(self) -> Entity | None:
        layout = self._layout
        if not (name := " ".join(filter(None, map(self._text, layout.name)))):
            return None
        if layout.type and name.isdecimal():
            name = f"{layout.type.capitalize()} {name}"
        short = self._text(layout.short)
        return Entity(name, name, short or None, layout.type or None, self._pronoun(), kind=layout.kind)

    def stated(self, subject: Entity, whole: bool) -> Iterator[Fact | Unspoken]:
        counts: Counter[str] = Counter()
        for column, cell in zip(self._layout.columns, self._cells, strict=False):
            if not cell or (subject.name and column.position in self._layout.name and self._text(column.position)):
                continue
            predicate = self._layout.titles[column.position] or f"column {column.position + 1}"
            for member in column.members(cell):
                counts[predicate] += 1
                fact_id = predicate if counts[predicate] == 1 else f"{predicate} #{counts[predicate]}"
                if not whole and (reason := self._set_aside(member, column, subject)):
                    yield Unspoken(fact_id, reason, subject.id)
                else:
                    value = column.value(member, self._vocabulary)
                    yield Fact(fact_id, subject.id, predicate, value, typed=member if isinstance(member, str) else "")

    def _set_aside(self, cell: Cell, column: Column, subject: Entity) -> str:
        layout, at = self._layout, column.position
        if column.is_missing(cell, self._vocabulary):
            return f"no value: {cell}"
        if at == layout.id and layout.counts_from is not None and typed(cell) == str(layout.counts_from + self._number):
            return "the row's own number"
        if at == layout.pronoun and subject.pronoun:
            return "gives the pronoun"
        return "gives the short name" if at == layout.short and subject.short else ""

    def _pronoun(self) -> Pronoun | None:
        first = self._text(self._layout.pronoun).partition("/")[0].strip().lower()
        return next((each for each in get_args(Pronoun) if each == first), None)

    def _text(self, at: int | None) -> str:
        """A cell as typed, but for underscores that stand for spaces; nothing for a gap."""
        if at is None or at >= len(self._cells):
            return ""
        cell, column = self._cells[at], self._layout.columns[at]
        if not cell or column.is_missing(cell, self._vocabulary):
            return ""
        return typed(cell).replace("_", " ") if column.spaced else typed(cell)
