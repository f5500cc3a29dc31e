"""Metrics: each scores an order by its plain definition, and compiles to a cost table for the solvers.

>>> from ordering.discourse import Document, Item
>>> document = Document("torc", (Item("a", ("torc", "ring")), Item("b", ("ring",))))
>>> kp = METRICS["kp"]
>>> kp.score(document.items), kp.compile(document).cost([0, 1])
(1, (1,))
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from ordering.centering import DEFINITIONS, Score, steps
from ordering.costs import CostTable, Level
from ordering.discourse import Document, Item

__all__ = ["METRICS", "Metric", "Score"]


class Metric(Protocol):
    """What `order` and `evaluate` need of a metric; a host can supply its own.

    Two more methods are optional. `about(topic)` returns the metric for a text about that entity.
    `draft(document, table)` returns a good order of item indices, or None; given one, the `auto` solver spends
    little on a proof past 30 items, and only polishes it.
    """

    @property
    def name(self) -> str: ...

    def compile(self, document: Document) -> CostTable:
        """The cost of every order of the document's items."""

    def score(self, items: Sequence[Item]) -> Score:
        """The score of the items in this order, worked out without the cost table."""

    def from_cost(self, cost: tuple[int, ...], size: int) -> Score:
        """The score of an order of `size` items that has this cost."""


@dataclass(frozen=True, slots=True)
class Classic:
    """One of the centering paper's metrics. A ranked one counts what is good, so its costs are negated counts."""

    name: str
    levels: tuple[Level, ...]

    def compile(self, document: Document) -> CostTable:
        return CostTable(tuple(item.cf for item in document.items), self.levels)

    def score(self, items: Sequence[Item]) -> Score:
        return DEFINITIONS[self.name](steps(items))

    def from_cost(self, cost: tuple[int, ...], size: int) -> Score:
        return cost[0] if len(cost) == 1 else tuple(-each for each in cost)


# Columns: NOCB, NEITHER, SALIENT, CHEAP, BOTH.
METRICS: Mapping[str, Metric] = {
    "nocb": Classic("nocb", (Level(link=(1, 0, 0, 0, 0)),)),
    "cheap": Classic("cheap", (Level(link=(0, 1, 1, 0, 0)),)),
    "kp": Classic("kp", (Level(link=(1, 2, 1, 1, 0), shift=(0, 1, 1, 1, 1)),)),
    "bfp": Classic(
        "bfp",
        (
            Level(link=(0, 0, -1, 0, -1), shift=(0, 0, 1, 0, 1)),  # CONTINUE
            Level(link=(0, -1, 0, -1, 0), shift=(0, 1, 0, 1, 0)),  # RETAIN
            Level(shift=(0, 0, -1, 0, -1)),  # SMOOTH-SHIFT
            Level(shift=(0, -1, 0, -1, 0)),  # ROUGH-SHIFT
        ),
    ),
}
