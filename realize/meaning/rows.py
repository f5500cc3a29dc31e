"""Rows of a wide sheet as facts. Every filled cell is the row's name, a fact, or unspoken with a reason."""

from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import get_args

from realize.facts import Cell, Entity, Fact, FactSet, Inner, Position, Pronoun, Several, SheetRow, Unspoken, cell_text
from realize.meaning.cells import without_markup
from realize.meaning.columns import Column, read_cell
from realize.meaning.formats import restyled
from realize.meaning.respelling import label_of
from realize.meaning.tables import Layout
from realize.meaning.vocabulary import Vocabulary


def facts_of(rows: Sequence[SheetRow], layout: Layout, vocabulary: Vocabulary) -> FactSet:
    """The fact set of a row, or of a group of them. Each fact has its heading as its id, numbered from the second."""
    cells = [_Cells(row, layout, vocabulary) for row in rows]
    record = Entity(f"{layout.table}:{rows[0].number + 1}", type=layout.sheet.description.rows.type, kind="record")
    named = next(filter(None, (each.subject() for each in cells)), record)
    # A row that has nothing but its name, or nothing but gaps, still gets a text.
    for subject, whole in ((named, False), (record, False), (record, True)):
        stated, given, positions = _stated(cells, subject, whole)
        if facts := tuple([each for each in stated if isinstance(each, Fact)]):
            break
    return FactSet(
        cells[0].id() or subject.id,
        facts,
        {subject.id: subject},
        subject.id,
        unspoken=tuple([each for each in stated if isinstance(each, Unspoken)]),
        sheet=layout.sheet,
        rows=tuple(row._replace(facts=ids) for row, ids in zip(rows, given, strict=True)) if rows[1:] else tuple(rows),
        positions=positions,
    )


def _stated(
    rows: Sequence["_Cells"], subject: Entity, whole: bool
) -> tuple[list[Fact | Unspoken], list[frozenset[str]], dict[str, Position]]:
    """What the rows state, in the order of the columns, and the ids that each gives. What they share is stated once."""
    stated: list[tuple[int, Fact | Unspoken]] = []
    given = []
    counts: dict[str, int] = {}
    earlier: dict[object, str] = {}
    positions = {}
    for row in rows:
        ids: dict[object, str] = {}
        for column, predicate, cell, position in row.values(subject):
            key = (column.position, cell, position, column.spec.beside and row.beside(column))
            if not (fact_id := earlier.get(key)):
                count = counts[predicate] = counts.get(predicate, 0) + 1
                fact_id = predicate if count == 1 else f"{predicate} #{count}"
                stated.append((column.position, row.state(fact_id, predicate, cell, column, subject, whole)))
            ids[key] = fact_id
            if position:
                positions[fact_id] = position
        earlier |= ids
        given.append(frozenset(ids.values()))
    return [each for _, each in sorted(stated, key=itemgetter(0))], given, positions


