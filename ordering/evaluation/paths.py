"""A cost table as arrays, in which an order is a path from a start node through every item.

>>> from ordering.costs import CostTable, Level
>>> paths = Paths.of(CostTable((("a", "b"), ("c",), ("b", "c")), (Level(link=(1, 0, 0, 0, 0)),)))
>>> paths.keys(np.array([[0, 1, 2], [0, 2, 1]])).tolist()
[1, 0]
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ordering.costs import CF, CostTable, Level, Link
from ordering.errors import InputError
from ordering.graph import holders

Integers = NDArray[np.int64]

NO_CB = -1


@dataclass(frozen=True, slots=True)
class Paths:
    """The ranked levels are packed into one number, the key, which sorts as their costs do.

    Of `size` + 1 rows, the last is the start node's. An item that is kept first is that node.
    """

    cb: Integers  # [i, j]: the entity that is j's CB after i
    step: Integers  # [i, j, whether the CB changes]
    last: Integers
    before: Integers | None
    weights: tuple[int, ...]  # of each level in a key

    @classmethod
    def of(cls, table: CostTable, first: int | None = None) -> Self:
        size = len(table.cfs)
        cb, kind = _links(table.cfs)
        levels = [_arrays(level, kind) for level in table.levels]
        weights = _weights(levels, size)
        step, before, opening, last = (
            sum(weight * level[part] for weight, level in zip(weights, levels, strict=True))
            + np.zeros_like(levels[0][part])
            for part in range(4)
        )
        free = [item for item in range(size) if item != first]
        if first is None:
            start_cb, start = np.full(size, NO_CB), np.stack([opening, opening], axis=1)
        else:
            start_cb, start = cb[first], step[first] + opening[first] + before[first, free].sum()
        rows = np.ix_([*free, size], free)
        return cls(
            np.vstack([cb, [start_cb]])[rows],
            np.vstack([step, [start]])[rows],
            last[free],
            before[np.ix_(free, free)] if before.any() else None,
            weights,
        )

    @property
    def size(self) -> int:
        """The number of items that move."""
        return len(self.last)

    @property
    def shifts(self) -> bool:
        """Whether a change of CB costs anything."""
        return bool((self.step[..., 0] != self.step[..., 1]).any())

    def key(self, cost: Sequence[int]) -> int:
        return sum(weight * each for weight, each in zip(self.weights, cost, strict=True))

    def leading(self, keys: Integers) -> Integers:
        """The cost at the first level."""
        return (keys + self.weights[0] // 2) // self.weights[0]

    def keys(self, orders: Integers) -> Integers:
        """The key of each row of `orders`."""
        keys = self.last[orders[:, -1]]
        previous, previous_cb = np.full(len(orders), self.size), np.full(len(orders), NO_CB)
        for position, items in enumerate(orders.T):
            cb = self.cb[previous, items]
            shifted = (previous_cb != NO_CB) & (previous_cb != cb)
            keys += self.step[previous, items, shifted.view(np.int8)]
            if self.before is not None:
                keys += self.before[orders[:, :position], items[:, None]].sum(axis=1)
            previous, previous_cb = items, cb
        return keys


def _links(cfs: Sequence[CF]) -> tuple[Integers, Integers]:
    """`costs.link` for every pair of items at once, with entities numbered."""
    index = holders(cfs)
    numbers = {entity: number for number, entity in enumerate(index)}
    cb = np.full((len(cfs), len(cfs)), NO_CB)
    for item, cf in enumerate(cfs):
        for entity in reversed(cf):  # so that the highest is written last
            cb[item, index[entity]] = numbers[entity]
    np.fill_diagonal(cb, NO_CB)
    cp = np.array([numbers[cf[0]] if cf else NO_CB for cf in cfs])
    return cb, np.where(cb == NO_CB, Link.NOCB, 1 + (cb == cp) + 2 * (cb == cp[:, None]))


def _arrays(level: Level, kind: Integers) -> tuple[Integers, Integers, Integers, Integers]:
    """One level's costs of a step, of coming before, of opening and of closing."""
    size = len(kind)
    after, before = (
        np.zeros_like(kind) if rows is None else np.array([list(rows[i]) for i in range(size)], np.int64)
        for rows in (level.after, level.before)
    )
    opening, closing = (
        np.zeros(size, np.int64) if costs is None else np.array(costs, np.int64) for costs in (level.first, level.last)
    )
    plain = np.array(level.link, np.int64)[kind] + after
    shifted = plain + np.array(level.shift, np.int64)[kind] * (kind != Link.NOCB)
    return np.stack([plain, shifted], axis=2), before, opening, closing


def _weights(levels: Sequence[Sequence[Integers]], size: int) -> tuple[int, ...]:
    """Each level outweighs twice the most, positive or negative, that all those after it can add."""
    times = (size - 1, size * (size - 1) // 2, 1, 1)
    weights = [1]
    for level in reversed(levels):
        most = sum(count * int(np.abs(costs).max()) for count, costs in zip(times, level, strict=True))
        weights.append(weights[-1] * (2 * most + 1))
    if weights.pop() >= 2**63:
        raise InputError("the metric's costs are too large to count with")
    return tuple(reversed(weights))
