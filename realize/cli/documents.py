"""The loop of the commands that answer each document of their input."""

import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from ordering.discourse import Document
from ordering.errors import FactflowError, InputError
from ordering.fields import within
from realize.cli.batch import Workers
from realize.cli.output import Output
from realize.facts import FactSet
from realize.pipeline import read
from realize.readers import Reading, list_files

if TYPE_CHECKING:
    from realize.wording.lexicon import Lexicon

R = TypeVar("R")
Source = FactSet | Document


class Batch(NamedTuple):
    """The documents of a call, and who works on them."""

    paths: Sequence[str]
    reading: Reading
    workers: Workers
    lexicon: "Lexicon | None" = None

    def answers(self, work: Callable[[Source], R], out: Output, as_json: bool) -> Iterator[R]:
        """`work` of each good document, in order; the bad ones are reported to `out`.

        A host that pipes documents in and reads JSON back waits for a line each, so it gets the errors too.
        """
        serving = as_json and "-" in self.paths
        for result in self.workers.map(partial(_locating_errors, work), self._sources()):
            if not isinstance(result, InputError):
                yield result
                continue
            out.error(result)
            if serving:
                out.json({"error": result.cause, "file": result.file, "place": result.place})

    def _sources(self) -> Iterator["_Located | InputError"]:
        for file in list_files(self.paths, self.reading):
            if isinstance(file, InputError):
                yield file
                continue
            for source in read(file.path, self.reading, self.lexicon):
                yield source if isinstance(source, InputError) else _Located(self._pinned(source), file.name)

    def _pinned(self, source: Source) -> Source:
        if not self.reading.settings.keep_first:
            return source
        first = (source.items if isinstance(source, Document) else source.facts)[:1]
        return replace(source, constraints=source.constraints._replace(first=first[0].id)) if first else source


class _Located(NamedTuple):
    source: Source
    file: str


def _locating_errors(work: Callable[[Source], R], located: _Located) -> R:
    place = f"document {located.source.id!r}"
    try:
        return work(located.source)
    except InputError as error:
        raise within(place, error).at(located.file) from None
    except Exception as error:
        if isinstance(error, FactflowError) or sys.flags.dev_mode:
            raise
        # One document that meets a bug must not cost a long batch, or stop a host's service.
        cause = f"a bug in factflow, {error!r}; set PYTHONDEVMODE=1 for the traceback"
        raise InputError(cause, located.file, place) from None
