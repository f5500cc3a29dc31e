"""The assignment bound: what any order must pay for leaving and for entering each item.

>>> out, into = potentials([{1: 4, 2: 1}, {0: 2, 2: 1}, {0: 3, 1: 9}], optimal=True)
>>> sum(out) + sum(into)
8
"""

from collections.abc import Mapping, Sequence


def potentials(costs: Sequence[Mapping[int, int]], optimal: bool) -> tuple[list[int], list[int]]:
    """Numbers with out[i] + into[j] <= costs[i][j]; if `optimal`, with the greatest sum (the Hungarian method)."""
    size = len(costs)
    out = [min(row.values()) for row in costs]
    into = [min([row[j] - least for row, least in zip(costs, out, strict=True) if j in row]) for j in range(size)]
    owners: dict[int, int] = {}
    for root in range(size if optimal else 0):
        _augment(costs, out, into, owners, root)
    return out, into


def _augment(
    costs: Sequence[Mapping[int, int]], out: list[int], into: list[int], owners: dict[int, int], root: int
) -> None:
    """Give row `root` a column, along the shortest alternating path."""
    frontier: dict[int, int] = {}
    settled: dict[int, int] = {}
    came_by: dict[int, int | None] = {}
    row, column, distance = root, None, 0
    while True:
        for j, cost in costs[row].items():
            reach = distance + cost - out[row] - into[j]
            if j not in settled and reach < frontier.get(j, reach + 1):
                frontier[j], came_by[j] = reach, column
        column = min(frontier, key=frontier.__getitem__)
        distance = frontier.pop(column)
        if column not in owners:
            break
        settled[column], row = distance, owners[column]
    out[root] += distance
    for j, reach in settled.items():
        out[owners[j]] += distance - reach
        into[j] -= distance - reach
    while (previous := came_by[column]) is not None:
        owners[column], column = owners[previous], previous
    owners[column] = root
