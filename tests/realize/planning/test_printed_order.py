"""The order of a text, against all permutations of its facts as the metric's plain definition scores them."""

import os
from itertools import pairwise, permutations
from random import Random

import pytest

import realize
from ordering import Constraints
from ordering.graph import Twins
from ordering.learning.models import read_model
from ordering.search import resolve_metric
from realize.readers import as_source
from realize.wording.items import to_document

CASES = int(os.environ.get("FACTFLOW_CASES", "1"))  # a multiplier, for a longer run
LEXICON = realize.Options().loaded_lexicon
# Among them are lists, repeats, converses, an address, a series, a definition and facts that share a clause.
FACTS = [
    fact.split()
    for fact in """Ada birthPlace Leeds; Ada birthDate 1970-03-04; Ada birthYear 1970; Ada residence Bath;
    Ada occupation chemist; Ada award Marlow_Medal; Ada award Orla_Prize; Ada spouse Tom; Tom spouse Ada;
    Ada deathDate 2020-01-02; Ada employer Brill; Tom employer Brill; Brill founder Ada; Brill foundingYear 1994;
    Brill city Leeds; Brill country England; Leeds country England; Brill product Pumps; Brill product Taps;
    Brill wins 3; Brill losses 1; Ada residence Bath""".split(";")
]


def preferences(random, facts):
    def some():
        return [*(fact[1] for fact in random.sample(facts, 2)), random.choice((1, 5, 1000))]

    level = {"before": [some(), some()], "adjacent": [some()], "last": [random.choice(facts)[1]], "nocb": 2}
    return read_model({"levels": [level], **({"then": "learned"} if random.random() < 0.3 else {})})


def demands(random, ids):
    a, b, c = random.sample(ids, 3)
    return random.choice(
        [{"first": a}, {"last": a, "before": [[b, c]]}, {"adjacent": [[a, b]]}, {"together": [[a, b]], "first": c}]
    )


def keeps(order, first=None, last=None, before=(), adjacent=(), together=()):
    return (
        first in (None, order[0])
        and last in (None, order[-1])
        and all(order.index(a) < order.index(b) for a, b in before)
        and all(order.index(a) + 1 == order.index(b) for a, b in adjacent)
        and all(abs(order.index(a) - order.index(b)) == 1 for a, b in together)
    )


def problems(kind, count):
    """Facts and options, with the score of every order that the constraints allow and a key that twins share."""
    random = Random(kind)
    for case in range(count * CASES):
        start = random.randrange(len(FACTS))
        facts = random.sample((FACTS * 2)[start : start + 8], random.randint(3, 6))
        source = {"facts": facts, "topic": facts[0][0] if case % 5 == 0 else None}
        document = to_document(as_source(source), LEXICON)
        chosen = {"default": {}, "hand-written": {"model": preferences(random, facts)}}.get(kind, {"metric": kind})
        rules = demands(random, document.ids) if case % 2 else {}
        metric = resolve_metric(chosen.get("metric"), chosen.get("model"), document)
        named = {document.ids.index(each) for each in Constraints().adding(**rules).ids}
        twins, scores, keys = Twins(metric.compile(document), named), {}, {}
        for places in permutations(range(len(facts))):
            if keeps(order := tuple(document.ids[at] for at in places), **rules):
                scores[order] = metric.score([document.items[at] for at in places])
                keys[order] = tuple(twins.in_order(places))
        yield source, chosen | rules, scores, keys


def assert_follows(plan):
    """No clause brings together facts that the order keeps apart, and no list is in another order."""
    for sentence in plan.sentences:
        for clause in sentence.clauses:
            assert ",".join(clause.message.facts) in ",".join(sentence.facts)
    assert plan.order == plan.ordering.order


@pytest.mark.parametrize("kind", ["default", "hand-written", "nocb", "kp", "bfp"])
@pytest.mark.parametrize(("solver", "count"), [("auto", 20), ("cpsat", 4)])
def test_the_printed_orders_are_the_best(kind, solver, count):
    for source, options, scores, keys in problems(kind, count):
        ranked = sorted({keys[order]: score for order, score in scores.items()}.values(), reverse=kind == "bfp")
        text = realize.generate(source, solver=solver, **options)
        printed = text.to_json()
        assert printed["score"] == printed["bound"] and text.status == "optimal"
        assert text.plan.ordering.score == scores[text.order] == ranked[0]
        best = realize.plan(source, solver=solver, top=3, **options)
        plans = [best, *best.alternatives]
        assert [each.ordering.score for each in plans] == [scores[each.order] for each in plans] == ranked[:3]
        assert len({keys[each.order] for each in plans}) == len(plans)
        for plan in (text.plan, *plans):
            assert_follows(plan)


@pytest.mark.parametrize("kind", ["default", "hand-written", "nocb"])
def test_an_order_that_is_kept_is_called_the_best_only_if_it_is(kind):
    statuses = set()
    for source, options, scores, _ in problems(kind, 24):
        given = tuple(str(n + 1) for n in range(len(source["facts"])))
        if given in scores and (plan := realize.plan(source, keep_order=True, **options)).order == given:
            result, least = plan.ordering, min(scores.values())
            assert (result.score, result.bound) == (scores[given], least)
            assert (result.status == "optimal") == (scores[given] == least)
            statuses.add(result.status)
    assert "feasible" in statuses


