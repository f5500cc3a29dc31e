"""Reading corpora for what people wrote, where the other readers take only what there is to say."""

import sys
from collections.abc import Iterator
from contextlib import nullcontext

from ordering.corpora.webnlg import Entry, read_entries
from ordering.discourse import Document
from ordering.errors import InputError
from realize.pipeline import read
from realize.readers import Reading, list_files
from realize.readers.files import Paths
from realize.readers.formats import STDIN, InputFile


def read_corpus(paths: Paths, reading: Reading | None = None) -> Iterator[Document | Entry | InputError]:
    """Annotated documents, and WebNLG entries with their texts."""
    for file in list_files(paths, reading):
        if isinstance(file, InputError):
            yield file
        elif file.format == "webnlg":
            yield from entries_in(file)
        else:
            for each in read(file.path, reading):
                if not isinstance(each, Document | InputError):
                    yield InputError("facts alone have no mentions: give CoNLL-U, MMAX2, GREC or WebNLG", file.name)
                    break
                yield each


def entries_in(file: InputFile) -> Iterator[Entry | InputError]:
    """The entries of one WebNLG file."""
    try:
        with nullcontext(sys.stdin.buffer) if file.path == STDIN else file.path.open("rb") as stream:
            yield from read_entries(stream, file.name)
    except OSError as error:
        yield InputError(error.strerror or str(error), file.name)
