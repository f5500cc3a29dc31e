"""An order that keeps the rules, whatever it costs, in polynomial time.

Groups that overlap fix a row of cells up to reversal, as in a PQ tree. Precedences then turn each row, and sort
the blocks that no group joins.

>>> arrange([0, 1, 2, 3], Rules(before=((3, 0),), together=((0, 2),)))
[1, 3, 0, 2]
>>> arrange([0, 1, 2], Rules(first=1, together=((0, 1), (1, 2)))) is None
True
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from ordering.solvers.problem import Rules


class _Part(NamedTuple):
    """Items that form one run, with the groups and precedences inside it. An item is its place in the wish."""

    items: set[int]
    groups: list[frozenset[int]]
    before: list[tuple[int, int]]


@dataclass(eq=False)
class _Cell:
    start: int
    items: set[int]

    @property
    def end(self) -> int:
        return self.start + len(self.items)


def arrange(wish: Sequence[int], rules: Rules) -> list[int] | None:
    """The items of `wish` in an order near it that keeps the rules, or None if no order does."""
    at = {item: position for position, item in enumerate(wish)}
    before = [(at[a], at[b]) for a, b in rules.precedences(wish)]
    if any(a == b for a, b in before):
        return None
    groups = list(dict.fromkeys(frozenset(at[item] for item in group) for group in rules.runs))
    order: list[int] = []
    pending = [_Part(set(at.values()), groups, before)]
    while pending:
        part = pending.pop()
        if len(part.items) < 2:
            order += (wish[position] for position in part.items)
            continue
        part = part._replace(groups=[group for group in part.groups if 1 < len(group) < len(part.items)])
        runs = _split(part)
        if runs is None:
            return None
        pending += reversed(_parts(part, runs))
    return order


def _split(part: _Part) -> list[set[int]] | None:
    """Two or more runs, in order, that the part falls into."""
    groups_of = defaultdict(list)
    for group in part.groups:
        for item in group:
            groups_of[item].append(group)
    blocks = _blocks(part.items, groups_of)
    if len(blocks) > 1:
        return _sorted(blocks, part.before)
    row = _row(max(part.groups, key=len), groups_of)
    return row and _turned(row, part.before)


def _parts(whole: _Part, runs: list[set[int]]) -> list[_Part]:
    parts = [_Part(run, [], []) for run in runs]
    part_of = {item: part for part in parts for item in part.items}
    for group in whole.groups:
        if group <= (part := part_of[min(group)]).items:
            part.groups.append(group)
    for a, b in whole.before:
        if part_of[a] is part_of[b]:
            part_of[a].before.append((a, b))
    return parts


def _blocks(items: set[int], groups_of: dict[int, list[frozenset[int]]]) -> list[set[int]]:
    """The sets of items that groups join, by their earliest item."""
    blocks, unseen = [], set(items)
    for seed in sorted(items):
        if seed in unseen:
            unseen.remove(seed)
            block, taken = [seed], set()
            for item in block:
                for group in groups_of[item]:
                    if group not in taken:
                        taken.add(group)
                        block += group & unseen
                        unseen -= group
            blocks.append(set(block))
    return blocks


def _sorted(blocks: list[set[int]], before: list[tuple[int, int]]) -> list[set[int]] | None:
    """A topological order that always takes the earliest block that is ready."""
    index = {item: k for k, block in enumerate(blocks) for item in block}
    waits, followers = [0] * len(blocks), defaultdict(list)
    for a, b in before:
        if index[a] != index[b]:
            waits[index[b]] += 1
            followers[index[a]].append(index[b])
    ready = [k for k, count in enumerate(waits) if not count]
    runs = []
    while ready:
        runs.append(blocks[k := heappop(ready)])
        for follower in followers[k]:
            waits[follower] -= 1
            if not waits[follower]:
                heappush(ready, follower)
    return runs if len(runs) == len(blocks) else None


def _row(largest: frozenset[int], groups_of: dict[int, list[frozenset[int]]]) -> list[set[int]] | None:
    """Grow the largest group into a row of cells, in which every group that leaves a cell is unbroken."""
    cell_of = dict.fromkeys(largest, _Cell(0, set(largest)))
    left, right = 0, len(largest)
    placed, queue = {largest}, [largest]

    def add(start: int, items: set[int]) -> None:
        cell_of.update(dict.fromkeys(items, _Cell(start, items)))

    def push(cell: _Cell, group: frozenset[int], to_right: bool) -> None:
        inside = cell.items & group
        cell.items -= inside
        add(cell.end if to_right else cell.start, inside)
        cell.start += 0 if to_right else len(inside)

    while queue:
        for group in dict.fromkeys(group for item in queue.pop() for group in groups_of[item]):
            cells = sorted({cell_of[item] for item in group if item in cell_of}, key=lambda cell: cell.start)
            new = {item for item in group if item not in cell_of}
            if group in placed or (len(cells) == 1 and not new):
                continue
            placed.add(group)
            queue.append(group)
            if new and cells[-1].end == right and (len(cells) == 1 or cells[-1].items <= group):
                cells.append(_Cell(right, new))
                right += len(new)
            elif new:
                left -= len(new)
                cells.insert(0, _Cell(left, new))
            if not _unbroken(cells, group):
                return None
            push(cells[0], group, to_right=True)
            push(cells[-1], group, to_right=False)
    return [cell.items for cell in sorted(set(cell_of.values()), key=lambda cell: cell.start)]


def _unbroken(cells: list[_Cell], group: frozenset[int]) -> bool:
    """Whether the cells stand side by side, and the group fills all but the outer two."""
    return all(a.end == b.start for a, b in pairwise(cells)) and all(cell.items <= group for cell in cells[1:-1])


def _turned(row: list[set[int]], before: list[tuple[int, int]]) -> list[set[int]] | None:
    index = {item: k for k, cell in enumerate(row) for item in cell}
    forwards = {index[a] < index[b] for a, b in before if index[a] != index[b]}
    if len(forwards) == 2:
        return None
    return row if (forwards.pop() if forwards else min(row[0]) < min(row[-1])) else row[::-1]
