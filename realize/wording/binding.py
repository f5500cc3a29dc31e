"""A lexicon's description fitted to one table, whose own spellings its columns then go by."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from ordering.errors import InputError
from realize.facts import UNSPECIFIED, ColumnSpec, Description, RowSpec
from realize.wording.description import bound, column_named
from realize.wording.entry import Entry, Origin
from realize.wording.lexicon_files import LexiconFile, located

Columns = Mapping[str, tuple[Entry | None, ColumnSpec]]
Uses = Mapping[str, list[str]]


def describe(files: Sequence[LexiconFile], titles: Sequence[str], columns: Columns) -> Description:
    """The last `[rows]` holds. InputError gives the line of any column that the table lacks."""
    rows = _rows(files, titles, columns)
    specs, held, tested = {}, {}, {}
    for title, (entry, spec) in columns.items():
        owner = entry or next((each for file in files for each in file.entries if each.spec is spec), None)
        if owner is None or (entry is None and spec == UNSPECIFIED):
            continue
        with _blamed(owner.origin, owner.name):
            held[title] = [column_named(each, titles) for each in owner.slotted]
            tested[title] = [column_named(each, titles) for each in owner.tested]
            beside = (*held[title], *tested[title]) if rows.group else ()
            specs[title] = replace(spec, beside=beside, of=spec.of and column_named(spec.of, titles))
            _check_no_circle(title, specs)
    return Description(_with_used(rows, specs, held, tested) if rows.keep else rows, specs)


def _check_no_circle(title: str, specs: Mapping[str, ColumnSpec]) -> None:
    """The columns before this one make none, so any circle runs through it."""
    owner = specs[title].of
    while owner and owner != title:
        owner = specs.get(owner, UNSPECIFIED).of
    if owner:
        raise InputError(f"'of' leads from {title!r} back to itself", place="of")


def _rows(files: Sequence[LexiconFile], titles: Sequence[str], columns: Columns) -> RowSpec:
    last = next((file for file in reversed(files) if file.rows is not None), None)
    if last is None or last.rows is None:
        return RowSpec()
    parts = {part for _, spec in columns.values() for part in spec.parts}
    with _blamed(last.origin, "rows"):
        return bound(last.rows, [each for each in titles if each not in parts])


def _with_used(rows: RowSpec, specs: Mapping[str, ColumnSpec], held: Uses, tested: Uses) -> RowSpec:
    """The rows with the columns that the kept ones belong to, hold in their wordings, or test."""
    wholes = {part: title for title, spec in specs.items() for part in spec.parts}
    owners = (specs[title].of for title in rows.keep or () if title in specs)
    keep = tuple(dict.fromkeys(filter(None, (*(rows.keep or ()), *owners, rows.when))))

    def used(by: Uses) -> tuple[str, ...]:
        named = (wholes.get(each, each) for title in keep for each in by.get(title, ()))
        return tuple(each for each in dict.fromkeys(named) if each not in keep)

    return rows._replace(keep=keep, held=used(held), consulted=used(tested))


@contextmanager
def _blamed(origin: Origin, name: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise located(error, origin, name) from None
