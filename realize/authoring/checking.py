"""A lexicon run over the data: what is wrong with it, and what is worth a look."""

import warnings
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ordering.errors import InputError
from realize.authoring.findings import Finding
from realize.authoring.loading import load, served
from realize.authoring.profiles import Data, Profile, Survey, quoted
from realize.authoring.review import additions, misfits, row_additions, unused
from realize.facts import Fact, FactSet
from realize.meaning.identifiers import fold
from realize.meaning.respelling import spelling
from realize.meaning.traits import type_of
from realize.options import Options
from realize.pipeline import generate
from realize.planning.optimality import Tableau
from realize.text import Text
from realize.wording.entry import Entry, Origin
from realize.wording.language import Wording
from realize.wording.lexicon import Lexicon
from realize.wording.lexicon_files import identity

_DROP = "word it, or drop it with silent = true or by leaving it out of `keep`"
_MOST_SHOWN = 5  # texts


class Report(NamedTuple):
    findings: list[Finding]  # the errors first
    texts: list[str]  # a few, which between them use the most wordings
    lexicon: Lexicon  # of the entries that load

    @property
    def errors(self) -> list[Finding]:
        return [each for each in self.findings if each.error]


def check(data: Data, survey: Survey, files: Sequence[Origin], options: Options) -> Report:
    """`survey` is of the data as it is read without a lexicon."""
    language = options.loaded_lexicon.language
    loaded = [load(each, survey, language) for each in files]
    lexicon = Lexicon(language, [file for file, _ in loaded], options.shipped_lexicon, warns=False)
    findings = [each for _, found in loaded for each in found]
    if any(not each.name for each in findings):  # a file is not read to its end, so columns would lack their wordings
        return Report(findings, [], lexicon)
    run = _Run(replace(options, lexicon=lexicon))
    with warnings.catch_warnings(action="ignore"):  # what they warn of is found here
        for each in data(lexicon):
            run.add(each)
    faulty = {identity(each.name, language) for each in findings}
    findings += (each for each in run.findings() if identity(each.name, language) not in faulty)
    findings += _reviews(lexicon, survey, run.survey, run.used)
    return Report(sorted(findings, key=lambda each: not each.error), run.texts, lexicon)


def _reviews(lexicon: Lexicon, plain: Survey, read: Survey, spoken: Container[Wording]) -> Iterator[Finding]:
    language, columns = lexicon.language, {each.title: each for each in plain.columns.values()}
    row_type = " ".join(file.rows.type for file in lexicon.files if file.rows)
    yield from (each for file in lexicon.files for each in row_additions(file, plain, language))
    for entry in (each for file in lexicon.files for each in file.entries):
        own = [*served(entry, [*columns], language)]
        others = {*map(fold, (*entry.slotted, *entry.tested))}
        used = [column for title, column in columns.items() if title in own or fold(title) in others]
        found = [*additions(entry, used, row_type, language), *unused(entry, spoken)] if own else []
        for key in read.columns.keys() & {identity(title, language) for title in own}:
            found += (*_valueless(entry, read.columns[key]), *misfits(entry, read.columns[key]))
        yield from (each.at(entry.origin) for each in found)


def _valueless(entry: Entry, column: Profile) -> Iterator[Finding]:
    """A wording that neither says its value nor follows a test of it is never used, even if its condition holds."""
    own = {*map(fold, (column.title, *entry.spec.parts))}
    for wording, test in zip(entry.say, entry.tests, strict=False):
        if column.kinds["boolean"] or (test and not own.isdisjoint(map(fold, test.columns))):
            return
        slots = {"o" if each == "o" or fold(each[1:-1]) in own else "" for each in wording.fillers}
        if not ("o" in slots if wording.fillers else wording.takes_object):
            yield Finding(
                True, entry.name, f"{str(wording)!r} lacks the value, and no `if` tests that, so it is never used"
            )


