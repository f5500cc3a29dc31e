"""A bound for CF lists so long that the flow network is too large, by Lagrangian relaxation.

Each way out of an item has a toll, and each way in costs the least that any step to it does, less that step's toll.
Whatever the tolls, an order pays at least what the items pay when each picks its own cheapest ports. Two more rules
keep the items from circling for nothing:

- Those with one CP all link alike, so they pick together. They form chains, each with a head that is entered from
  outside and a tail that is left. A *balance* is paid by the heads to the tails.
- An entity is the CB only once a stretch of it has started, by a NOCB or a shift. An item that has its CP as a CB pays
  a *fee*, and each such start earns the fees of the whole group.

>>> from ordering.metrics import METRICS
>>> lower_bound((("a", "b"), ("a", "b"), ("b", "a"), ("b", "a")), METRICS["kp"].levels[0], 9, Deadline(60))
2
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ordering.costs import CF, Level, Link
from ordering.solvers.ports import CP, NOCB, Ports
from ordering.solvers.problem import Deadline

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

_ALONE, _HEAD, _TAIL, _MIDDLE = range(4)
_BALANCE, _FEE = -2, -1
_STEPS = 600
_PACES = 0.06, 0.003  # the first step's and the last one's, as shares of the spread of the costs


def lower_bound(cfs: Sequence[CF], level: Level, goal: int, deadline: Deadline) -> int:
    """A cost that no order beats at a level of centering alone. It is raised by subgradient steps, up to `goal`."""
    dual = _Dual([*cfs, ()], level)  # an empty item closes the order to a tour, by two NOCBs
    spread = max(level.link) - min(level.link) or max(map(abs, level.shift))
    rounding = 1e-9 * len(cfs) * (1 + max(map(abs, level.link + level.shift)))
    multipliers, direction, unrest = np.zeros((3, *dual.shape))
    bounds = []
    for pace in np.geomspace(*_PACES, _STEPS):
        value, slope = dual.evaluate(multipliers)
        bounds.append(ceil(value - rounding) - 2 * level.link[Link.NOCB])
        if bounds[-1] >= goal or deadline.passed:
            break
        # As in Adam: slopes are averaged, and a multiplier whose slope is often steep moves less.
        direction += 0.1 * (slope - direction)
        unrest += 0.01 * (slope**2 - unrest)
        multipliers += pace * spread * direction / (np.sqrt(unrest) + 0.3)
        multipliers[:, _FEE] = multipliers[:, _FEE].clip(0)
    return max(bounds)


class _Segments:
    """Values that lie side by side by their keys, which are sorted."""

    def __init__(self, keys: Indices) -> None:
        self.keys, self._starts, self._counts = np.unique(keys, return_index=True, return_counts=True)

    def least(self, values: Floats) -> Floats:
        return np.minimum.reduceat(values, self._starts)

    def where_least(self, values: Floats, least: Floats, wanted: Indices) -> Indices:
        """The first place of the least value of each wanted segment."""
        counts = self._counts[wanted]
        starts = np.cumsum(counts) - counts
        places: Indices = np.arange(counts.sum()) + np.repeat(self._starts[wanted] - starts, counts)
        found = np.flatnonzero(values[places] == np.repeat(least[wanted], counts))
        return places[found[np.searchsorted(found, starts)]]


class _Choices(NamedTuple):
    """By part and item: the least price, the ports that give it, and whether a stretch of one CB starts there."""

    price: Floats
    way_in: Indices
    way_out: Indices
    starts: NDArray[np.bool_]


class _Dual:
    """The multipliers have a row for each item: its tolls by port, then `_BALANCE` and `_FEE`."""

    def __init__(self, cfs: Sequence[CF], level: Level) -> None:
        shift = min(level.shift[1:])  # every shift is taken to cost the least that one can
        self._shift = max(shift, 0)
        costs = np.array([level.link[Link.NOCB], *(cost + min(shift, 0) for cost in level.link[1:])], float)
        self._inside = costs[Link.BOTH]
        ports = Ports(cfs)
        count, width = len(cfs), CP + max(1, *map(len, ports.by_entity))
        self.shape = count, width + 2

        leaders = {cf[0]: i for i, cf in enumerate(cfs) if cf}  # a group goes by the number of one of its items
        self._group = np.array([leaders[cf[0]] if cf else i for i, cf in enumerate(cfs)])
        self._group_of_port = np.full((count, width), count)  # the group whose CP its entity is, or none
        for item, own in enumerate(ports.by_entity):
            self._group_of_port[item, CP : CP + len(own)] = [leaders.get(entity, count) for entity in own]
        together = self._group[:, None] == self._group

        i, j = np.nonzero(~together)
        out, into = ports.out[i, j], ports.into[i, j]
        by_port = np.argsort(j * width + into, kind="stable")
        self._ways_in, self._ways_out = _Segments((j * width + into)[by_port]), (i * width + out)[by_port]
        self._costs = costs[ports.kinds[i, j]][by_port]
        self._closed = np.full((count, width), np.inf)
        self._closed.flat[self._ways_out] = 0

        i, j = np.nonzero(together & ~np.eye(count, dtype=bool))
        by_group = np.argsort(self._group[i], kind="stable")
        self._ends, self._chains = (i[by_group], j[by_group]), _Segments(self._group[i[by_group]])

    def evaluate(self, multipliers: Floats) -> tuple[float, Floats]:
        """The bound, and a direction in which it rises."""
        tolls = multipliers[:, :_BALANCE]
        count, width = tolls.shape
        steps = self._costs - tolls.ravel()[self._ways_out]
        least = self._ways_in.least(steps)
        into = np.full(tolls.shape, np.inf)
        into.flat[self._ways_in.keys] = least
        choices = self._choices(into, tolls + self._closed, multipliers[self._group, _BALANCE], multipliers[:, _FEE])
        parts, items = self._cast(choices.price), np.arange(count)
        price, way_in, way_out, starts = _Choices._make(each[parts, items] for each in choices)

        entered, left = ((parts == _ALONE) | (parts == end) for end in (_HEAD, _TAIL))
        wanted = np.searchsorted(self._ways_in.keys, (items * width + way_in)[entered])
        taken = self._ways_out[self._ways_in.where_least(steps, least, wanted)]
        slope = np.zeros(self.shape)
        slope[:, :_BALANCE] -= np.bincount(taken, minlength=tolls.size).reshape(tolls.shape)
        slope[items[left], way_out[left]] += 1
        slope[:, _BALANCE] = np.bincount(self._group, 1.0 * entered - left, count)
        started = np.bincount(self._group_of_port[items, way_out], starts, count + 1)
        slope[:, _FEE] = 1.0 * (way_in == CP) + (starts & (way_out == CP)) - started[self._group]
        return float(price.sum()), slope

    def _choices(self, into: Floats, out: Floats, balance: Floats, fee: Floats) -> _Choices:
        count, width = into.shape
        items, ports, by_cp = np.arange(count), np.arange(width), np.full(count, CP)
        start = -np.bincount(self._group, fee, count + 1)[self._group_of_port]
        start[:, CP] += fee
        into[:, CP] += fee

        shifted = into + self._shift * (ports != NOCB)
        afresh = shifted.min(1, keepdims=True) + start
        starts = (afresh < into) & (ports != NOCB)
        ready = np.minimum(into, afresh)  # by the way out: the price of getting in
        way_in = np.where(starts, shifted.argmin(1, keepdims=True), ports)
        ready[:, NOCB], way_in[:, NOCB] = into.min(1), into.argmin(1)

        alone, tail = ready + out, out + (self._shift + start) * (ports > CP)
        lone_exit, tail_exit = alone.argmin(1), tail.argmin(1)
        head = ready[:, CP] + self._inside
        return _Choices(
            np.stack([alone.min(1), head + balance, fee + tail.min(1) - balance, fee + self._inside]),
            np.stack([way_in[items, lone_exit], way_in[:, CP], by_cp, by_cp]),
            np.stack([lone_exit, by_cp, tail_exit, by_cp]),
            np.stack([starts[items, lone_exit], starts[:, CP], tail_exit > CP, np.zeros(count, bool)]),
        )

    def _cast(self, prices: Floats) -> Indices:
        """Each item's part. Either all of a group stand alone, or it has a head and a tail."""
        parts: Indices = prices.argmin(0)
        cheapest = prices.min(0)
        heads, tails = self._ends
        extra = (prices[_HEAD] - cheapest)[heads] + (prices[_TAIL] - cheapest)[tails]
        least = self._chains.least(extra)
        chained = np.flatnonzero(least < np.bincount(self._group, prices[_ALONE] - cheapest)[self._chains.keys])
        parts[~np.isin(self._group, self._chains.keys[chained])] = _ALONE
        pairs = self._chains.where_least(extra, least, chained)
        parts[heads[pairs]], parts[tails[pairs]] = _HEAD, _TAIL
        return parts
