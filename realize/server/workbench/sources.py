"""A project's data, held in memory so that an edit costs only the rows in view."""

import threading
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import tomlkit

from ordering import corpora
from ordering.errors import FactflowError, InputError
from realize import FactSet, Options, Reading, Text, authoring, generate, read
from realize.facts import cell_text
from realize.meaning.claims import Interpreter
from realize.meaning.respelling import spelling
from realize.options import ENGLISH, load_lexicon
from realize.readers import list_files
from realize.server.limits import MAX_TEXTS
from realize.wording.entry import Origin
from realize.wording.lexicon import Lexicon, lexicon_of

LEXICON = "lexicon"  # what errors call it
_SAMPLED = 200  # rows


class Input(NamedTuple):
    """A file and how it is read. Its time of change makes it another input once it is saved again."""

    path: Path
    reading: Reading
    changed: int

    def read(self, lexicon: Lexicon | None = None) -> Iterator[FactSet | InputError]:
        for file in list_files(self.path, self.reading):
            # A corpus has no facts, and some name other files to read.
            if not isinstance(file, InputError) and file.format in corpora.FORMATS:
                raise InputError("this is an annotated corpus; the workbench takes a sheet, records or a graph")
        for each in read(self.path, self.reading, lexicon):
            if isinstance(each, InputError):
                yield InputError(each.cause, None, each.place)
            else:
                yield each if isinstance(each, FactSet) else InputError("it has items, and a text needs facts")


@dataclass(frozen=True)
class Setup:
    """All that decides the texts, as plain values for a worker."""

    input: Input
    toml: str
    keywords: Mapping[str, Any] = field(hash=False)  # of Options

    @property
    def lexicon(self) -> Lexicon:
        return lexicon_of(ENGLISH, (Origin(LEXICON, self.toml),), self.keywords.get("shipped_lexicon", True))

    def options(self, worded: bool = True) -> Options:
        return Options(**self.keywords, lexicon=self.lexicon if worded else None)


class Source:
    """The fact sets of an input, read with no description but the column that groups its rows."""

    def __init__(self, given: Input, group: str) -> None:
        toml = tomlkit.dumps({"rows": {"group": group}})
        lexicon = lexicon_of(ENGLISH, (Origin(LEXICON, toml),), True) if group else load_lexicon()
        self.sets: list[FactSet] = []
        self.errors: list[InputError] = []
        with noted() as self.notes:
            try:
                self._read(given, lexicon)
            except InputError as error:
                self.sets, self.errors = [], [error]

    def _read(self, given: Input, lexicon: Lexicon) -> None:
        for count, each in enumerate(given.read(lexicon)):
            if count == MAX_TEXTS:
                raise InputError(f"more than the workbench's limit of {MAX_TEXTS:,} rows; word a part of the file here")
            if isinstance(each, InputError):
                self.errors.append(each)
            else:
                self.sets.append(each)

    @cached_property
    def survey(self) -> authoring.Survey:
        return authoring.survey(self.sets, ENGLISH)

    @cached_property
    def classes(self) -> list[str]:
        """The types by which a graph can be cut into texts."""
        entities = (each for fact_set in self.sets if not fact_set.sheet for each in fact_set.entities.values())
        return sorted({name for each in entities for name in (*each.classes, each.type) if name})

    def matching(self, search: str) -> list[int] | range:
        """The fact sets that have every word of the search."""
        if not (words := search.casefold().split()):
            return range(len(self.sets))
        return [at for at, text in enumerate(self._searched) if all(word in text for word in words)]

    @cached_property
    def _searched(self) -> list[str]:
        return ["\n".join(_values(each)).casefold() for each in self.sets]


def _values(fact_set: FactSet) -> Iterator[str]:
    yield fact_set.id
    if fact_set.rows:
        yield from (cell_text(cell) for row in fact_set.rows for cell in row.cells)
    else:
        yield from (each.name or "" for each in fact_set.entities.values())
        yield from (f"{fact.subject} {spelling(fact)}".replace("_", " ") for fact in fact_set.facts)


@lru_cache(maxsize=3)
def source_of(given: Input, group: str = "") -> Source:
    return Source(given, group)


@lru_cache(maxsize=2)
def source_for(setup: Setup) -> Source:
    """The fact sets that a setup makes texts of. InputError says why its lexicon does not fit them."""
    plain, lexicon = source_of(setup.input, ""), setup.lexicon
    sheets = plain.survey.sheets if plain.sets else ()
    groups = [lexicon.describe(each.titles).rows.group for each in sheets]
    return source_of(setup.input, groups[0]) if groups and groups[0] else plain


def text_of(fact_set: FactSet, options: Options) -> Text:
    """A row that meets a bug is reported as a bad one, as the commands do, so that the others are still shown."""
    try:
        return generate(described(fact_set, options.loaded_lexicon), options)
    except FactflowError:
        raise
    except Exception as error:
        raise InputError(f"a bug in factflow, {error!r}") from error


@lru_cache(maxsize=100)
def text_at(setup: Setup, number: int) -> Text | InputError:
    """An edit is tried on the rows in view, which are then shown and may be explained."""
    try:
        return text_of(source_for(setup).sets[number], setup.options())
    except InputError as error:
        return InputError(error.cause)


def spoken_order(setup: Setup) -> list[str]:
    """The predicates in the order in which one of the fullest rows says them."""
    sizes = [len(each.facts) for each in source_for(setup).sets[:_SAMPLED]]
    text = text_at(setup, sizes.index(max(sizes))) if sizes else None
    if not (isinstance(text, Text) and isinstance(text.source, FactSet)):
        return []
    predicates = {fact.id: fact.predicate for fact in text.source.facts}
    return [predicates[each] for each in text.order if each in predicates]


def described(fact_set: FactSet, lexicon: Lexicon) -> FactSet:
    """As it would have been read with the lexicon."""
    return Interpreter(lexicon, lexicon.language).described(fact_set)


def input_of(path: Path, reading: Reading, settings: Mapping[str, Any]) -> Input:
    own = {name: value for name, value in settings.items() if name != "locale"}
    if own.keys() & {"each", "topic"}:  # these exclude each other, so either replaces both of the command line's
        own = {"each": None, "topic": None} | own
    return Input(path, replace(reading, **own), path.stat().st_mtime_ns if path.exists() else 0)


@contextmanager
def noted() -> Iterator[list[str]]:
    """This thread's warnings, which the commands would print as notes."""
    notes: list[str] = []
    thread, show = threading.get_ident(), warnings.showwarning

    def note(message: Warning | str, *details: Any) -> None:
        if threading.get_ident() != thread:
            show(message, *details)
        elif str(message) not in notes[-20:]:
            notes.append(str(message))

    with warnings.catch_warnings(action="always", category=UserWarning):
        warnings.showwarning = note  # type: ignore[assignment]
        yield notes
