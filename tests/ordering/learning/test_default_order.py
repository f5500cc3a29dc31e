"""The shipped model on facts far from its corpus."""

import json
import random
import subprocess
import sys
from collections import Counter
from itertools import groupby, permutations

import pytest

from ordering import order
from ordering.inputs import as_document
from ordering.learning.models import shipped_model


def row(subject, **columns):
    return [[subject, predicate, value] for predicate, value in columns.items()]


LIFE = row(
    "Ines",
    occupation="glassblower",
    birthPlace="Porto",
    birthDate="1902-03-04",
    almaMater="Coimbra",
    married=1928,
    joined=1930,
    employer="Vista",
    award="Gold Pipe",
    deathDate="1980-01-02",
    deathPlace="Faro",
    inventory_code="A1",
)


def ordered(facts, seed=0, topic=None, **options):
    shuffled = random.Random(seed).sample(facts, len(facts))
    return [shuffled[int(i) - 1] for i in order({"facts": shuffled, "topic": topic}, **options).order]


def predicates(facts, seed=0):
    return [predicate for _, predicate, _ in ordered(facts, seed)]


def runs(values):
    return [value for value, _ in groupby(values)]


def random_facts(seed, size):
    draw = random.Random(seed)
    names = ["birthDate", "deathDate", "location", "type", "leader", "zorbs", "code", "visited"]
    objects = [*"abcde", 1950, 1970, "1960-05-01", 7, True]
    facts = [(draw.choice("abcd"), draw.choice(names), draw.choice(objects)) for _ in range(4 * size)]
    return [list(fact) for fact in dict.fromkeys(facts)][:size]


@pytest.mark.parametrize("seed", range(40))
def test_the_score_of_an_order_is_that_of_the_plain_definition(seed):
    facts = random_facts(seed, 2 + seed % 10)
    document = as_document({"facts": facts, "topic": facts[0][0] if seed % 3 else None})
    result, items = order(document), {item.id: item for item in document.items}
    assert result.score == shipped_model().about(document.topic).score([items[each] for each in result.order])


@pytest.mark.parametrize("seed", range(3))
def test_a_row_follows_the_outline(seed):
    said = predicates(LIFE, seed)
    assert said[0] == "occupation"
    assert set(said[1:3]) == {"birthPlace", "birthDate"}
    assert said.index("married") < said.index("joined")
    assert set(said[-3:-1]) == {"deathPlace", "deathDate"}
    assert said[-1] == "inventory_code"


def test_a_short_text_says_what_its_subject_is_and_ends_with_its_end():
    facts = row("Mill", type="brewery", founder="Ott", owner="Kay", dissolved=1999)
    said = predicates(facts)
    assert (said[0], said[-1]) == ("type", "dissolved")


def test_dated_events_go_in_time_order():
    facts = row("Tern", launched=1910, sold="1925-02", refitted="1925-03-09", scrapped=1950)
    assert ordered(facts) == facts
    events = [["Truce", "date", "1609-04-09"], ["Siege", "date", "1631-05-20"], ["Peace", "signed", 1648]]
    assert ordered(events) == events


def test_works_go_in_the_order_of_their_own_dates():
    facts = [["Ann", "wrote", "Z"], ["Ann", "wrote", "A"], ["Z", "published", 1980], ["A", "published", 1990]]
    assert [thing for _, predicate, thing in ordered(facts) if predicate == "wrote"] == ["Z", "A"]


@pytest.mark.parametrize("size", [3, 6, 12])
def test_the_text_opens_with_the_topic(size):
    for seed in range(5):
        facts = random_facts(seed, size)
        for topic in {subject for subject, _, _ in facts}:
            assert ordered(facts, topic=topic)[0][0] == topic


def test_a_topic_that_is_only_an_object_opens_too():
    assert ordered(LIFE, topic="Faro")[0][2] == "Faro"


@pytest.mark.parametrize("size", [1, 4, 7, 9, 25, 210])
def test_the_table_agrees_with_the_definition_whatever_the_input_order(size):
    model, document = shipped_model(), as_document({"facts": random_facts(size, size)})
    table = model.compile(document)
    for seed in range(5):
        indices = random.Random(seed).sample(range(len(document.items)), len(document.items))
        assert model.score([document.items[i] for i in indices]) == model.from_cost(table.cost(indices), size)


