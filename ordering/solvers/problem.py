"""What solvers are given and what they return. Items are indices into the cost table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import permutations
from time import monotonic
from typing import NamedTuple

from ordering.constraints import Constraints
from ordering.costs import CF, Cost
from ordering.errors import InputError, OptionError, suggestion

SOLVERS = ("auto", "cpsat")
PROVED = 30  # items, up to which `auto` seeks a proof by every means even where it has a good draft


@dataclass(frozen=True, slots=True)
class Settings:
    """How to search: `top` is the number of orders wanted, and `joint` lets items change their CF lists."""

    solver: str = "auto"
    time_limit: float = 10
    seed: int = 0
    top: int = 1
    joint: bool = False

    def __post_init__(self) -> None:
        if self.solver not in SOLVERS:
            raise OptionError(f"unknown solver {self.solver!r}{suggestion(self.solver, SOLVERS)}")
        if not self.time_limit > 0:
            raise OptionError(f"the time limit must be above 0 seconds, not {self.time_limit}")
        if self.top < 1:
            raise OptionError(f"top must be 1 or more, not {self.top}")


class Candidate(NamedTuple):
    """An order, its cost at each level, and the CF list that each item takes (by item, not by position)."""

    cost: Cost
    order: tuple[int, ...]
    cfs: tuple[CF, ...]


class Solution(NamedTuple):
    """The best orders found, best first, and a cost that no order beats."""

    candidates: tuple[Candidate, ...]
    bound: Cost
    ranked: int = 0  # how many of them are proved to be the best few

    @property
    def best(self) -> Candidate:
        return self.candidates[0]

    @property
    def proved(self) -> bool:
        return self.best.cost == self.bound


class Rules(NamedTuple):
    """`Constraints` by item index."""

    first: int | None = None
    last: int | None = None
    before: tuple[tuple[int, int], ...] = ()
    adjacent: tuple[tuple[int, int], ...] = ()
    together: tuple[tuple[int, ...], ...] = ()

    @classmethod
    def of(cls, constraints: Constraints, ids: Sequence[str]) -> "Rules":
        index = {name: i for i, name in enumerate(ids)}
        for name in sorted(constraints.ids - index.keys()):
            raise InputError(f"unknown id {name!r}{suggestion(name, ids)}", place="constraints")
        return cls(
            None if constraints.first is None else index[constraints.first],
            None if constraints.last is None else index[constraints.last],
            tuple((index[a], index[b]) for a, b in constraints.before),
            tuple((index[a], index[b]) for a, b in constraints.adjacent),
            tuple(tuple(index[name] for name in group) for group in constraints.together),
        )

    @property
    def items(self) -> frozenset[int]:
        """Every item that a rule names."""
        ends = (end for end in (self.first, self.last) if end is not None)
        return frozenset(ends).union(*self.before, *self.adjacent, *self.together)

    @property
    def runs(self) -> tuple[tuple[int, ...], ...]:
        """The groups that must be unbroken. With `precedences`, they say all that the rules do."""
        return self.together + self.adjacent

    def precedences(self, items: Sequence[int]) -> list[tuple[int, int]]:
        """The pairs of `items` whose order is fixed."""
        pairs = [*self.before, *self.adjacent]
        if self.first is not None:
            pairs += ((self.first, item) for item in items if item != self.first)
        if self.last is not None:
            pairs += ((item, self.last) for item in items if item != self.last)
        return pairs

    def steps(self, size: int) -> set[tuple[int, int]]:
        """The pairs of items that may stand side by side, with `size` for the start and the end."""
        forced = [*self.adjacent]
        forced += [] if self.first is None else [(size, self.first)]
        forced += [] if self.last is None else [(self.last, size)]
        following, previous = dict(forced), {j: i for i, j in forced}
        pairs = permutations(range(size + 1), 2)
        steps = {(i, j) for i, j in pairs if following.get(i, j) == j and previous.get(j, i) == i}
        return steps.difference(*(((b, a), (size, b), (a, size)) for a, b in self.before))

    def allow(self, order: Sequence[int]) -> bool:
        """Whether the order keeps every rule."""
        return self.hold({item: position for position, item in enumerate(order)}.__getitem__, len(order))

    def hold(self, at: Callable[[int], int], size: int) -> bool:
        """Whether every rule is kept when each of `size` items has the position `at(item)`."""
        spans = (set(map(at, group)) for group in self.together if group)
        return (
            (self.first is None or at(self.first) == 0)
            and (self.last is None or at(self.last) == size - 1)
            and all(at(a) + 1 == at(b) for a, b in self.adjacent)
            and all(at(a) < at(b) for a, b in self.before)
            and all(max(span) - min(span) < len(span) for span in spans)
        )


NO_RULES = Rules()


class Deadline:
    """The moment, so many seconds from now, at which searching stops."""

    def __init__(self, seconds: float) -> None:
        self._end = monotonic() + seconds

    @property
    def left(self) -> float:
        return max(self._end - monotonic(), 0)

    @property
    def passed(self) -> bool:
        return monotonic() >= self._end
