from itertools import permutations
from random import Random

import pytest

from ordering import analyze
from ordering.inputs import as_document
from ordering.metrics import METRICS

# The CF lists of Karamanis et al. (2009), Table 2 and Tables 5 and 6.
EXAMPLE_1 = "ex1 amphora / ex1 painter / painter en404 / ex1 en914 / ex1 museum / museum germany"
EXAMPLE_3 = (
    "department microsoft / products microsoft / microsoft case / microsoft tactics"
    " / government conspiracy / microsoft earnings"
)


def lists(text):
    return [part.split() for part in text.split("/")]


def test_the_papers_first_example():
    analysis = analyze(lists(EXAMPLE_1))
    assert [step.cb for step in analysis.steps] == [None, "ex1", "painter", None, "ex1", "museum"]
    transitions = [None, "CONTINUE", "SMOOTH-SHIFT", "NOCB", "CONTINUE", "SMOOTH-SHIFT"]
    assert [step.transition for step in analysis.steps] == transitions
    assert analysis.scores == {"nocb": 1, "cheap": 2, "kp": 5, "bfp": (2, 0, 2, 0)}


def test_the_papers_third_example():
    analysis = analyze(lists(EXAMPLE_3))
    assert [step.transition for step in analysis.steps] == [
        None,
        "RETAIN",
        "CONTINUE",
        "CONTINUE",
        "NOCB",
        "NOCB",
    ]
    assert [step.violations for step in analysis.steps[1:4]] == [
        ("SALIENCE", "CHEAPNESS"),
        ("CHEAPNESS",),
        (),
    ]
    assert analysis.scores == {"nocb": 2, "cheap": 2, "kp": 5, "bfp": (2, 1, 0, 0)}


def test_the_cb_goes_by_the_previous_items_ranking():
    assert analyze(lists("a b / b a")).steps[1].cb == "a"


def test_json_of_a_rough_shift():
    found = analyze(lists("a / a b / c b")).to_json()
    assert found["items"][2] == {
        "id": "3",
        "cf": ["c", "b"],
        "cb": "b",
        "transition": "ROUGH-SHIFT",
        "violations": ["COHERENCE", "SALIENCE", "CHEAPNESS"],
    }
    assert found["scores"] == {"nocb": 0, "cheap": 1, "kp": 3, "bfp": [1, 0, 0, 1]}


@pytest.mark.parametrize("metric", METRICS.values(), ids=list(METRICS))
def test_a_cost_table_agrees_with_the_definition_on_every_order(metric):
    random = Random(0)
    for _ in range(40):
        document = as_document([random.sample("abcd", random.randint(0, 3)) for _ in range(4)])
        table = metric.compile(document)
        for order in permutations(range(4)):
            assert metric.from_cost(table.cost(order), 4) == metric.score([document.items[i] for i in order])
