"""What an input's columns hold: each one's range or commonest values, found in one pass and in bounded memory."""

import json
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from decimal import Decimal

from ordering.errors import InputError
from ordering.values import Value
from realize.facts import UNSPECIFIED, ColumnSpec, Fact, FactSet, Sheet, cell_text
from realize.meaning.respelling import spelling
from realize.wording.language import Language
from realize.wording.lexicon import Lexicon
from realize.wording.lexicon_files import identity

# Reads the input anew, since a lexicon decides how rows are named and grouped.
Data = Callable[[Lexicon], Iterable[FactSet | InputError]]

_MOST_VALUES = 1000  # that are counted apart
_MOST_KEPT = 5000  # facts, in the fact sets that a draft is tried on
_FEW = 12  # values, which are then all listed
_LONGEST_SHOWN = 80  # characters


@dataclass
class Profile:
    """A column, or a graph's predicate."""

    title: str
    spec: ColumnSpec = UNSPECIFIED  # what a lexicon or a data dictionary declares of it
    values: Counter[str] = field(default_factory=Counter)  # as typed, gaps included
    filled: int = 0
    kinds: Counter[str] = field(default_factory=Counter)  # of the values that make facts
    numbers: tuple[Decimal, ...] = ()  # the least, the greatest, and the nearest to zero but zero
    dates: tuple[str, ...] = ()  # the first and the last
    samples: dict[str, tuple[FactSet, Fact]] = field(default_factory=dict)  # the first fact of each kind

    def count(self, text: str) -> None:
        self.filled += 1
        if text in self.values or len(self.values) < _MOST_VALUES:
            self.values[text] += 1

    def note(self, fact: Fact, fact_set: FactSet) -> None:
        thing = fact.object if isinstance(fact.object, Value) else Value("text", fact.object)
        self.kinds[thing.kind] += 1
        self.samples.setdefault(thing.kind, (fact_set, fact))
        if thing.kind == "number":
            seen = (*self.numbers, Decimal(thing.text))
            self.numbers = min(seen), max(seen), min(seen, key=lambda each: (not each, abs(each)))
        elif thing.kind == "date":
            self.dates = min((*self.dates, thing.text)), max((*self.dates, thing.text))

    def summary(self, rows: int = 0) -> str:
        """Its range and its commonest values, and how many of a table's `rows` leave it empty."""
        parts = []
        if len(self.values) > 2:
            parts += [f"numbers from {self.numbers[0]:f} to {self.numbers[1]:f}"] if self.numbers else []
            parts += [f"dates from {self.dates[0]} to {self.dates[1]}"] if self.dates else []
        listed = self.values.most_common(_FEW if len(self.values) <= _FEW else 5)
        if shown := ", ".join(quoted(text) + f" ({count:,})" * (count > 1) for text, count in listed):
            many = f"{len(self.values):,}{' or more' * (len(self.values) == _MOST_VALUES)} values, such as "
            parts.append(many * (len(self.values) > _FEW) + shown)
        parts += [f"empty in {rows - self.filled:,} of {rows:,} rows"] if self.filled < rows else []
        return "; ".join(parts)


@dataclass
class Survey:
    """The columns of an input, in order. Spellings that one entry serves count as one."""

    columns: dict[str, Profile] = field(default_factory=dict)  # by identity
    sheets: list[Sheet] = field(default_factory=list)
    opening: list[FactSet] = field(default_factory=list)  # the first fact sets
    facts: int = 0
    rows: int = 0  # of its tables

    @property
    def first(self) -> FactSet | None:
        return self.opening[0] if self.opening else None

    @property
    def table(self) -> Sheet | None:
        """The table, if the input is one, or several with the same headings."""
        return self.sheets[0] if len({each.titles for each in self.sheets}) == 1 else None

    def summary(self, column: Profile) -> str:
        return column.summary(self.rows if self.table else 0)

    def add(self, fact_set: FactSet, language: Language) -> None:
        self.facts += len(fact_set.facts) or 1
        if self.facts <= _MOST_KEPT or not self.opening:
            self.opening.append(fact_set)
        if sheet := fact_set.sheet:
            self.sheets += [] if sheet in self.sheets[-1:] else [sheet]
            self.rows += len(fact_set.rows)
            for at, title in enumerate(sheet.titles):
                column = self._column(title or f"column {at + 1}", sheet, language)
                for cell in (row.cells[at] for row in fact_set.rows if at < len(row.cells) and row.cells[at]):
                    column.count(cell_text(cell))
        for fact in fact_set.facts:
            column = self._column(fact.predicate, sheet, language)
            column.note(fact, fact_set)
            if not (sheet and fact_set.rows):
                column.count(spelling(fact))

    def _column(self, title: str, sheet: Sheet | None, language: Language) -> Profile:
        if (key := identity(title, language)) not in self.columns:
            self.columns[key] = Profile(title, sheet.description.column(title) if sheet else UNSPECIFIED)
        return self.columns[key]


def survey(fact_sets: Iterable[FactSet], language: Language) -> Survey:
    """InputError if there is nothing to word."""
    found = Survey()
    for fact_set in fact_sets:
        found.add(fact_set, language)
    if not found.columns:
        raise InputError("the input has no facts, so there are no predicates to word")
    return found


def quoted(text: str, longest: int = _LONGEST_SHOWN) -> str:
    return json.dumps(text if len(text) <= longest else f"{text[:longest]}…", ensure_ascii=False)
