"""Steps, which are messages in their frames, and the phrases that they merge into: "born in Leeds on 4 March"."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from realize.planning.messages import TIME, Frame, Message, Referent

_NOBODY = Referent(pronoun=False)


class Step(NamedTuple):
    """A message in the frame chosen for it."""

    at: int  # its place in the order
    message: Message
    frame: Frame
    head: tuple[str, ...]
    tail: tuple[str, ...]  # the entities of the other argument of a two-place message
    owned: bool  # the head is only the possessor of the subject
    group: str  # the class of its predicate
    prominent: bool = False  # its head is too salient for an embedded clause


class Phrase(NamedTuple):
    """Steps that make one clause, in the order in which they are said."""

    steps: Sequence[Step]
    head: tuple[str, ...]
    referent: Referent  # of the head
    tail: tuple[str, ...]  # what a relative clause after it would be about
    frame: Frame
    owned: bool
    group: str
    words: int  # besides the head
    personal: bool  # its tail is a person
    listing: bool  # it holds a list, so another "and" would be hard to follow


def step(at: int, message: Message, frame: Frame) -> Step:
    arguments, group = message.arguments, message.statement.group if message.statement else ""
    if not arguments:
        return Step(at, message, frame, (), (), False, group)
    other = arguments[1 - frame.head] if len(arguments) == 2 else None
    tail = other.members if other and not other.fixed else ()
    return Step(at, message, frame, arguments[frame.head].members, tail, frame.roles[frame.head] == "possessor", group)


def mergeable(frame: Frame, others: Sequence[Frame]) -> bool:
    """Whether the frame can be one more modifier in the clause of the others."""
    return bool(frame.stem) and all(frame.stem == other.stem and frame.rank != other.rank for other in others)


def merge(steps: Sequence[Step], referents: Mapping[str, Referent]) -> list[Phrase]:
    runs: list[list[Step]] = []
    for each in steps:
        if runs and each.frame.stem and _modifies(each, runs[-1]):
            runs[-1].append(each)
        else:
            runs.append([each])
    return [_phrase(run, referents) for run in runs]


def _modifies(this: Step, run: Sequence[Step]) -> bool:
    first, frames = run[0], [each.frame for each in run]
    if this.head == first.tail and this.frame.rank and first.frame.voice == "active":
        # "Ada founded Brill" takes the modifiers of "Brill was founded".
        frames[0] = next((each for each in first.message.frames if each.voice == "passive"), Frame(()))
    elif this.head != first.head:
        return False
    return mergeable(this.frame, frames)


def _phrase(run: list[Step], referents: Mapping[str, Referent]) -> Phrase:
    last = first = run[0]
    if len(run) > 1:
        # Grammar ranks the modifiers, but leaves a date free to stay ahead of them.
        ahead = first.frame.rank == TIME and all(each.frame.rank for each in run)
        run[ahead:] = sorted(run[ahead:], key=lambda each: each.frame.rank)
        # A date can move ahead, so what comes before it is within a relative clause's reach.
        last = run[-2] if run[-1].frame.rank == TIME else run[-1]
    words, listing = first.frame.words + len(run) - 1, first.frame.compound
    for each in run:
        for at, argument in enumerate(each.message.arguments):
            if at != each.frame.head:
                words += argument.words
                listing = listing or len(argument.members) > 1
    head = first.head
    tail = last.tail if last.frame.open and run[-1].head == head else ()
    frame = last.frame if last.frame.classifies else run[0].frame
    referent = referents.get(head[0], _NOBODY) if head else _NOBODY
    personal = bool(tail and referents[tail[0]].person)
    return Phrase(run, head, referent, tail, frame, first.owned, first.group, words, personal, listing)