def test_a_long_order_that_is_kept_has_a_true_bound():
    kept = realize.plan(FACTS[:-1], keep_order=True, aggregate="none").ordering
    best = realize.plan(FACTS[:-1], aggregate="none").ordering
    assert kept.bound <= best.score < kept.score and (kept.status, best.status) == ("feasible", "optimal")


@pytest.mark.parametrize("solver", ["auto", "cpsat"])
def test_a_row_is_the_best_of_all_its_orders(tmp_path, solver):
    (tmp_path / "row.csv").write_text(
        "Name,ISBN,Birth date,Employer,Birthplace,Occupation\nAda,77,1970,Brill,Leeds,chemist"
    )
    (row,) = realize.read(tmp_path / "row.csv")
    ids = [fact.id for fact in row.facts]
    scores = {order: realize.plan(row, adjacent=[*pairwise(order)]).ordering.score for order in permutations(ids)}
    random = Random(0)
    for rules in [{}, *(demands(random, ids) for _ in range(6))]:
        best = realize.plan(row, solver=solver, top=3, **rules)
        plans, ranked = [best, *best.alternatives], sorted(it for order, it in scores.items() if keeps(order, **rules))
        assert [each.ordering.score for each in plans] == [scores[each.order] for each in plans] == ranked[:3]
        assert (best.ordering.metric, best.status) == ("columns", "optimal")
        assert realize.generate(row, solver=solver, **rules).plan.ordering.score == ranked[0]
    kept = realize.plan(row, keep_order=True).ordering
    assert (kept.score, kept.bound, kept.status) == (scores[tuple(ids)], 0, "feasible")


@pytest.mark.parametrize(
    ("facts", "wanted", "words"),
    [
        ("Ada residence Bath; Ada birthDate 1970-03-04", "residence birthDate", "Bath 1970"),
        ("Ada birthPlace Leeds; Ada birthDate 1970-03-04", "birthDate birthPlace", "1970 Leeds"),
        (
            "Ada birthDate 1970; Ada award Marlow_Medal; Ada birthPlace Leeds",
            "birthPlace award birthDate",
            "Leeds Marlow 1970",
        ),
        (
            "Ada occupation chemist; Ada deathDate 2020; Ada birthDate 1970",
            "deathDate birthDate occupation",
            "2020 1970 chemist",
        ),
    ],
)
def test_a_model_outranks_conventions_and_groupings(facts, wanted, words):
    model = read_model({"levels": [{"before": [[*wanted.split(), 1000]]}]})
    text = realize.generate([fact.split() for fact in facts.split(";")], model=model)
    assert sorted(words.split(), key=text.text.index) == words.split() and text.plan.ordering.score == 0


def test_a_model_can_part_a_list():
    facts = [["Brill", "product", "Pumps"], ["Brill", "product", "Taps"], ["Brill", "city", "Leeds"]]
    model = read_model({"weights": {"adjacent": [["product", "city", "product"]]}})
    text = realize.generate(facts, model=model)
    assert text.order[1] == "3" and text.text.lower().index("pumps") < text.text.index(
        "Leeds"
    ) < text.text.lower().index("taps")


@pytest.mark.parametrize("options", [{"metric": "nocb"}, {"model": read_model({"weights": {"last": ["residence"]}})}])
@pytest.mark.parametrize("more", [0, 40])
def test_conventions_settle_what_a_metric_leaves_open(options, more):
    facts = [FACTS[at] for at in (5, 1, 3, 6, 4, 0)] + [["Ada", f"lid {n}", n] for n in range(more)]
    order = realize.plan(facts, **options).order
    assert order[0] == "5" and abs(order.index("1") - order.index("4")) == abs(order.index("2") - order.index("6")) == 1


def test_a_constraint_on_a_folded_fact_moves_the_fact_that_says_it(tmp_path):
    graph = '@prefix : <http://schema.org/> . <http://e.org/Orla> :weight [ :value 3; :unitCode "KGM" ]; :color "red" .'
    (tmp_path / "orla.ttl").write_text(graph)
    (source,) = realize.read(tmp_path / "orla.ttl")
    ids = {fact.predicate.rpartition("/")[2]: fact.id for fact in source.facts}
    for pair in permutations([ids["value"], ids["color"]]):
        order = realize.plan(source, before=[pair, [ids["weight"], ids["value"]]]).order
        assert order.index(pair[0]) < order.index(pair[1])


def test_the_steps_of_a_long_list_keep_their_order():
    for size in (3, 12, 250):
        facts = [["Orla", "step", f'"Stir {"well " * (n % 3)}for {n} minutes"'] for n in range(size, 0, -1)]
        assert realize.plan(facts).order == tuple(str(n + 1) for n in range(size))
