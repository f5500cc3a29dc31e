"""A finished text, and how a realizer's sentences are put together into one."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple, Protocol

from ordering.discourse import Document, Form, Role
from realize.facts import FactSet, Unspoken
from realize.planning.optimality import Tableau
from realize.planning.plan import Clause, Plan, Reference, Sentence

Part = str | tuple[Reference, str]


class Realizer(Protocol):
    """Says one sentence of a plan, as pieces of text to be joined as they are. A mention comes with its Reference."""

    def __call__(self, sentence: Sentence, /) -> Iterable[Part]: ...


class Opening(str):
    """An empty part, after which the words are those of `clause`. With None, they only join clauses."""

    clause: Clause | None


class Choice(NamedTuple):
    """Where a fact's wording came from. A fact that another's words say has no tableau."""

    source: str  # own, shipped, guessed or literal
    tableau: Tableau[Any, Any] | None


class WrittenMention(NamedTuple):
    """A mention's words, and where they are in the whole text."""

    reference: Reference
    text: str
    start: int
    end: int

    @property
    def entity(self) -> str:
        return self.reference.entity

    @property
    def role(self) -> Role:
        return self.reference.role

    @property
    def form(self) -> Form:
        return self.reference.form

    @property
    def hsal(self) -> float:
        return self.reference.hsal

    @property
    def ssal(self) -> float:
        return self.reference.ssal


class WrittenSentence(NamedTuple):
    """A sentence's words, and where they start in the whole text."""

    plan: Sentence
    text: str
    start: int
    mentions: tuple[WrittenMention, ...]
    openings: tuple[tuple[int, Clause | None], ...] = ()  # where each clause starts, if its realizer says

    @property
    def facts(self) -> tuple[str, ...]:
        return self.plan.facts

    @property
    def end(self) -> int:
        return self.start + len(self.text)


@dataclass(frozen=True, slots=True)
class Text:
    """A text with the plan that it follows. A blank line separates its paragraphs."""

    text: str
    sentences: tuple[WrittenSentence, ...]
    plan: Plan
    source: FactSet | Document
    alternatives: tuple["Text", ...] | None = None  # the next best, when more than one was asked for
    choices: Mapping[str, Choice] = field(default_factory=dict, compare=False)  # by fact

    _repr_html_: ClassVar[Callable[["Text"], str]]  # for notebooks; the package sets it, since reports lie above this

    def __str__(self) -> str:
        return self.text

    @property
    def id(self) -> str:
        return self.plan.id

    @property
    def order(self) -> tuple[str, ...]:
        return self.plan.order

    @property
    def status(self) -> str:
        return self.plan.status

    @property
    def unspoken(self) -> tuple[Unspoken, ...]:
        return self.plan.unspoken

    @property
    def wordings(self) -> dict[str, str]:
        """The source of each spoken fact's wording; nothing where a host's realizer chose the words."""
        return {fact: self.choices[fact].source for fact in self.order if fact in self.choices}

    def to_json(self, explain: bool = False) -> dict[str, Any]:
        """The plan's fields, with the words added; `explain` adds each choice's tableau."""
        fields: dict[str, Any] = {"id": self.id, "text": self.text} | self.plan.to_json(explain)
        for sentence, planned in zip(self.sentences, fields["sentences"], strict=True):
            planned["text"] = sentence.text
            planned["mentions"] = [
                each.reference.to_json(explain) | {"text": each.text, "start": each.start, "end": each.end}
                for each in sentence.mentions
            ]
        fields["wordings"] = self.wordings
        if explain:
            tableaux = ((fact, self.choices[fact].tableau) for fact in self.wordings)
            fields["wording_tableaux"] = {fact: tableau.to_json() for fact, tableau in tableaux if tableau}
        if self.alternatives is not None:
            fields["alternatives"] = [each.to_json(explain) for each in self.alternatives]
        return fields


def write(source: FactSet | Document, plan: Plan, realizer: Realizer, choices: Mapping[str, Choice] = {}) -> Text:
    """Have the realizer say each sentence in turn, and note where everything lands."""
    pieces: list[str] = []
    sentences: list[WrittenSentence] = []
    offset = 0
    for sentence in plan.sentences:
        if sentences:
            pieces.append(" " if sentence.paragraph == sentences[-1].plan.paragraph else "\n\n")
            offset += len(pieces[-1])
        start, words, mentions, openings = offset, "", [], []
        for part in realizer(sentence):
            if not isinstance(part, str):
                reference, part = part
                mentions.append(WrittenMention(reference, part, offset, offset + len(part)))
            elif type(part) is Opening:
                openings.append((offset, part.clause))
            words += part
            offset += len(part)
        pieces.append(words)
        sentences.append(WrittenSentence(sentence, words, start, tuple(mentions), tuple(openings)))
    return Text("".join(pieces), tuple(sentences), plan, source, choices=choices)
