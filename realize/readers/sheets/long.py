"""Long sheets: a row is a fact, and a `document` column says which text it belongs to."""

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches

from ordering.errors import InputError
from ordering.values import FALSE, TRUE, Notation, Value, read_time
from realize.facts import Fact, FactSet, Scope, Unspoken, cell_text
from realize.meaning.columns import Column, date_order, decimal_mark
from realize.meaning.identifiers import fold
from realize.meaning.vocabulary import Vocabulary
from realize.readers.options import Reading
from realize.readers.sheets.grouping import grouped
from realize.readers.sheets.table import Row, Table

_TRIPLE = ("subject", "predicate", "object")
_SYNONYMS = {
    "subject": "subject entity head s",
    "predicate": "predicate property attribute relation p",
    "object": "object value tail o",
    "document": "document doc documentid docid",
    "id": "id factid",
    "unit": "unit units",
    "when": "when year date asof pointintime",
    "from": "from since start validfrom startdate starttime startyear fromdate fromyear",
    "until": "until to end validto validuntil till enddate endtime endyear todate toyear",
    "negated": "negated isnegated negation",
    "qualifier": "qualifier",
}

_BOOLEANS = {"true": TRUE, "yes": TRUE, "false": FALSE, "no": FALSE}

Columns = Mapping[str, int]


def long_columns(header: Row) -> Columns | None:
    """Where each part of a fact is, if the sheet is long. A near miss raises InputError."""
    titles = [fold(header.text(column)) for column in range(len(header.cells))]
    columns = {}
    for part, synonyms in _SYNONYMS.items():
        if title := next((each for each in synonyms.split() if each in titles), None):
            columns[part] = titles.index(title)
    missing = [part for part in _TRIPLE if part not in columns]
    if len(missing) == 1 and sum(part in titles for part in _TRIPLE) == 2:
        if near := get_close_matches(missing[0], [each for each in titles if each not in _TRIPLE], 1, 0.7):
            typed = header.text(titles.index(near[0]))
            raise InputError(f"unknown column {typed!r}; did you mean {missing[0]!r}?", place=header.place)
        if "predicate" in titles:
            raise InputError(f"no column {missing[0]!r}", place=header.place)
    # "Property, Value, Entity, Bedrooms" has the words of a long sheet by chance.
    by_chance = "predicate" not in titles and sum(map(bool, titles)) > len(columns)
    return None if missing or by_chance else columns


def read_long(
    table: Table, columns: Columns, name: str, reading: Reading, vocabulary: Vocabulary
) -> Iterator[FactSet | InputError]:
    """The sheet's one fact set, called `name`, or one for each document in order of first appearance."""
    sheet = _Sheet(table, columns, reading, vocabulary)
    if "document" not in columns:
        yield from _fact_set(name, list(table.body), sheet)
        return
    for document, rows in grouped(_keyed(row, columns["document"]) for row in table.body):
        yield from _fact_set(document, rows, sheet)


def _keyed(row: Row | InputError, column: int) -> tuple[str, Row | InputError]:
    if isinstance(row, InputError):
        return "", row
    return (
        (document, row)
        if (document := row.text(column))
        else ("", InputError("the document is empty", place=row.place))
    )


def _fact_set(name: str, rows: list[Row | InputError], sheet: "_Sheet") -> Iterator[FactSet | InputError]:
    """The fact set, or else an error for each bad row: a text is not written from only some of its facts."""
    columns = sheet.columns
    subjects = {row.text(columns["subject"]) for row in rows if isinstance(row, Row)}
    stated: dict[str, Fact | Unspoken] = {}
    errors = []
    for position, row in enumerate(rows, 1):
        if isinstance(row, InputError):
            errors.append(row)
            continue
        fact_id = row.text(columns.get("id")) or str(position)
        try:
            if fact_id in stated:
                raise InputError(f"the id {fact_id!r} is repeated")
            stated[fact_id] = sheet.fact(fact_id, row, subjects)
        except InputError as error:
            errors.append(error.at(place=row.place))
    facts = tuple(each for each in stated.values() if isinstance(each, Fact))
    if errors or not facts:
        yield from errors or [InputError("no row has an object", place=f"document {name!r}")]
    else:
        yield FactSet(name, facts, unspoken=tuple(each for each in stated.values() if isinstance(each, Unspoken)))


