"""What a predicate means, and the evidence that a shipped sense needs before it is believed."""

from collections.abc import Hashable, Mapping
from functools import lru_cache
from typing import Any, Literal, NamedTuple, Protocol

from ordering.discourse import Statement
from ordering.learning.predicates import gist_of
from ordering.values import Value
from realize.facts import ColumnSpec, Description
from realize.meaning.kinds import is_a, is_named, lineage
from realize.meaning.traits import Traits, ValueType
from realize.meaning.vocabulary import Heading

Gives = Literal["", "type", "name", "gender", "status"]
VALUE_WITNESSES = ("date", "year", "measure", "money", "duration", "country", "language", "person")

# What a predicate tells of its arguments stays true when a user words it anew.
_INHERITED: tuple[str, ...] = (
    "key",
    "group",
    "subject",
    "object",
    "alike",
    "inverse",
    "ends",
    "dates",
    "single",
    "series",
)
_INHERITED += ("during", "starts", "stops")


class Sense(NamedTuple):
    """What a predicate tells of its arguments. No code goes by its key, which only says that two are the same."""

    key: str
    group: str = ""  # its class, such as "identity", "origin", "life" or "end"
    subject: str = ""  # the kind that the subject is sure to be
    object: str = ""
    alike: str = ""  # if either argument is of this kind, so is the other
    unit: str = ""  # of a number that brings none
    inverse: str = ""  # the key of the predicate that states the same the other way round; its own if symmetric
    gives: Gives = ""  # the object is that of the subject
    ends: bool | Literal["work", "if false"] = False  # the subject is dead or dissolved; or retired; or so if it is not
    during: tuple[str, ...] = ()  # the states for which the relation may hold, such as "marriage"
    starts: str = ""  # the state whose start it dates
    stops: tuple[tuple[str, str], ...] = ()  # the states that it ends, each by this value, or by any date or a yes
    merges: bool = False  # it says no more than when the state starts or stops, which the relation can say itself
    dates: bool = False  # the object is when the subject takes place, so an event with a past date is over
    single: bool = False  # a subject has only one, so several values are rivals
    series: str = ""  # a name and a place: "office 1"
    silent: bool = False
    takes: Traits = frozenset()  # a value needs one of these traits for some wording to fit it
    heading: bool | tuple[str, ...] = False  # it serves a column: always, or on one of these witnesses
    verb: str = ""  # of its usual wording, for the learned order


class Offer(NamedTuple):
    """What the lexicons have for a predicate."""

    shipped: Sense | None = None
    own: Mapping[str, Any] | None = None  # the fields of a Sense that a user's entry sets


class Senses(Hashable, Protocol):
    def offer(self, predicate: str, value: ValueType, column: bool) -> Offer:
        """The senses for a predicate with such a value, as a `column`'s heading or as a graph's term."""

    def spec(self, predicate: str) -> ColumnSpec:
        """What the user declares of a predicate's values."""

    def columns_used(self, titles: tuple[str, ...] | None) -> list[str]:
        """The columns that the user goes by for a table with these headings; with None, all that are named at all."""

    def describe(self, titles: tuple[str, ...]) -> Description:
        """What the user declares of a table with these headings. InputError names a column that it lacks."""


def is_witnessed(sense: Sense, row_kind: str, column: Traits) -> bool:
    """Whether a shipped sense is that of a column, given what its rows are and what all its values are."""
    if sense.gives == "type" and "class" not in column:
        return False
    if isinstance(sense.heading, bool):
        return sense.heading
    shown = {*(f"s:{kind}" for kind in lineage(row_kind)), *(f"o:{trait}" for trait in column)}
    return not shown.isdisjoint(sense.heading)


def is_plain(sense: Sense, traits: Traits, column: bool) -> bool:
    """Whether a value can stand where a shipped wording sets no condition."""
    if not traits.isdisjoint(("boolean", "remark", "prose")):
        return False
    if column and "commas" in traits and "geographic" not in traits and "firm" not in traits:
        return False  # it may be one name or several
    if column and ("fragment" in traits or (is_a(sense.object, "place") and _is_no_place(traits))):
        return False
    if sense.gives == "type":
        return "text" in traits and "classless" not in traits
    if "text" in traits and not (column and "number" in traits):
        return not (column and "date" in sense.takes and "date" not in traits and "namelike" not in traits)
    # A vocabulary's term takes a number unless it wants a name or a date.
    return not (column or is_named(sense.object) or "date" in sense.takes)


def _is_no_place(traits: Traits) -> bool:
    """Nothing is "in" 11 Orla Street, and a "city" of "state" only sorts its rows."""
    return "street" in traits or ("noun" in traits and "namelike" not in traits)


def settled(heading: Heading, shipped: Sense | None, own: Mapping[str, Any] | None, value: ValueType) -> Sense:
    """The sense to go by: the shipped one if it holds, else the bare heading's, with whatever a user's entry sets."""
    sense = shipped or _bare(heading.key, value)
    if own is None:
        return sense
    if "takes" in own:
        sense = Sense(**{field: getattr(sense, field) for field in _INHERITED})
    return sense._replace(**own)


@lru_cache(maxsize=8192)
def _bare(key: str, value: ValueType) -> Sense:
    """A sense that claims nothing. Its class only bears on the order."""
    return Sense(key, gist_of(Statement("", key, Value(value, ""))).group)
