"""What a lexicon has for one predicate: its sense and its wordings."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from realize.facts import UNSPECIFIED, ColumnSpec
from realize.meaning.kinds import KINDS
from realize.meaning.traits import Traits
from realize.wording.conditions import Condition
from realize.wording.language import CONDITIONS, OF_NUMBERS, Wording

Wordings = tuple[Wording, ...]


class Origin(NamedTuple):
    """The file that an entry is in, for an error to name its line."""

    file: str = ""
    text: str = ""


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    name: str
    sense: Mapping[str, Any] = field(default_factory=dict)  # the fields of a Sense that it sets
    say: Wordings = ()  # the best first
    converse: Wordings = ()  # these start from the other argument
    values: Mapping[str, Wordings] = field(default_factory=dict)  # for particular objects, which are in lower case
    passive: bool = True  # whether a passive may be derived
    also: tuple[str, ...] = ()
    terms: tuple[str, ...] = ()  # other names that no column has
    tests: tuple[Condition | None, ...] = ()  # one for each wording in `say`, if any has one
    spec: ColumnSpec = UNSPECIFIED
    origin: Origin = field(default_factory=Origin)

    @property
    def only_describes(self) -> bool:
        """Whether it says how its values are read and written, and nothing of their sense or wording."""
        return self.spec != UNSPECIFIED and not (self.sense.keys() - {"unit"} or self.values)

    @property
    def slotted(self) -> tuple[str, ...]:
        """The columns that its wordings hold."""
        fillers = (filler for wording in self.say for filler in wording.fillers)
        return tuple(dict.fromkeys(each[1:-1] for each in fillers if each.startswith("[")))

    @property
    def tested(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(column for test in self.tests if test for column in test.columns))


def takes(wordings: Iterable[Wording]) -> Traits:
    """The traits of which a value needs one if any of the wordings is to fit it."""
    return frozenset().union(*map(_takes, wordings))


def _takes(wording: Wording) -> set[str]:
    marks = wording.marks("o")
    if wording.fillers:
        return {"text", "number", "date", "boolean"}
    if not wording.takes_object:
        return {"boolean"}
    if typed := marks & (OF_NUMBERS | {"date", "year"}):
        return set(typed)
    if marks & CONDITIONS:
        return {"text"}
    return {"plain"} if marks.isdisjoint(("code", "quoted")) else {"text", "number", "date"}


def usual(wordings: Wordings) -> Wording | None:
    """The first wording that is not for one kind of argument only, else the last."""
    general = (each for each in wordings if not each.marks("s") and each.marks("o").isdisjoint(_SPECIAL))
    return next(general, wordings[-1] if wordings else None)


_SPECIAL = (CONDITIONS | KINDS.keys()) - {"date", "measure", "number"}
