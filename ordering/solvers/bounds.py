"""A bound that costs no search: every step at its cheapest, and a NOCB between components.

>>> from ordering.costs import Level
>>> simple_bound(CostTable((("a",), ("b",), ("a", "c")), (Level(link=(1, 0, 0, 0, 0)),)))
(1,)
"""

from collections.abc import Sequence
from itertools import combinations

from ordering.costs import CostTable, Level, Link, Matrix
from ordering.graph import components


def step_costs(levels: Sequence[Level]) -> list[tuple[int, ...]]:
    """What centering can make a step cost: first a NOCB, then each link without a shift and with one."""
    kinds = [(Link.NOCB, False), *((kind, shifted) for kind in Link if kind for shifted in (False, True))]
    return [tuple(level.link[kind] + shifted * level.shift[kind] for level in levels) for kind, shifted in kinds]


def simple_bound(table: CostTable) -> tuple[int, ...]:
    size, steps = len(table.cfs), step_costs(table.levels)
    mentioned = [[entity for cf in table.choices(i) for entity in cf] for i in range(size)]
    breaks = sum(1 for _ in components(mentioned)) - 1
    return tuple(
        breaks * broken + (size - 1 - breaks) * cheapest + _item_bound(level, size)
        for level, broken, cheapest in zip(table.levels, steps[0], min(steps), strict=True)
    )


def _item_bound(level: Level, size: int) -> int:
    total = sum(min(costs) for costs in (level.first, level.last) if costs is not None)
    if level.after is not None and size > 1:
        floors = _row_floors(level.after)
        total += sum(floors) - max(floors)  # the last item is followed by none
    if (before := level.before) is not None:
        total += sum(min(before[i][j], before[j][i]) for i, j in combinations(range(size), 2))
    return total


def _row_floors(matrix: Matrix) -> list[int]:
    if hasattr(matrix, "floor"):
        return [matrix.floor] * len(matrix)
    return [min([*row[:i], *row[i + 1 :]]) for i, row in enumerate(matrix)]
