"""English, as the earlier stages call on it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from ordering.values import Value
from realize.facts import Pronoun
from realize.languages.english.cast import Cast
from realize.languages.english.grammar import date_words, frames, number_words, traits
from realize.languages.english.grammar.compounds import parse_wording
from realize.languages.english.grammar.conventions import Conventions
from realize.languages.english.grammar.templates import Slot, Template, parse_template
from realize.languages.english.guess import shapes
from realize.languages.english.headings import nesting, parser, spellings
from realize.languages.english.names import labels, proper, standards
from realize.languages.english.words import dictionary, noun_kinds, terms
from realize.languages.english.words.morphology import singular, split_head
from realize.meaning.clock import Span
from realize.meaning.kinds import KINDS
from realize.meaning.things import Thing
from realize.meaning.traits import Traits, ValueType
from realize.meaning.vocabulary import Fate, Heading, Name, Nesting
from realize.wording.language import Line, Phrasing, Request, Term, Usage

_CUES: tuple[Literal["yes", "no", "missing", "sum"], ...] = ("yes", "no", "missing", "sum")
_GENDERS: tuple[Pronoun, ...] = ("she", "he", "they")
_FATES: tuple[Fate, ...] = ("ended", "extinct", "cancelled", "retired")


@cache
def _cues() -> dict[str, Literal["yes", "no", "missing", "sum"]]:
    return {word: cue for cue in reversed(_CUES) for word in dictionary.listed("cells", cue)}


class English(NamedTuple):
    conventions: Conventions = Conventions()

    @property
    def shipped(self) -> Path:
        return Path(__file__).parent / "data" / "lexicon"

    # Words.

    def heading(self, predicate: str) -> Heading:
        return parser.read_heading(predicate)

    def fold(self, names: Sequence[str]) -> list[str]:
        return spellings.fold(names)

    def spellings(self, heading: Heading, value: ValueType, own: bool) -> Iterable[str]:
        return spellings.spellings(heading, value, own)

    def traits(self, text: str) -> Traits:
        return traits.traits(text)

    def unit_traits(self, unit: str) -> Traits:
        return traits.unit_traits(unit)

    def cue(self, text: str) -> Literal["", "yes", "no", "missing", "sum"]:
        return _cues().get(text.lower().removesuffix(":"), "")

    def nesting(self, outer: str, inner: str) -> Nesting:
        return nesting.nesting(outer, inner)

    def gender(self, text: str) -> Pronoun | None:
        return next((each for each in _GENDERS if text.lower() in dictionary.listed("cells", each)), None)

    def fate(self, status: str) -> Fate | None:
        return next((fate for fate in _FATES if status.lower() in dictionary.listed("cells", fate)), None)

    def span(self, value: Value) -> Span | None:
        return date_words.span_of(value)

    def decoded(self, code: str, kind: str) -> str | None:
        timed = "T" in code or kind == "duration"  # elsewhere, P3D is more likely a code than three days
        return standards.decoded(code, kind) or (number_words.duration_text(code) if timed else None)

    def terms(self, text: str) -> Iterable[Term]:
        return terms.terms(text)

    def written(self, value: Value) -> str:
        return (
            date_words.date_text(value, self.conventions) if value.kind == "date" else number_words.number_text(value)
        )

    def listed(self, items: Sequence[str]) -> str:
        return number_words.listed([*items])

    # Names and nouns.

    def singular(self, noun: str) -> str:
        return singular(noun)

    def name(self, entity: str) -> Name:
        return proper.read_name(entity)

    def common(self, label: str) -> str:
        return labels.common(label, title=True)

    def type_noun(self, text: str) -> str:
        return labels.type_noun(text)

    def head_noun(self, noun: str) -> str:
        return singular(split_head(noun)[1])

    def kind_of_noun(self, noun: str) -> str:
        return noun_kinds.kind_of_noun(noun)

    def listed_kind(self, word: str) -> str:
        return noun_kinds.listed_kind(word)

    def kind_in_name(self, name: str) -> str:
        return proper.kind_in_name(name)

    def could_be_personal(self, name: str) -> bool:
        return proper.could_be_personal(name)

    def is_plural(self, name: str, kind: str) -> bool:
        return bool(name) and proper.is_plural_name(name, kind)

    # Sentences.

    def parse(self, text: str) -> Template:
        return parse_wording(text)

    def guess(self, heading: Heading, traits: Traits, usage: Usage) -> Template | None:
        wording = shapes.guess(heading, traits, usage)
        return wording and wording._replace(guessed=True)

    def recital(self, heading: Heading | None, usage: Usage) -> Template:
        verb, before = ("list", "") if usage.subject == "record" else ("be", "recorded with")
        if heading:
            named = Slot("o", "none")
            return Template(Slot("s"), verb, before=f"{before} {heading.typed}".strip(), tail=named, recites=True)
        return Template(Slot("s"), verb, before=before, tail=Slot("o", marks=frozenset({"code"})), recites=True)

    def definition(self, thing: Thing) -> Template | None:
        head = split_head(thing.type)[1]
        telling = noun_kinds.sense(head) in KINDS and head not in dictionary.listed("cells", "vague")
        return parse_template("{s} is a {o}") if telling and not (thing.plural or head in thing.name.lower()) else None

    def phrase(self, wordings: tuple[Template, ...], request: Request) -> Phrasing:
        return frames.phrase(wordings, request, self.conventions)

    def cast(self, things: Mapping[str, Thing], lines: Mapping[str, Line], row: bool) -> Cast:
        return Cast(things, lines, row, self.conventions)
