"""A cost table as the searches in plain Python read it: one number a step, whatever the levels.

A node is an item with one of its CF lists. Node i is item i with its own; alternatives follow.

>>> prices = Prices(CostTable((("a", "b"), ("b",)), (Level(link=(9, 3, 2, 1, 0), shift=(0, 1, 1, 1, 1)),)))
>>> prices.step(0, 1)
(2, 'b', 1)
"""

from collections.abc import Sequence
from operator import mul
from typing import Any, cast

from ordering.costs import ByLink, Cost, CostTable, Level, link
from ordering.graph import holders
from ordering.solvers.problem import Candidate

_RANK = 2**64  # more than any total at one level, so that a weighted sum compares as the levels do
_MAX_HELD = 200  # items, up to which the levels of a matrix are summed once for all


class Prices:
    def __init__(self, table: CostTable) -> None:
        self.table = table
        self.size = len(table.cfs)
        self.level = table.levels[0] if len(table.levels) == 1 else _folded(table.levels, self.size)
        self.items, self.cfs = list(range(self.size)), list(table.cfs)  # by node
        for item, alternatives in enumerate(table.alternatives):
            self.items += [item] * len(alternatives)
            self.cfs += alternatives

    def step(self, v: int, w: int) -> tuple[int, str | None, int]:
        """For node w directly after v: the price, w's CB, and the further price if v has another CB."""
        cb, kind = link(self.cfs[v], self.cfs[w])
        level = self.level
        price = level.link[kind]
        if level.after is not None:
            price += level.after[self.items[v]][self.items[w]]
        return price, cb, level.shift[kind] if kind else 0

    def total(self, path: Sequence[int]) -> int:
        """The price of a whole path."""
        return sum(_RANK**rank * cost for rank, cost in enumerate(reversed(self.candidate(path).cost)))

    def cost(self, price: int) -> Cost:
        """A price, level by level."""
        levels = []
        for _ in self.table.levels[1:]:
            price, rest = divmod(price + _RANK // 2, _RANK)
            levels.append(rest - _RANK // 2)
        return (price, *reversed(levels))

    def nodes(self) -> list[list[int]]:
        """The nodes of each item, in the order of its choices."""
        return list(holders([item] for item in self.items).values())

    def path(self, candidate: Candidate) -> Sequence[int]:
        """The nodes that an order passes through."""
        if len(self.items) == self.size:
            return candidate.order
        nodes = self.nodes()
        return [nodes[i][self.table.choices(i).index(candidate.cfs[i])] for i in candidate.order]

    def candidate(self, path: Sequence[int]) -> Candidate:
        """The order that a path through one node of each item stands for."""
        order, cfs = tuple(path), self.table.cfs
        if len(self.items) > self.size:
            order = tuple(self.items[v] for v in path)
            cfs = tuple(self.cfs[v] for v in sorted(path, key=self.items.__getitem__))
        return Candidate(self.table.cost(order, cfs), order, cfs)


class _Sum:
    """A weighted sum of vectors or matrices, worked out where it is read."""

    def __init__(self, terms: list[tuple[int, Any]]) -> None:
        self.terms = terms

    def __getitem__(self, index: int) -> "int | _Sum":
        terms = [(weight, costs[index]) for weight, costs in self.terms]
        return sum(weight * cost for weight, cost in terms) if isinstance(terms[0][1], int) else _Sum(terms)


def _folded(levels: Sequence[Level], size: int) -> Level:
    def matrix(part: str) -> Any:
        sums = fold(part)
        if sums is None or size > _MAX_HELD:
            return sums
        weights, matrices = zip(*sums.terms, strict=True)
        return [
            [sum(map(mul, weights, cell)) for cell in zip(*rows, strict=True)] for rows in zip(*matrices, strict=True)
        ]

    def fold(part: str) -> Any:
        ranked = ((_RANK**rank, getattr(level, part)) for rank, level in enumerate(reversed(levels)))
        terms = [(weight, costs) for weight, costs in ranked if costs is not None]
        return _Sum(terms) if terms else None

    links, shifts = (cast(ByLink, tuple(fold(part))) for part in ("link", "shift"))
    return Level(links, shifts, matrix("after"), matrix("before"), fold("first"), fold("last"))
