"""Every solver, and every reduction inside one, against all permutations of small random inputs."""

import os
from dataclasses import replace
from itertools import combinations, permutations, product
from random import Random

import pytest

from ordering.costs import CostTable, Level, link
from ordering.graph import Twins
from ordering.metrics import METRICS
from ordering.solvers import Deadline, Rules, Settings, decomposition, lagrange, solve
from ordering.solvers.arrangement import arrange
from ordering.solvers.bounds import best_bound, simple_bound
from ordering.solvers.branching import branch_and_cut
from ordering.solvers.conflicts import Rule, smallest_conflict
from ordering.solvers.cpsat import Circuit
from ordering.solvers.exact import best_paths
from ordering.solvers.local import Walk
from ordering.solvers.network import build_network
from ordering.solvers.parity import odd_borders
from ordering.solvers.ports import Ports
from ordering.solvers.prices import Prices
from ordering.solvers.relaxation import Relaxation
from ordering.solvers.rotation import Cover
from ordering.solvers.staged import Search

KINDS = (*METRICS, "weighted", "dense", "ranked")
CASES = int(os.environ.get("FACTFLOW_CASES", "1"))  # a multiplier, for a longer run


def random_cfs(random, size):
    """Empty, equal and unlinked lists all come up often."""
    entities = "abcdefghijklmnop"[: random.choice((1, 2, 3, 4, 6, 16))]
    return tuple(
        tuple(random.sample(entities, min(random.choice((0, 1, 2, 2, 3)), len(entities)))) for _ in range(size)
    )


def random_level(random, size, dense):
    def costs(count):
        return tuple(random.randint(-spread, spread) for _ in range(count))

    def sometimes(part):
        return part if dense and random.random() < 0.7 else None

    spread = random.choice((1, 3, 1000))
    after, before = (sometimes([costs(size) for _ in range(size)]) for _ in range(2))
    return Level(costs(5), costs(5), after, before, sometimes(costs(size)), sometimes(costs(size)))


def random_table(random, kind, joint=False):
    size = random.randint(1, 4 if joint else 6)
    cfs = random_cfs(random, size)
    if kind in METRICS:
        levels = METRICS[kind].levels
    else:
        count = {"weighted": random.randint(1, 2), "dense": 1, "ranked": 3}[kind]
        levels = tuple(random_level(random, size, kind != "weighted") for _ in range(count))
    alternatives = tuple((cf[::-1],) if len(cf) > 1 and random.random() < 0.7 else () for cf in cfs)
    return CostTable(cfs, levels, alternatives if joint else ())


def random_rules(random, size, most):
    def pairs():
        return tuple(tuple(random.sample(range(size), 2)) for _ in range(random.randint(0, most) * (size > 1)))

    first, last = (random.randrange(size) if random.random() < 0.25 else None for _ in range(2))
    groups = [random.sample(range(size), random.randint(1, size)) for _ in range(random.randint(0, most))]
    return Rules(first, last, pairs(), pairs() if random.random() < 0.4 else (), tuple(map(tuple, groups)))


def keeps(order, rules):
    """The rules as a user would read them."""
    text = "".join(map(str, order))
    return (
        rules.first in (None, order[0])
        and rules.last in (None, order[-1])
        and all(order.index(a) < order.index(b) for a, b in rules.before)
        and all(f"{a}{b}" in text for a, b in rules.adjacent)
        and all(any(set(order[k : k + len(group)]) == set(group) for k in order) for group in rules.together)
    )


def brute_force(table, rules):
    """The least cost of each order that keeps the rules."""
    size = len(table.cfs)
    wordings = list(product(*map(table.choices, range(size))))
    orders = (order for order in permutations(range(size)) if keeps(order, rules))
    return {order: min(table.cost(order, cfs) for cfs in wordings) for order in orders}


def problems(kind, count):
    """Tables with rules that can hold, and their orders. A third are joint, and half have rules."""
    random = Random(kind)
    for case in range(count * CASES):
        table = random_table(random, kind, joint=case % 3 == 2)
        rules = random_rules(random, len(table.cfs), 1) if case % 2 else Rules()
        if orders := brute_force(table, rules):
            yield table, rules, orders


def assert_best(solution, table, rules, orders, top):
    twins = Twins(table, rules.items)
    distinct = {tuple(twins.in_order(order)): cost for order, cost in orders.items()}
    assert [each.cost for each in solution.candidates] == sorted(distinct.values())[:top]
    assert len({tuple(twins.in_order(each.order)) for each in solution.candidates}) == len(solution.candidates)
    assert solution.proved and solution.ranked == len(solution.candidates)
    for cost, order, cfs in solution.candidates:
        assert order in orders and table.cost(order, cfs) == cost
        assert all(cf in table.choices(i) for i, cf in enumerate(cfs))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("solver", "count"), [("auto", 40), ("cpsat", 12)])