@pytest.mark.parametrize("solver", ["auto", "cpsat"])
def test_an_optimum_is_the_best_of_all_orders(solver):
    for seed in range(4):
        document = as_document({"facts": random_facts(seed, 5)})
        result = order(document, solver=solver, time_limit=120)
        assert result.status == "optimal"
        assert result.score == min(map(shipped_model().score, permutations(document.items)))


def test_items_that_are_not_facts_are_kept_linked():
    assert order([["a", "b"], ["c", "d"], ["b", "c"]], metric="learned").order[1] == "3"


def test_a_hundred_facts_make_an_article(shared):
    facts = json.loads((shared / "cases/large/facts-100.json").read_bytes())["facts"]
    article = ordered(facts)
    major = {subject for subject, count in Counter(subject for subject, _, _ in facts).items() if count > 2}
    subjects = runs(subject for subject, _, _ in article if subject in major)  # the others may be asides
    assert len(subjects) == len(major)
    assert subjects == runs(subject for subject, _, _ in ordered(facts, seed=1) if subject in major)
    mentioned = set()
    for position, (subject, _, thing) in enumerate(article):
        pointing = {s for s, _, o in facts if o == subject} - {o for s, _, o in facts if s == subject}
        assert subject in mentioned or not pointing, position
        mentioned |= {subject, thing}


def test_constraints_and_runners_up_hold_in_an_article():
    facts = LIFE + row("Porto", country="Portugal", river="Douro") + row("Vista", founded=1824, product="glass")
    result = order({"facts": facts}, last="1", adjacent=[("12", "14")], top=3)
    orders = [result.order, *(each.order for each in result.alternatives)]
    assert len(set(orders)) == 3
    assert all(each[-1] == "1" and each[each.index("12") + 1] == "14" for each in orders)
    assert result.bound <= result.score <= result.alternatives[0].score


def test_a_long_chain_is_followed_and_claims_no_false_proof():
    facts = [[f"stop {k}", "next", f"stop {k + 1}"] for k in range(300)]
    assert ordered(facts) == facts
    result = order({"facts": facts})
    assert (result.status == "optimal") == (result.bound == result.score)


def firms(count):
    names = ["type", "founded", "location", "leader", "employees", "product", "code"]
    facts = [[f"firm {k}", name, f"{name} {k}"] for k in range(count) for name in names]
    return facts + [[f"firm {k}", "partner", f"firm {k + 1}"] for k in range(count - 1)]


@pytest.mark.parametrize("facts", [random_facts(1, 14), random_facts(2, 22), random_facts(3, 30), firms(4)[:30]])
def test_thirty_facts_are_proved_and_the_solvers_agree(facts):
    auto, cpsat = (order({"facts": facts}, solver=solver, time_limit=120) for solver in ("auto", "cpsat"))
    assert (auto.status, cpsat.status, auto.score) == ("optimal", "optimal", cpsat.score)


@pytest.mark.parametrize("count", [12, 40])
def test_a_long_article_has_a_close_bound(count):
    result = order({"facts": firms(count)}, time_limit=120)
    assert 0.95 * result.score < result.bound <= result.score


def test_a_minor_entity_is_told_of_where_it_comes_up():
    said = ordered([*LIFE, ["Vista", "product", "glass"]])
    assert said[said.index(["Ines", "employer", "Vista"]) + 1][0] == "Vista" != said[-1][0]


def test_a_row_is_ordered_without_heavy_imports():
    script = f"import sys, ordering; ordering.order({{'facts': {LIFE}}}); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert {"ortools", "numpy", "scipy"}.isdisjoint(loaded.split())


@pytest.mark.parametrize(("topic", "first"), [("Ada", "1"), ("Brill", "2")])
def test_the_topic_may_be_a_keyword(topic, first):
    facts = [["Ada", "home", "Leeds"], ["Brill", "city", "Leeds"]]
    assert order({"facts": facts}, topic=topic).order[0] == first
