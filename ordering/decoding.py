"""Bytes as lines of text.

>>> list(text_lines(io.BytesIO("Zoë\\r\\nAda".encode("utf-16"))))
['Zoë\\n', 'Ada']
"""

import codecs
import io
from collections.abc import Iterable, Iterator
from functools import partial
from typing import IO

import webencodings

from ordering.limits import check_file_size


def text_lines(stream: IO[bytes], encoding: str | None = None, errors: str = "strict") -> Iterator[str]:
    """Each line as soon as it has arrived. A byte-order mark outranks `encoding`, which is UTF-8 by default."""
    codec = codecs.lookup(encoding or "utf-8")
    chunks = iter(partial(getattr(stream, "read1", stream.read), 2**13), b"")  # read1 does not wait for more
    if codec.name.startswith("utf-32"):  # its mark begins as that of UTF-16 does
        yield from _lines(codecs.iterdecode(chunks, codec.name, errors))
    else:
        yield from _lines(webencodings.iter_decode(chunks, webencodings.Encoding(codec.name, codec), errors)[0])


def _lines(pieces: Iterable[str]) -> Iterator[str]:
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    begun = io.StringIO()
    for piece in pieces:
        *ended, rest = newlines.decode(piece).split("\n")
        if ended:
            ended[0], begun = begun.getvalue() + ended[0], io.StringIO()
            yield from (f"{line}\n" for line in ended)
        begun.write(rest)
        check_file_size(begun.tell())
    if last := begun.getvalue() + newlines.decode("", final=True):
        yield last
