"""What wording needs of a language. A language is a folder with one class that fits `Language`."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple, Protocol

from ordering.discourse import Form
from ordering.values import Value
from realize.facts import Scope
from realize.meaning.clock import Time
from realize.meaning.kinds import KINDS
from realize.meaning.scopes import Held
from realize.meaning.senses import Sense
from realize.meaning.structures import Phrasebook
from realize.meaning.things import Thing
from realize.meaning.traits import Traits, ValueType
from realize.meaning.vocabulary import Heading
from realize.planning.messages import Frame, Referent
from realize.text import Realizer

Source = Literal["own", "shipped", "guessed", "literal"]
# What its condition and its columns make of a user's wording. One with a "gap" has an empty column, and a "telling"
# one implies the value that it lacks.
Standing = Literal["", "barred", "gap", "open", "telling"]

# The marks of a slot. A condition must be among its argument's traits, and a style says how the argument is written.
OF_NUMBERS = frozenset({"number", "ordinal", "measure", "money", "duration"})
OF_GRAMMAR = frozenset(
    {"adjective", "adverb", "frequency", "clause", "negative", "epithet", "noun", "word", "name", "demonym"}
    | {"label", "title", "time"}
)
CONDITIONS = OF_NUMBERS | OF_GRAMMAR | {"date", "year", "text", "entity", "row", *KINDS}
STYLES = frozenset({"common", "quoted", "code"})
NAMED_AS = "="  # before the nouns that a subject must be one of: {s:=wreck|shipwreck}


class Wording(Hashable, Protocol):
    """One sentence with slots for a fact's arguments, as its language has parsed it. `str` gives it as written."""

    def marks(self, argument: Literal["s", "o"]) -> frozenset[str]: ...

    def unit_for(self, own: str, given: str) -> str:
        """The unit to put on a number that has its `own` or is `given` one; none if the wording says it already."""

    @property
    def takes_object(self) -> bool: ...

    @property
    def fillers(self) -> tuple[str, ...]:
        """If it is more than subject, verb and object, what fills each place: "s", "o", "[Heading]" or nothing."""

    def place(self, at: int) -> "Wording":
        """The words around one place of a compound wording, as a wording whose object goes there."""

    def measures_out(self, at: int) -> bool:
        """Whether the place before this one may give its amount: "{[n]} cups of {o}"."""

    @property
    def is_free(self) -> bool:
        """Whether it is said as written, and so cannot be denied."""

    @property
    def as_written(self) -> "Wording":
        """A compound wording with no subject, for when what stands first is only a value."""

    @property
    def counts(self) -> bool:
        """Whether its object stands before a noun that it counts."""

    @property
    def is_event(self) -> bool:
        """Whether it tells what once happened, and not how things stand."""

    @property
    def is_attribute(self) -> bool:
        """Whether it only says what its subject has, which a record can have too."""

    @property
    def opening(self) -> str:
        """The word after its subject, for the learned order; "none" if it opens otherwise."""


class Usage(NamedTuple):
    """Where a heading is met."""

    column: bool = False
    subject: str = ""  # its kind
    plural: bool = False
    dated: bool = False  # a year or a date is set over the whole text


class Term(NamedTuple):
    """A number, a unit or a content word."""

    text: str
    stem: str  # what it shares with its other forms
    kind: Literal["number", "unit", "word"]


class Request(NamedTuple):
    """A fact to be phrased, as far as grammar cares."""

    sense: Sense
    subject: Traits
    object: Traits
    scope: Scope
    aside: str = ""  # what its heading says besides, to be repeated after the value
    passive: bool = True
    places: tuple[Traits, ...] = ()  # of what fills a compound wording
    lapsed: bool = False  # it no longer holds


class Phrasing(NamedTuple):
    """One wording of a fact for each argument that can be its subject, the usual one first."""

    wordings: tuple[Any, ...]
    frames: tuple[Frame, ...]
    fixed: Form | None  # "value" or "indefinite" where the wording does not refer to the object
    alternatives: tuple["Phrasing", ...] = ()  # for the later uses of the predicate in one text
    places: tuple[Form | None, ...] = ()  # as `fixed`, for each place of a compound wording


class Line(NamedTuple):
    """What a language needs, beyond the plan, to say one message."""

    wordings: tuple[Any, ...]  # one for each of its frames
    objects: Sequence[str | Value]
    sense: Sense
    unit: str = ""  # of a range or an estimate
    negated: bool = False
    past: bool = False  # its whole text is set in the past
    time: Time = ""  # of its object, if that is a date
    labels: Sequence[str] = ()  # where it recites values, the heading of each
    shown: Sequence[str] = ()  # for each object, any very words that a pattern gives its number or date
    places: Sequence["Line"] = ()  # of a compound wording, each with the words around it
    scopes: Sequence[Scope] = ()  # for each object, if any has one
    held: Held = ""  # whether the facts are over, have begun or are still to come
    rivals: bool = False  # only one of the objects can be right


class Cast(Protocol):
    """The entities of one text, as a language can refer to them."""

    @property
    def referents(self) -> Mapping[str, Referent]: ...

    def realizer(self, setting: Value | None) -> Realizer:
        """What says one plan of the text. A first sentence opens with the `setting`."""


class Language(Phrasebook, Protocol):
    @property
    def shipped(self) -> Path:
        """The folder of its own lexicon."""

    def parse(self, text: str) -> Wording:
        """A lexicon's wording; InputError says what is wrong with one."""

    def fold(self, names: Sequence[str]) -> list[str]:
        """For each name, what it shares with its other spellings."""

    def spellings(self, heading: Heading, value: ValueType, own: bool) -> Iterable[str]:
        """The folded names under which a lexicon may have a predicate, the nearest first; more for a user's `own`."""

    def head_noun(self, noun: str) -> str: ...

    def terms(self, text: str) -> Iterable[Term]: ...

    def guess(self, heading: Heading, traits: Traits, usage: Usage) -> Wording | None:
        """A wording made of the heading's own words, if it has a known shape."""

    def recital(self, heading: Heading | None, usage: Usage) -> Wording:
        """A wording that recites values after their headings, or with a `heading`, one entity after it."""

    def definition(self, thing: Thing) -> Wording | None:
        """A wording for the type that a row's heading gives it, if that would tell a reader something."""

    def phrase(self, wordings: tuple[Any, ...], request: Request) -> Phrasing:
        """The ways to say a fact with the wordings that suit it, and what the planner may do with each."""

    def cast(self, things: Mapping[str, Thing], lines: Mapping[str, Line], row: bool) -> Cast: ...
