"""Bytes as text, line by line or whole."""

import io
import re
from collections.abc import Iterable, Iterator
from typing import IO

from ordering.decoding import text_lines
from ordering.errors import InputError
from ordering.limits import check_file_size

_UNDECODED = re.compile("[\0\udc80-\udcff]")  # NUL is how UTF-16 and binary files look as UTF-8


def decode_lines(stream: IO[bytes], encoding: str | None) -> Iterator[str | InputError]:
    """Each line as soon as it has arrived, with an error in place of one that is not in the encoding."""
    cause = f"not {encoding or 'UTF-8'} text; name its encoding with --encoding, such as cp1252 or utf-16"
    try:
        for number, line in enumerate(text_lines(stream, encoding, "surrogateescape"), 1):
            if found := _UNDECODED.search(line):
                yield InputError(cause + " (the line holds NUL)" * (found[0] == "\0"), place=f"line {number}")
            else:
                yield line.removeprefix("\ufeff")  # on any line, since files get concatenated
    except UnicodeError:
        raise InputError(cause) from None


def strictly(lines: Iterable[str | InputError]) -> Iterator[str]:
    """The lines, up to the first error, which is raised."""
    for line in lines:
        if isinstance(line, InputError):
            raise line
        yield line


def whole(lines: Iterable[str | InputError]) -> str:
    """The lines as one text, which is neither empty nor too large."""
    text = io.StringIO()
    for line in strictly(lines):
        text.write(line)
        check_file_size(text.tell())
    if not (content := text.getvalue()).strip():
        raise InputError("the file is empty")
    return content
