"""What a text is made from: entities, facts and fact sets."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ordering.constraints import Constraints
from ordering.discourse import Role
from ordering.values import Value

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


class Fact(NamedTuple):
    """A subject's id, a predicate as the input spells it, and an entity's id or a value."""

    id: str
    subject: str
    predicate: str
    object: str | Value
    roles: tuple[tuple[Role, Role], ...] = ()  # the roles of subject and object that a host can say


class Unspoken(NamedTuple):
    """A fact, by id, that is in no sentence, and why."""

    fact: str
    reason: str


@dataclass(frozen=True, slots=True)
class FactSet:
    """The facts of one text. `unspoken` holds those that a reader set aside; they are not in `facts`."""

    id: str
    facts: tuple[Fact, ...]
    entities: Mapping[str, Entity] = field(default_factory=dict)
    topic: str | None = None
    constraints: Constraints = field(default_factory=Constraints)
    unspoken: tuple[Unspoken, ...] = ()
