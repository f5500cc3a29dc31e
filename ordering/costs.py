"""The cost table: what every metric compiles to, and all that solvers and the evaluator see.

>>> breaks = Level(link=(1, 0, 0, 0, 0))
>>> CostTable((("a", "b"), ("c",), ("b", "c")), (breaks,)).cost([0, 1, 2])
(1,)
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import combinations, pairwise

Matrix = Sequence[Sequence[int]]
ByLink = tuple[int, int, int, int, int]


class Link(IntEnum):
    """What one item directly after another keeps of centering's principles, COHERENCE apart."""

    NOCB = 0
    NEITHER = 1
    SALIENT = 2  # the CB is the second item's CP
    CHEAP = 3  # the CB is the first item's CP
    BOTH = 4


def link(previous: Sequence[str], following: Sequence[str]) -> tuple[str | None, Link]:
    """The CB of `following` after `previous`, and the kind of link that it makes."""
    for cb in previous:
        if cb in following:
            return cb, Link(1 + (cb == following[0]) + 2 * (cb == previous[0]))
    return None, Link.NOCB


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


@dataclass(frozen=True, slots=True)
class CostTable:
    """The items' CF lists and the levels, compared one after the other."""

    cfs: tuple[tuple[str, ...], ...]
    levels: tuple[Level, ...]

    def cost(self, order: Sequence[int]) -> tuple[int, ...]:
        """The cost at each level of an order of item indices."""
        steps = []
        previous_cb = None
        for i, j in pairwise(order):
            cb, kind = link(self.cfs[i], self.cfs[j])
            steps.append((kind, cb is not None and previous_cb not in (None, cb)))
            previous_cb = cb
        return tuple(
            sum(level.link[kind] + shifted * level.shift[kind] for kind, shifted in steps)
            + _item_costs(level, order)
            for level in self.levels
        )


def _item_costs(level: Level, order: Sequence[int]) -> int:
    total = 0
    if level.after is not None:
        total += sum(level.after[i][j] for i, j in pairwise(order))
    if level.before is not None:
        total += sum(level.before[i][j] for i, j in combinations(order, 2))
    if level.first is not None and order:
        total += level.first[order[0]]
    if level.last is not None and order:
        total += level.last[order[-1]]
    return total
