"""The frozen values that every stage reads: mentions, items and documents.

>>> Document("torc", (Item("a", ("torc", "ring")), Item("b", ("ring",)))).ids
('a', 'b')
"""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ordering.constraints import UNCONSTRAINED, Constraints
from ordering.values import Value

Role = Literal["subject", "object", "indirect", "possessor", "other"]
Form = Literal["pronoun", "reflexive", "demonstrative", "short", "definite", "name", "indefinite", "value"]
# Facts can say the same, make a list of objects or of subjects, an address, a clause or a series, or be worded alike.
TieKind = Literal["repeat", "list", "subjects", "address", "clause", "series", "alike"]


class Mention(NamedTuple):
    """One reference to an entity, in a corpus or in a text being planned."""

    entity: str
    role: Role = "other"
    form: Form = "name"
    clause: int = 0  # which finite clause of its item, from 0
    position: int = 0  # words before it in its item
    embedded: bool = False  # outside a main clause
    complex: bool = False  # a description with a possessor or a modifier
    third_person: bool = True
    agreement: str = ""  # mentions that one pronoun could stand for share it; empty where unknown
    text: str = ""


class Tie(NamedTuple):
    """What a fact has in common with those that it is best said beside: they have the same `kind` and `key`."""

    kind: TieKind
    key: Hashable
    rank: float = 0  # its place among them


class Manner(NamedTuple):
    """What a fact's wording tells of its place in a text."""

    ties: tuple[Tie, ...] = ()
    stage: int = 0  # how late in its subject's life the event comes, from 1; 0 if that is unknown
    defines: bool = False  # it says what its subject is
    tag: bool = False  # it takes only a word or two after its subject's name: "Leeds, England"
    closes: bool = False  # it only recites a heading and a value
    nameless: bool = False  # its subject has no name by which a reader could be led back to it


class Statement(NamedTuple):
    """The fact behind an item, for metrics that look past its CF list."""

    subject: str
    predicate: str
    object: str | Value
    group: str = ""  # the class of the predicate, such as "origin", where a lexicon gives one
    spelling: str = ""  # the predicate as the input spells it, where a lexicon renamed it
    verb: str = ""  # what follows the subject in its usual wording; "none" if that opens otherwise
    manner: Manner = Manner()


@dataclass(frozen=True, slots=True)
class Item:
    """An utterance or a fact, with its entities ranked in `cf`."""

    id: str
    cf: tuple[str, ...]
    text: str = ""
    mentions: tuple[Mention, ...] = ()  # in text order
    words: int = 0
    statement: Statement | None = None
    alternatives: tuple[tuple[str, ...], ...] = ()  # other rankings of `cf` that the item can be said with
    roles: tuple[tuple[Role, ...], ...] = ()  # the role assignments that a host can say, each aligned to `cf`
    paragraph: int = 0  # its number in a corpus that marks them
    bare: bool = False  # it came as text alone, and nothing has looked for its entities yet


class Charge(NamedTuple):
    """One of a host's own costs: of an item that is `first` or `last`, or of a pair under `after` or `before`."""

    slot: str
    ids: tuple[str, ...]
    amount: float


class Parse(NamedTuple):
    """What a parser made of plain text."""

    parser: str
    # The document's items with their pronouns linked too. That gives the order away, so no search may see them.
    items: tuple[Item, ...]


@dataclass(frozen=True, slots=True)
class Document:
    """Items in their given order."""

    id: str
    items: tuple[Item, ...]
    constraints: Constraints = UNCONSTRAINED
    topic: str | None = None
    # People's orders of the item ids. None: the given order is the original. Empty: nobody gave a whole one.
    originals: tuple[tuple[str, ...], ...] | None = None
    costs: tuple[Charge, ...] | None = None  # the host's own metric
    known: frozenset[str] = frozenset()  # the entities that the reader has met already
    parse: Parse | None = None

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(item.id for item in self.items)
