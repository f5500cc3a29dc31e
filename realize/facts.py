"""What a text is made from: entities, facts and fact sets."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ordering.constraints import Constraints
from ordering.inputs import Fact

__all__ = ["Entity", "Fact", "FactSet", "Pronoun", "Unspoken"]

Pronoun = Literal["he", "she", "they", "it"]


class Entity(NamedTuple):
    """What the input declares of an entity. One that has no `name` is named after its id."""

    id: str
    name: str | None = None
    short: str | None = None
    type: str | None = None  # a common noun, such as "chemist"
    pronoun: Pronoun | None = None
    plural: bool | None = None
    anonymous: bool = False  # a blank node: its id is never shown
    classes: tuple[str, ...] = ()  # every class that an RDF graph puts it in, for `--each`
    common: bool = False  # its column holds common nouns, so that its capital is no name's
    kind: str = ""  # "person" or "thing", where the other names in its column suggest one


class Unspoken(NamedTuple):
    """A fact, by id, that is in no sentence, and why."""

    fact: str
    reason: str
    subject: str = ""  # given by readers, so that it follows its subject when a text is cut from a graph


@dataclass(frozen=True, slots=True)
class FactSet:
    """The facts of one text. `unspoken` holds those that a reader set aside; they are not in `facts`."""

    id: str
    facts: tuple[Fact, ...]
    entities: Mapping[str, Entity] = field(default_factory=dict)
    topic: str | None = None
    constraints: Constraints = field(default_factory=Constraints)
    unspoken: tuple[Unspoken, ...] = ()
    row: bool = False  # the facts are a row of a sheet, in the order that its author gave the columns
