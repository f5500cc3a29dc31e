"""A lexicon loaded for checking: every mistake in it is found, and its sound entries still serve."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from ordering.errors import InputError, suggestion
from realize.authoring.findings import Finding
from realize.authoring.profiles import Survey
from realize.facts import UNSPECIFIED
from realize.wording.description import bound, column_named, read_rows
from realize.wording.entry import Entry, Origin
from realize.wording.language import Language
from realize.wording.lexicon import Lexicon
from realize.wording.lexicon_files import LexiconFile, identity, read_entry, sections

_MOST_MISTAKES = 200  # finding each one's line takes a pass over the file
_Attempt = Callable[[str, Callable[[], object]], bool]  # whether a step succeeds; its failure is noted under the name


def load(origin: Origin, survey: Survey, language: Language) -> tuple[LexiconFile, list[Finding]]:
    """The file without its faulty parts, and what is wrong with those."""
    findings: list[Finding] = []

    def tried(name: str, step: Callable[[], object]) -> bool:
        try:
            step()
        except InputError as error:
            findings.append(Finding(True, name, error.cause).at(origin, error.place or ""))
            if len(findings) == _MOST_MISTAKES:
                raise InputError(f"the check stops after {_MOST_MISTAKES} mistakes") from None
            return False
        return True

    try:
        return _sound(origin, survey, language, tried), findings
    except InputError as error:
        findings.append(Finding(True, "", error.cause, "", origin.file, error.place or ""))
        return LexiconFile([], None, origin), findings


def _sound(origin: Origin, survey: Survey, language: Language, tried: _Attempt) -> LexiconFile:
    written, table = sections(origin)
    entries: dict[str, Entry] = {}
    for name, value in table.items():
        tried(name, partial(_add, entries, name, value, origin, language))
    parts = [part for entry in entries.values() for part in entry.spec.parts]
    sound = [each for each in entries.values() if tried(each.name, partial(_fit, each, survey, parts, language))]
    if not isinstance(written, dict):
        if written is not None:
            tried("rows", partial(read_rows, written))
        return LexiconFile(sound, None, origin)
    good = {key: value for key, value in written.items() if tried("rows", partial(_fit_rows, {key: value}, survey))}
    return LexiconFile(sound, read_rows(good), origin)


def _add(entries: dict[str, Entry], name: str, written: object, origin: Origin, language: Language) -> None:
    entry = replace(read_entry(name, written, language), origin=origin)
    if (first := entries.setdefault(identity(name, language), entry)) is not entry:
        raise InputError(f"this is another spelling of {first.name!r}, which is defined above")


def _fit_rows(written: object, survey: Survey) -> None:
    rows = read_rows(written)
    for sheet in survey.sheets:
        bound(rows, sheet.titles)


def _fit(entry: Entry, survey: Survey, parts: Sequence[str], language: Language) -> None:
    """A graph's lexicon may serve many graphs, but a table's names only its columns."""
    if not survey.sheets:
        return
    titles = [*(each.title for each in survey.columns.values()), *parts]
    if not any(served(entry, titles, language)):
        raise InputError(f"there is no such column{suggestion(entry.name, titles)}")
    for name in filter(None, (*entry.slotted, *entry.tested, entry.spec.of)):
        column_named(name, titles)


def served(entry: Entry, titles: Sequence[str], language: Language) -> Iterator[str]:
    """The columns that an entry words or describes."""
    alone = Lexicon(language, [LexiconFile([entry], None, entry.origin)], warns=False)
    for title in titles:
        found = (alone.find(title, value, True).own for value in ("text", "number", "date", "boolean"))
        if alone.spec(title) != UNSPECIFIED or any(found):
            yield title
