"""The shape of a set of CF lists: which items link, and which can stand in for each other.

>>> cfs = (("torc", "gold"), ("torc", "1850"), ("smith", "torc"), ("museum",))
>>> sorted(adjacency_graph(cfs).edges(data="cb"))[:2]
[(0, 1, 'torc'), (0, 2, 'torc')]
>>> list(components(cfs))
[[0, 1, 2], [3]]
>>> Twins(CostTable(cfs, ())).pairs()
[(0, 1)]
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from itertools import chain, pairwise
from typing import TYPE_CHECKING, TypeVar

from ordering.costs import CF, CostTable, Level, link

if TYPE_CHECKING:
    import networkx

Member = TypeVar("Member", bound=Hashable)


def holders(sets: Iterable[Iterable[Member]]) -> dict[Member, list[int]]:
    """The indices of the sets that hold each member: for CF lists, the items that mention each entity."""
    index = defaultdict(list)
    for i, members in enumerate(sets):
        for member in dict.fromkeys(members):
            index[member].append(i)
    return dict(index)


def adjacency_graph(cfs: Sequence[CF]) -> "networkx.DiGraph[int]":
    """An arc, with its `cb` and its `kind` of link, from each CF list to each that shares an entity with it."""
    import networkx

    graph: networkx.DiGraph[int] = networkx.DiGraph()
    graph.add_nodes_from(range(len(cfs)))
    index = holders(cfs)
    for i, cf in enumerate(cfs):
        for j in sorted({j for entity in cf for j in index[entity]} - {i}):
            cb, kind = link(cf, cfs[j])
            graph.add_edge(i, j, cb=cb, kind=kind)
    return graph


def components(sets: Sequence[Iterable[Member]]) -> Iterator[list[int]]:
    """The indices of sets that shared members join: for CF lists, the adjacency graph's components.

    They are found through the members, since the arcs can be millions.
    """
    index = holders(sets)
    seen: set[int] = set()
    for seed in range(len(sets)):
        if seed not in seen:
            seen.add(seed)
            component = [seed]
            for i in component:
                for member in sets[i]:
                    reached = [j for j in index.pop(member, ()) if j not in seen]
                    seen.update(reached)
                    component += reached
            yield component


def mentioned(table: CostTable) -> list[list[str]]:
    """The entities of each item, under any of its CF lists."""
    return [list(dict.fromkeys(chain(*table.choices(i)))) for i in range(len(table.cfs))]


def shapes(table: CostTable) -> list[tuple[tuple[str | None, ...], ...]]:
    """Each item's choice of CF lists, less the entities that no other item has. A CP that goes leaves None."""
    counts = Counter(chain.from_iterable(mentioned(table)))

    def shape(cf: CF) -> tuple[str | None, ...]:
        shared = tuple(entity for entity in dict.fromkeys(cf) if counts[entity] > 1)
        return (None, *shared) if shared and shared[0] != cf[0] else shared

    return [tuple(map(shape, table.choices(i))) for i in range(len(table.cfs))]


class Twins:
    """Which items are interchangeable: their swap changes neither a link nor a cost. Those `apart` never are."""

    def __init__(self, table: CostTable, apart: Collection[int] = ()) -> None:
        self._levels = [level for level in table.levels if level.by_item]
        ends = [costs for level in self._levels for costs in (level.first, level.last) if costs is not None]
        self._keys = [
            i if i in apart else (shape, *(costs[i] for costs in ends)) for i, shape in enumerate(shapes(table))
        ]
        self._met: dict[Hashable, list[int]] = defaultdict(list)
        self._labels: dict[int, int] = {}

    def label(self, item: int) -> int:
        """A number that an item shares with its twins alone. Worked out on demand, as it reads whole rows."""
        if item not in self._labels:
            met = self._met[self._keys[item]]
            twins = (other for other in met if all(_alike(level, other, item) for level in self._levels))
            self._labels[item] = next(twins, item)
            if self._labels[item] == item:
                met.append(item)
        return self._labels[item]

    def pairs(self) -> list[tuple[int, int]]:
        """Each item with its next twin. Keeping these pairs in order leaves one of every set of like orders."""
        return [pair for members in self._classes().values() for pair in pairwise(members)]

    def in_order(self, order: Sequence[int]) -> list[int]:
        """The like order that keeps those pairs."""
        members = {label: iter(items) for label, items in self._classes().items()}
        return [next(members[self.label(item)]) for item in order]

    def _classes(self) -> dict[int, list[int]]:
        return holders([self.label(item)] for item in range(len(self._keys)))


def _alike(level: Level, i: int, j: int) -> bool:
    return all(
        costs[i][j] == costs[j][i]
        and all(costs[i][k] == costs[j][k] and costs[k][i] == costs[k][j] for k in range(len(costs)) if k not in (i, j))
        for costs in (level.after, level.before)
        if costs is not None
    )
