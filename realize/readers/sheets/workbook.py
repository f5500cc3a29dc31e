"""The sheets of a workbook of any format."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import IO

from ordering.limits import MAX_FILE_SIZE
from realize.readers.sheets.grid import chosen
from realize.readers.sheets.table import Rows

WORKBOOKS = ("xlsx", "ods", "xls")  # each has a module of its name, whose library is slow to import


@contextmanager
def open_sheets(
    stream: IO[bytes], only: str | None, hidden: bool = False, format: str = "xlsx"
) -> Iterator[dict[str, Rows]]:
    """The rows of each visible sheet that is not empty, by title; or of the one sheet called `only`."""
    if not stream.seekable():
        stream = io.BytesIO(stream.read(MAX_FILE_SIZE))
    with import_module(f"realize.readers.sheets.{format}").open_pages(stream, hidden) as pages:
        yield chosen(pages, only)
