"""Writing a file so that a failure leaves the older one whole."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from ordering.errors import OptionError


def save(path: Path, text: str) -> None:
    """Write a whole file, such as a report: all of it or nothing."""
    with replacing(path) as stream:
        stream.write(text.encode(errors="backslashreplace"))


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only if the block ends well."""
    if path.exists() and not path.is_file():  # a device or a named pipe
        with path.open("wb") as stream:
            yield stream
        return
    target = path.resolve()
    draft = target.with_name(f".factflow-{os.urandom(6).hex()}.part")
    try:
        try:
            stream = draft.open("xb")
        except OSError as error:
            raise OptionError(f"cannot be written: {error.strerror}", str(path)) from None
        with stream:
            if target.exists():
                draft.chmod(target.stat().st_mode)
            yield stream
        draft.replace(target)
    finally:
        with suppress(OSError):  # it has been renamed, or could not be made
            draft.unlink()
