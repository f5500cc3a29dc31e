"""What in an entry a person should look at: what it adds to the data, and patterns that do not fit the values."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from decimal import Decimal

from realize.authoring.findings import Finding
from realize.authoring.profiles import Profile, Survey, quoted
from realize.facts import RowSpec
from realize.meaning.formats import converted, pattern_kind, replaced, shown_number
from realize.meaning.respelling import label_of
from realize.wording.entry import Entry
from realize.wording.language import Language, Term, Wording
from realize.wording.lexicon_files import LexiconFile

_SLOT = re.compile(r"\{(?:\[.*?\]|[^{}]*)\}")
_DIGITS = re.compile(r"""("[^"]*"|'[^']*')|[#0][#0,.]*""")  # of a pattern, but for what it quotes


def stated(entry: Entry) -> list[str]:
    """The words of its own that an entry puts in a text."""
    wordings = (*entry.say, *entry.converse, *(each for listed in entry.values.values() for each in listed))
    patterns = (_DIGITS.sub(r" \1 ", each) for each in entry.spec.formats if "0" in each or "#" in each)
    spec = entry.spec
    return [
        *(without_slots(str(each)) for each in wordings),
        *patterns,
        *spec.labels.values(),
        *spec.replace.values(),
        spec.title,
    ]


def stated_by_rows(rows: RowSpec) -> dict[str, str]:
    """The words of its own that `[rows]` puts in a text, by key."""
    return {"type": rows.type, "name": " ".join((rows.name or ())[::2])}


def without_slots(text: str) -> str:
    return _SLOT.sub(" ", text)


def added(texts: Iterable[str], given: Iterable[str], language: Language) -> list[Term]:
    """The terms of `texts` that are not among those `given`."""
    known = {term.stem for text in given for term in language.terms(text)}
    return [*{it.stem: it for text in texts for it in language.terms(text) if it.stem not in known}.values()]


def additions(entry: Entry, columns: Sequence[Profile], row_type: str, language: Language) -> Iterator[Finding]:
    """`columns` are those that the entry serves, says or tests, as they are without any lexicon."""
    given = [row_type, *(word for code in entry.spec.labels for word in (code, *language.heading(code).words))]
    for column in columns:
        heading, spec = language.heading(column.title), column.spec
        given += (column.title, *heading.words, heading.unit, spec.title, spec.description, spec.unit)
        given += spec.labels.values()
    terms = added(stated(entry), given, language)
    terms += [each._replace(kind="unit") for each in added([entry.spec.unit], given, language) if each not in terms]
    return _listed(entry.name, terms)


def row_additions(file: LexiconFile, plain: Survey, language: Language) -> Iterator[Finding]:
    """What `[rows]` calls a row, where the headings and the table's name do not."""
    given = [sheet.sample.table for sheet in plain.sheets if sheet.sample]
    given += (word for each in plain.columns.values() for word in language.heading(each.title).words)
    for key, text in stated_by_rows(file.rows).items() if file.rows else ():
        yield from (each.at(file.origin, key) for each in _listed("rows", added([text], given, language)))


def _listed(name: str, terms: Sequence[Term]) -> Iterator[Finding]:
    kinds = ((kind, [repr(it.text) for it in terms if it.kind == kind]) for kind in ("number", "unit", "word"))
    if listed := [f"the {kind}{'s' * bool(texts[1:])} {', '.join(texts)}" for kind, texts in kinds if texts]:
        yield Finding(False, name, f"adds {'; '.join(listed)}")


def unused(entry: Entry, used: Container[Wording]) -> Iterator[Finding]:
    """A condition or a value that no row meets is often misspelt. A fallback may well be unused."""
    special = [
        *((f"if = {test.text!r}", [each]) for each, test in zip(entry.say, entry.tests, strict=False) if test),
        *((f"the value {value!r}", [*wordings]) for value, wordings in entry.values.items()),
    ]
    if idle := [label for label, wordings in special if not any(each in used for each in wordings)]:
        yield Finding(False, entry.name, f"no row uses the wording for {', '.join(idle)}")


def misfits(entry: Entry, column: Profile) -> Iterator[Finding]:
    """`column` is as the lexicon reads it."""
    for message in (*_of_patterns(entry, column), *_of_percentages(entry, column)):
        yield Finding(False, entry.name, message, column.summary())
    spec = column.spec
    cells = (replaced(each, spec.replace) for each in column.values)
    separator = spec.split if isinstance(spec.split, str) else ""
    codes = (part.strip() for text in cells for part in (text.split(separator) if separator else [text]))
    unlabelled = [*dict.fromkeys(it for it in codes if it not in spec.missing and label_of(it, spec) is None)]
    if spec.labels and unlabelled:
        yield Finding(False, entry.name, "some values have no label", ", ".join(map(quoted, unlabelled[:8])))


def _of_patterns(entry: Entry, column: Profile) -> Iterator[str]:
    if entry.spec.parse and column.kinds["text"]:
        yield f"some values do not fit parse = {entry.spec.parse!r}"
    for pattern in entry.spec.formats if column.kinds else ():
        kind = pattern_kind(pattern)
        if kind != "style" and not column.kinds[kind]:
            yield f"the format {pattern!r} is for {kind}s, and no value is read as one"
        elif kind == "number" and (least := _as_converted(column.numbers[2], entry)):
            digits = re.search(r"\d[\d,.]*", shown_number(f"{least:f}", pattern))
            if digits and not digits[0].strip("0,."):
                yield f"the format {pattern!r} rounds some values to zero"


def _as_converted(number: Decimal, entry: Entry) -> Decimal:
    unit, target = entry.spec.unit, entry.spec.convert
    return Decimal(converted(f"{number:f}", unit, target)) if unit and target and number else number * (not target)


def _of_percentages(entry: Entry, column: Profile) -> Iterator[str]:
    if not column.numbers:
        return
    greatest = max(map(abs, column.numbers))
    scaling = [each for each in entry.spec.formats if "%" in re.sub("\"[^\"]*\"|'[^']*'", "", each)]
    signed = any(re.search(r"\{o[^}]*\} ?(%|per ?cent)", str(each)) for each in entry.say) or entry.spec.unit == "%"
    if scaling and greatest > 1:
        yield f"the format {scaling[0]!r} multiplies by 100, and some values are over 1; for percentages write {{o}}%"
    elif signed and not scaling and 0 < greatest <= 1 and any(each % 1 for each in column.numbers):
        yield 'no value is over 1, so these may be fractions; for those write format = "0.0%" and no sign'
