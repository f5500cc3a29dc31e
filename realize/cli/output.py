"""Where results, errors and progress go."""

import errno
import json
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import BinaryIO, TypeVar

import click

from ordering.errors import InputError
from realize.report.markup import printable
from realize.report.saving import replacing

T = TypeVar("T")

BAD_INPUT, WRONG_CALL, INTERRUPTED = 1, 2, 130
PROGRESS_DELAY = 1.0  # seconds


def json_line(value: object) -> str:
    """`value` as one line of JSON."""
    return json.dumps(value, ensure_ascii=False)


def tell(message: str) -> None:
    """Write one line to standard error."""
    with _above_progress_bar():
        click.echo(printable(message).replace("\n", "\\n"), err=True)


class Output:
    """A stream of results, in UTF-8, that remembers whether any input was bad."""

    def __init__(self, stream: BinaryIO, path: Path | None = None) -> None:
        self.path = path
        self._stream = stream
        self._terminal = stream.isatty()
        self.written = self.failed = False

    def write(self, text: str, apart: bool = False) -> None:
        """Write `text` and end its last line. With `apart`, an empty line parts it from what came before."""
        if apart and self.written:
            text = f"\n{text}"
        with _above_progress_bar() if self._terminal else nullcontext():
            try:
                self._stream.write(printable(text.removesuffix("\n") + "\n").encode())
                self._stream.flush()  # a program at the other end of a pipe may be waiting
            except OSError as error:
                if sys.platform == "win32" and error.errno == errno.EINVAL and self.path is None:
                    raise BrokenPipeError from None  # that is how Windows reports one
                raise
        self.written = True

    def json(self, value: object) -> None:
        """Write one line of JSON."""
        self.write(json_line(value))

    def error(self, error: InputError) -> None:
        """Report a bad input. The run goes on, and will exit with 1."""
        tell(f"error: {error}")
        self.failed = True

    def good(self, results: Iterable[T | InputError]) -> Iterator[T]:
        """`results` without the errors, which are reported as they pass."""
        for result in results:
            if isinstance(result, InputError):
                self.error(result)
            else:
                yield result


@contextmanager
def open_output(path: Path | None) -> Iterator[Output]:
    """Results to `path` or standard output. A run that had only bad input leaves an older file alone."""
    with replacing(path) if path else nullcontext(sys.stdout.buffer) as stream:
        out = Output(stream, path)
        yield out
        if out.failed and not out.written:
            raise click.exceptions.Exit(BAD_INPUT)
    if out.failed:
        raise click.exceptions.Exit(BAD_INPUT)


def progress(results: Iterable[T], total: int | None = None) -> Iterator[T]:
    """`results`, counted on standard error if that is a terminal and the run is not a short one."""
    rest = iter(results)
    if not sys.stderr.isatty():
        yield from rest
        return
    start = time.monotonic()
    for done, result in enumerate(rest, 1):
        yield result
        if time.monotonic() - start > PROGRESS_DELAY:
            from tqdm import tqdm

            with tqdm(rest, initial=done, total=total, unit=" documents", leave=False) as bar:
                yield from bar


def _above_progress_bar() -> AbstractContextManager[object]:
    tqdm = sys.modules.get("tqdm")  # with no bar there is no need to pay for the import
    return tqdm.tqdm.external_write_mode() if tqdm else nullcontext()
