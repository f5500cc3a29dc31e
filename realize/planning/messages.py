"""What the planner is given: messages, the frames that a language has for each, and the things they are about."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ordering.discourse import Form, Role, Statement
from realize.facts import Scope, Unspoken

IMPLIED = ""  # in place of a fact's id, where a message only says what the input declares
BIRTH = 1  # the first stage of a life
FROM, TIME = 6, 9  # the ranks of modifiers of a source and of time; places rank below both, the smallest first


class Referent(NamedTuple):
    """The ways that there are to refer to an entity, and what it could be mistaken for."""

    agreement: str = ""  # entities that one pronoun could stand for share it; empty where unknown
    pronoun: bool = True  # whether it has one
    person: bool | None = None
    kind: str = ""  # entities of one kind are likely rivals for a pronoun; towns and countries are "place"
    named: bool = True
    short: bool = False  # whether it has a short name that no other entity has
    description: str = ""  # entities that one description fits share it; empty if it has none
    described_by: str = ""  # the id of a fact that must be said before the description makes sense
    relative: bool = True  # whether it has a relative pronoun: "who" or "which" may be a guess
    complex: str = ""  # as `description`, for a fuller one with a modifier
    passing: bool = False  # it is only mentioned in passing, so that no reader expects to hear more of it
    abbreviated: bool = False  # its name ends in a full stop, which hides the end of a sentence
    surname: str = ""  # a short name could be read as anybody nearby who shares this
    known: bool = False  # the reader met it before this text
    doubtful: tuple[Form, ...] = ()  # if so, the forms that would not bring it back to mind


class Argument(NamedTuple):
    """One place in a message, filled by one entity or value or by a list of them."""

    members: tuple[str, ...]
    fixed: Form | None = None  # the form of what is not referred to: a value, or a class ("a chemist")
    words: int = 2
    full: bool = False  # no pronoun can stand for it


class Frame(NamedTuple):
    """One way to say a message, and the ways in which it can then join a sentence."""

    roles: tuple[Role, ...]  # one for each argument
    head: int = 0  # the argument that it is about: the subject, or the subject's possessor
    voice: str = "active"
    marked: bool = False  # not the usual way
    words: int = 2  # besides the arguments
    joins: bool = False  # the head can be left out or become a relative pronoun
    open: bool = False  # it ends with its last argument, so more can be said of that
    locative: bool = False  # the last argument is a place that can become "where"
    encloses: bool = False  # the last argument is the region or country that the head lies in
    nominal: bool = False  # it can stand in apposition
    classifies: bool = False  # it says what the head is, with a noun that can take modifiers
    reducible: bool = False  # it can lose its finite verb
    past: bool = False
    final: bool = False  # it ends in a clause of its own, which anything further would seem to belong to
    compound: bool = False  # its own words hold an "and"
    noun: str = ""  # what the head possesses; frames with one noun have one subject
    describes: bool = False  # it tells of that noun, and does not just say what it is
    verb: str = ""  # frames with one verb can share it
    preposition: str | None = None  # before its last argument, if it can share that with another frame
    stem: str = ""  # frames with one stem and different ranks merge into one clause
    rank: int = 0  # its place among the merged modifiers
    stage: int = 0  # how late in its subject's life the event comes; 0 if that is unknown
    dated: bool = False  # its last argument is the date of a past event
    series: str = ""  # frames of one series are said side by side: wins, draws and losses
    turn: int = 0  # its place in the series
    alone: bool = False  # it is a sentence of its own
    closes: bool = False  # it only recites headings and values, and so is a sentence of its own that ends the account


class Message(NamedTuple):
    """What one clause says: one fact, or several that make a list."""

    facts: tuple[str, ...]
    arguments: tuple[Argument, ...]
    frames: tuple[Frame, ...]  # the usual one first
    statement: Statement | None = None
    scopes: tuple[tuple[str, Scope], ...] = ()  # by id, its facts that are dated, denied or hedged: a realizer says so

    @property
    def cf(self) -> tuple[str, ...]:
        """Its entities, provisionally ranked in the order of its arguments."""
        return tuple(
            dict.fromkeys(member for each in self.arguments if each.fixed != "value" for member in each.members)
        )


@dataclass(frozen=True, slots=True)
class Content:
    """All that one text has to say, with its messages in their order."""

    id: str
    messages: tuple[Message, ...]
    referents: Mapping[str, Referent]
    topic: str | None = None
    unspoken: tuple[Unspoken, ...] = ()
    row: bool = False  # the messages are all about the topic, and come in an order that somebody chose
    setting: tuple[str, ...] = ()  # the facts that date all the messages; the first sentence opens with them
    known: frozenset[str] = frozenset()  # the entities that the reader has met already, mentioned here or not
