"""Where to draw a fact graph: as a tree that grows to the right, so that no labels overlap at any size.

An entity that a second fact reaches is drawn again, as a `repeat`.

>>> graph = lay_out([Edge("Ada", "born in", "Leeds"), Edge("Brill", "founder", "Ada")], "Ada", str)
>>> [(node.label, node.y) for node in graph.nodes]
[('Ada', 36.0), ('Leeds', 18.0), ('Brill', 54.0)]
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from ordering.values import Value

ROW = 36
LETTER = 6.9  # pixels, on average
PADDING = 20  # around a node's label
BEND = 44  # the width of a branch's curve
BADGE = 38  # the room for a branch's number and arrow
LONGEST = 28  # letters of a label


class Edge(NamedTuple):
    subject: str
    label: str
    object: str | Value


@dataclass(eq=False)
class Node:
    thing: str | Value
    label: str
    depth: int = 0
    repeat: bool = False
    x: float = 0  # of its left end
    y: float = 0
    children: list["Node"] = field(default_factory=list)

    @property
    def width(self) -> float:
        return round(len(self.label) * LETTER + PADDING)


class Branch(NamedTuple):
    """An edge as drawn: a curve from `parent` to `x`, then a labelled line to `child`."""

    parent: Node
    child: Node
    label: str
    forward: bool  # whether the parent is the subject
    x: float = 0


class Graph(NamedTuple):
    nodes: list[Node]
    branches: list[Branch]  # along the edges given
    width: float
    height: float


def shorten(text: str, letters: int = LONGEST) -> str:
    return text if len(text) <= letters else f"{text[: letters - 1].rstrip()}…"


def lay_out(edges: Sequence[Edge], root: str | None, name: Callable[[str | Value], str]) -> Graph:
    """Place the edges, those given earlier above their siblings, starting from `root` if they mention it."""
    nodes, branches = _grow(edges, root, name)
    depths = range(max((node.depth for node in nodes), default=0) + 1)
    widths, labels = [0.0 for _ in depths], [0.0 for _ in depths]
    for branch in branches:
        depth = branch.parent.depth
        widths[depth] = max(widths[depth], branch.parent.width)
        labels[depth] = max(labels[depth], round(len(branch.label) * LETTER) + BADGE)
    lefts = [0, *accumulate(width + BEND + label for width, label in zip(widths, labels, strict=True))]
    rows = 0
    downward = list(_depth_first([node for node in nodes if not node.depth]))
    for node in downward:
        node.x = lefts[node.depth]
        if not node.children:
            node.y, rows = (rows + 0.5) * ROW, rows + 1
    for node in reversed(downward):
        if node.children:
            node.y = (node.children[0].y + node.children[-1].y) / 2
    placed = [each._replace(x=each.child.x - labels[each.parent.depth]) for each in branches]
    return Graph(nodes, placed, max((node.x + node.width for node in nodes), default=0), rows * ROW)


def _grow(
    edges: Sequence[Edge], root: str | None, name: Callable[[str | Value], str]
) -> tuple[list[Node], list[Branch]]:
    """Breadth first, which keeps the trees shallow."""
    touching: dict[str | Value | None, list[int]] = defaultdict(list)
    for at, edge in enumerate(edges):
        touching[edge.subject].append(at)
        touching[edge.object].append(at)
    nodes: list[Node] = []
    branches: dict[int, Branch] = {}
    seen: set[str | Value] = set()
    for start in (root, *(edge.subject for edge in edges)):
        if start is None or start in seen or not touching[start]:
            continue
        seen.add(start)
        nodes.append(Node(start, shorten(name(start))))
        queue = deque(nodes[-1:])
        while queue:
            parent = queue.popleft()
            for at in touching[parent.thing]:
                if at in branches:
                    continue
                edge = edges[at]
                forward = edge.subject == parent.thing
                thing = edge.object if forward else edge.subject
                child = Node(thing, shorten(name(thing)), parent.depth + 1, repeat=thing in seen)
                nodes.append(child)
                parent.children.append(child)
                branches[at] = Branch(parent, child, shorten(edge.label), forward)
                if isinstance(thing, str) and not child.repeat:  # equal values link nothing
                    seen.add(thing)
                    queue.append(child)
    return nodes, [branches[at] for at in range(len(edges))]


def _depth_first(roots: list[Node]) -> Iterator[Node]:
    stack = roots[::-1]
    while stack:
        yield (node := stack.pop())
        stack += reversed(node.children)
