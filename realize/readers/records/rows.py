"""Records as the rows of a table. Its columns are the paths that the first of them have, and any that come later."""

import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from itertools import chain, islice
from typing import Any, NamedTuple

from ordering.errors import InputError, suggestion
from realize.facts import UNSPECIFIED, Cell, ColumnSpec, FactSet, Sample, Several, SheetRow
from realize.meaning.claims import Interpreter
from realize.meaning.columns import typed
from realize.meaning.identifiers import fold
from realize.meaning.rows import facts_of
from realize.meaning.tables import Layout
from realize.readers.dictionaries import columns_of
from realize.readers.options import Reading
from realize.readers.records.flattening import Field, Flat, flatten
from realize.readers.records.values import NULL, as_cell, plain
from realize.readers.selection import picked
from realize.readers.sheets.grouping import grouped
from realize.readers.sheets.long import long_columns, read_long
from realize.readers.sheets.table import SAMPLE_ROWS, Row, Table

_A_SLIP = 0.8  # how like a key a lexicon's column must be, to be taken for a misspelling of it


class Record(NamedTuple):
    place: str
    fields: Any


class _Read(NamedTuple):
    number: int
    flat: Flat


Records = Iterable[Record | InputError]


def numbered(records: Iterable[Any], noun: str = "record") -> Iterator[Record]:
    return (Record(f"{noun} {number}", each) for number, each in enumerate(records, 1))


def read_records(
    records: Records, name: str, reading: Reading, interpreter: Interpreter
) -> Iterator[FactSet | InputError]:
    """A fact set for each record that the options pick, or for each group of them where a lexicon asks for that."""
    return picked(_fact_sets(records, _Layouts(name, reading, interpreter)), reading.topic, reading.each)


def read_record(fields: object, interpreter: Interpreter) -> FactSet:
    """One record alone, which may lack any of the keys that a lexicon goes by."""
    layouts = _Layouts("record", Reading(), interpreter)
    read = [_Read(0, layouts.flatten(fields))]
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


def _fact_sets(records: Records, layouts: "_Layouts") -> Iterator[FactSet | InputError]:
    read = _flattened(records, layouts)
    for opening in read:
        if isinstance(opening, _Read):
            break
        yield opening
    else:
        return
    first = [opening, *islice(read, SAMPLE_ROWS - 1)]
    group = layouts.start([each for each in first if isinstance(each, _Read)]).sheet.description.rows.group
    rows = chain(first, read)
    texts = _groups(rows, group) if group else (each if isinstance(each, InputError) else [each] for each in rows)
    while batch := list(islice(texts, SAMPLE_ROWS)):
        layout = layouts.covering([row for each in batch if isinstance(each, list) for row in each])
        yield from (each if isinstance(each, InputError) else layouts.facts(each, layout) for each in batch)


def _flattened(records: Records, layouts: "_Layouts") -> Iterator[_Read | InputError]:
    number = -1
    for number, each in enumerate(records):
        try:
            yield each if isinstance(each, InputError) else _Read(number, layouts.flatten(each.fields))
        except InputError as error:
            yield error.at(place=each.place)
    if number < 0:
        warnings.warn(f"{layouts.name}: there are no records", stacklevel=1)


def _groups(rows: Iterable[_Read | InputError], column: str) -> Iterator[list[_Read] | InputError]:
    """A bad record may belong to any group, so then none is given."""
    errors: list[InputError] = []

    def keyed() -> Iterator[tuple[str, _Read]]:
        for row in rows:
            if isinstance(row, InputError):
                errors.append(row)
            else:
                yield "" if (key := typed(row.flat.cells.get(column, ""))) == NULL else key, row

    for _, members in grouped(keyed()):
        if errors:
            break
        yield members
    yield from errors


