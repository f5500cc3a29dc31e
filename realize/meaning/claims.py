"""A fact with its meaning: the sense of its predicate, and the type, the unit and the time of its value."""

import datetime
from collections.abc import Mapping
from dataclasses import fields, replace
from functools import lru_cache
from typing import Any, NamedTuple

from ordering.errors import InputError
from ordering.values import FALSE, TRUE, Value
from realize.facts import UNSPECIFIED, ColumnSpec, Description, Entity, Fact, FactSet, RowSpec, Sample, Sheet
from realize.meaning.clock import Clock, Time
from realize.meaning.construals import Construal, construe, row_kind, spec_of
from realize.meaning.kinds import is_a
from realize.meaning.respelling import parts_of, respelt
from realize.meaning.rows import facts_of
from realize.meaning.scopes import Held, held, held_by_remark, moment, without_open_end
from realize.meaning.senses import Sense, Senses
from realize.meaning.tables import Layout, lay_out
from realize.meaning.times import as_a_time
from realize.meaning.traits import Traits, traits_of
from realize.meaning.vocabulary import Vocabulary

_LONGEST_PHRASE = 14  # words


class Claim(NamedTuple):
    fact: Fact
    construal: Construal
    words: str  # its object as it stands, before any grammar
    time: Time = ""  # of its value, if that is a date
    held: Held = ""  # when the fact itself holds, as far as its scope or a stated end shows
    shown: str = ""  # the very words for its number or date, where a pattern gives them
    given: Fact | None = None  # the fact before its value was relabelled, converted or restyled
    parts: tuple["Claim", ...] = ()  # of its value, where a lexicon names them
    moment: float | None = None  # its place in time, if its scope gives it one
    also: tuple[Fact, ...] = ()  # the dates that its scope now says

    @property
    def sense(self) -> Sense:
        return self.construal.sense

    @property
    def has_rivals(self) -> bool:
        """Whether another value of its predicate would contradict it. "Or" between two units would equate them."""
        return self.sense.single and not (self.fact.scope.is_dated or self.held or "rival" in self.construal.traits)

    @property
    def is_over(self) -> bool:
        return self.held.endswith("past")

    @property
    def is_asserted(self) -> bool:
        """Whether it is neither false, denied nor hedged, and so is evidence of what its subject is."""
        return self.fact.object != FALSE and not (self.fact.scope.negated or self.fact.scope.qualifier)


