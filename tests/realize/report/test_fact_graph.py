import random
from itertools import combinations

import pytest

from ordering.values import Value
from realize.report.fact_graph import ROW, Edge, lay_out


@pytest.mark.parametrize("seed", range(20))
def test_every_fact_is_drawn_the_right_way_round_and_no_nodes_overlap(seed):
    draw = random.Random(seed)
    entities = ["x" * size for size in range(1, 12)]
    things = [*entities, Value("number", "1")]
    edges = [Edge(draw.choice(entities), "p", draw.choice(things)) for _ in range(draw.randint(1, 20))]
    graph = lay_out(edges, "x", str)
    for edge, branch in zip(edges, graph.branches, strict=True):
        ends = (branch.parent.thing, branch.child.thing)
        assert ends[:: 1 if branch.forward else -1] == (edge.subject, edge.object)
    for a, b in combinations(graph.nodes, 2):
        assert abs(a.y - b.y) >= ROW or a.x + a.width < b.x or b.x + b.width < a.x


def test_a_long_chain_needs_no_recursion():
    assert lay_out([Edge(str(n), "next", str(n + 1)) for n in range(3000)], None, str).height == ROW
