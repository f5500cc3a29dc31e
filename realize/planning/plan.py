"""The plan of a text: its order and sentences, and each mention's role, form and salience. It has no language."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from ordering.centering import analyze
from ordering.discourse import Document, Form, Item, Mention, Role
from ordering.notebook import html_table
from ordering.search import Result
from realize.facts import Unspoken
from realize.planning.forms import FormChoice, Variant
from realize.planning.links import Link
from realize.planning.messages import IMPLIED, Frame, Message
from realize.planning.optimality import Tableau
from realize.planning.roles import HIERARCHY, RoleChoice


class Reference(NamedTuple):
    """One mention in a plan. A value or a class has no tableau and no salience."""

    entity: str
    role: Role
    form: Form
    argument: int  # which of its message's arguments it fills
    hsal: float = 0.0
    ssal: float = 0.0
    ref: float = 0.0
    gr: float = 0.0
    tableau: Tableau[Variant, FormChoice] | None = None

    @property
    def complex(self) -> bool:
        """Whether it is a description that needs its modifier."""
        return self.tableau is not None and self.tableau.winner == "complex"

    def to_json(self, explain: bool = False) -> dict[str, Any]:
        fields: dict[str, Any] = {"entity": self.entity, "role": self.role, "form": self.form}
        fields |= {name: round(getattr(self, name), 4) for name in ("hsal", "ssal", "ref", "gr")}
        if self.complex:
            fields["complex"] = True
        if explain and self.tableau:
            fields["tableau"] = self.tableau.to_json()
        return fields


class Clause(NamedTuple):
    """A message as it is said. `mentions` leaves out an argument that its link takes from another clause."""

    message: Message
    frame: Frame
    link: Link
    mentions: tuple[Reference, ...]
    tableau: Tableau[Frame, RoleChoice]
    again: bool = False  # it says of its subject what was just said of another: "also"

    def to_json(self, explain: bool = False) -> dict[str, Any]:
        arguments = self.message.arguments
        fields: dict[str, Any] = {
            "facts": [fact for fact in self.message.facts if fact != IMPLIED],
            "link": self.link,
            "voice": self.frame.voice,
            "arguments": [
                {"entities": list(argument.members), "role": role}
                for argument, role in zip(arguments, self.frame.roles, strict=True)
            ],
            "mentions": len(self.mentions),
        }
        if self.message.scopes:
            fields["scopes"] = {fact: scope.to_json() for fact, scope in self.message.scopes}
        if explain:
            labels = [
                f"{each.voice}: {', '.join(arguments[each.head].members)} as {each.roles[each.head]}"
                if arguments
                else each.voice
                for each in self.tableau.candidates
            ]
            gr = [None if each is None else round(each, 4) for each in self.tableau.choice.gr]
            fields |= {"gr": gr, "tableau": self.tableau.to_json(labels)}
        return fields


class Sentence(NamedTuple):
    """Facts in the plan's order, and the clauses that say them in the text's."""

    facts: tuple[str, ...]
    clauses: tuple[Clause, ...]
    paragraph: int = 0
    setting: tuple[str, ...] = ()  # those of its facts that open it and date the text: "In 1952, ..."

    @property
    def mentions(self) -> tuple[Reference, ...]:
        return tuple([mention for clause in self.clauses for mention in clause.mentions])

    def to_json(self, explain: bool = False) -> dict[str, Any]:
        return {
            "facts": list(self.facts),
            "paragraph": self.paragraph,
            "clauses": [clause.to_json(explain) for clause in self.clauses],
            "mentions": [mention.to_json(explain) for mention in self.mentions],
        }


@dataclass(frozen=True, slots=True)
class Plan:
    """What to say, in what order, and how to refer to each entity."""

    id: str
    ordering: Result  # of the facts, on their provisional CF lists
    sentences: tuple[Sentence, ...]
    unspoken: tuple[Unspoken, ...] = ()
    alternatives: tuple["Plan", ...] | None = None  # the next best, when more than one was asked for

    @property
    def order(self) -> tuple[str, ...]:
        return tuple(fact for sentence in self.sentences for fact in sentence.facts)

    @property
    def status(self) -> str:
        return self.ordering.status

    def _repr_html_(self) -> str:
        rows = (
            [", ".join(each.facts), "; ".join(f"{it.entity} ({it.role}, {it.form})" for it in each.mentions)]
            for each in self.sentences
        )
        return html_table(self.id, ["facts", "mentions"], rows)

    def document(self) -> Document:
        """The finished text as centering sees it: an item for each sentence, ranked by the roles chosen."""
        items = []
        for number, sentence in enumerate(self.sentences, 1):
            said = [each for each in sentence.mentions if each.tableau]
            # The possessor of a sentence's subject is what the sentence is about.
            ranked = said[:1] + sorted(said[1:], key=lambda each: HIERARCHY[each.role])
            mentions = tuple(Mention(each.entity, each.role, each.form) for each in said)
            items.append(Item(str(number), tuple(dict.fromkeys(each.entity for each in ranked)), mentions=mentions))
        return Document(self.id, tuple(items))

    def to_json(self, explain: bool = False) -> dict[str, Any]:
        """The plan as plain data; `explain` adds each choice's tableau."""
        ordering = self.ordering.to_json()
        fields = {
            "id": self.id,
            "order": list(self.order),
            **{name: ordering[name] for name in ("status", "metric", "score", "bound")},
            "scores": analyze(self.document()).to_json()["scores"],
            "sentences": [sentence.to_json(explain) for sentence in self.sentences],
            "unspoken": [{"fact": each.fact, "reason": each.reason} for each in self.unspoken],
        }
        if self.alternatives is not None:
            fields["alternatives"] = [each.to_json(explain) for each in self.alternatives]
        return fields