class _Sheet:
    """Reads a row as a fact. A predicate's own objects decide their notation, as a column's cells do."""

    def __init__(self, table: Table, columns: Columns, reading: Reading, vocabulary: Vocabulary) -> None:
        self.columns, self._vocabulary = columns, vocabulary
        self._others = _other_columns(table, columns)
        self._unsampled = Column(columns["object"], vocabulary.heading("object"), reading.notation)
        objects: dict[str, list[str]] = {}
        for row in table.sample:
            objects.setdefault(row.text(columns["predicate"]), []).append(row.text(columns["object"]))
        self._notations = {predicate: self._notation(cells, predicate) for predicate, cells in objects.items()}
        times = {part: [row.text(columns.get(part)) for row in table.sample] for part in ("from", "until", "when")}
        times["from"] = times["until"] = times["from"] + times["until"]  # the ends of one period are written alike
        self._times = {part: self._notation(cells, part) for part, cells in times.items()}

    def fact(self, fact_id: str, row: Row, subjects: set[str]) -> Fact | Unspoken:
        subject, predicate, typed = (row.text(self.columns[part]) for part in _TRIPLE)
        if not subject or not predicate:
            raise InputError(f"the {'predicate' if subject else 'subject'} is empty")
        column = self._unsampled._replace(notation=self._notations.get(predicate, self._unsampled.notation))
        if typed in subjects:
            return Fact(fact_id, subject, predicate, typed, scope=self._scope(row))
        if not typed or column.is_missing(typed, self._vocabulary):
            return Unspoken(fact_id, f"no value: {typed or 'the cell is empty'}", subject)
        cell = row.cell(column.position)
        thing = _BOOLEANS.get(typed.lower()) or column.value(cell, self._vocabulary)
        if unit := row.text(self.columns.get("unit")):
            bare = isinstance(thing, Value) and thing.kind == "number" and not thing.unit
            typed = f"{typed} {unit}"
            thing = thing._replace(unit=unit) if bare and isinstance(thing, Value) else Value("text", typed)
        spelt = isinstance(cell, str) and isinstance(thing, Value)
        return Fact(fact_id, subject, predicate, thing, typed=typed * spelt, scope=self._scope(row))

    def _notation(self, cells: list[str], predicate: str) -> Notation:
        given, heading = self._unsampled.notation, self._vocabulary.heading(predicate)
        return Notation(given.dates or date_order(cells), given.decimal or decimal_mark(cells, heading))

    def _scope(self, row: Row) -> Scope:
        """A column that is no part of a fact may still bear on its truth, and so is said with it."""
        start, until, when = (self._time(row, part) for part in ("from", "until", "when"))
        negated = row.text(self.columns.get("negated"))
        cue = {"1": "yes", "0": "no", "": "no"}.get(negated) or self._vocabulary.cue(negated)
        if cue not in ("yes", "no"):
            raise InputError(f"'negated' must be true or false, not {negated!r}")
        others = (f"{title}: {row.text(at)}" for at, title in self._others.items() if row.text(at))
        qualifier = ", ".join(filter(None, (row.text(self.columns.get("qualifier")), *others)))
        return Scope(start, until, when, cue == "yes", qualifier)

    def _time(self, row: Row, part: str) -> Value | None:
        cell = row.cell(self.columns.get(part))
        if re.fullmatch("[1-9][0-9]{4}", serial := cell_text(cell)):
            raise InputError(
                f"{part!r} is {serial}, which looks like a spreadsheet's number for a day; format it as a date"
            )
        if isinstance(cell, Value):
            return cell if cell.kind == "date" else read_time(f"{cell.text} {cell.unit}")
        # An end on an unknown date is still an end.
        undated = part == "until" and cell and "undated" in self._vocabulary.traits(cell)
        missing = not cell or self._unsampled.is_missing(cell, self._vocabulary)
        return None if missing and not undated else read_time(cell, self._times[part])


def _other_columns(table: Table, columns: Columns) -> dict[int, str]:
    others = {at: table.header.text(at) for at in range(len(table.header.cells)) if at not in columns.values()}
    for title in others.values():
        if "document" not in columns and get_close_matches(fold(title), ["document"], 1, 0.8):
            raise InputError(f"unknown column {title!r}; did you mean 'document'?", place=table.header.place)
    # An unheaded first column is the index that data frames write.
    return {at: title or f"column {at + 1}" for at, title in others.items() if at or title}
