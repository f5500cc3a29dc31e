"""The rows of a data frame of any library that narwhals knows, or of a Parquet file."""

from collections.abc import Iterator
from typing import IO, Any

import narwhals.stable.v2 as nw

from ordering.errors import InputError
from realize.facts import FactSet
from realize.meaning.claims import Interpreter
from realize.readers.options import Reading
from realize.readers.records.rows import read_table

_BATCH = 1024  # rows that are made Python's values at once


def read_frame(native: Any, reading: Reading, interpreter: Interpreter) -> Iterator[FactSet | InputError]:
    """The fact sets of a frame. A lazy one is collected."""
    try:
        frame = nw.from_native(_with_index(native))
    except (TypeError, ValueError) as error:
        raise InputError(f"the data frame cannot be read: {' '.join(str(error).split())}") from None
    frame = frame.collect() if isinstance(frame, nw.LazyFrame) else frame
    rows = (row for start in range(0, len(frame), _BATCH) for row in _rows(frame[start : start + _BATCH, :]))
    return read_table([*map(_title, frame.columns)], rows, "row", reading, interpreter)


def read_parquet(
    stream: IO[bytes], name: str, reading: Reading, interpreter: Interpreter
) -> Iterator[FactSet | InputError]:
    try:
        import pyarrow
        from pyarrow.parquet import ParquetFile
    except ImportError:
        raise InputError('Parquet needs pyarrow: run pip install ".[parquet]" in factflow\'s folder') from None
    try:
        file = ParquetFile(stream, buffer_size=2**20, pre_buffer=False)
        # pandas stores a filtered frame's row numbers under a name of its own.
        unnamed = {it.name: it.type for it in file.schema_arrow if it.name.startswith("__index_level_")}
        titles = [
            it for it in file.schema_arrow.names if it not in unnamed or not pyarrow.types.is_integer(unnamed[it])
        ]
        batches = file.iter_batches(_BATCH, columns=titles, use_threads=False)
        rows = (row for batch in batches for row in _rows(nw.from_native(pyarrow.table(batch), eager_only=True)))
        yield from read_table(["index" if it in unnamed else it for it in titles], rows, name, reading, interpreter)
    except (pyarrow.ArrowException, ValueError, OverflowError) as error:
        raise InputError(f"not a Parquet file, or a damaged one ({' '.join(str(error).split())})") from None


def _with_index(native: Any) -> Any:
    """An index of pandas is data, unless it only numbers the rows or repeats a column."""
    if not nw.dependencies.is_pandas_like_dataframe(native):
        return native
    index = native.index
    if index.names == [None] and index.dtype.kind in "iu":
        return native
    return native.reset_index(level=[at for at, name in enumerate(index.names) if name not in native.columns])


def _title(column: object) -> str:
    """pandas heads an aggregate with several parts: ("price", "mean")."""
    return ".".join(str(part) for part in column if part != "") if isinstance(column, tuple) else str(column)


def _rows(frame: "nw.DataFrame[Any]") -> Iterator[tuple[Any, ...]]:
    return zip(*map(_values, frame.iter_columns()), strict=True)


def _values(column: Any) -> list[Any]:
    """A float32 goes as NumPy's, which knows how many of its digits are real."""
    return [*column.to_numpy()] if column.dtype == nw.Float32 else column.to_list()
