"""The rows of a SQLite table or query. The database is opened read-only."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from ordering.errors import InputError, suggestion
from realize.facts import FactSet
from realize.meaning.claims import Interpreter
from realize.readers.options import Reading
from realize.readers.records.rows import read_table

_TABLES = r"SELECT name FROM sqlite_master WHERE type IN ('table', 'view') AND name NOT LIKE 'sqlite\_%' ESCAPE '\'"
_FLAGS = "SELECT name FROM pragma_table_info(?) WHERE upper(type) LIKE 'BOOL%'"
_ANSWERS = {0: False, 1: True}


def read_database(path: Path, name: str, reading: Reading, interpreter: Interpreter) -> Iterator[FactSet | InputError]:
    """The fact sets of the query, of the table, or else of the only table that there is."""
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
            database.execute("PRAGMA query_only = ON")
            database.set_authorizer(_without_other_files)
            query, flags = reading.query, set()
            if query is None:
                name = _chosen(database, reading.table)
                query = 'SELECT * FROM "{}"'.format(name.replace('"', '""'))
                flags = {column for (column,) in database.execute(_FLAGS, (name,))}
            cursor = database.execute(query)
            if cursor.description is None:
                raise InputError("the query gives no columns; write a SELECT")
            titles = [column[0] for column in cursor.description]
            rows = (_with_answers(row, titles, flags) for row in cursor) if flags else cursor
            yield from read_table(titles, rows, name, reading, interpreter)
    except (sqlite3.Error, UnicodeError) as error:
        raise InputError(f"SQLite: {error}") from None


def _without_other_files(action: int, *_: str | None) -> int:
    """`ATTACH` and `VACUUM INTO` would write a file of their own, however this one was opened."""
    return sqlite3.SQLITE_DENY if action == sqlite3.SQLITE_ATTACH else sqlite3.SQLITE_OK


def _chosen(database: sqlite3.Connection, wanted: str | None) -> str:
    tables: list[str] = [name for (name,) in database.execute(_TABLES)]
    if not tables:
        raise InputError("the database has no tables")
    fitting = [each for each in tables if wanted is None or each.lower() == wanted.lower()]
    if len(fitting) == 1:
        return fitting[0]
    listed = f"its tables are {', '.join(tables)}"
    if wanted is None:
        raise InputError(f"choose with --table or --query; {listed}")
    raise InputError(f"no table {wanted!r}{suggestion(wanted, tables) or f'; {listed}'}")


def _with_answers(row: Sequence[Any], titles: Sequence[str], flags: set[str]) -> list[Any]:
    """SQLite stores a BOOLEAN as 0 or 1."""
    return [_ANSWERS.get(value, value) if title in flags else value for title, value in zip(titles, row, strict=True)]
