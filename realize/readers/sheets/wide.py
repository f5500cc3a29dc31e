"""Wide sheets: a row is a text, and a column a predicate."""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar, cast

from ordering.errors import InputError
from realize.facts import Cell, FactSet, Sample, SheetRow, cell_text
from realize.meaning.claims import Interpreter
from realize.meaning.rows import facts_of
from realize.meaning.tables import Layout
from realize.meaning.vocabulary import Vocabulary
from realize.readers.dictionaries import columns_of
from realize.readers.options import Reading
from realize.readers.sheets.grouping import whole_groups
from realize.readers.sheets.sums import Sums, is_sum_label
from realize.readers.sheets.table import Row, Table

_Read = TypeVar("_Read", bound=Row | InputError)


def read_wide(table: Table, name: str, reading: Reading, interpreter: Interpreter) -> Iterator[FactSet | InputError]:
    """A fact set for each row, or for each group of them where a lexicon asks for that."""
    vocabulary, titles = interpreter.vocabulary, tuple(map(table.header.text, range(len(table.header.cells))))
    summed = table.sample[1:] and vocabulary.cue(table.sample[-1].text(0)) == "sum"
    filled = [at for at, title in enumerate(titles) if interpreter.senses.spec(title).fill]
    rows = [row.cells for row in _filled_down(table.sample[: -1 if summed else None], filled)]
    declared = columns_of(reading.dictionary, name, titles)
    try:
        layout = interpreter.layout(Sample(name, titles, rows, reading.notation, reading.name_column, declared))
    except InputError as error:
        raise error.at(place=table.header.place) from None
    read = _groups if layout.sheet.description.rows.group else _rows
    return read(_filled_down(table.body, filled), layout, vocabulary)


def _filled_down(rows: Iterable[_Read], columns: Sequence[int]) -> Iterator[_Read]:
    above: dict[int, Cell] = {}
    for row in rows:
        if isinstance(row, Row) and columns:
            above |= {at: row.cell(at) for at in columns if row.cell(at)}
            width = max(len(row.cells), columns[-1] + 1)
            row = cast(_Read, row._replace(cells=tuple(above.get(at) or row.cell(at) for at in range(width))))
        yield row


def _groups(body: Iterable[Row | InputError], layout: Layout, vocabulary: Vocabulary) -> Iterator[FactSet | InputError]:
    rows = (
        it if isinstance(it, InputError) else (it.text(layout.id), SheetRow(n, it.cells)) for n, it in enumerate(body)
    )
    return (it if isinstance(it, InputError) else facts_of(it, layout, vocabulary) for it in whole_groups(rows))


def _rows(body: Iterable[Row | InputError], layout: Layout, vocabulary: Vocabulary) -> Iterator[FactSet | InputError]:
    """All but those that only sum up others."""
    sums = Sums()
    for number, row in enumerate(body):
        if isinstance(row, InputError):
            yield row
            continue
        fact_set = facts_of([SheetRow(number, row.cells)], layout, vocabulary)
        lead = next((each for each in row.cells if each), "")
        if sums.take(fact_set, cell_text(lead) if is_sum_label(lead, vocabulary) else ""):
            yield fact_set
        else:
            warnings.warn(f"{row.place}: the row {lead!r} sums up the others and is left out", stacklevel=1)