class _Layouts:
    """The layout that the first records show, widened for those that have other keys."""

    def __init__(self, name: str, reading: Reading, interpreter: Interpreter) -> None:
        self.name, self._reading, self._interpreter = name, reading, interpreter
        self._described = [each for each in interpreter.senses.columns_used(None) if "." in each]

    def flatten(self, record: object) -> Flat:
        return flatten(record, self._interpreter.vocabulary, self._described)

    def facts(self, rows: Sequence[_Read], layout: Layout) -> FactSet:
        cells = [SheetRow(number, [flat.cells.get(each, "") for each in layout.titles]) for number, flat in rows]
        return facts_of(cells, layout, self._interpreter.vocabulary)

    def start(self, sample: Sequence[_Read], strict: bool = True) -> Layout:
        self._rows = [each.flat.cells for each in sample]
        self._fields = _fields(sample)
        self._layout = self._lay_out(self._rows, self._fields, strict)
        return self._layout

    def covering(self, rows: Sequence[_Read]) -> Layout:
        """A later key is read by its own values, and does not change what the rows are."""
        if all(each.flat.cells.keys() <= self._known for each in rows):
            return self._layout
        late = {path: field for path, field in _fields(rows).items() if path not in self._fields}
        sample = [dict(each) for each in self._rows]
        for path in late:
            for row, cell in zip(sample, filter(None, (each.flat.cells.get(path) for each in rows)), strict=False):
                row[path] = cell
        self._layout = self._lay_out(sample, self._fields | late, False)
        return self._layout

    def _lay_out(self, rows: Sequence[dict[str, Cell]], fields: dict[str, Field], strict: bool) -> Layout:
        self._known = fields.keys()
        titles = self._with_absent(fields, strict)
        cells = [[row.get(title, "") for title in titles] for row in rows]
        specs = _specs(fields)
        for title, declared in columns_of(self._reading.dictionary, self.name, titles).items():
            implied = specs.get(title, UNSPECIFIED)
            specs[title] = replace(
                declared,
                title=declared.title or implied.title,
                of=implied.of,
                literal=implied.literal and not declared.title,
            )
        listed = {path for row in rows for path, cell in row.items() if isinstance(cell, Several)}
        own = {path for path, field in self._fields.items() if self._is_own(path, field, specs)}
        aside = frozenset(titles) - (own - listed)
        reading = self._reading
        return self._interpreter.layout(
            Sample(self.name, titles, cells, reading.notation, reading.name_column, specs, aside)
        )

    def _is_own(self, path: str, field: Field, specs: dict[str, ColumnSpec]) -> bool:
        """Whether a column may show what the row is. Of the nested ones, `name.first` may and `venue.name` may not."""
        if field.keys == (path,):
            return True
        single = not (field.of or field.keys[1:] or field.literal) and path in specs
        return single and bool(self._interpreter.vocabulary.heading(field.keys[0]).purpose)

    def _with_absent(self, fields: dict[str, Field], strict: bool) -> tuple[str, ...]:
        """A record leaves out a key where a sheet has an empty cell. What looks misspelt is left to be refused."""
        present = titles = (*fields,)
        seen = {*map(fold, titles)}
        while absent := [each for each in self._interpreter.senses.columns_used(titles) if fold(each) not in seen]:
            seen.add(fold(column := absent[0]))
            # A list's own path is a column, unless the lexicon goes into it. An object's never is.
            holds_more = any(
                path.startswith(f"{column}.") and not it.literal and not it.of for path, it in fields.items()
            )
            others = [path for path in present if not path.startswith(f"{column}.")]
            if holds_more or (strict and get_close_matches(column, others, 1, _A_SLIP)):
                continue
            titles += (column,)
            if strict and len(others) == len(present):
                cause = f"the lexicon goes by {column!r}, which none of the first records has"
                warnings.warn(f"{self.name}: {cause}{suggestion(column, present)}", stacklevel=1)
        return titles


def _fields(rows: Iterable[_Read]) -> dict[str, Field]:
    """In the order of their first appearance. An object that has a name anywhere is an entity."""
    fields: dict[str, Field] = {}
    for row in rows:
        for path, field in row.flat.fields.items():
            if path not in fields or len(field.of) > len(fields[path].of):
                fields[path] = field
    return fields


def _specs(fields: dict[str, Field]) -> dict[str, ColumnSpec]:
    """Two paths that would come to one heading of one owner keep their own."""
    headings = {path: (field.of, ".".join(field.keys)) for path, field in fields.items()}
    # A key may hold a name in one record, and an object with a name in the next.
    counts = Counter((of, fold(title)) for path, (of, title) in headings.items() if not path.startswith(f"{title}."))
    limited = {field.of for field in fields.values() if field.limits}
    specs = {}
    for path, (of, title) in headings.items():
        title *= title != path and counts[of, fold(title)] < 2
        if (spec := ColumnSpec(title, of=of, literal=fields[path].literal or path in limited)) != UNSPECIFIED:
            specs[path] = spec
    return specs
