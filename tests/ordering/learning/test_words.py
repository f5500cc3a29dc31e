"""The learned metric on the words of sentences that have no entities."""

import json
import pickle
from itertools import permutations
from random import Random

import numpy as np
import pytest

from ordering import order
from ordering.inputs import as_document
from ordering.learning.contrasts import _margins
from ordering.learning.fitting import learn
from ordering.learning.models import read_model

NOUNS = ["kiln", "barge", "loom", "anvil", "forge", "crane", "quern", "lathe", "press", "wagon", "sluice", "winch"]


def document(*texts):
    return as_document({"items": [{"text": text} for text in texts]})


def notice(noun):
    return [f"We found a {noun}.", f"However, the {noun} was bent.", f"Finally, the {noun} was sold."]


def said(texts, model):
    result = order(document(*texts), model=model)
    assert result.status == "optimal"
    return [texts[int(each) - 1] for each in result.order]


@pytest.fixture(scope="module")
def fit():
    return learn([document(*notice(noun)) for noun in NOUNS], start=None)


def test_function_words_and_openings_order_a_new_text(fit):
    wanted = ["We met a miller.", "However, he left.", "Finally, night fell."]
    for texts in permutations(wanted):
        assert said(texts, fit.model) == wanted


def test_a_model_scores_alike_from_its_file_and_in_a_worker(fit):
    items = document(*notice("pump")).items
    copies = read_model(json.loads(json.dumps(fit.to_json()))), pickle.loads(pickle.dumps(fit.model))
    assert [each.score(items) for each in copies] == [fit.model.score(items)] * 2
    assert fit.model.score(items) < fit.model.score(items[::-1])


def test_what_is_new_comes_before_what_is_given():
    # Each sentence has both articles and the same shape, so only the way a noun comes back tells the order.
    def chain(a, b, c):
        return [f"so the {a} hit a {b} .", f"so the {b} hit a {c} ."]

    random = Random(0)
    nouns = ["".join(random.choices("bdfgkmnprt", k=6)) for _ in range(300)]
    model = learn([document(*chain(*nouns[at : at + 3])) for at in range(0, 300, 3)], start=None, penalty=1).model
    for wanted in chain("cart", "wall", "roof"), chain("roof", "wall", "cart"):
        assert said(wanted[::-1], model) == wanted


def test_words_can_be_left_out(fit):
    plain = learn([document(*notice(noun)) for noun in NOUNS], start=fit.model, without=["words"], penalty=1)
    assert "function_words" not in plain.to_json() and not any("text," in name for name in plain.weights)


def test_a_fit_keeps_the_function_words_of_its_start(fit):
    assert learn([document("Eins.", "Zwei.")], start=fit.model).function_words == fit.function_words > {"the", "we"}


def test_a_large_corpus_leaves_out_words_of_one_text():
    corpus = [document(*notice("kiln"))] * 100 + [document(*notice("unicorn"))]
    names = " ".join(learn(corpus, start=None, penalty=0.01).weights)
    assert "word=kiln" in names and "unicorn" not in names


def test_a_rival_must_lose_by_its_distance_from_the_nearest_original():
    orders = np.array([[0, 1, 2], [1, 0, 2], [1, 2, 0], [2, 1, 0]])
    chosen = np.array([[True, False, False, False], [True, False, False, True]])
    assert _margins(orders, chosen).tolist() == [[0, 2, 4, 6], [0, 2, 2, 0]]