class _Run:
    """Every text, written and then forgotten, with a count of each fault and its first example."""

    def __init__(self, options: Options) -> None:
        self.survey = Survey()
        self.texts: list[str] = []
        self.used: set[Wording] = set()
        self._options, self._lexicon = options, options.loaded_lexicon
        self._counts: Counter[Finding] = Counter()
        self._examples: dict[Finding, str] = {}
        self._said: set[str] = set()
        self._unsaid: dict[str, str] = {}  # a reason for each column
        self._shown: set[Wording] = set()

    def add(self, row: FactSet | InputError) -> None:
        if isinstance(row, InputError):
            self._count(Finding(True, "", "some input cannot be read"), str(row))
            return
        self.survey.add(row, self._lexicon.language)
        try:
            text = generate(row, self._options)
        except InputError as error:
            self._count(self._blamed(error), f"{row.id}: {error.cause}")
        else:
            self._inspect(text, row)

    def _inspect(self, text: Text, row: FactSet) -> None:
        if not text.text:
            self._count(Finding(True, "rows", "nothing is left to say of some rows"), row.id)
        self._note(text)
        reasons = {each.fact: each.reason for each in text.unspoken}
        for fact in row.facts:
            if choice := text.choices.get(fact.id):
                self._said.add(fact.predicate)
                self._judge(fact, choice.tableau, row)
            elif reasons.get(fact.id, "").startswith("bookkeeping"):
                self._unsaid[fact.predicate] = reasons[fact.id]

    def findings(self) -> Iterator[Finding]:
        for finding, count in self._counts.items():
            yield finding._replace(example=self._examples[finding] + f", and {count - 1:,} more" * (count > 1))
        for title, reason in self._unsaid.items():
            if title not in self._said:
                yield Finding(True, title, f"it is passed over as {reason}; {_DROP}")

    def _count(self, finding: Finding, example: str) -> None:
        self._counts[finding] += 1
        self._examples.setdefault(finding, example)

    def _note(self, text: Text) -> None:
        used = {it.tableau.winner.wordings[0] for it in text.choices.values() if it.tableau}
        self.used |= used
        if len(self.texts) < 2 or (len(self.texts) < _MOST_SHOWN and not used <= self._shown):
            self.texts.append(text.text)
            self._shown |= used

    def _judge(self, fact: Fact, tableau: Tableau[Any, Any] | None, row: FactSet) -> None:
        if tableau is None or tableau.winner.source == "own":
            return
        construal, example = tableau.choice.construal, f"{row.id}: {quoted(spelling(fact))}"
        entry = self._lexicon.find(construal.name, type_of(construal.traits), row.sheet is not None).own
        if entry and entry.say:
            self._count(Finding(True, entry.name, _why_unfit(entry, tableau)).at(entry.origin), example)
        elif tableau.winner.source == "literal":
            self._count(Finding(True, fact.predicate, f"it has no wording, and is only recited; {_DROP}"), example)

    def _blamed(self, error: InputError) -> Finding:
        for entry in (each for file in self._lexicon.files for each in file.entries):
            if any(test and repr(test.text) in error.cause for test in entry.tests):
                return Finding(True, entry.name, "a condition fails on some rows").at(entry.origin, "if")
            if error.cause.startswith(f"{entry.name}: ") or error.cause.endswith(f" to {entry.spec.convert!r}"):
                return Finding(True, entry.name, "it fails on some rows").at(entry.origin)
        return Finding(True, "", "some rows give no text")


def _why_unfit(entry: Entry, tableau: Tableau[Any, Any]) -> str:
    occasion = tableau.choice
    if "ownerless" in occasion.traits:
        return f"{entry.spec.of!r}, which it is `of`, is empty or a list on some rows"
    if "gap" in occasion.standings:
        return "a column that its wording needs is empty on some rows; add a last wording that does without"
    if not any(each.takes_object for each in entry.say) and not entry.tests and "boolean" not in occasion.traits:
        return "its wording lacks the value; write {o} in it, or test the value with `if`"
    if entry.tests:
        return "no wording's condition holds on some rows; add a last wording with {o} and no `if`"
    return "no wording fits some values; add a last one with a plain {o}"