def test_solvers_find_the_best_orders(kind, solver, count):
    for case, (table, rules, orders) in enumerate(problems(kind, count)):
        top = 4 if case % 4 < 2 else 1
        assert_best(solve(table, rules, Settings(solver, top=top)), table, rules, orders, top)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("subsets", [0, 11])
def test_the_stages_for_large_inputs_find_the_best_orders(kind, subsets, monkeypatch):
    monkeypatch.setattr("ordering.solvers.staged._MAX_SUBSETS", subsets)
    for case, (table, rules, orders) in enumerate(problems(kind, 18)):
        top = 3 if case % 5 == 0 else 1
        solution = Search(Prices(table), rules, Settings(top=top), Deadline(60)).run(None)
        assert_best(solution, table, rules, orders, top)


@pytest.mark.parametrize("kind", KINDS)
def test_the_exact_search_with_tolls_and_a_known_path_finds_the_best_orders(kind, monkeypatch):
    monkeypatch.setattr("ordering.solvers.exact._TINY", 0)
    monkeypatch.setattr("ordering.solvers._ENUMERATED", 0)
    for case, (table, rules, orders) in enumerate(problems(kind, 40)):
        top, draft = 3 if case % 5 == 0 else 1, sorted(orders, key=orders.get)[case % len(orders)]
        assert_best(solve(table, rules, Settings(top=top), draft), table, rules, orders, top)


@pytest.mark.parametrize("kind", KINDS)
def test_the_circuit_alone_costs_what_the_table_does(kind):
    for table, rules, orders in problems(kind, 14):
        prices = Prices(table)
        answer = Circuit(prices, rules, Deadline(60)).solve(None, (-(10**9),) * len(table.levels), seed=0)
        found = prices.candidate(answer.path)
        assert answer.complete and found.order in orders
        assert found.cost == answer.bound == min(orders.values())


@pytest.mark.parametrize("kind", KINDS)
def test_ties_go_to_the_input_order(kind):
    for table, rules, orders in problems(kind, 24):
        if not table.alternatives:
            assert solve(table, rules).best.order == min(orders, key=lambda order: (orders[order], order))


@pytest.mark.parametrize("kind", KINDS)
def test_interchangeable_items_never_change_a_cost(kind):
    for table, rules, orders in problems(kind, 24):
        twins = Twins(table, rules.items)
        assert all(orders[tuple(twins.in_order(order))] == cost for order, cost in orders.items())


@pytest.mark.parametrize("kind", KINDS)
def test_bounds_are_true(kind):
    for table, rules, orders in problems(kind, 40):
        least = min(orders.values())
        assert simple_bound(table) <= best_bound(Prices(table), rules) <= least
        if not any(level.by_item for level in table.levels):
            relaxation = Relaxation(build_network(table, rules, 10_000), Deadline(60), limit_breaks=True)
            steps = list(branch_and_cut(relaxation, lambda least=least: (10**9,) * len(least)))
            assert all(step.bound <= least[: len(step.bound)] for step in steps)
            if kind == "nocb" and rules == Rules():
                assert steps[-1].bound == least


@pytest.mark.parametrize("kind", [*METRICS, "weighted"])
def test_components_solved_apart_give_a_true_bound(kind, monkeypatch):
    monkeypatch.setattr(decomposition, "_BATCH", 1)
    monkeypatch.setattr(decomposition, "_MAX_SHARE", 1)
    for table, rules, orders in problems(kind, 20):
        bound, runs = decomposition.solve_apart(table, Deadline(60))
        assert sorted(item for run in runs for item, _ in run) == list(range(len(table.cfs)))
        assert bound <= min(orders.values())
        assert bound == min(orders.values()) or kind != "nocb" or rules != Rules()


@pytest.mark.parametrize("kind", KINDS)
def test_a_walk_keeps_the_rules_and_only_descends(kind):
    for table, rules, orders in problems(kind, 18):
        prices = Prices(table)
        walk, worst = Walk(prices, rules, seed=1), max(orders, key=orders.get)
        walk.start(worst)
        cost = table.cost(worst)
        for path in walk.improve(200, Deadline(60)):
            step = prices.candidate(path)
            assert step.cost < cost and step.order in orders
            cost = step.cost
        assert prices.candidate(walk.path).cost == cost


def test_joint_search_takes_no_alternative_that_gains_nothing():
    for (table, rules, _), solver in product(problems("kp", 30), ("auto", "cpsat")):
        if table.alternatives:
            cost, order, cfs = solve(table, rules, Settings(solver)).best
            for i in (i for i in order if cfs[i] != table.cfs[i]):
                assert table.cost(order, (*cfs[:i], table.cfs[i], *cfs[i + 1 :])) > cost
            assert cost <= solve(replace(table, alternatives=()), rules).best.cost


