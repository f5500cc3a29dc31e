"""CSV, TSV and workbooks: long, with a fact a row, or wide, with an entity a row."""

import re
import warnings
from collections.abc import Iterator
from typing import IO

from ordering.errors import InputError
from ordering.fields import within
from realize.facts import FactSet
from realize.meaning.claims import Interpreter
from realize.meaning.columns import decimal_mark
from realize.readers.options import Reading
from realize.readers.selection import picked
from realize.readers.sheets.delimited import delimited_rows
from realize.readers.sheets.finding import find_table
from realize.readers.sheets.header import NoTableError
from realize.readers.sheets.long import long_columns, read_long
from realize.readers.sheets.table import Rows, Table
from realize.readers.sheets.wide import read_wide
from realize.readers.sheets.workbook import WORKBOOKS, open_sheets
from realize.readers.text import decode_lines

_GROUPED = re.compile(r"-?[1-9]\d{0,2}\.\d{3}")


def read_sheets(
    stream: IO[bytes], name: str, format: str, reading: Reading, interpreter: Interpreter
) -> Iterator[FactSet | InputError]:
    """The fact sets of a delimited file, or of each sheet of a workbook, that the options pick."""
    if format in WORKBOOKS:
        fact_sets = _read_workbook(stream, name, format, reading, interpreter)
    else:
        rows = delimited_rows(decode_lines(stream, reading.encoding), "\t" if format == "tsv" else ",")
        fact_sets = _read_sheet(rows, name, reading, interpreter)
    return picked(fact_sets, reading.topic, reading.each)


def _read_workbook(
    stream: IO[bytes], name: str, format: str, reading: Reading, interpreter: Interpreter
) -> Iterator[FactSet | InputError]:
    notes = []
    with open_sheets(stream, reading.sheet, reading.hidden, format) as sheets:
        for title, rows in sheets.items():
            place = f"sheet {title!r}"
            try:
                called = name if len(sheets) == 1 else f"{name}:{title}"
                for each in _read_sheet(rows, called, reading, interpreter, ragged=True):
                    yield within(place, each) if isinstance(each, InputError) else each
            except NoTableError:
                notes.append(title)
            except InputError as error:
                yield within(place, error)
    if len(notes) == len(sheets):
        raise InputError("no sheet has a header with two or more columns")
    for title in notes:
        warnings.warn(f"{name}: sheet {title!r} holds no table and is not read", stacklevel=1)


def _read_sheet(
    rows: Rows, name: str, reading: Reading, interpreter: Interpreter, ragged: bool = False
) -> Iterator[FactSet | InputError]:
    table = find_table(rows, name, ragged)
    if reading.name_column is None and (columns := long_columns(table.header)):
        return read_long(table, columns, name, reading, interpreter.vocabulary)
    if reading.decimal is None:
        _note_doubtful_points(table, name, interpreter)
    return read_wide(table, name, reading, interpreter)


def _note_doubtful_points(table: Table, name: str, interpreter: Interpreter) -> None:
    """No column decides another's decimal mark, but 1.250 beside 9,5 is unlikely to mean what it does in English."""
    columns = {
        table.header.text(at): [cell for cell in table.column(at) if isinstance(cell, str)]
        for at in range(len(table.header.cells))
    }
    doubtful = {title: cell for title, cells in columns.items() for cell in cells if _GROUPED.fullmatch(cell)}
    if not doubtful:
        return
    marks = {title: decimal_mark(cells, interpreter.vocabulary.heading(title)) for title, cells in columns.items()}
    for title, cell in doubtful.items() if "," in marks.values() else ():
        if marks[title] is None and not interpreter.senses.spec(title).decimal:
            cause = f"{cell} under {title!r} is read as in English, though other columns have a decimal comma"
            warnings.warn(f"{name}: {cause}; `--decimal ,` takes its point for thousands", stacklevel=1)
