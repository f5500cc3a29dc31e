"""The work that goes through every row, and so is done in a worker process."""

import time
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from ordering.errors import InputError
from realize import FactSet, Text, authoring
from realize.options import ENGLISH
from realize.report.saving import save
from realize.server.workbench.columns import column_of
from realize.server.workbench.exports import export
from realize.server.workbench.sources import LEXICON, Setup, source_of, text_of
from realize.wording.entry import Origin
from realize.wording.lexicon import Lexicon

T = TypeVar("T")
SAMPLED = 2_000  # rows that are checked after each edit, and that an assistant's answer is tried on
_MOST_ERRORS = 20  # that a download lists


class StoppedError(Exception):
    """The job is no longer wanted."""


class Progress:
    """A count of rows, in a file that the server reads. The server stops a job by removing the folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def counting(self, rows: Iterable[T]) -> Iterator[T]:
        due = 0.0
        for done, row in enumerate(rows):
            if time.monotonic() > due:
                if not self.folder.is_dir():
                    raise StoppedError
                with suppress(OSError):  # on Windows, while the server has the file open
                    save(self.folder / "done", str(done))
                due = time.monotonic() + 0.1
            yield row

    def read(self) -> int:
        try:
            return int((self.folder / "done").read_text())
        except OSError:
            return 0


Task = Callable[[Progress], dict[str, Any]]


def run(task: Task, progress: Progress) -> dict[str, Any]:
    with warnings.catch_warnings(action="ignore"):  # the page has shown them
        return task(progress)


def download(setup: Setup, form: str, headings: bool, progress: Progress) -> dict[str, Any]:
    """The file is read anew with its lexicon, as the command line reads it."""
    options, errors, count = setup.options(), [], 0

    def texts() -> Iterator[Text]:
        nonlocal count
        for each in progress.counting(setup.input.read(options.loaded_lexicon)):
            if isinstance(each, InputError):
                errors.append(str(each))
                continue
            try:
                yield text_of(each, options)
                count += 1
            except InputError as error:
                errors.append(f"{each.id}: {error.cause}")

    with (progress.folder / "file").open("wb") as stream:
        export(texts(), form, headings, setup.input, stream)
    return {"texts": count, "failed": len(errors), "errors": errors[:_MOST_ERRORS]}


def check(setup: Setup, most: int | None, progress: Progress) -> dict[str, Any]:
    survey = authoring.survey((it for it in islice(setup.input.read(), most) if isinstance(it, FactSet)), ENGLISH)
    report = authoring.check(_data(setup, most, progress), survey, [Origin(LEXICON, setup.toml)], setup.options(False))
    return {"findings": [each._asdict() | {"column": column_of(each.name, survey)} for each in report.findings]}


def ask(setup: Setup, assistant: authoring.Assistant, about: str, rows: int, progress: Progress) -> dict[str, Any]:
    survey, data = source_of(setup.input, "").survey, _data(setup, SAMPLED, progress)
    return {"lexicon": authoring.ask(assistant, data, survey, setup.options(False), about, rows).text}


def vet(setup: Setup, reply: str, about: str, rows: int, progress: Progress) -> dict[str, Any]:
    survey, options = source_of(setup.input, "").survey, setup.options(False)
    told = authoring.matter(survey, options, about, rows)
    return {"lexicon": authoring.vet(reply, _data(setup, SAMPLED, progress), survey, options, told).text}


def _data(setup: Setup, most: int | None, progress: Progress) -> authoring.Data:
    def data(lexicon: Lexicon) -> Iterator[FactSet | InputError]:
        return progress.counting(islice(setup.input.read(lexicon), most))

    return data
