"""What a text is made from: entities, facts and fact sets."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ordering.constraints import Constraints
from ordering.inputs import UNSCOPED, Fact, Scope

__all__ = ["UNSCOPED", "Entity", "Fact", "FactSet", "Pronoun", "Scope", "Sheet", "Unspoken"]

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
    kind: str = ""  # what its table shows it to be; "record" for a row that has no name


class Unspoken(NamedTuple):
    """A fact, by id, that is in no sentence, and why."""

    fact: str
    reason: str
    subject: str = ""  # given by readers, so that it follows its subject when a text is cut from a graph


@dataclass(frozen=True, slots=True, eq=False)
class Sheet:
    """What a table's cells show, taken together. Its rows share one, so that its meaning is worked out once."""

    columns: Mapping[str, frozenset[str]]  # by heading, the traits that all of the column's values have
    dated_by: str = ""  # the heading of the column that dates each row's facts


@dataclass(frozen=True, slots=True)
class FactSet:
    """The facts of one text. `unspoken` holds those that a reader set aside; they are not in `facts`."""

    id: str
    facts: tuple[Fact, ...]
    entities: Mapping[str, Entity] = field(default_factory=dict)
    topic: str | None = None
    constraints: Constraints = field(default_factory=Constraints)
    unspoken: tuple[Unspoken, ...] = ()
    sheet: Sheet | None = field(default=None, compare=False)  # the facts are a row of it, in the order of its columns
