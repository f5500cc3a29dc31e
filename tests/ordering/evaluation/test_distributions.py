from collections import Counter
from itertools import permutations
from math import factorial
from random import Random

import numpy as np
import pytest

from ordering.costs import CostTable, Level
from ordering.errors import InputError
from ordering.evaluation.distributions import counted, distributions, listed, sampled
from ordering.evaluation.paths import Paths
from ordering.metrics import METRICS

KINDS = [*METRICS, "ends", "dense"]


def table_of(kind, size, seed):
    """Random CF lists under a classic metric, or under two levels of random costs of both signs."""
    random = Random(seed)
    cfs = tuple(tuple(random.sample("abcdef", random.randint(0, 4))) for _ in range(size))
    if kind in METRICS:
        return CostTable(cfs, METRICS[kind].levels)

    def row(length=size):
        return tuple(random.randint(-2, 2) for _ in range(length))

    def level():
        before = [row() for _ in range(size)] if kind == "dense" else None
        return Level(row(5), row(5), [row() for _ in range(size)], before, row(), row())

    return CostTable(cfs, (level(), level()))


def by_definition(table, first=None):
    orders = (order for order in permutations(range(len(table.cfs))) if first in (None, order[0]))
    return sorted(Counter(map(table.cost, orders)).items())


@pytest.mark.parametrize("first", [None, 2])
@pytest.mark.parametrize("kind", KINDS)
def test_listing_and_counting_agree_with_scoring_every_order(kind, first):
    for seed in range(8):
        table = table_of(kind, 3 + seed % 4, seed)
        paths, expected = Paths.of(table, first), by_definition(table, first)
        for method in (listed,) if kind == "dense" else (listed, counted):
            found = method(paths)
            assert found.keys.tolist() == [paths.key(cost) for cost, _ in expected]
            assert found.counts.tolist() == [count for _, count in expected]
            assert paths.leading(found.keys).tolist() == [cost[0] for cost, _ in expected]


@pytest.mark.parametrize("first", [None, 0])
@pytest.mark.parametrize("kind", KINDS)
def test_a_sample_follows_the_exact_distribution(kind, first):
    paths = Paths.of(table_of(kind, 7, seed=1), first)
    exact, [sample] = listed(paths), sampled([paths], 300_000, seed=0)
    assert sample.counts.sum() == 300_000
    assert sample.keys.tolist() == exact.keys.tolist()
    shares = [np.cumsum(each.counts) / each.counts.sum() for each in (exact, sample)]
    assert np.abs(shares[0] - shares[1]).max() < 0.004  # Kolmogorov and Smirnov's limit at p = .0001


@pytest.mark.parametrize(("name", "size"), [("bfp", 12), ("kp", 14), ("nocb", 16), ("cheap", 16)])
def test_the_stated_sizes_are_exact_even_when_every_kind_of_link_occurs(name, size):
    random = Random(0)
    cfs = tuple(tuple(random.sample(range(9), 3)) for _ in range(size))
    [found] = distributions([Paths.of(CostTable(cfs, METRICS[name].levels))], samples=10, seed=0)
    assert found.exact
    assert found.counts.sum() == factorial(size)


def test_a_chain_of_sixteen_has_two_orders_without_a_break():
    table = CostTable(tuple((str(i), str(i + 1)) for i in range(16)), METRICS["nocb"].levels)
    found = counted(Paths.of(table))
    assert (found.keys[0], found.counts[0]) == (0, 2)


@pytest.mark.parametrize(("size", "exact"), [(9, True), (10, False)])
def test_costs_of_coming_before_are_listed_up_to_nine_items(size, exact):
    [found] = distributions([Paths.of(table_of("dense", size, 0))], samples=10, seed=0)
    assert found.exact is exact


def test_a_sample_depends_on_the_seed_and_not_on_the_other_metrics():
    tables = [Paths.of(table_of(kind, 30, 0)) for kind in KINDS]
    together = distributions(tables, 2000, seed=5)
    for paths, shared in zip(tables, together, strict=True):
        [alone] = distributions([paths], 2000, seed=5)
        assert (alone.keys.tolist(), alone.counts.tolist()) == (shared.keys.tolist(), shared.counts.tolist())
    assert distributions(tables, 2000, seed=6)[0].counts.tolist() != together[0].counts.tolist()


def test_costs_that_would_overflow_are_refused():
    with pytest.raises(InputError, match="too large"):
        Paths.of(CostTable((("a",), ("b",)), (Level(first=(2**40, 0)),) * 2))
