"""The planner's chooser over people's texts, and the fitting of a profile through it."""

import random
from dataclasses import replace
from itertools import combinations_with_replacement

import pytest

from ordering.discourse import Document, Item, Mention
from ordering.errors import InputError
from realize.evaluation.calibration import best_cuts
from realize.evaluation.corpus import read_corpus
from realize.evaluation.form_choice import evaluate_forms, learn_profile
from realize.evaluation.passages import passage
from realize.salience import load_profile

FORMS = {"N": "name", "P": "pronoun", "D": "definite"}


def text(sketch, name="orla"):
    """Paragraphs between bars, and for each sentence the form of its one mention: a capital for a subject."""
    items = []
    for paragraph, sentences in enumerate(sketch.split("|")):
        for letter in sentences:
            role = "subject" if letter.isupper() else "object"
            said = (
                [Mention(name, role, FORMS[letter.upper()], agreement="thing Sing", text="…")] if letter != "-" else []
            )
            items.append(Item(str(len(items)), (), mentions=tuple(said), words=9, paragraph=paragraph))
    return Document(name, tuple(items), topic=name)


def test_scores_worked_by_hand():
    scores = evaluate_forms([text("NPD|NP")]).to_json()
    assert scores["confusion"] == {
        "pronoun": {"pronoun": 2, "name": 0, "description": 0},
        "name": {"pronoun": 0, "name": 2, "description": 0},
        "description": {"pronoun": 1, "name": 0, "description": 0},
    }
    assert (scores["count"], scores["accuracy"]) == (5, 0.8)
    assert scores["macro_f1"] == pytest.approx((0.8 + 1 + 0) / 3)
    assert scores["baselines"] == {"paragraph": 0.8, "constant": 0.8}


def test_the_chooser_is_told_no_form():
    told = [passage(text(sketch))[:3] for sketch in ("NPp-D|Nd", "PNd-P|Dn")]
    assert told[0] == told[1]


def test_a_first_mention_that_shows_whether_there_is_a_name_does_not_count():
    for sketch, named in ("NPD", True), ("DPD", False):
        found = passage(replace(text(sketch), topic=None))
        assert (found.written, found.referents["orla"].named) == ([None, "pronoun", "description"], named)


def test_salience_decides_what_a_constant_cannot():
    scores = evaluate_forms([text("NPd--N|NP")])
    assert (scores.accuracy, scores.baselines["constant"]) == (1, pytest.approx(4 / 6))


def test_a_learned_profile_follows_its_corpus():
    corpus = [text("NPnnn|NPn", f"t{number}") for number in range(4)]
    learned = learn_profile(corpus, ["subject", "same_paragraph"])
    assert learned.ranking[-1] == "no-repeated-name"
    assert evaluate_forms(corpus).accuracy < evaluate_forms(corpus, profile=learned).accuracy == 1


def test_no_text_is_predicted_by_a_profile_fitted_to_it():
    corpus = [text("NPpPp|N", "a"), text("NPnPn|N", "b")]
    assert all(evaluate_forms([each], profile=learn_profile([each])).accuracy == 1 for each in corpus)
    assert evaluate_forms(corpus, profile=load_profile("english"), folds=2).accuracy == 8 / 12


def test_the_cuts_are_the_best():
    rng = random.Random(0)
    for _ in range(100):
        scores = [rng.randrange(6) / 5 for _ in range(12)]
        right = [[rng.random() < 0.4 for _ in range(3)] for _ in scores]

        def hits(cuts, scores=scores, right=right):
            return sum(row[sum(score >= cut for cut in cuts)] for score, row in zip(scores, right, strict=True))

        every = combinations_with_replacement([step / 5 - 0.1 for step in range(7)], 2)
        assert hits(best_cuts(scores, right)) == max(map(hits, every))


def test_a_grid_has_no_forms(tmp_path):
    (grid := tmp_path / "a.grid").write_text("QUAKE S S O\n")
    with pytest.raises(InputError, match="no forms to choose"):
        evaluate_forms(read_corpus(grid))


def test_the_default_profile_on_grec(shared):
    scores = evaluate_forms(read_corpus(shared / "corpora" / "grec"))
    assert scores.pairs.total() == 8544
    assert scores.accuracy >= max(0.70, 0.02 + max(scores.baselines.values()))
