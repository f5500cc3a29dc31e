from dataclasses import replace
from itertools import permutations
from random import Random

import pytest
from scipy.stats import binomtest, kendalltau

from ordering import Constraints, InputError, OptionError, analyze, corpora, evaluate
from ordering.evaluation.agreement import agreement
from ordering.evaluation.rates import wilson
from ordering.inputs import as_document

# Example 1 of Karamanis et al. (2009).
AMPHORA = [
    ["ex1", "amphora"],
    ["ex1", "painter"],
    ["painter", "en404"],
    ["ex1", "en914"],
    ["ex1", "museum"],
    ["museum", "germany"],
]
CHAIN = [["a", "b"], ["b", "c"], ["c", "d"]]


def outcome(document, metric="nocb", **options):
    return evaluate(document, metric=metric, **options).documents[0].metrics[metric]


def test_rates_agree_with_analysing_every_order():
    original = analyze(AMPHORA).scores
    others = [analyze(list(order)).scores for order in permutations(AMPHORA)][1:]
    for name, found in evaluate(AMPHORA).documents[0].metrics.items():
        prefers = max if name == "bfp" else min
        scores = [each[name] for each in others]
        equal = scores.count(original[name])
        better = sum(prefers(score, original[name]) == score for score in scores) - equal
        assert (found.original, found.optimal, found.status) == (original[name], prefers(scores), "optimal")
        assert found.rates == pytest.approx(
            (better / 7.19, equal / 7.19, (better + equal / 2) / 7.19, True, 719, None, better + 1)
        )


def test_ties_cannot_leak_the_original_order():
    """Every order of these scores the same, so a solver that saw the original would just return it."""
    documents = [{"id": number, "items": [["a"]] * 3} for number in range(300)]
    for summary in evaluate(documents).summary.values():
        assert summary.error_rate == 50
        assert summary.accuracy == pytest.approx(100 / 6, abs=7)
        assert summary.tau == pytest.approx(0, abs=0.12)


def test_the_order_found_depends_on_the_seed_and_not_on_the_order_given():
    document = as_document([[name] for name in "abcdefg"])
    reverse = replace(document, items=document.items[::-1])
    assert outcome(document).order == outcome(reverse).order != outcome(document, seed=1).order


def test_the_best_of_several_originals_counts():
    document = replace(as_document(CHAIN), originals=(("2", "1", "3"), ("1", "2", "3"), ("3", "2", "1")))
    found = outcome(document)
    assert (found.original, found.tau, found.match, found.original_order) == (0, 1, True, found.order)


def test_a_first_item_that_is_kept_leaves_fewer_orders():
    kept = outcome(CHAIN, keep_first=True)
    assert (kept.order, kept.rates.orders, kept.rates.error_rate) == (("1", "2", "3"), 1, 0)
    assert outcome(replace(as_document(CHAIN), constraints=Constraints(first="1"))) == kept


def test_other_constraints_are_ignored_with_a_warning():
    with pytest.warns(UserWarning, match="ignores all constraints"):
        assert outcome({"items": CHAIN, "constraints": {"last": "2"}}).optimal == 0


def test_a_long_document_is_sampled_with_an_interval():
    # One NOCB is the least, and 2 orders in 22 have it: those with the odd item at an end.
    rates = outcome([["a"]] * 21 + [["b"]], samples=100_000).rates
    assert (rates.exact, rates.orders, rates.better, rates.rank) == (False, 100_000, 0, 1)
    assert rates.interval[0] < 100 / 22 < rates.interval[1] < rates.interval[0] + 0.3


def test_wilsons_interval_agrees_with_scipy():
    for hits in 0, 3, 50:
        expected = binomtest(hits, 50).proportion_ci(method="wilson")
        assert wilson(hits / 50, 50) == pytest.approx((100 * expected.low, 100 * expected.high))


def test_tau_agrees_with_scipy():
    order = Random(0).sample(range(9), 9)
    assert agreement(order, range(9)).tau == pytest.approx(kendalltau(order, range(9)).statistic)


def test_the_corpus_has_means_sign_tests_and_transitions():
    result = evaluate([CHAIN] * 6 + [[["a"], ["a"]]], metric=["cheap", "nocb"])
    assert result.summary["nocb"].error_rate == pytest.approx((6 * 10 + 50) / 7)
    assert result.summary["nocb"].interval == pytest.approx((10, (5 * 10 + 2 * 50) / 7), abs=6)
    assert result.sign_tests == (("nocb", "cheap", 6, 0, 1, 2 / 2**6),)
    assert result.transitions == {"CONTINUE": 7, "RETAIN": 0, "SMOOTH-SHIFT": 6, "ROUGH-SHIFT": 0, "NOCB": 0}


def test_unusable_documents_are_listed_with_their_reasons():
    unordered = replace(as_document(CHAIN), id="w", originals=())
    result = evaluate([{"items": [["a"]]}, {"id": "x"}, unordered, InputError("bad", "a.grid", "line 2")])
    assert result.skipped == (
        ("1", "fewer than two items"),
        ("x", "a document needs either 'facts' or 'items'"),
        ("w", "nobody's order has all its items"),
        ("a.grid", "line 2: bad"),
    )
    assert result.summary["nocb"].error_rate is None


def test_no_samples_means_no_rates():
    result = evaluate(CHAIN, samples=0).to_json()
    assert (result["documents"][0]["metrics"]["kp"]["error_rate"], result["sign_tests"]) == (None, [])


def test_the_learned_metric_is_evaluated_like_any_other():
    facts = {"facts": [["ada", "birthPlace", "Leeds"], ["ada", "award", "Prize"], ["Leeds", "country", "England"]]}
    found = outcome(facts, "learned")
    assert found.optimal <= found.original
    assert (found.rates.orders, found.histogram.best) == (5, found.optimal)


def test_workers_change_nothing():
    assert evaluate([CHAIN, AMPHORA], jobs=2) == evaluate([CHAIN, AMPHORA])


@pytest.mark.parametrize("call", [{"metric": "nocbs"}, {"samples": -1}, {"jobs": 0}, {"corpus": "corpora/gum"}])
def test_a_wrong_call_is_refused(call):
    with pytest.raises(OptionError):
        evaluate(**{"corpus": CHAIN} | call)


@pytest.mark.parametrize(("name", "rate"), [("news", 35.3), ("accs", 17.3)])
def test_nocb_on_the_papers_grids(shared, name, rate):
    paths = (shared / "corpora/grids" / name).glob("*/*.grid")
    result = evaluate((each for path in paths for each in corpora.read(path, "grid")), metric="nocb", samples=20_000)
    assert result.summary["nocb"].error_rate == pytest.approx(rate, abs=0.3)
    assert result.summary["nocb"].proved == len(result.documents)
