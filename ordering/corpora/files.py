"""Opening a corpus file and handing it to the reader of its format."""

from collections.abc import Iterator
from pathlib import Path
from typing import IO

from ordering.corpora.settings import DEFAULTS, Settings
from ordering.decoding import text_lines
from ordering.discourse import Document
from ordering.errors import InputError, OptionError, suggestion

FORMATS = ("grid", "conllu", "mmax2", "grec")


def read(
    path: str | Path,
    format: str,
    settings: Settings = DEFAULTS,
    encoding: str | None = None,
    *,
    stream: IO[bytes] | None = None,
) -> Iterator[Document | InputError]:
    """The documents of one file, with an error in place of each bad one.

    With `stream`, which is closed afterwards, `path` only names it. Text is UTF-8 unless `encoding` is given.
    """
    if format not in FORMATS:
        raise OptionError(f"unknown corpus format {format!r}{suggestion(format, FORMATS)}")
    # Imported here because the package is on the way to WebNLG, and so to generating a text.
    from ordering.corpora.conllu import read_conllu
    from ordering.corpora.grec import read_grec
    from ordering.corpora.grids import read_grid
    from ordering.corpora.mmax import read_mmax

    path = Path(path)
    try:
        if format == "mmax2":
            if stream is not None:
                raise InputError("an MMAX2 document is several files: name its folder")
            yield read_mmax(path, settings)
            return
        if format == "grec":
            with stream or path.open("rb") as xml:
                yield read_grec(xml, str(path), settings)
            return
        with stream or path.open("rb") as source:
            lines = text_lines(source, encoding)
            if format == "grid":
                yield read_grid(lines, path.stem, settings)
            else:
                yield from read_conllu(lines, str(path), settings)
    except InputError as error:
        yield error.at(str(path))
    except UnicodeError:
        yield InputError(f"not {encoding or 'UTF-8'} text: name its encoding with --encoding", str(path))
    except OSError as error:
        yield InputError(error.strerror or str(error), error.filename or str(path))
