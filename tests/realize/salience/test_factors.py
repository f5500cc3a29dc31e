"""Every factor against values worked by hand on one text:

0  A chemist founded the lab of Leeds.                             7 words, clause 0
1  She left when Bo came, and her book sold.                       9 words, clauses 1 to 3
2  Snow fell.                                                      2 words, clause 4
3  The lab rehired Ada, though she had left it.                    9 words, clauses 5 and 6
4  She stayed.                                                     2 words, clause 7
"""

import random
from dataclasses import replace
from typing import get_args

import pytest

from ordering.discourse import Document, Form, Item, Mention, Role
from realize.salience import situations
from realize.salience.factors import HEARER, SPEAKER

FACTORS = {**HEARER, **SPEAKER}


def sentence(words, *mentions):
    return Item("", (), mentions=mentions, words=words)


def ada(*fields, **more):
    return Mention("ada", *fields, agreement="she", **more)


TEXT = Document(
    "lab",
    (
        sentence(
            7,
            ada("subject", "indefinite", 0, 0),
            Mention("lab", "object", "definite", 0, 3, complex=True, agreement="it"),
            Mention("leeds", "other", "name", 0, 6, agreement="it"),
        ),
        sentence(
            9,
            ada("subject", "pronoun", 0, 0),
            Mention("bo", "subject", "name", 1, 3, embedded=True, agreement="she"),
            Mention("book", "subject", "definite", 2, 6, agreement="it"),
            ada("possessor", "pronoun", 2, 6),
        ),
        sentence(2),
        sentence(
            9,
            Mention("lab", "subject", "definite", 0, 0, agreement="it"),
            ada("object", "name", 0, 3),
            ada("subject", "pronoun", 1, 5, embedded=True),
            Mention("lab", "object", "pronoun", 1, 8, embedded=True, agreement="it"),
        ),
        sentence(2, ada("subject", "pronoun", 0, 0)),
    ),
)
CHEMIST, LAB_0, LEEDS, SHE_1, _, _, HER, LAB_3, ADA, SHE_3, IT, SHE_4 = situations(TEXT)

