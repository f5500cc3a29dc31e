import json
import random
from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import ttest_ind

from ordering.corpora.webnlg import Entry, Reference, Text, Triple
from ordering.discourse import Document, Item, Mention
from ordering.errors import InputError
from realize.evaluation.corpus import read_corpus
from realize.evaluation.devices import by_role
from realize.evaluation.outcomes import judge
from realize.evaluation.pronouns import generator_pronouns
from realize.evaluation.references import annotated
from realize.evaluation.salience import evaluate_salience
from realize.report.salience import page
from realize.salience import load_profile, situations
from realize.salience.observations import observe


def story(name, is_pronoun):
    """Sentences of a subject and an object. `is_pronoun` is told whether the entity was the last subject."""
    rng = random.Random(name)
    items, last = [], None
    for _ in range(30):
        cf = tuple(rng.sample("abcd", 2))
        forms = ("pronoun" if is_pronoun(entity == last) else "name" for entity in cf)
        items.append(Item("", cf, mentions=tuple(map(Mention, cf, ("subject", "object"), forms))))
        last = cf[0]
    return Document(name, tuple(items))


STORIES = [story(str(number), bool) for number in range(6)]


@pytest.fixture(scope="module")
def evaluation():
    return evaluate_salience(STORIES, folds=2)


def test_the_factor_behind_a_corpus_predicts_it_and_another_does_not(evaluation):
    pronouns = evaluation.to_json()["pronouns"]
    assert pronouns["count"] == 6 * (60 - 4)
    assert pronouns["factors"]["gr_s"]["accuracy"] == pronouns["factors"]["fitted"]["f1"] == 1
    assert pronouns["factors"]["gr_s"]["p"] < 0.001
    assert pronouns["factors"]["possessor"]["accuracy"] == pronouns["baseline"]
    assert pronouns["thresholds"]["gr_s"]["threshold"] == pytest.approx(1.1)


def test_all_mentions_adds_the_first_ones():
    assert evaluate_salience(STORIES, folds=2, all_mentions=True).pronouns.size == 6 * 60


def test_nothing_is_tested_on_a_document_that_it_was_fitted_to():
    contrary = [story("a", bool), story("b", lambda was_subject: not was_subject)]
    factors = evaluate_salience(contrary * 2).pronouns.groups["factors"]
    assert factors["gr_s"].accuracy == 0
    assert factors["fitted"].accuracy < 0.5


def test_one_document_cannot_be_cross_validated():
    with pytest.raises(InputError, match="at least 2 documents"):
        evaluate_salience(STORIES[:1])


def test_a_corpus_without_pronouns_still_has_subjects():
    result = evaluate_salience([story(name, lambda _: False) for name in "ab"])
    assert not result.pronouns.groups["factors"]
    assert "fitted" in result.subjects.groups["factors"]
    assert "too few" in page(result)
    json.dumps(result.to_json(), allow_nan=False)


def test_a_changed_copy_of_a_shipped_profile_is_listed_beside_it():
    copy = replace(load_profile("fgd"), hearer_weights={"gr_s": 1})
    assert {"fgd", "fgd (own)"} < set(evaluate_salience(STORIES[:2], profile=copy).pronouns.groups["profiles"])


def test_chi_squared_against_a_value_worked_by_hand():
    chosen = np.arange(100) < 40
    # 80 right against the baseline's 60: with Yates's correction, 2 × 9.5² × (1/70 + 1/30) = 8.595.
    assert judge(np.arange(100) < 20, chosen).p == pytest.approx(0.00337, abs=1e-5)


def test_means_and_t_tests_are_those_of_the_scores():
    table = observe(STORIES).forms
    hsal = table.score({"gr_cl": 1})
    scale = by_role(table, load_profile("centering")).hsal
    assert list(scale.means) == ["subject", "object"]
    assert scale.means["subject"].value == pytest.approx(hsal[::2].mean())
    assert scale.p["subject", "object"] == pytest.approx(ttest_ind(hsal[::2], hsal[1::2], equal_var=False).pvalue)


def test_the_page_plots_each_device_and_keeps_text_as_text(evaluation):
    html = page(replace(evaluation, profile="<script>"))
    assert html.count("<circle") == 2 * (2 + 2)
    assert "<script>" not in html


def webnlg_text(template, *references):
    tags = [word for word in template.split() if word.startswith(("AGENT", "PATIENT"))]
    found = (Reference(*reference, tag) for reference, tag in zip(references, tags, strict=True))
    return Text("", template=template, references=tuple(found))


@pytest.mark.parametrize(
    ("template", "kind", "words"),
    [
        ("AGENT-1 capital is big .", "pronoun", "Its"),
        ("AGENT-1 capital is big .", "name", "Spain 's"),
        ("The capital of AGENT-1 is big .", "name", "Spain"),
    ],
)
def test_nouns_are_possessors_as_pronouns_are(template, kind, words):
    [item] = annotated(webnlg_text(template, ("Spain", kind, words)))
    assert item.mentions[0].role == "possessor"


def test_references_that_do_not_line_up_are_left_out():
    text = webnlg_text("AGENT-1 is big .", ("Spain", "name", "Spain"))
    assert annotated(text._replace(template="AGENT-1 is in PATIENT-1 .")) == ()


def test_the_generator_uses_a_gender_only_if_it_is_supplied():
    text = webnlg_text(
        "AGENT-1 was born in PATIENT-1 . AGENT-1 died in PATIENT-2 .",
        ("Ada_Venn", "name", "Ada Venn"),
        ("Leeds", "name", "Leeds"),
        ("Ada_Venn", "pronoun", "She"),
        ("1999", "name", "1999"),
    )
    triples = (Triple("Ada_Venn", "birthPlace", "Leeds"), Triple("Ada_Venn", "deathYear", "1999"))
    result = generator_pronouns([Entry("1", triples, "", (text,))], {"default": load_profile()}, True)
    assert result.size == 4
    assert [result.groups[group]["default"].f1 for group in ("inferred", "supplied")] == [0, 1]


@pytest.mark.parametrize(("name", "accuracy", "f1"), [("pcc", 0.83, 0.72), ("gum", 0.83, 0.68)])
def test_real_corpora_are_predicted_and_no_role_gives_their_forms_away(shared, name, accuracy, f1):
    documents = list(read_corpus(shared / "corpora" / name))
    fitted = evaluate_salience(documents, folds=3).pronouns.groups["factors"]["fitted"]
    assert fitted.accuracy >= accuracy
    assert fitted.f1 >= f1
    given = [each.here.mention for document in documents for each in situations(document) if each.antecedent]
    for role in "subject", "possessor":
        assert 0.1 < np.mean([each.form == "pronoun" for each in given if each.role == role]) < 0.9
