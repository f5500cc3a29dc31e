"""Whatever a program hands over as many sources: paths, a data frame, or an iterable of records or documents."""

import os
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import Any

from ordering.discourse import Document
from ordering.errors import InputError
from ordering.fields import within, wrong_shape
from realize.facts import FactSet
from realize.meaning.claims import Interpreter
from realize.readers.files import Found, read_files, selected
from realize.readers.options import Reading
from realize.readers.records.rows import numbered, read_record, read_records, read_table
from realize.readers.records.shapes import is_document, records_in
from realize.readers.records.values import plain
from realize.readers.sources import as_source, read_source, within_limits

Sources = Iterable[FactSet | Document | InputError]


def read_one(raw: Any, interpreter: Interpreter) -> FactSet | Document:
    """One document or one record."""
    if isinstance(raw, FactSet | Document):
        return raw
    if _is_frame(raw) or (isinstance(raw, list) and not is_document(raw)):
        raise InputError("these are several records; `generate_all` gives a text for each")
    return within_limits(read_record(raw, interpreter)) if _is_record(raw) else as_source(raw)


def read_many(raw: Any, reading: Reading, interpreter: Interpreter) -> Iterator[Found | InputError]:
    """An iterable's first member tells what they all are."""
    if isinstance(raw, str | os.PathLike):
        yield from read_files(raw, reading, interpreter)
        return
    if _is_frame(raw):
        from realize.readers.records.frames import read_frame

        sources: Sources = read_frame(raw, reading, interpreter)
    elif columns := getattr(raw, "description", None):  # a database's cursor
        sources = read_table([each[0] for each in columns], _unnamed(raw), "row", reading, interpreter)
    elif isinstance(raw, dict) and (reading.records is not None or not is_document(raw)):
        records = records_in(raw, reading.records, "records", interpreter.vocabulary)
        sources = read_records(records, "record", reading, interpreter)
    else:
        members = _members(raw)
        first = [*islice(members, 1)]
        if first and isinstance(first[0], str | os.PathLike):
            yield from read_files(chain(first, members), reading, interpreter)
            return
        if first and (reading.records is not None or _is_record(first[0])):
            sources = read_records(numbered(chain(first, members)), "record", reading, interpreter)
        else:
            sources = _documents(chain(first, members), reading)
    for each in sources:
        yield from (
            [each] if isinstance(each, InputError) else selected(Found(each), reading, interpreter, always_cut=False)
        )


def _members(raw: Any) -> Iterator[Any]:
    if isinstance(raw, Mapping | FactSet | Document):
        return iter([raw])
    if not isinstance(raw, Iterable):
        raise wrong_shape("the source", "a path, a data frame or an iterable of records", raw)
    return iter(raw)


def _unnamed(rows: Iterable[Any]) -> Iterator[Any]:
    return ([*row.values()] if isinstance(row, Mapping) else row for row in rows)


def _documents(members: Iterable[Any], reading: Reading) -> Sources:
    for number, each in enumerate(members, 1):
        try:
            is_read = isinstance(each, FactSet | Document | InputError)
            yield each if is_read else read_source(each, str(number), reading.notation)
        except InputError as error:
            yield within(f"document {number}", error)


def _is_record(raw: object) -> bool:
    return (
        not isinstance(raw, FactSet | Document)
        and isinstance(fields := plain(raw), Mapping)
        and not is_document(fields)
    )


def _is_frame(raw: object) -> bool:
    """Told without narwhals, which a program that has no frame need not import."""
    marks = ("columns", "__narwhals_dataframe__", "__narwhals_lazyframe__")
    return type(raw) not in (list, tuple, dict) and any(hasattr(type(raw), each) for each in marks)