class Interpreter(NamedTuple):
    """What every fact is understood by."""

    senses: Senses
    vocabulary: Vocabulary

    def label(self, thing: str | Value, entities: Mapping[str, Entity]) -> str:
        """The words of an object of a graph."""
        if isinstance(thing, Value):
            return thing.text
        declared = entities.get(thing)
        return declared.name if declared and declared.name else self.vocabulary.name(thing).text

    def sense(self, fact: Fact, entities: Mapping[str, Entity]) -> Sense:
        """The sense of a fact of a graph, whatever its subject."""
        thing = fact.object if isinstance(fact.object, Value) else self.label(fact.object, entities)
        return construe(*self, fact.predicate, traits_of(thing or "-", self.vocabulary), None, "").sense

    def senses_of(self, fact_set: FactSet) -> list[Sense]:
        return [claim.sense for claim in self.claims(fact_set, Clock(datetime.date.max))]  # no sense goes by the day

    def claims(self, fact_set: FactSet, clock: Clock) -> list[Claim]:
        kinds = {subject: self._subject_kind(subject, fact_set) for subject in {it.subject for it in fact_set.facts}}
        linked = {*fact_set.entities, *kinds}
        return [self._claim(it, fact_set, kinds[it.subject], it.object in linked, clock) for it in fact_set.facts]

    def row_kind(self, fact_set: FactSet) -> str:
        """The kind of a row: as its table's names show, or as exactly as its unambiguous headings agree on."""
        declared = fact_set.entities.get(fact_set.topic or "")
        return row_kind(*self, fact_set.sheet, declared.kind if declared else "")

    def _claim(self, fact: Fact, fact_set: FactSet, kind: str, linked: bool, clock: Clock) -> Claim:
        spec = spec_of(self.senses, fact.predicate, fact_set.sheet)
        claim = self._respelt(fact, spec, fact_set, kind, linked, clock)
        if not spec.parts:
            return claim
        parts = ((part, spec_of(self.senses, part.predicate, fact_set.sheet)) for part in parts_of(fact, spec))
        return claim._replace(parts=tuple(self._respelt(*each, fact_set, kind, False, clock) for each in parts))

    def _respelt(self, fact: Fact, spec: ColumnSpec, fact_set: FactSet, kind: str, linked: bool, clock: Clock) -> Claim:
        if not (spec.labels or spec.formats or spec.convert) or (linked and not fact_set.sheet):
            return self._as_it_stands(fact, fact_set, kind, linked, clock)
        changed, shown = respelt(fact, spec, spec.unit or self.vocabulary.heading(spec.title or fact.predicate).unit)
        return self._as_it_stands(changed, fact_set, kind, linked, clock)._replace(shown=shown, given=fact)

    def layout(self, sample: Sample) -> Layout:
        """A table's layout, by its cells, its dictionary and, above both, the user's lexicon."""
        return lay_out(sample, self._description(sample), self.vocabulary)

    def described(self, fact_set: FactSet) -> FactSet:
        """A row as this lexicon describes its table, if it was read without it."""
        sheet = fact_set.sheet
        layout = _layout_anew(self, sheet) if sheet and sheet.sample and fact_set.rows else None
        if layout is None:
            return fact_set
        return replace(facts_of(fact_set.rows, layout, self.vocabulary), constraints=fact_set.constraints)

    def _description(self, sample: Sample) -> Description:
        own = self.senses.describe(sample.titles)
        merged = {title: _over(own.column(title), spec) for title, spec in sample.dictionary.items()}
        keep = own.rows.keep and tuple(dict.fromkeys(it for kept in own.rows.keep for it in _way_to(kept, sample)))
        return Description(own.rows._replace(keep=keep), {**own.columns, **merged})

    def _as_it_stands(self, fact: Fact, fact_set: FactSet, kind: str, linked: bool, clock: Clock) -> Claim:
        thing, sheet, said = fact.object, fact_set.sheet, fact[2:]
        words = thing if sheet and isinstance(thing, str) else self.label(thing, fact_set.entities)
        claim = _of_anything(self, said, words, sheet, kind, linked, clock)
        return Claim(fact if (read := claim.fact[2:]) == said else Fact(fact.id, fact.subject, *read), *claim[1:])

    def _understood(self, fact: Fact, words: str, sheet: Sheet | None, kind: str, linked: bool, clock: Clock) -> Claim:
        vocabulary = self.vocabulary
        if not (sheet or linked) and words in ("Yes", "No"):
            fact = fact._replace(object=TRUE if words == "Yes" else FALSE, typed=words)
        traits = self._traits(fact, words, sheet is not None, linked)
        if sheet.description.column(fact.predicate).of if sheet else "whole" not in traits:
            kind = ""
        if not linked and (decoded := self._decoded(fact, words, sheet, kind)):
            fact = fact._replace(object=decoded if sheet else Value("text", decoded), typed="")
            words, traits = decoded, traits_of(decoded, vocabulary)
        elif not linked and (timed := self._timed(fact, words, sheet, kind)):
            fact, traits = timed, traits_of(timed.object, vocabulary)
        construal = construe(*self, fact.predicate, traits, sheet, kind)
        value = fact.object if isinstance(fact.object, Value) else Value("text", words)
        time = clock.time(vocabulary.span(value)) if "date" in construal.traits else ""
        if not (fact.scope.is_dated or fact.scope.qualifier):
            return Claim(fact, construal, words, time, held_by_remark(words, construal.sense, clock, vocabulary))
        fact = fact._replace(scope=without_open_end(fact.scope, vocabulary))
        return Claim(
            fact, construal, words, time, held(fact.scope, clock, vocabulary), moment=moment(fact.scope, vocabulary)
        )

    def _timed(self, fact: Fact, words: str, sheet: Sheet | None, kind: str) -> Fact | None:
        def sense_with(traits: Traits) -> Sense:
            return construe(*self, fact.predicate, traits, sheet, kind).sense

        return as_a_time(fact, words, sense_with, self.vocabulary) if len(words) < 20 else None

    def _traits(self, fact: Fact, words: str, column: bool, linked: bool) -> Traits:
        traits = traits_of(fact.object if isinstance(fact.object, Value) else words, self.vocabulary)
        if "text" in traits and fact.typed not in ("", words) and "<" in fact.typed:
            traits |= {"prose"}  # it was marked up as a passage
        if column:
            return traits
        if "prose" in traits and _is_a_phrase(words):
            traits = self.vocabulary.traits(words) | {"text"}
        return traits - {"remark", "prose", "number", "classless"} if linked else traits

    def _subject_kind(self, subject: str, fact_set: FactSet) -> str:
        """A row's, or what a bare number's subject is by its name: the 1,850 who "died" are no year of a battle's."""
        if fact_set.sheet:
            return self.row_kind(fact_set)
        kind = self.vocabulary.kind_in_name(self.label(subject, fact_set.entities))
        return "event" if is_a(kind, "event") else ""

    def _decoded(self, fact: Fact, words: str, sheet: Sheet | None, kind: str) -> str | None:
        """The words for a code. In a column of countries, all must be codes or names of countries."""
        code = fact.typed or words
        if len(code) > 200 or (isinstance(fact.object, Value) and fact.object.kind in ("number", "date")):
            return None
        expected = ""
        if len(code) < 8:
            named = construe(*self, fact.predicate, frozenset({"text", "name", "namelike"}), sheet, kind)
            expected = named.sense.object
            coded = fact.typed or isinstance(fact.object, Value) or expected == "language"
            if not (expected in sheet.columns.get(fact.predicate, ()) if sheet else coded):
                expected = ""
        return self.vocabulary.decoded(code, expected)


