import random
from itertools import permutations

import numpy as np
import pytest

from ordering import InputError, order
from ordering.inputs import as_document
from ordering.learning.contrasts import Example, contrast
from ordering.learning.fitting import CONVENTIONS, learn
from ordering.learning.metric import Model, Weights
from ordering.learning.sentences import paired_words

# A house style against every convention: the code first, the end before the origin, the type last.
STYLE = ["code", "closed", "price", "founded", "owner", "city", "award", "motto", "material", "type"]


def card(name, columns):
    values = {"closed": 1990, "founded": 1950, "price": 12}
    return {"facts": [[name, column, values.get(column, f"{column} of {name}")] for column in columns]}


@pytest.mark.parametrize("size", [5, 10])
def test_a_few_dozen_examples_overrule_the_shipped_weights(size):
    fit = learn(as_document(card(f"shop {k}", STYLE[:size])) for k in range(24))
    columns = random.Random(0).sample(STYLE[:size], size)
    assert [columns[int(i) - 1] for i in order(card("new", columns), model=fit.model).order] == STYLE[:size]
    assert len(fit.settings["held_out_loss"]) > 1
    other = {"facts": [["b", "country", "c"], ["a", "location", "b"]]}
    assert order(other, model=fit.model).order == ("2", "1")


def test_the_fit_scores_orders_as_the_model_does():
    document = as_document({"facts": [["a", "p", "b"], ["b", "q", "c"], ["a", "born", 1950], ["c", "r", "a"]]})
    names, (block,) = contrast([Example(0, document.items, [range(4)])])
    weights = np.random.default_rng(0).normal(size=len(names)).round(3)
    model = Model("learned", (Weights(dict(zip(names, weights.tolist(), strict=True))),))
    assert block.costs(weights)[0] == pytest.approx([*map(model.score, permutations(document.items))], abs=1e-3)
    mass = np.random.default_rng(1).normal(size=(1, 24))
    assert block.counts(mass) @ weights == pytest.approx((mass * block.costs(weights)).sum(), abs=1e-3)


def test_sentences_are_ordered_by_their_words_unless_those_are_left_out():
    stories = [as_document([["dateline"], [f"x{k}", "toll"], ["aftermath"]]) for k in range(10)]
    assert order([["aftermath"], ["y", "toll"], ["dateline"]], model=learn(stories).model).order == (
        "3",
        "2",
        "1",
    )
    assert not any("word=" in name for name in learn(stories, without=["words"]).weights)


def test_common_words_are_weighed_in_pairs():
    # Each word is in each place equally often, so only what follows what tells the order.
    cycle = ["wind", "wave", "wreck", "rescue", "report"]
    texts = [as_document([[word] for word in cycle[k:] + cycle[:k]]) for k in range(5)]
    fit = learn([*texts, as_document([["rare"], ["wind"]])], start=None, penalty=1)
    assert paired_words(fit.weights) == set(cycle)
    shuffled = ["wreck", "wind", "report", "wave", "rescue"]
    said = order([[word] for word in shuffled], model=fit.model, first="2").order
    assert [shuffled[int(i) - 1] for i in said] == cycle


def test_conventions_can_be_kept_whatever_the_corpus_does():
    fit = learn([as_document(card("shop", STYLE[:4]))], start=None, conventions=True)
    assert {name: fit.weights.get(name, 0) for name in CONVENTIONS} == CONVENTIONS


def test_a_predicate_can_earn_an_exception_to_a_weak_convention():
    shops = [as_document(card(f"shop {k}", ["owner", "type"])) for k in range(6)]
    model = learn(shops, start=None, penalty=1, conventions=True).model
    assert order(card("new", ["type", "owner"]), model=model).order == ("2", "1")


def test_a_corpus_without_orders_is_refused():
    with pytest.raises(InputError, match="nothing to learn from"):
        learn([as_document([["a"]])])
