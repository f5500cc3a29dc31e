"""A document's own costs, against brute force."""

from itertools import combinations, pairwise, permutations
from random import Random

import pytest

import realize
from ordering import InputError, order


def random_costs(ids, random, amount):
    def pairs():
        return [[a, b, amount()] for a, b in permutations(ids, 2) if random.random() < 0.8]

    first, last = ({each: amount() for each in ids} for _ in range(2))
    return {"first": first, "last": last, "after": pairs(), "before": pairs()}


def total(costs, ids):
    after, before = ({(a, b): cost for a, b, cost in costs[slot]} for slot in ("after", "before"))
    pairs = [after.get(each, 0) for each in pairwise(ids)] + [before.get(each, 0) for each in combinations(ids, 2)]
    return costs["first"][ids[0]] + costs["last"][ids[-1]] + sum(pairs)


@pytest.mark.parametrize("solver", ["auto", "cpsat"])
@pytest.mark.parametrize("size", [1e-9, 1, 1e7])
def test_the_best_orders_are_those_of_brute_force_at_any_scale(solver, size):
    random, ids = Random(1), list("abcde")
    costs = random_costs(ids, random, lambda: size * random.gauss(0, 1))
    document = {"items": [{"id": each, "text": each} for each in ids], "costs": costs}
    result = order(document, solver=solver, top=3, before=[["d", "a"]])
    allowed = (each for each in permutations(ids) if each.index("d") < each.index("a"))
    best = sorted(allowed, key=lambda each: total(costs, each))[:3]
    assert [each.order for each in (result, *result.alternatives)] == best
    assert (result.metric, result.status) == ("costs", "optimal")
    assert result.score == result.bound == pytest.approx(total(costs, best[0]), rel=1e-9, abs=0)


@pytest.mark.parametrize("options", [{}, {"neutral": True}, {"joint": True}, {"last": "2"}])
@pytest.mark.parametrize("seed", range(4))
def test_a_plan_of_facts_has_the_best_order(seed, options):
    facts = [["Ada", "birthPlace", "Leeds"], ["Ada", "employer", "Brill"], ["Brill", "product", "pumps"]]
    facts += [["Ada", "birthDate", "1970-03-04"], ["Brill", "product", "valves"]]
    random, ids = Random(seed), list("12345")
    costs = random_costs(ids, random, lambda: round(random.uniform(-1, 1), 4))
    plan = realize.plan({"facts": facts, "costs": costs}, **options)
    best = min(total(costs, each) for each in permutations(ids) if each[-1] == options.get("last", each[-1]))
    assert (plan.ordering.metric, plan.status) == ("costs", "optimal")
    assert plan.ordering.score == pytest.approx(best) == total(costs, plan.order)


def test_an_unspoken_fact_costs_nothing():
    facts = [["Ada", "birthPlace", "Leeds"], ["Ada", "sameAs", "https://example.org/ada"], ["Ada", "employer", "Brill"]]
    plan = realize.plan({"facts": facts, "costs": {"first": {"1": 2, "2": -9}, "before": [[3, 2, 5]]}})
    assert (plan.order, plan.ordering.score) == (("3", "1"), 0)


def test_decimals_add_up_as_typed():
    costs = {"first": {"1": 0.1, "2": 1}, "after": [[1, 2, 0.2]]}
    assert order({"items": [["a"], ["a"]], "costs": costs}).score == 0.3


def test_a_huge_cost_does_not_drown_the_small_ones():
    costs = {"first": {"1": 1e10, "2": 0.123456789, "3": 0.123356789}}
    assert order({"items": [[], [], []], "costs": costs}).order[0] == "3"


def test_a_named_metric_outranks_the_costs():
    document = {"items": [["a"], ["b"], ["a"]], "costs": {}}
    assert (order(document).metric, order(document, metric="kp").metric) == ("costs", "kp")
    with pytest.raises(InputError, match="needs a document with 'costs'"):
        order([["a"], ["b"]], metric="costs")


@pytest.mark.parametrize(
    ("costs", "message"),
    [
        ([], "'costs' must be an object"),
        ({"next": []}, "unknown key 'next'"),
        ({"first": [["1", 2]]}, "an object from ids to costs"),
        ({"last": {"3": 1}}, "unknown id '3' in the costs 'last'"),
        ({"after": [[1, 2]]}, r"must be \[id, id, cost\], not a list of 2"),
        ({"after": [[1, 1, 0]]}, "pair '1' with itself"),
        ({"before": [[1, 2, 0], [1, 2, 3]]}, r"list \['1', '2'\] twice"),
        ({"first": {"1": "2"}}, "must be a number"),
        ({"first": {"1": True}}, "must be a number"),
        ({"first": {"1": float("inf")}}, "use 'constraints'"),
        ({"first": {"1": float("nan")}}, "must be from"),
        ({"first": {"1": 10**400}}, "must be from"),
        ({"first": {"1": 1e15, "2": 0.25}}, "leave no room"),
    ],
)
def test_bad_costs_are_named(costs, message):
    with pytest.raises(InputError, match=message):
        order({"items": [["a"], ["a"]], "costs": costs})


def test_costs_have_a_limit():
    with pytest.raises(InputError, match="the limit is 1,000"):
        order({"items": [["a"]] * 1001, "costs": {}})