@lru_cache(maxsize=8192)
def _of_anything(
    interpreter: Interpreter, said: Any, words: str, sheet: Sheet | None, kind: str, linked: bool, clock: Clock
) -> Claim:
    """The claim of a fact without its id and its subject, which the rows that have one value in a column share."""
    return interpreter._understood(Fact("", "", *said), words, sheet, kind, linked, clock)


def _way_to(title: str, sample: Sample) -> list[str]:
    """A record's nested column, after the names that lead to it."""
    of = sample.dictionary.get(title, UNSPECIFIED).of
    return [*_way_to(of, sample), title] if of else [title]


def _over(own: ColumnSpec, declared: ColumnSpec) -> ColumnSpec:
    changes: dict[str, Any] = {
        it.name: getattr(own, it.name) for it in fields(own) if getattr(own, it.name) != getattr(UNSPECIFIED, it.name)
    }
    return replace(replace(declared, **changes), missing=own.missing | declared.missing)


@lru_cache(maxsize=64)
def _layout_anew(interpreter: Interpreter, sheet: Sheet) -> Layout | None:
    """Nothing if the sheet has the lexicon's description already, or the lexicon has none."""
    if sheet.sample is None:
        return None
    own = interpreter.senses.describe(sheet.sample.titles)
    worded_only = own.rows == RowSpec() and all(it == ColumnSpec(unit=it.unit) for it in own.columns.values())
    if worded_only or interpreter._description(sheet.sample) == sheet.description:
        return None
    unfilled = any(spec.fill and not sheet.description.column(title).fill for title, spec in own.columns.items())
    if unfilled or own.rows.group not in ("", sheet.description.rows.group):
        raise InputError("the lexicon groups or fills rows, so give it to `read` too, or call `generate_all`")
    return interpreter.layout(sheet.sample)


def _is_a_phrase(words: str) -> bool:
    """Whether a graph's object is only a long description, which can stand where a name does."""
    return words.count(" ") < _LONGEST_PHRASE and len(words) < 200 and not words.endswith((".", "!", "?"))
