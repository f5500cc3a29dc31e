"""Rows that differ only in their names and values have one shape, and so share one plan.

The planner only ever asks whether two entities are the same. So it is given numbers for them, and all the rest of
its input as it is, and its answer is kept under that whole input. A host's constraints and factors may read an id,
so their plans are never shared.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from ordering.discourse import Statement
from ordering.search import Result
from ordering.values import Value
from realize.planning.messages import Argument, Content, Message, Referent
from realize.planning.optimality import Tableau
from realize.planning.plan import Clause, Plan, Reference, Sentence
from realize.planning.planner import Grammar, plan_sentences
from realize.planning.rivals import with_known

_MOST_MESSAGES = 50  # a longer row seldom has a twin, and its plan is large to keep


class _Shape(NamedTuple):
    """The planner's input."""

    messages: tuple[Message, ...]
    referents: tuple[tuple[str, Referent], ...]
    topic: str | None
    setting: tuple[str, ...]


class _Numbers(dict[str, str]):
    """A number for each string, in the order in which they are met."""

    def __missing__(self, key: str) -> str:
        number = self[key] = key and str(len(self))
        return number


def build_plan(content: Content, ordering: Result, grammar: Grammar) -> Plan:
    """Plan the content's messages, which come in their order."""
    shared = content.row and grammar.built_in and len(content.messages) <= _MOST_MESSAGES
    sentences = _shared(content, grammar) if shared else plan_sentences(content, grammar)
    return Plan(content.id, ordering, sentences, content.unspoken)


def _shared(content: Content, grammar: Grammar) -> tuple[Sentence, ...]:
    numbers = _Numbers()
    messages = tuple([_numbered(each, numbers) for each in content.messages])
    referents = _referents(content.messages, with_known(content), numbers)
    shape = _Shape(messages, referents, content.topic and numbers[content.topic], content.setting)
    names, own = dict(zip(numbers.values(), numbers, strict=True)), _Own(content, grammar)
    by_facts = {each.facts: each for each in content.messages}
    sentences = []
    for at, (facts, planned, paragraph, setting) in enumerate(_planned(shape, grammar)):
        clauses = [_named(each, by_facts[each.message.facts], names, (own, at, k)) for k, each in enumerate(planned)]
        sentences.append(Sentence(facts, tuple(clauses), paragraph, setting))
    return tuple(sentences)


@lru_cache(maxsize=256)
def _planned(shape: _Shape, grammar: Grammar) -> tuple[Sentence, ...]:
    content = Content("", shape.messages, dict(shape.referents), shape.topic, row=True, setting=shape.setting)
    return plan_sentences(content, grammar)


def _numbered(message: Message, numbers: _Numbers) -> Message:
    facts, given, frames, statement, scopes = message
    number = numbers.__getitem__
    arguments = [Argument(tuple(map(number, members)), fixed, words, full) for members, fixed, words, full in given]
    if statement:
        subject, predicate, thing, *rest = statement
        thing = number(thing) if isinstance(thing, str) else Value(thing.kind, number(thing.text), thing.unit)
        statement = Statement(number(subject), predicate, thing, *rest)  # type: ignore[arg-type]
    return Message(facts, tuple(arguments), frames, statement, scopes)


def _referents(
    messages: Sequence[Message], referents: Mapping[str, Referent], numbers: _Numbers
) -> tuple[tuple[str, Referent], ...]:
    """Of the entities that are referred to, or that a clause can be about."""
    found: dict[str, Referent] = {}
    surnames = _Numbers()
    for message in messages:
        heads = [frame.head for frame in message.frames]
        for at, argument in enumerate(message.arguments):
            for entity in argument.members if at in heads or not argument.fixed else ():
                if numbers[entity] not in found and (known := referents.get(entity)):
                    found[numbers[entity]] = _with_surname(known, surnames[known.surname])
    return tuple(found.items())


@lru_cache(maxsize=4096)
def _with_surname(referent: Referent, surname: str) -> Referent:
    return referent._replace(surname=surname)


class _Own:
    """A row's own plan, which is only made if somebody asks what a choice went by."""

    def __init__(self, content: Content, grammar: Grammar) -> None:
        self._content, self._grammar = content, grammar

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        return plan_sentences(self._content, self._grammar)


_Place = tuple[_Own, int, int]  # of a clause: its sentence, and which of that one's it is


class _Borrowed(Tableau[Any, Any]):
    """A tableau of a shared plan, with the `choice` of the row itself."""

    place: _Place
    mention: int | None = None

    @property
    def choice(self) -> Any:
        own, sentence, at = self.place
        clause = own.sentences[sentence].clauses[at]
        tableau = clause.tableau if self.mention is None else clause.mentions[self.mention].tableau
        return tableau and tableau.choice


def _named(clause: Clause, message: Message, names: Mapping[str, str], place: _Place) -> Clause:
    _, frame, link, numbered, voice, again = clause
    mentions = []
    for at, (entity, role, form, argument, hsal, ssal, ref, gr, tableau) in enumerate(numbered):
        if tableau:
            tableau = tuple.__new__(_Borrowed, tableau)
            tableau.place, tableau.mention = place, at
        mentions.append(Reference(names[entity], role, form, argument, hsal, ssal, ref, gr, tableau))
    voice = tuple.__new__(_Borrowed, voice)
    voice.place = place
    return Clause(message, frame, link, tuple(mentions), voice, again)
