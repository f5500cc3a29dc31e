"""The cost table: what every metric compiles to, and all that solvers and the evaluator see.

>>> breaks = Level(link=(1, 0, 0, 0, 0))
>>> CostTable((("a", "b"), ("c",), ("b", "c")), (breaks,)).cost([0, 1, 2])
(1,)
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, partial
from itertools import pairwise
from typing import Any

CF = tuple[str, ...]
Cost = tuple[int, ...]  # by level
# One too large to hold is an `OnDemand`, or has an attribute `floor` that no cell is below.
Matrix = Sequence[Sequence[int]]
ByLink = tuple[int, int, int, int, int]


class Link(IntEnum):
    """What one item directly after another keeps of centering's principles, COHERENCE apart."""

    NOCB = 0
    NEITHER = 1
    SALIENT = 2  # the CB is the second item's CP
    CHEAP = 3  # the CB is the first item's CP
    BOTH = 4


_LINKS = tuple(Link)  # indexing is several times as fast as calling the enum


def link(previous: Sequence[str], following: Sequence[str]) -> tuple[str | None, Link]:
    """The CB of `following` after `previous`, and the kind of link that it makes."""
    for cb in previous:
        if cb in following:
            return cb, _LINKS[1 + (cb == following[0]) + 2 * (cb == previous[0])]
    return None, Link.NOCB


class _Row(Sequence[Any]):
    def __init__(self, entry: Callable[[int], Any], size: int) -> None:
        self._entry, self._indices = entry, range(size)

    def __len__(self) -> int:
        return len(self._indices)

    def __getitem__(self, index: Any) -> Any:
        chosen = self._indices[index]
        return [*map(self._entry, chosen)] if isinstance(chosen, range) else self._entry(chosen)


class OnDemand(_Row):
    """A matrix for `after` that is too large to hold. The steps of no order sum to less than `least_steps()`."""

    def __init__(self, cell: Callable[[int, int], int], size: int, least_steps: Callable[[], int]) -> None:
        super().__init__(lambda i: _Row(partial(cell, i), size), size)
        self.least_steps = cache(least_steps)


@dataclass(frozen=True, slots=True)
class Level:
    """One rank of a metric, in whole numbers; lower is better.

    Centering's costs go by kind of link, not by pair of items, so a classic metric's table stays linear in size.
    """

    link: ByLink = (0, 0, 0, 0, 0)
    shift: ByLink = (0, 0, 0, 0, 0)  # paid too when both items have a CB and it changes
    after: Matrix | None = None  # [i][j]: j directly after i
    before: Matrix | None = None  # [i][j]: i anywhere before j
    first: Sequence[int] | None = None
    last: Sequence[int] | None = None

    @property
    def by_item(self) -> bool:
        """Whether any cost depends on the items themselves, beyond their CF lists."""
        return not (self.after is None and self.before is None and self.first is None and self.last is None)

    @property
    def rank_blind(self) -> bool:
        """Whether all links cost the same, so that the ranking within CF lists does not matter."""
        return len(set(self.link[1:])) == 1 and not any(self.shift[1:])


@dataclass(frozen=True, slots=True)
class CostTable:
    """The items' CF lists and the levels, compared one after the other."""

    cfs: tuple[CF, ...]
    levels: tuple[Level, ...]
    alternatives: tuple[tuple[CF, ...], ...] = ()  # by item: other CF lists that a solver may choose for it

    def choices(self, item: int) -> tuple[CF, ...]:
        """The CF lists that an item can take, its own first."""
        return (self.cfs[item], *self.alternatives[item]) if self.alternatives else (self.cfs[item],)

    def cost(self, order: Sequence[int], cfs: Sequence[CF] | None = None) -> Cost:
        """The cost at each level of an order of item indices; `cfs`, by item, replaces the table's."""
        cfs = cfs or self.cfs
        steps = []
        previous_cb = None
        for i, j in pairwise(order):
            cb, kind = link(cfs[i], cfs[j])
            steps.append((i, j, kind, cb is not None and previous_cb not in (None, cb)))
            previous_cb = cb
        totals = []
        for level in self.levels:
            total, after = 0, level.after
            for i, j, kind, shifted in steps:
                total += level.link[kind] + shifted * level.shift[kind] + (0 if after is None else after[i][j])
            if level.before is not None:
                for k, i in enumerate(order, 1):
                    row = level.before[i]
                    for j in order[k:]:
                        total += row[j]
            if level.first is not None and order:
                total += level.first[order[0]]
            if level.last is not None and order:
                total += level.last[order[-1]]
            totals.append(total)
        return tuple(totals)
