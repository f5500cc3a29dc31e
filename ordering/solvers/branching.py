"""Branch and cut over a network: bounds, level by level, and the whole flows that meet them."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import count
from math import ceil
from typing import NamedTuple

from ordering.costs import Cost
from ordering.solvers.relaxation import TOLERANCE, Limits, Relaxation, Stopped

_PARITY_ROUNDS = 30  # half flows can shift about for long with no gain


class Progress(NamedTuple):
    """A cost that no order beats and, if one has just been found, a whole connected flow with its cost."""

    bound: Cost
    flows: list[int] | None = None
    cost: Cost = ()


class _Node(NamedTuple):
    bound: Cost
    age: int
    limits: Limits


def branch_and_cut(relaxation: Relaxation, best: Callable[[], Cost]) -> Iterator[Progress]:
    """Dive to a whole flow, then again from the oldest node with the lowest bound, while that is below `best()`."""
    ages = count()
    heap: list[_Node] = []
    leaves: list[Cost] = []  # a whole flow may have no order as cheap as itself, so its bound stands

    def lowest(*more: Cost) -> Cost:
        return min([best(), *leaves, *more, *(node.bound for node in heap[:1])])

    def evaluate(limits: Limits, parent: Cost) -> _Node:
        relaxation.restrict(limits)
        bound = _raise(relaxation, parent, best(), thorough=False)
        return _Node(bound, next(ages), limits)

    try:
        root: Cost = ()
        while len(root) < len(best()):
            root = _raise(relaxation, (*root, 0), best(), thorough=True, levels=len(root) + 1)
            yield Progress(min(root, best()))
            if root >= best():
                return
        for _ in range(_PARITY_ROUNDS):
            if root >= best() or not relaxation.cut_halves():
                break
            root = _raise(relaxation, root, best(), thorough=True)
            yield Progress(min(root, best()))
        node = _Node(root, next(ages), {})
        while True:
            while node.bound < best():
                yield Progress(lowest(node.bound))
                flows = relaxation.flows
                if (a := _most_nearly_whole(relaxation)) is None:
                    leaves.append(node.bound)
                    yield Progress(lowest(), [round(flow) for flow in flows], node.bound)
                    break
                least, most = node.limits.get(a, (0, relaxation.network.arcs[a].capacity))
                up, down = ({**node.limits, a: span} for span in ((ceil(flows[a]), most), (least, int(flows[a]))))
                child, other = evaluate(up, node.bound), _Node(node.bound, next(ages), down)
                if child.bound > node.bound:
                    flows, other = relaxation.flows, evaluate(down, node.bound)
                    if other.bound <= child.bound:
                        child, other = other, child
                    else:
                        relaxation.flows = flows
                heappush(heap, other)
                node = child
            if not heap or heap[0].bound >= min([best(), *leaves]):
                yield Progress(lowest())
                return
            node = heappop(heap)
            node = evaluate(node.limits, node.bound)
    except Stopped:
        return


def _raise(relaxation: Relaxation, bound: Cost, best: Cost, thorough: bool, levels: int | None = None) -> Cost:
    """The relaxation's bound at each level, or `best` if it cannot be beaten. All but the last of `bound` are known."""
    levels = levels or len(bound)
    known, beaten = bound[:-1], None
    while len(known) < levels:
        least = relaxation.least(known, thorough)
        if least is not None:
            known, beaten = (*known, least if beaten is None else max(least, beaten + 1)), None
            if known > best[: len(known)]:
                return best
        elif known:
            known, beaten = known[:-1], known[-1]
        else:
            return best
    return known


def _most_nearly_whole(relaxation: Relaxation) -> int | None:
    """The arc with a broken flow to round up first. Those that change the CB settle the most."""
    arcs, entities = relaxation.network.arcs, relaxation.network.entities
    broken = [
        (entities[arcs[a].tail] != entities[arcs[a].head], round(flow % 1, 4), a)
        for a, flow in enumerate(relaxation.flows)
        if TOLERANCE < flow % 1 < 1 - TOLERANCE
    ]
    return max(broken)[-1] if broken else None
