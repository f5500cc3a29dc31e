"""The bounds for large inputs, on more items than can be listed. The evaluator counts every order's cost exactly."""

from random import Random

import pytest

from ordering.costs import CostTable
from ordering.evaluation.distributions import counted
from ordering.evaluation.paths import Paths
from ordering.metrics import METRICS
from ordering.solvers import Deadline, Rules, lagrange
from ordering.solvers.branching import branch_and_cut
from ordering.solvers.network import build_network
from ordering.solvers.relaxation import Relaxation

SIZE = 10
SHAPES = {
    "long lists": lambda random, k: dict.fromkeys(int((3 * SIZE) ** random.random()) for _ in range(5)),
    "pairs": lambda random, k: random.sample(range(SIZE + 2), 2),
    "tree": lambda random, k: random.sample([k + 1, random.randint(k // 2, k)], 2),
}


def tables(metric, shapes, count):
    """Each with the least cost of its orders at the first level."""
    random = Random(metric)
    for shape in shapes * count:
        cfs = tuple(tuple(map(str, SHAPES[shape](random, k))) for k in range(SIZE))
        paths = Paths.of(table := CostTable(cfs, METRICS[metric].levels))
        yield table, paths.leading(counted(paths).keys)[0]


@pytest.mark.parametrize(("metric", "slack"), [("kp", 0), ("bfp", 1)])  # it takes bfp's shifts to be free
def test_the_lagrangian_bound_comes_close_to_the_optimum_and_never_passes_it(metric, slack):
    gaps = [
        least - lagrange.lower_bound(table.cfs, table.levels[0], least + 1, Deadline(60))
        for table, least in tables(metric, ["long lists", "long lists", "pairs"], 2)
    ]
    assert 0 <= min(gaps) <= slack


@pytest.mark.parametrize("metric", METRICS)
def test_branch_and_cut_often_meets_the_optimum_and_never_passes_it(metric):
    gaps = []
    for table, least in tables(metric, ["pairs", "tree"], 15 if metric == "nocb" else 3):
        relaxation = Relaxation(build_network(table, Rules(), 10_000), Deadline(60), limit_breaks=metric != "nocb")
        too_high = (least + 1,) * len(table.levels)
        gaps.append(least - max(step.bound[0] for step in branch_and_cut(relaxation, lambda cost=too_high: cost)))
    assert min(gaps) == 0 and gaps.count(0) > len(gaps) / 2
