"""Opening a corpus file and handing it to the reader of its format."""

from collections.abc import Iterator
from io import TextIOWrapper
from pathlib import Path
from typing import IO

from ordering.corpora.grids import read_grid
from ordering.corpora.settings import Settings
from ordering.discourse import Document
from ordering.errors import InputError, OptionError, suggestion

FORMATS = ("grid", "conllu", "mmax2")


def read(
    path: str | Path,
    format: str,
    settings: Settings = Settings(),
    encoding: str | None = None,
    *,
    stream: IO[bytes] | None = None,
) -> Iterator[Document | InputError]:
    """The documents of one file, with an error in place of each bad one.

    With `stream`, which is closed afterwards, `path` only names it. Text is UTF-8 unless `encoding` is given.
    """
    if format not in FORMATS:
        raise OptionError(f"unknown corpus format {format!r}{suggestion(format, FORMATS)}")
    path = Path(path)
    try:
        with TextIOWrapper(stream or path.open("rb"), encoding or "utf-8-sig") as lines:
            yield read_grid(lines, path.stem, settings)
    except InputError as error:
        yield error.at(str(path))
    except UnicodeError:
        yield InputError(f"not {encoding or 'UTF-8'} text: name its encoding with --encoding", str(path))
    except OSError as error:
        yield InputError(error.strerror or str(error), error.filename or str(path))
