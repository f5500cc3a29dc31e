"""Records as the rows of a table."""

import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from ordering.errors import InputError
from realize.facts import Cell, FactSet, cell_text
from realize.meaning.claims import Interpreter
from realize.readers.options import Reading
from realize.readers.records.layouts import Layouts, Read
from realize.readers.records.values import NULL, as_cell, plain
from realize.readers.selection import picked
from realize.readers.sheets.grouping import whole_groups
from realize.readers.sheets.long import long_columns, read_long
from realize.readers.sheets.table import SAMPLE_ROWS, Row, Table


class Record(NamedTuple):
    place: str
    fields: Any


Records = Iterable[Record | InputError]


def numbered(records: Iterable[Any], noun: str = "record") -> Iterator[Record]:
    return (Record(f"{noun} {number}", each) for number, each in enumerate(records, 1))


def read_records(
    records: Records, name: str, reading: Reading, interpreter: Interpreter
) -> Iterator[FactSet | InputError]:
    """A fact set for each record that the options pick, or for each group of them where a lexicon asks for that."""
    return picked(_fact_sets(records, Layouts(name, reading, interpreter)), reading.topic, reading.each)


def read_record(fields: object, interpreter: Interpreter) -> FactSet:
    """One record alone, which may lack any of the keys that a lexicon goes by."""
    layouts = Layouts("record", Reading(), interpreter)
    read = [Read(0, layouts.flatten(fields))]
    return layouts.facts(read, layouts.start(read, strict=False))


def read_table(
    titles: Sequence[str], rows: Iterable[Sequence[Any]], name: str, reading: Reading, interpreter: Interpreter
) -> Iterator[FactSet | InputError]:
    """Typed rows under known headings. As in a sheet, they may be a fact each."""
    for title, count in Counter(titles).items():
        if count > 1:
            raise InputError(f"{count} columns are called {title!r}; give each a name of its own")
    header = Row("", tuple(titles))
    if reading.name_column is not None or not (columns := long_columns(header)):
        return read_records(
            numbered((dict(zip(titles, row, strict=True)) for row in rows), "row"), name, reading, interpreter
        )
    body = (Row(place, tuple(map(_fact_cell, row))) for place, row in numbered(rows, "row"))
    sample = list(islice(body, SAMPLE_ROWS))
    facts = read_long(Table(header, sample, chain(sample, body)), columns, name, reading, interpreter.vocabulary)
    return picked(facts, reading.topic, reading.each)


def _fact_cell(value: object) -> Cell:
    return "" if (cell := as_cell(plain(value))) == NULL else cell


def _fact_sets(records: Records, layouts: Layouts) -> Iterator[FactSet | InputError]:
    read = _flattened(records, layouts)
    for opening in read:
        if isinstance(opening, Read):
            break
        yield opening
    else:
        return
    first = [opening, *islice(read, SAMPLE_ROWS - 1)]
    group = layouts.start([each for each in first if isinstance(each, Read)]).sheet.description.rows.group
    rows = chain(first, read)
    texts = _groups(rows, group) if group else (each if isinstance(each, InputError) else [each] for each in rows)
    while batch := list(islice(texts, SAMPLE_ROWS)):
        layout = layouts.covering([row for each in batch if isinstance(each, list) for row in each])
        yield from (each if isinstance(each, InputError) else layouts.facts(each, layout) for each in batch)


def _flattened(records: Records, layouts: Layouts) -> Iterator[Read | InputError]:
    number = -1
    for number, each in enumerate(records):
        try:
            yield each if isinstance(each, InputError) else Read(number, layouts.flatten(each.fields))
        except InputError as error:
            yield error.at(place=each.place)
    if number < 0:
        warnings.warn(f"{layouts.name}: there are no records", stacklevel=1)


def _groups(rows: Iterable[Read | InputError], column: str) -> Iterator[list[Read] | InputError]:
    def keyed(row: Read) -> tuple[str, Read]:
        return "" if (key := cell_text(row.flat.cells.get(column, ""))) == NULL else key, row

    return whole_groups(row if isinstance(row, InputError) else keyed(row) for row in rows)
