"""The columns of records: the paths that the first of them have, and any that come later."""

import warnings
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import NamedTuple

from ordering.errors import suggestion
from realize.facts import UNSPECIFIED, Cell, ColumnSpec, FactSet, Sample, Several, SheetRow
from realize.meaning.claims import Interpreter
from realize.meaning.identifiers import fold
from realize.meaning.rows import facts_of
from realize.meaning.tables import Layout
from realize.readers.dictionaries import columns_of
from realize.readers.options import Reading
from realize.readers.records.flattening import Field, Flat, flatten

_A_SLIP = 0.8  # how like a key a lexicon's column must be, to be taken for a misspelling of it


class Read(NamedTuple):
    number: int
    flat: Flat


class Layouts:
    """The layout that the first records show, widened for those that have other keys."""

    def __init__(self, name: str, reading: Reading, interpreter: Interpreter) -> None:
        self.name, self._reading, self._interpreter = name, reading, interpreter
        self._described = [each for each in interpreter.senses.columns_used(None) if "." in each]

    def flatten(self, record: object) -> Flat:
        return flatten(record, self._interpreter.vocabulary, self._described)

    def facts(self, rows: Sequence[Read], layout: Layout) -> FactSet:
        cells = [SheetRow(number, [flat.cells.get(each, "") for each in layout.titles]) for number, flat in rows]
        return facts_of(cells, layout, self._interpreter.vocabulary)

    def start(self, sample: Sequence[Read], strict: bool = True) -> Layout:
        self._rows = [each.flat.cells for each in sample]
        self._fields = _fields(sample)
        self._layout = self._lay_out(self._rows, self._fields, strict)
        return self._layout

    def covering(self, rows: Sequence[Read]) -> Layout:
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


def _fields(rows: Iterable[Read]) -> dict[str, Field]:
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
