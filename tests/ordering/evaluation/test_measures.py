"""The measures of sentence ordering against values worked by hand, people's several orders, and outside orders."""

import pytest

from ordering import InputError, evaluate
from ordering.evaluation.agreement import agreement

CHAIN = [["a", "b"], ["b", "c"], ["c", "d"]]


@pytest.mark.parametrize(
    ("order", "tau", "accuracy", "position", "lcs", "rouge_s"),
    [
        ("abcde", 1, 100, 100, 100, 100),
        ("edcba", -1, 0, 20, 20, 0),  # c stays in place
        ("bcaed", 0.4, 0, 0, 60, 70),  # ab, ac and de are swapped; bce is kept
        ("adcbe", 0.4, 0, 60, 60, 70),  # bc, bd and cd are swapped; a, c and e stay
        ("eabcd", 0.2, 0, 0, 80, 60),  # one move shifts every item, and swaps four pairs
        ("aecbd", 0.2, 0, 40, 60, 60),  # acd is kept, though it is no unbroken run
    ],
)
def test_the_measures_of_one_order(order, tau, accuracy, position, lcs, rouge_s):
    assert agreement(order, "abcde") == pytest.approx((tau, accuracy, position, lcs, rouge_s))


def test_ranking_accuracy_counts_a_tie_as_a_miss():
    # Of the five other orders of a chain, its reverse has no NOCB either, and four have one.
    summary = evaluate([CHAIN], metric="nocb").summary["nocb"]
    assert (summary.ranking_accuracy, summary.error_rate) == (80, 10)


def test_several_originals_give_the_best_and_the_mean_over_people():
    costs = {"before": [[2, 1, 1], [3, 1, 1], [3, 2, 1]]}  # the number of swaps from 1, 2, 3
    document = {"items": CHAIN, "costs": costs, "originals": [[3, 2, 1], [1, 2, 3], [3, 2, 1], [2, 1, 3]]}
    summary = evaluate([document], metric="costs").summary["costs"]
    assert (summary.tau, summary.accuracy, summary.error_rate, summary.ranking_accuracy) == (1, 100, 0, 100)
    # 2, 1, 3 has one better order, one equal and three worse.
    assert summary.mean_over_originals._asdict() == pytest.approx(
        {
            "error_rate": (100 + 0 + 100 + 30) / 4,
            "ranking_accuracy": (0 + 100 + 0 + 60) / 4,
            "tau": (-1 + 1 - 1 + 1 / 3) / 4,
            "accuracy": 25,
            "position": 100 * (1 + 3 + 1 + 1) / 12,
            "lcs": 100 * (1 + 3 + 1 + 2) / 12,
            "rouge_s": 100 * (0 + 3 + 0 + 2) / 12,
        }
    )


@pytest.mark.parametrize(
    ("original", "reason"),
    [([1, 2], "leaves out the id '3'"), ([1, 2, 2], "repeats the id '2'"), ([1, 2, 4], "unknown id '4' in original 1")],
)
def test_an_original_has_every_item_once(original, reason):
    (skipped,) = evaluate([{"items": CHAIN, "originals": [original]}]).skipped
    assert reason in skipped.reason


def test_the_original_is_scored_with_the_topic_as_the_optimum_is():
    facts = [["Ada", "employer", "Brill"], ["Brill", "city", "Dover"]]
    outcome = evaluate([{"facts": facts, "topic": "Brill"}], metric="learned").documents[0].metrics["learned"]
    assert outcome.original > outcome.optimal and outcome.rates.error_rate == 100


def test_predictions_are_tested_against_each_metric():
    reverse = {"before": [[1, 2, 1], [1, 3, 1], [2, 3, 1]]}
    corpus = [{"items": CHAIN, "costs": reverse}] * 7
    orders = {number: [1, 3, 2] for number in range(1, 7)} | {7: [3, 2, 1]}
    found = evaluate(corpus, metric="costs", predictions=orders)
    summary = found.summary["predictions"]
    assert (summary.tau, summary.position, summary.error_rate) == (pytest.approx(1 / 7), pytest.approx(100 / 3), None)
    assert found.sign_tests == (("costs", "predictions", 0, 6, 1, 2 / 2**6),)
    assert found.to_json()["sign_tests"][0]["measure"] == "swapped_pairs"


def test_a_document_without_a_sound_prediction_is_left_out_for_every_metric():
    orders = {1: [1, 2, 3], 2: [1, 2], "stray": [1]}
    with pytest.warns(UserWarning) as caught:
        found = evaluate([CHAIN] * 3, metric="nocb", predictions=orders)
    assert [trial.id for trial in found.documents] == ["1"]
    assert found.skipped == (("2", "the prediction leaves out the id '3'"), ("3", "no prediction"))
    assert ["'stray'" in str(each.message) for each in caught] == [True, False]


def test_predictions_for_another_corpus_are_refused():
    with pytest.raises(InputError, match="no prediction names a document"):
        evaluate([CHAIN], predictions={"test:9": [1, 2, 3]})
