"""Long sheets: a row is a fact, and a `document` column says which text it belongs to."""

import pickle
import sqlite3
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from difflib import get_close_matches
from itertools import groupby
from operator import itemgetter

from ordering.errors import InputError, suggestion
from ordering.values import Notation, Value
from realize.facts import Fact, FactSet, Unspoken
from realize.identifiers import fold
from realize.readers.options import Reading
from realize.readers.sheets.cells import can_lack, decimal_mark, is_placeholder, read_cell, read_day_number
from realize.readers.sheets.table import Row, Table

_TRIPLE = ("subject", "predicate", "object")
_SYNONYMS = {
    "subject": ("subject", "entity", "head", "s"),
    "predicate": ("predicate", "property", "attribute", "relation", "p"),
    "object": ("object", "value", "tail", "o"),
    "document": ("document", "doc", "documentid", "docid"),
    "id": ("id", "factid"),
    "unit": ("unit", "units"),
}

Columns = Mapping[str, int]


def long_columns(header: Row) -> Columns | None:
    """Where each part of a fact is, if the sheet is long. A near miss raises InputError."""
    titles = [fold(header.text(column)) for column in range(len(header.cells))]
    columns = {}
    for part, synonyms in _SYNONYMS.items():
        if title := next((each for each in synonyms if each in titles), None):
            columns[part] = titles.index(title)
    missing = [part for part in _TRIPLE if part not in columns]
    if len(missing) == 1 and sum(part in titles for part in _TRIPLE) == 2:
        if near := get_close_matches(missing[0], [each for each in titles if each not in _TRIPLE], 1, 0.7):
            typed = header.text(titles.index(near[0]))
            raise InputError(f"unknown column {typed!r}; did you mean {missing[0]!r}?", place=header.place)
        if "predicate" in titles:
            raise InputError(f"no column {missing[0]!r}", place=header.place)
    return None if missing else columns


def read_long(table: Table, columns: Columns, name: str, reading: Reading) -> Iterator[FactSet | InputError]:
    """The sheet's one fact set, called `name`, or one for each document in order of first appearance."""
    _report_unread(table, columns, name)
    notation = Notation(reading.dates, reading.decimal or decimal_mark(table.column(columns["object"])))
    if "document" not in columns:
        yield from _fact_set(name, list(table.body), columns, notation)
        return
    for document, rows in _by_document(table.body, columns["document"]):
        yield from _fact_set(document, rows, columns, notation)


def _report_unread(table: Table, columns: Columns, name: str) -> None:
    for column in range(len(table.header.cells)):
        if column in columns.values() or not table.column(column):
            continue
        title = table.header.text(column)
        if "document" not in columns and get_close_matches(fold(title), ["document"], 1, 0.8):
            raise InputError(f"unknown column {title!r}; did you mean 'document'?", place=table.header.place)
        hint = suggestion(title, _SYNONYMS.keys() - columns.keys())
        warnings.warn(f"{name}: column {title or column + 1!r} is not read{hint}", stacklevel=1)


def _by_document(rows: Iterable[Row | InputError], column: int) -> Iterator[tuple[str, list[Row | InputError]]]:
    """The rows of each document. They may be anywhere in the sheet, so they are sorted on disk."""
    with closing(sqlite3.connect("")) as store:  # a temporary file
        store.execute("CREATE TABLE sheet (document TEXT, row BLOB)")
        for row in rows:
            if isinstance(row, InputError):
                yield "", [row]
            elif document := row.text(column):
                store.execute("INSERT INTO sheet VALUES (?, ?)", (document, pickle.dumps(row)))
            else:
                yield "", [InputError("the document is empty", place=row.place)]
        ordered = "SELECT document, row FROM sheet ORDER BY min(rowid) OVER (PARTITION BY document), rowid"
        for document, stored in groupby(store.execute(ordered), itemgetter(0)):
            yield document, [pickle.loads(row) for _, row in stored]


def _fact_set(
    name: str, rows: list[Row | InputError], columns: Columns, notation: Notation
) -> Iterator[FactSet | InputError]:
    """The fact set, or else an error for each bad row: a text is not written from only some of its facts."""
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
            stated[fact_id] = _fact(fact_id, row, columns, subjects, notation)
        except InputError as error:
            errors.append(error.at(place=row.place))
    facts = tuple(each for each in stated.values() if isinstance(each, Fact))
    if errors or not facts:
        yield from errors or [InputError("no row has an object", place=f"document {name!r}")]
    else:
        yield FactSet(name, facts, unspoken=tuple(each for each in stated.values() if isinstance(each, Unspoken)))


def _fact(fact_id: str, row: Row, columns: Columns, subjects: set[str], notation: Notation) -> Fact | Unspoken:
    subject, predicate, typed = (row.text(columns[part]) for part in _TRIPLE)
    if not subject or not predicate:
        raise InputError(f"the {'predicate' if subject else 'subject'} is empty")
    lacks = typed == "none" and can_lack(predicate)
    if not typed or (is_placeholder(typed) and typed not in subjects and not lacks):
        return Unspoken(fact_id, f"no value: {typed or 'the cell is empty'}", subject)
    if typed in subjects:
        return Fact(fact_id, subject, predicate, typed)
    cell = row.cell(columns["object"])
    obj = read_day_number(cell, predicate) or read_cell(cell, notation)
    if unit := row.text(columns.get("unit")):
        if isinstance(obj, str) or obj.kind != "number" or obj.unit:
            return Fact(fact_id, subject, predicate, Value("text", f"{typed} {unit}"))
        obj = obj._replace(unit=unit)
    return Fact(fact_id, subject, predicate, obj)
