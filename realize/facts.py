"""What a text is made from: entities, facts and fact sets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from ordering.constraints import Constraints
from ordering.discourse import Charge
from ordering.inputs import UNSCOPED, Fact, Scope
from ordering.quantities import DecimalMark
from ordering.values import Notation, Value

__all__ = ["UNSCOPED", "Entity", "Fact", "FactSet", "Pronoun", "Scope", "Unspoken"]

Pronoun = Literal["he", "she", "they", "it"]
ColumnType = Literal["", "text", "number", "year", "date", "boolean"]
Cell = str | Value  # a workbook has already told its numbers, dates and booleans
Position = tuple[tuple[str, int], ...]  # of a value in a record: each list that it lies in, and where


def cell_text(cell: Cell) -> str:
    return cell if isinstance(cell, str) else cell.text


class Several(str):
    """A cell that came as a list. As a string it is its members with commas between them."""

    members: tuple[Cell, ...]
    positions: tuple[Position, ...]

    def __new__(cls, members: tuple[Cell, ...], positions: tuple[Position, ...]) -> "Several":
        cell = super().__new__(cls, ", ".join(each if isinstance(each, str) else each.text for each in members))
        cell.members, cell.positions = members, positions
        return cell

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.members, self.positions)


class Inner(Several):
    """Values that another cell says as a whole. They give no facts, and only show what a lexicon could word."""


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
    article: bool | None = None  # whether its name takes one, if a lexicon says
    known: bool = False  # the reader has met it already


class Unspoken(NamedTuple):
    """A fact, by id, that is in no sentence, and why."""

    fact: str
    reason: str
    subject: str = ""  # given by readers, so that it follows its subject when a text is cut from a graph


@dataclass(frozen=True, slots=True)
class ColumnSpec:
    """What a lexicon or a data dictionary declares of a column's values."""

    title: str = ""  # the words to go by in place of its heading
    description: str = ""  # for whoever writes its wording
    type: ColumnType = ""
    parse: str = ""  # how its dates are typed, as for strptime
    decimal: DecimalMark | None = None
    unit: str = ""
    labels: Mapping[str, str] = field(default_factory=dict, hash=False)  # by code
    answers: Mapping[str, bool] = field(default_factory=dict, hash=False)  # how its yes and no are typed
    missing: frozenset[str] = frozenset()
    replace: Mapping[str, str] = field(default_factory=dict, hash=False)  # in its cells, before they are read
    fill: bool = False  # an empty cell has the value of the one above it
    split: str | bool | None = None  # between the members of a list; False if there are none
    parts: tuple[str, ...] = ()  # names for what `split` parts, if that is no list: the two sides of "4-1"
    formats: tuple[str, ...] = ()
    convert: str = ""  # the unit to say it in
    beside: tuple[str, ...] = ()  # the columns that its wordings hold or test
    of: str = ""  # the column whose entity it is about
    literal: bool = False  # its heading could be misread, so it is recited unless the user words it


UNSPECIFIED = ColumnSpec()


class RowSpec(NamedTuple):
    """What a lexicon declares of a table's rows. Columns go by their headings."""

    type: str = ""
    kind: str = ""
    name: tuple[str, ...] | None = None  # text and columns in turn; empty if the rows have none
    article: bool | None = None
    pronoun: Pronoun | None = None
    when: str = ""
    group: str = ""
    keep: tuple[str, ...] | None = None
    held: tuple[str, ...] = ()  # the other columns that their wordings have slots for
    consulted: tuple[str, ...] = ()  # those that only the conditions of the kept ones test
    order: tuple[str, ...] = ()
    past: bool = False

    @property
    def listed(self) -> tuple[str, ...]:
        """The columns whose order in a text is settled."""
        return tuple(dict.fromkeys((*self.order, *(self.keep or ()))))


class Description(NamedTuple):
    """What is declared of one table."""

    rows: RowSpec = RowSpec()
    columns: Mapping[str, ColumnSpec] = {}  # by heading

    def column(self, title: str) -> ColumnSpec:
        return self.columns.get(title, UNSPECIFIED)


UNDESCRIBED = Description()


class Sample(NamedTuple):
    """A table's headings and first rows, and what the user has said of how to read them."""

    table: str
    titles: tuple[str, ...]
    rows: Sequence[Sequence[Cell]]
    notation: Notation = Notation()
    named_by: str | None = None
    dictionary: Mapping[str, ColumnSpec] = {}  # by heading
    nested: frozenset[str] = frozenset()  # the columns that are no evidence of what a row is


@dataclass(frozen=True, eq=False)
class Sheet:
    """What a table's cells show, taken together. Its rows share one, so that its meaning is worked out once."""

    columns: Mapping[str, frozenset[str]]  # by heading, the traits that all of the column's values have
    titles: tuple[str, ...] = ()  # as typed, repeats included
    dated_by: str = ""  # the heading of the column that dates each row's facts
    named_by: tuple[str, ...] = ()  # those of the columns that are the row's name, and so give no fact
    shared: frozenset[str] = frozenset()  # those that the first row of a group fills for all of it
    description: Description = UNDESCRIBED
    sample: Sample | None = None  # for a row that is then given another description

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"sample": None}  # not worth sending to a worker with every few rows


class SheetRow(NamedTuple):
    number: int  # in its table, from 0
    cells: Sequence[Cell]
    facts: frozenset[str] = frozenset()  # the ids of those that it gives, where several rows make one text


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
    rows: tuple[SheetRow, ...] = field(default=(), compare=False)  # as they were read
    positions: Mapping[str, Position] = field(default_factory=dict, compare=False)  # by id, of facts from a list
    costs: tuple[Charge, ...] | None = None  # the host's own metric
    originals: tuple[tuple[str, ...], ...] | None = None  # people's orders; None if the given order is the one

    @property
    def known(self) -> frozenset[str]:
        """The entities that the reader has met already."""
        return frozenset([name for name, entity in self.entities.items() if entity.known])
