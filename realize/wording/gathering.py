"""Gathers neighbouring facts into messages: a repeated statement is said once, and like facts make one list."""

from collections.abc import Container, Hashable, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from ordering.discourse import Statement, TieKind
from ordering.values import Value
from realize.facts import Fact, Scope, Unspoken
from realize.wording.worded import Worded


class Spoken(NamedTuple):
    """A fact that has a place in the order."""

    worded: Worded
    statement: Statement
    number: int = 0  # its place in the input

    def group(self, kind: TieKind) -> Hashable:
        """What it shares with the facts to which it has a tie of this kind."""
        for tie in self.statement.manner.ties:
            if tie.kind == kind:
                return tie.key
        return (self.number,)


class Gathered:
    """The facts of one message, with its subjects and objects."""

    __slots__ = ("facts", "first", "lead", "members", "phrasing", "subjects")

    def __init__(self, lead: Spoken, facts: list[Fact]) -> None:
        self.lead, self.first, self.phrasing, self.facts = lead, lead.worded, lead.worded.phrasing, facts
        self.subjects, self.members = [self.first.fact.subject], [self.first]  # the members' objects are said

    @property
    def objects(self) -> list[str | Value]:
        return [each.object for each in self.members]

    @property
    def scopes(self) -> list[Scope]:
        """One for each object, or none if no object has any."""
        scopes = [each.fact.scope for each in self.members]
        return scopes if any(map(any, scopes)) else []

    def join(self, other: "Gathered") -> bool:
        """Take in the next message, which has one subject and one object, if the two make a list."""
        if self.phrasing.frames[0].head != other.phrasing.frames[0].head:
            return False
        if not self.subjects[1:] and self.lead.group("list") == other.lead.group("list"):
            if self.phrasing.frames[0].head and self.first.fact.scope != other.first.fact.scope:
                return False
            self.phrasing = other.phrasing if other.scopes and not self.scopes else self.phrasing
            self.members += other.members
        elif not self.members[1:] and self.lead.group("subjects") == other.lead.group("subjects"):
            self.subjects += [each for each in other.subjects if each not in self.subjects]
        else:
            return False
        self.facts += other.facts
        return True


def gather(spoken: Iterable[Spoken], lists: bool) -> list[Gathered]:
    """The messages of facts in their final order. Without `lists`, each fact has its own."""
    if not lists:
        return [Gathered(each, [each.worded.fact, *each.worded.also]) for each in spoken]
    messages: list[Gathered] = []
    for _, run in groupby(spoken, lambda each: each.group("repeat")):
        repeats = list(run)
        message = Gathered(
            _fullest(repeats), [fact for each in repeats for fact in (each.worded.fact, *each.worded.also)]
        )
        if not (messages and messages[-1].join(message)):
            messages.append(message)
    return messages


def unplaced_repeats(spoken: Sequence[Spoken], pinned: Container[str], in_place: bool) -> list[Unspoken]:
    """The repeats that are left out where none can be moved: all of them, or `in_place` those that stand apart."""
    groups: dict[Hashable, list[Spoken]] = {}
    for each in spoken:
        groups.setdefault(each.group("repeat"), []).append(each)
    left_out = []
    for repeats in (each for each in groups.values() if each[1:]):
        said = _fullest(repeats)
        places = {each.number for each in repeats} if in_place else {said.number}
        for each in repeats:
            between = range(min(each.number, said.number), max(each.number, said.number) + 1)
            if each.worded.fact.id not in pinned and not places.issuperset(between):
                left_out.append(Unspoken(each.worded.fact.id, f"says the same as fact {said.worded.fact.id}"))
    return left_out


def _fullest(repeats: Sequence[Spoken]) -> Spoken:
    """The one whose words say them all. A repeat is a fact's closest tie, and so its first."""
    if len(repeats) == 1:
        return repeats[0]
    return min(repeats, key=lambda each: (each.statement.manner.ties[0].rank, each.number))
