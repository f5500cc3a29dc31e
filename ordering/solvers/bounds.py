"""Bounds that cost no search. The simplest has every item entered at its cheapest, and each component by a NOCB.

>>> from ordering.costs import Level
>>> simple_bound(CostTable((("a",), ("b",), ("a", "c")), (Level(link=(1, 0, 0, 0, 0)),)))
(1,)
"""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, combinations

from ordering.costs import Cost, CostTable, Level, Link, Matrix, OnDemand
from ordering.graph import components, mentioned
from ordering.solvers.prices import Prices
from ordering.solvers.problem import Rules
from ordering.solvers.reduction import reduced

_MAX_REDUCED = 200  # items: a reduction reads every cell of the table


def best_bound(prices: Prices, rules: Rules) -> Cost:
    """A cost that no order beats under the rules."""
    bound = simple_bound(prices.table)
    if prices.level.by_item and 1 < prices.size <= _MAX_REDUCED:
        return max(bound, prices.cost(reduced(prices, rules).paid))
    return bound


def step_costs(levels: Sequence[Level]) -> list[Cost]:
    """What centering can make a step cost: first a NOCB, then each link without a shift and with one."""
    kinds = [(Link.NOCB, False), *((kind, shifted) for kind in Link if kind for shifted in (False, True))]
    return [tuple(level.link[kind] + shifted * level.shift[kind] for level in levels) for kind, shifted in kinds]


def simple_bound(table: CostTable) -> Cost:
    """A cost that no order beats, with the levels compared one after the other."""
    size, steps = len(table.cfs), step_costs(table.levels)
    if not any(map(any, steps)):
        return tuple(_item_bound(level, size) for level in table.levels)
    entities = mentioned(table)
    cps = [{cf[0] for cf in table.choices(i) if cf} for i in range(size)]
    mentions, as_cp = (Counter(chain.from_iterable(sets)) for sets in (entities, cps))

    def cheapest_way_in(i: int) -> Cost:
        shared = [entity for entity in entities[i] if mentions[entity] > 1]
        kinds = {
            1 + salient + 2 * cheap
            for entity in shared
            for salient in range(1 + (entity in cps[i]))
            for cheap in range(1 + (as_cp[entity] > (entity in cps[i])))
        }
        return min([steps[0], *(steps[2 * kind - shifted] for kind in kinds for shifted in (0, 1))])

    paid: list[Cost] = []
    for component in components(entities):
        paid += [steps[0], *sorted(map(cheapest_way_in, component))[:-1]]
    return tuple(sum(cost[k] for cost in paid[1:]) + _item_bound(level, size) for k, level in enumerate(table.levels))


def _item_bound(level: Level, size: int) -> int:
    total = sum(min(costs) for costs in (level.first, level.last) if costs is not None)
    if level.after is not None and size > 1:
        total += _least_steps(level.after)
    if (before := level.before) is not None:
        total += sum(min(before[i][j], before[j][i]) for i, j in combinations(range(size), 2))
    return total


def _least_steps(after: Matrix) -> int:
    if isinstance(after, OnDemand):
        return after.least_steps()
    if hasattr(after, "floor"):
        return int(after.floor) * (len(after) - 1)
    floors = [min([*row[:i], *row[i + 1 :]]) for i, row in enumerate(after)]
    return sum(floors) - max(floors)  # the last item is followed by none