def test_an_arrangement_exists_whenever_an_order_does():
    random = Random(0)
    for _ in range(400 * CASES):
        size = random.randint(1, 6)
        rules = random_rules(random, size, 4)
        if random.random() < 0.6:
            rules = Rules(before=rules.before[:1], together=rules.together)
        wish = tuple(random.sample(range(size), size))
        order = arrange(wish, rules)
        if order is None:
            assert not any(keeps(each, rules) for each in permutations(wish))
        else:
            assert sorted(order) == sorted(wish) and keeps(order, rules) and rules.allow(order)
            assert tuple(order) == wish or not keeps(wish, rules)


def test_a_conflict_is_a_smallest_one():
    def holds(chosen, size):
        singles = [Rules(**{kind: items[0] if kind in ("first", "last") else (items,)}) for kind, items in chosen]
        return any(all(keeps(order, each) for each in singles) for order in permutations(range(size)))

    random, sizes = Random(0), set()
    for _ in range(150 * CASES):
        size = random.randint(3, 5)
        rules = random_rules(random, size, 4)
        if arrange(range(size), rules) is None:
            pool = [
                Rule(kind, (item,)) for kind, item in zip(("first", "last"), rules, strict=False) if item is not None
            ]
            pool += [Rule(kind, items) for kind in ("before", "adjacent", "together") for items in getattr(rules, kind)]
            conflict = smallest_conflict(rules, size, Deadline(60))
            assert set(conflict) <= set(pool) and not holds(conflict, size)
            assert all(holds(smaller, size) for smaller in combinations(pool, len(conflict) - 1))
            sizes.add(len(conflict))
    assert {2, 3} <= sizes


@pytest.mark.parametrize("kind", [*METRICS, "weighted"])
def test_the_lagrangian_bound_is_true_and_often_better_than_the_simple_one(kind, monkeypatch):
    monkeypatch.setattr(lagrange, "_STEPS", 60)
    random, better = Random(kind), 0
    for _ in range(40 * CASES):
        table = random_table(random, kind)
        least = min(brute_force(table, Rules()).values())[0]
        bound = lagrange.lower_bound(table.cfs, table.levels[0], least + 1, Deadline(60))
        assert bound <= least
        better += bound > simple_bound(table)[0]
    assert better or kind in ("nocb", "cheap")


def test_ports_give_each_pair_its_link():
    random = Random(0)
    for _ in range(30):
        cfs = random_cfs(random, 6)
        assert Ports(cfs).kinds.tolist() == [[link(one, other)[1] for other in cfs] for one in cfs]


def test_rotations_keep_every_item_in_a_linked_run_and_find_the_fewest():
    random = Random(0)
    for _ in range(60 * CASES):
        table = random_table(random, "nocb")
        cover = Cover(table.cfs, range(len(table.cfs)), seed=0)
        cover.shrink(1000, Deadline(60))
        assert sorted(item for run in cover.runs for item in run) == list(range(len(table.cfs)))
        assert all(table.cost(run) == (0,) for run in cover.runs)
        assert (len(cover.runs) - 1,) == min(brute_force(table, Rules()).values())


def test_a_search_with_no_network_still_proves_long_lists(monkeypatch):
    monkeypatch.setattr("ordering.solvers.staged._ARCS_A_SECOND", 0)
    monkeypatch.setattr("ordering.solvers.staged._MAX_CIRCUIT", 0)
    table = CostTable(tuple((f"cp{i % 6}", "hub") for i in range(18)), METRICS["kp"].levels)
    solution = solve(table, settings=Settings(time_limit=60))
    assert simple_bound(table) < solution.bound == solution.best.cost == (5 * 4,)  # NEITHER and two shifts a change


def test_parity_cuts_keep_the_best_order_and_close_the_gap_of_half_flows():
    random, cut = Random(0), 0
    for _ in range(60 * CASES):
        cfs = tuple((str(k + 1), str(random.randint(k // 2, k))) for k in range(10))  # a tree
        table = CostTable((*cfs, random.choice(cfs)), METRICS["nocb"].levels)
        rules = Rules(first=random.choice((None, 0)))
        relaxation = Relaxation(build_network(table, rules, 10_000), Deadline(60), limit_breaks=False)
        least = table.cost(best_paths(Prices(table), rules, 1, lambda _: False)[0])[0]
        while (bound := relaxation.least((), thorough=True)) <= least and relaxation.cut_halves():
            cut += 1
        assert bound == least
    assert cut


def test_no_whole_flow_breaks_a_parity_cut():
    for table, rules, _ in problems("nocb", 40):
        network = build_network(table, rules, 10_000)
        for step in branch_and_cut(Relaxation(network, Deadline(60), limit_breaks=False), lambda: (99,)):
            assert step.flows is None or not list(odd_borders(network, step.flows))