WORKED = {
    # LAB_3 is 2 sentences and 4 clauses away from a complex definite object, word 3 of 7.
    # ADA is 1 sentence and 1 clause away from a possessive pronoun, word 6 of 9.
    "dist_s": [(SHE_1, 1), (HER, 1), (ADA, 1 / 2), (LAB_3, 1 / 3)],
    "dist_cl": [(SHE_1, 1), (HER, 1 / 2), (LAB_3, 1 / 5)],
    "gr_s": [(SHE_1, 1.2), (SHE_3, 1), (ADA, 0.8 / 1.8), (LAB_3, 1 / 3)],
    "gr_cl": [(HER, 1.2 / 2.2), (LAB_3, 1 / 5)],
    "ref_top_s": [(SHE_1, 0.8), (SHE_3, 1.2), (IT, 1.2), (ADA, 1.2 / 2.2), (LAB_3, 1 / 3)],
    "ref_top_cl": [(HER, 1.2 / 2.2), (LAB_3, 1 / 5)],
    "ref_foc_s": [(SHE_1, 1.2), (ADA, 0.8 / 1.8), (LAB_3, 1 / 3)],
    "ref_foc_cl": [(HER, 0.8 / 1.8), (LAB_3, 1 / 5)],
    "wo_top_s": [(SHE_1, 1.2), (ADA, 14 / 29), (LAB_3, 36 / 107)],  # x = 14/15 and 36/35
    "wo_top_cl": [(HER, 1.2 / 2.2), (LAB_3, 36 / 179)],
    "wo_foc_s": [(SHE_1, 0.8), (ADA, 16 / 31), (LAB_3, 34 / 103)],
    "wo_foc_cl": [(HER, 0.8 / 1.8), (LAB_3, 34 / 171)],
    "same_sentence": [(HER, 1), (SHE_1, 0)],
    "same_paragraph": [(SHE_1, 1), (ADA, 1 / 2)],
    "subject": [(SHE_1, 1), (LAB_3, 1 / 3), (HER, 0)],
    "possessor": [(HER, 1), (SHE_1, 0)],
    "argument": [(HER, 1), (IT, 1), (ADA, 1 / 2)],
    "embedded": [(SHE_3, 1), (SHE_4, 0)],
    "after_subject": [(SHE_1, 1), (SHE_3, 0)],
    "after_pronoun": [(HER, 1), (ADA, 1 / 2), (SHE_1, 0)],
    "recent_subject": [(SHE_4, 1), (IT, 1), (SHE_3, 0), (ADA, 0)],
    "person": [(SHE_1, 1), (ADA, 1 / 2), (IT, 0)],
    "frequency": [(SHE_1, 1 / 4), (ADA, 3 / 6 / 2), (SHE_4, 5 / 8)],
    "uninterrupted": [(SHE_3, 1), (SHE_4, 1 / 2), (SHE_1, 1 / 3), (ADA, 0)],
    "unrivalled": [(SHE_1, 1), (HER, 1 / 2), (LAB_3, 1 / 3)],
    "persist_1_s": [(CHEMIST, 2), (SHE_1, 0), (ADA, 1)],
    "persist_1_cl": [(CHEMIST, 1), (SHE_1, 0), (ADA, 1)],
    "persist_3_s": [(CHEMIST, 4 / 3), (LAB_0, 2 / 3), (SHE_4, 0)],
    "persist_3_cl": [(CHEMIST, 2 / 3), (LAB_0, 0)],
    "persist_10_s": [(CHEMIST, 0.5), (SHE_1, 0.3), (LEEDS, 0)],
    "persist_10_cl": [(CHEMIST, 0.5), (SHE_1, 0.4)],
    "pron_ana_s": [(CHEMIST, 1), (ADA, 1), (SHE_1, 0), (LAB_3, 0)],
    "pron_ana_cl": [(CHEMIST, 1), (LAB_3, 1), (SHE_1, 0)],
    "pron_ana": [(SHE_1, 1), (HER, 0), (LAB_0, 0), (LEEDS, 0)],
}


@pytest.mark.parametrize("name", FACTORS)
def test_values_worked_by_hand(name):
    mentions, expected = zip(*WORKED[name], strict=True)
    assert list(map(FACTORS[name], mentions)) == pytest.approx(expected)


def test_an_oblique_is_no_argument():
    second = situations(Document("", (sentence(1, ada("subject")), sentence(1, ada("other")))))[1]
    assert HEARER["argument"](second) == 0


def test_a_new_paragraph_lowers_salience():
    opener = replace(sentence(1, ada("subject")), paragraph=1)
    second = situations(Document("", (sentence(1, ada("subject")), opener)))[1]
    assert (HEARER["same_paragraph"](second), HEARER["subject"](second)) == (0, 1)


def test_a_first_mention_has_no_hearer_salience():
    assert {factor(first) for factor in HEARER.values() for first in (CHEMIST, LAB_0)} == {0}


def test_no_factor_reads_the_form_of_its_mention_or_what_gives_it_away():
    rng = random.Random(0)

    def disguised(mention):
        return mention._replace(
            form=rng.choice(get_args(Form)),
            complex=rng.random() < 0.5,
            third_person=rng.random() < 0.5,
            agreement=rng.choice(["", "she", "it"]),
            text="word " * rng.randrange(5),
            position=rng.randrange(9),  # "her book" comes before its noun, "the book of Ada" after
        )

    def scores(mentions, at):
        items = (sentence(9, *mentions[start : start + 3]) for start in range(0, len(mentions), 3))
        situation = situations(replace(TEXT, items=tuple(items)))[at]
        return {name: factor(situation) for name, factor in FACTORS.items()}

    for _ in range(200):
        mentions = [disguised(Mention(rng.choice("abc"), rng.choice(get_args(Role)))) for _ in range(12)]
        at = rng.randrange(len(mentions))
        changed = [*mentions[:at], disguised(mentions[at]), *mentions[at + 1 :]]
        assert scores(changed, at) == scores(mentions, at)
