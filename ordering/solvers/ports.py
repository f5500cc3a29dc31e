"""The link of every pair of items at once. An item has a port for a NOCB, and one for each entity that can be its CB.

>>> Ports((("a", "b"), ("b",), ("c",))).kinds[0].tolist()
[4, 2, 0]
"""

from collections.abc import Sequence

import numpy as np

from ordering.costs import CF, Link
from ordering.graph import holders

NOCB, CP = 0, 1  # the other entities' ports follow by rank


class Ports:
    """For j directly after i, at [i, j]: the port by which i is left, that by which j is entered, and the link."""

    def __init__(self, cfs: Sequence[CF]) -> None:
        index = holders(cfs)
        linking = (dict.fromkeys(entity for entity in cf if entity == cf[0] or len(index[entity]) > 1) for cf in cfs)
        self.by_entity = ports = [{entity: port for port, entity in enumerate(each, CP)} for each in linking]
        entries = {e: np.array([(j, ports[j][e]) for j in items]).T for e, items in holders(ports).items()}
        self.out, self.into = np.zeros((2, len(cfs), len(cfs)), np.intp)
        for i, own in enumerate(ports):
            for entity, port in reversed(own.items()):
                items, theirs = entries[entity]
                self.out[i, items], self.into[i, items] = port, theirs
        self.kinds = (self.out != NOCB) * (1 + (self.into == CP) + 2 * (self.out == CP))

    def neighbours(self, kinds: Sequence[Link]) -> list[list[list[list[int]]]]:
        """Before each item, and then after each: for each of these kinds of link, the items that would make it."""
        links = self.kinds.copy()
        np.fill_diagonal(links, -1)
        return [
            [[items for kind in kinds if (items := np.flatnonzero(row == kind).tolist())] for row in rows]
            for rows in (links.T, links)
        ]
