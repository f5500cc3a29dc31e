"""Wide sheets: a row is a text, and a column a predicate."""

import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from typing import TypeVar, cast

from ordering.errors import InputError
from ordering.values import Value
from realize.facts import Cell, FactSet, Sample, SheetRow
from realize.meaning.claims import Interpreter
from realize.meaning.rows import facts_of
from realize.meaning.tables import Layout
from realize.meaning.vocabulary import Vocabulary
from realize.readers.dictionaries import columns_of
from realize.readers.options import Reading
from realize.readers.sheets.grouping import grouped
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
    """A bad row may belong to any group, so then none is given: a text is not written from only some of its rows."""
    errors: list[InputError] = []

    def keyed() -> Iterator[tuple[str, SheetRow]]:
        for number, row in enumerate(body):
            if isinstance(row, InputError):
                errors.append(row)
            else:
                yield row.text(layout.id), SheetRow(number, row.cells)

    for _, rows in grouped(keyed()):
        if errors:
            break
        yield facts_of(rows, layout, vocabulary)
    yield from errors


def _rows(body: Iterable[Row | InputError], layout: Layout, vocabulary: Vocabulary) -> Iterator[FactSet | InputError]:
    """All but one that only sums up those above it."""
    sums = _Sums()
    for number, row in enumerate(body):
        if isinstance(row, InputError):
            yield row
            continue
        fact_set = facts_of([SheetRow(number, row.cells)], layout, vocabulary)
        label = next((each for each in row.cells if each), "")
        if isinstance(label, str) and vocabulary.cue(label) == "sum" and sums.are_those_of(fact_set, label):
            warnings.warn(f"{row.place}: the row {label!r} sums up the others and is left out", stacklevel=1)
        else:
            sums.add(fact_set)
            yield fact_set


class _Sums:
    """The running sum of each column."""

    def __init__(self) -> None:
        self._sums: dict[str, Decimal] = {}
        self._counts: Counter[str] = Counter()

    def add(self, row: FactSet) -> None:
        for column, number in _numbers(row).items():
            self._sums[column] = self._sums.get(column, 0) + number
            self._counts[column] += 1

    def are_those_of(self, row: FactSet, label: str) -> bool:
        """Whether the row has nothing but its label and, in each column, the sum or the rounded mean so far."""
        numbers = _numbers(row)
        others = [fact for fact in row.facts if fact.id not in numbers and fact.typed != label]
        return bool(numbers) and not others and all(map(self._sums_up, numbers, numbers.values()))

    def _sums_up(self, column: str, number: Decimal) -> bool:
        if not (count := self._counts[column]):
            return False
        step = Decimal(1).scaleb(int(number.as_tuple().exponent))
        return any(2 * abs(self._sums[column] / parts - number) <= step for parts in (1, count))


def _numbers(row: FactSet) -> dict[str, Decimal]:
    values = ((fact.id, fact.object) for fact in row.facts if isinstance(fact.object, Value))
    return {column: Decimal(value.text) for column, value in values if value.kind == "number"}
