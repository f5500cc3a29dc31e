"""Cuts against half flows. Where direction is free, the relaxation can send half of a run each way along it, and so
pass an odd number of items in and out of a set of entities. A whole flow crosses every border an even number of times.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ordering.graph import components, holders
from ordering.solvers.network import Network

_SLACK = 0.01
_Crossings = dict[int, tuple[int, str | None, str | None]]  # by arc that changes the CB: its class, and both CBs


def odd_borders(network: Network, flows: Sequence[float]) -> Iterator[tuple[dict[int, int], int]]:
    """Each broken cut that is found, as coefficients by arc and the least that they must sum to."""
    entities = network.entities
    crossings = {
        a: (network.forms[arc.form].group, entities[arc.tail], entities[arc.head])
        for a, arc in enumerate(network.arcs)
        if arc.form is not None and entities[arc.tail] != entities[arc.head]
    }
    touching = holders(crossings[a][1:] if a in crossings else () for a in range(len(flows)))
    for region in [*([entity] for entity in touching if entity is not None), *_joined_by_halves(crossings, flows)]:
        inside = set(region)
        border = defaultdict(list)
        for a in (a for entity in region for a in touching[entity]):
            group, one, other = crossings[a]
            if (one in inside) != (other in inside):
                border[group].append(a)
        if cut := _cut([(arcs, len(network.classes[group])) for group, arcs in border.items()], flows):
            yield cut


def _joined_by_halves(crossings: _Crossings, flows: Sequence[float]) -> list[list[str]]:
    """The sets of entities between which the flow, both ways together, is not whole."""
    both_ways: dict[frozenset[str], float] = defaultdict(float)
    for a, (_, one, other) in crossings.items():
        if one is not None and other is not None:
            both_ways[frozenset((one, other))] += flows[a]
    broken = [pair for pair, flow in both_ways.items() if _SLACK < flow % 1 < 1 - _SLACK]
    return [sorted({entity for k in component for entity in broken[k]}) for component in components(broken)]


def _cut(border: list[tuple[list[int], int]], flows: Sequence[float]) -> tuple[dict[int, int], int] | None:
    """It cannot be that an odd number of items cross, being all of some classes and none of the others."""
    used = [sum(flows[a] for a in arcs) for arcs, _ in border]
    sizes = [size for _, size in border]
    full = [2 * flow > size for flow, size in zip(used, sizes, strict=True)]
    if not sum(size for size, chosen in zip(sizes, full, strict=True) if chosen) % 2:
        odd = [k for k, size in enumerate(sizes) if size % 2]
        if not odd:
            return None
        full[min(odd, key=lambda k: abs(2 * used[k] - sizes[k]))] ^= True
    terms = {a: -1 if chosen else 1 for (arcs, _), chosen in zip(border, full, strict=True) for a in arcs}
    least = 1 - sum(size for size, chosen in zip(sizes, full, strict=True) if chosen)
    return (terms, least) if sum(sign * flows[a] for a, sign in terms.items()) < least - _SLACK else None
