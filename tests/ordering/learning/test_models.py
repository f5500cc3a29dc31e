import json
import pickle
import random

import pytest

from ordering import InputError, OptionError, order
from ordering.discourse import Document, Item, Statement
from ordering.inputs import as_document
from ordering.learning.explanation import explain
from ordering.learning.models import load_model, read_model, shipped_model
from ordering.metrics import METRICS

FACTS = {"facts": [["a", "birthPlace", "b"], ["a", "price", 3], ["a", "colour", "red"], ["b", "mayor", "c"]]}


def random_items(seed):
    draw = random.Random(seed)
    return as_document([draw.sample("abcde", draw.randint(0, 3)) for _ in range(6)])


@pytest.mark.parametrize("seed", range(10))
def test_hand_written_metrics_can_restate_the_classics(seed):
    document = random_items(seed)
    kp = read_model({"weights": dict.fromkeys(["nocb", "cheapness", "salience", "coherence"], 1)})
    assert order(document, model=kp).score == order(document, metric="kp").score
    bfp = read_model({"levels": [{name: -1} for name in ("continue", "retain", "smooth-shift", "rough-shift")]})
    assert [-each for each in order(document, model=bfp).score] == list(order(document, metric="bfp").score)


def test_preferences_between_predicates(tmp_path):
    file = tmp_path / "house.toml"
    text = '[weights]\r\nfirst = ["Mayor"]\r\nbefore = [["colour", "class=measure", "place of birth", 2]]\r\n'
    file.write_bytes(text.encode("utf-8-sig"))
    assert order(FACTS, model=file).order == ("4", "3", "2", "1")


def test_a_preference_names_a_predicate_as_the_input_spells_it():
    facts = [Statement("a", "x", "b"), Statement("a", "education", "c", "life", "almaMater")]
    document = Document("d", tuple(Item(str(k), ("a",), statement=fact) for k, fact in enumerate(facts)))
    assert order(document, model=read_model({"weights": {"first": ["alma mater"]}})).order == ("1", "0")


def test_the_shipped_model_can_settle_the_rest():
    model = read_model({"weights": {"adjacent": [["price", "birthPlace"]], "last": ["colour"]}, "then": "learned"})
    assert order(FACTS, model=pickle.loads(pickle.dumps(model))).order == ("2", "1", "4", "3")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ({"version": 2, "novelty": 1}, "format version 2"),
        ({"weights": {"nocbs": 1}}, "level 1: unknown key 'nocbs'.*did you mean 'nocb'"),
        ({"weights": {"nocb": "1"}}, "must be a number"),
        ({"weights": {"nocb": float("nan")}}, "must lie between"),
        ({"weights": {"nocb": 1e-5}}, "too small"),
        ({"weights": {"before": ["a", "b"]}}, "two or more predicates"),
        ({"weights": {"first": ["class=orgin"]}}, "did you mean 'origin'"),
        ({"levels": []}, "is empty"),
        ({"features": {"salince": 1}}, "did you mean 'salience'"),
        ({}, "exactly one of"),
        ([], "must be an object"),
        (b"{\n,", "line 2: not JSON"),
        (pickle.dumps({}), "UTF-8"),
    ],
)
def test_a_bad_model_is_named_with_its_cause(tmp_path, content, message):
    file = tmp_path / "model.json"
    file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    with pytest.raises(InputError, match=f"model.json: .*{message}"):
        load_model(file)


def test_a_margin_is_what_the_swap_really_costs():
    model = shipped_model()
    for document in as_document(FACTS), random_items(1), random_items(2):
        items = list(document.items)
        for k, step in enumerate(explain(model, document, document.ids).steps):
            swapped = [*items[:k], items[k + 1], items[k], *items[k + 2 :]]
            assert step.margin == pytest.approx(model.score(swapped) - model.score(items), abs=0.005)


def test_a_classic_metric_has_nothing_to_explain():
    with pytest.raises(OptionError, match="not 'kp'"):
        explain(METRICS["kp"], as_document(FACTS), "1234")
