"""Rows that share a key, wherever they lie in their table."""

import pickle
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import groupby
from operator import itemgetter
from typing import TypeVar

from ordering.errors import InputError

T = TypeVar("T")


def grouped(keyed: Iterable[tuple[str, T]]) -> Iterator[tuple[str, list[T]]]:
    """The groups in order of first appearance, sorted on disk. Each item with an empty key is a group of its own."""
    with closing(sqlite3.connect("")) as store:  # a temporary file
        store.execute("CREATE TABLE sheet (key, item BLOB)")
        rows = ((key or number, pickle.dumps(item)) for number, (key, item) in enumerate(keyed))
        store.executemany("INSERT INTO sheet VALUES (?, ?)", rows)
        ordered = "SELECT key, item FROM sheet ORDER BY min(rowid) OVER (PARTITION BY key), rowid"
        for key, stored in groupby(store.execute(ordered), itemgetter(0)):
            yield key if isinstance(key, str) else "", [pickle.loads(item) for _, item in stored]


def whole_groups(keyed: Iterable[tuple[str, T] | InputError]) -> Iterator[list[T] | InputError]:
    """The groups, or else the errors: a bad row may belong to any group, and no text is written from only some rows."""
    errors: list[InputError] = []

    def sound() -> Iterator[tuple[str, T]]:
        for each in keyed:
            if isinstance(each, InputError):
                errors.append(each)
            else:
                yield each

    for _, members in grouped(sound()):
        if errors:
            break
        yield members
    yield from errors