class _Cells:
    """One row, read by its table's layout."""

    def __init__(self, row: SheetRow, layout: Layout, vocabulary: Vocabulary) -> None:
        self._cells, self._number, self._layout, self._vocabulary = row.cells, row.number, layout, vocabulary

    def id(self) -> str:
        """An id column gives the document's id, if its heading is more than a count of the rows."""
        at = self._layout.id
        return cell_text(self._cells[at]) if at is not None and self._layout.titles[at] and self._text(at) else ""

    def subject(self) -> Entity | None:
        layout, rows = self._layout, self._layout.sheet.description.rows
        if not (name := self._name()):
            return None
        if layout.type and name.isdecimal() and rows.name is None:
            name = f"{layout.type.capitalize()} {name}"
        short, pronoun = self._text(layout.short) or self._surname(), self._pronoun() or rows.pronoun
        titled = any(isinstance(at, int) and layout.columns[at].heading.purpose == "title" for at in layout.name)
        whole = titled and rows.name is None  # a title takes no article, and is one thing however it ends
        article = False if whole and rows.article is None else rows.article
        entity = Entity(name, name, short or None, layout.type or None, pronoun, kind=layout.kind, article=article)
        return entity._replace(plural=False) if whole else entity

    def values(self, subject: Entity) -> Iterator[tuple[Column, str, Cell, Position]]:
        """Each value with its column, its predicate and its position in a list, but for the name."""
        layout = self._layout
        for column, title, cell in zip(layout.columns, layout.titles, self._cells, strict=False):
            at = column.position
            naming = title in layout.sheet.named_by and at in layout.name and (text := self._text(at))
            if cell and not isinstance(cell, Inner) and not (naming and text in (subject.name or "")):
                members = column.members(cell)
                positions = cell.positions if isinstance(cell, Several) and len(members) == len(cell.members) else ()
                for k, member in enumerate(members):
                    yield column, title or f"column {at + 1}", member, positions[k] if positions else ()

    def beside(self, column: Column) -> tuple[Cell, ...]:
        """The cells that a column's wording goes with: the 3 of "3 eggs" is not that of "3 cups of flour"."""
        cells, shared = zip(self._layout.titles, self._cells, strict=False), self._layout.sheet.shared
        return tuple(cell for title, cell in cells if title in column.spec.beside and title not in shared)

    def state(
        self, fact_id: str, predicate: str, cell: Cell, column: Column, subject: Entity, whole: bool
    ) -> Fact | Unspoken:
        value = read_cell(column, cell, self._vocabulary)
        reason = f"no value: {cell_text(cell)}" if value is None else self._set_aside(cell, column, subject)
        if reason and not whole:
            return Unspoken(fact_id, reason, subject.id)
        value = column.value(cell, self._vocabulary) if value is None else value
        return Fact(fact_id, subject.id, predicate, value, (), cell if isinstance(cell, str) else "")

    def _set_aside(self, cell: Cell, column: Column, subject: Entity) -> str:
        layout, at = self._layout, column.position
        if layout.titles[at] in layout.sheet.description.columns:
            return ""
        if (
            at == layout.id
            and layout.counts_from is not None
            and cell_text(cell) == str(layout.counts_from + self._number)
        ):
            return "the row's own number"
        if at == layout.pronoun and self._pronoun():
            return "gives the pronoun"
        return "gives the short name" if at == layout.short and subject.short else ""

    def _name(self) -> str:
        """A name with words of its own needs all its cells; a person may lack a middle name."""
        parts = [part if isinstance(part, str) else self._text(part) for part in self._layout.name]
        worded = any(isinstance(part, str) and part.strip() for part in self._layout.name)
        return "" if worded and not all(parts) else " ".join("".join(parts).split())

    def _surname(self) -> str:
        at = self._layout.name[0]
        if not isinstance(at, int) or "surname-first" not in self._layout.columns[at].spec.formats:
            return ""
        surname, comma, _ = cell_text(self._cells[at]).partition(", ")
        return restyled(surname, self._layout.columns[at].spec.formats) if comma else ""

    def _pronoun(self) -> Pronoun | None:
        if self._layout.pronoun is None:
            return None
        first = self._text(self._layout.pronoun).partition("/")[0].strip().lower()
        return next((each for each in get_args(Pronoun) if each == first), None)

    def _text(self, at: int | None) -> str:
        """A cell as typed or as its description asks, with spaces for a name's underscores; nothing for a gap."""
        if at is None or at >= len(self._cells):
            return ""
        column = self._layout.columns[at]
        cell = column.cleaned(self._cells[at])
        if not cell or column.is_missing(cell, self._vocabulary):
            return ""
        text = without_markup(cell_text(cell).replace("_", " ") if column.spaced else cell_text(cell))
        return label_of(cell_text(cell), column.spec) or restyled(text, column.spec.formats)
