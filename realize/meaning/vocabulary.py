"""What the meaning of data needs to know of the language that it is written in."""

from collections.abc import Hashable
from typing import Literal, NamedTuple, Protocol

from ordering.values import Value
from realize.facts import Pronoun
from realize.meaning.clock import Span

# What a column is for, if its heading says so. "names" is a heading such as "Name"; "named" one such as "Ship name".
# A "clerical" column may tell of the entry and not of what it describes: no brewery began at its `created_at`.
Purpose = Literal[
    "", "names", "named", "title", "given", "middle", "family", "short", "pronoun", "id", "keyed", "when", "clerical"
]
Nesting = Literal[
    "",
    "groups",  # it says the same without the outer one, as the "city" of an "address" does
    "relates",  # it tells of a tie to the outer one, as the "role" of a "company" does
    "limits",  # it may also tell that the tie is over: "until", "status"
]
Fate = Literal[
    "ended",
    "died",  # which says nothing of a thing: a hoard outlasts its burial
    "extinct",  # which a volcano survives
    "historical",  # dated so long ago that, if a person, it is dead
    "over",  # dated in the past, so that, if an event, it is over
    "cancelled",
    "retired",
    "ahead",  # its date is still to come, whatever else is over
]


class Heading(NamedTuple):
    """A column's heading or a predicate, taken apart."""

    typed: str  # without a namespace
    words: tuple[str, ...]  # cased as inside a sentence
    unit: str = ""
    remark: str = ""  # what stands in brackets and is no unit, or a year: the 2020 of "Population 2020"
    asks: bool = False  # it calls for a yes or a no
    prefixed: bool = False  # it came with a namespace, and so is a vocabulary's term
    about: Literal["", "quantity", "time", "code"] = ""  # what its head noun calls for
    purpose: Purpose = ""
    noun: str = ""  # the type of what it names or numbers: "ship" for "Ships", "Ship name" and "Ship ID"
    timing: Literal["", "year", "duration"] = ""  # the sort of time that it calls for, if its words show it

    @property
    def key(self) -> str:
        return " ".join((*self.words, *self.remark.split())).lower()


class Name(NamedTuple):
    """A name as it is said, and the type that its id had in brackets to tell it from others."""

    text: str
    aside: str = ""


class Vocabulary(Hashable, Protocol):
    """A language's knowledge of words. Nothing here makes a sentence."""

    def heading(self, predicate: str) -> Heading: ...

    def traits(self, text: str) -> frozenset[str]:
        """What sort of words these are: "name", "word", "noun", "date", "remark", "country" and so on."""

    def unit_traits(self, unit: str) -> frozenset[str]:
        """ "money" or "duration", if the unit is of either."""

    def cue(self, text: str) -> Literal["", "yes", "no", "missing", "sum"]:
        """What a cell's word stands for, if it is an answer, a gap or the label of a row of sums."""

    def nesting(self, outer: str, inner: str) -> Nesting:
        """How a record's nested key stands to the one round it."""

    def gender(self, text: str) -> Pronoun | None: ...

    def fate(self, status: str) -> Fate | None:
        """What a status shows to have become of its subject."""

    def span(self, value: Value) -> Span | None:
        """The stretch of time that a date, a year or a phrase for a time names."""

    def decoded(self, code: str, kind: str) -> str | None:
        """The words for a standard's code. Those of a "country", "language" or "duration" need that `kind`."""

    def name(self, entity: str) -> Name:
        """The name of an entity that has only an id."""

    def common(self, label: str) -> str:
        """A label without the capitals of title case."""

    def type_noun(self, text: str) -> str:
        """A type's label as a bare common noun; nothing if it could not describe anything."""

    def kind_of_noun(self, noun: str) -> str: ...

    def listed_kind(self, word: str) -> str:
        """The kind that one word is known to name, with no guess from its ending."""

    def kind_in_name(self, name: str) -> str: ...

    def could_be_personal(self, name: str) -> bool: ...

    def is_plural(self, name: str, kind: str) -> bool: ...
