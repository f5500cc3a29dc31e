"""CoNLL-U under spaCy's dependency labels, and with bridging."""

import pytest

from ordering.corpora import Settings
from ordering.corpora.conllu import read_conllu

pytestmark = pytest.mark.filterwarnings("ignore::ordering.corpora.CorpusWarning")


def lists(*sentences, **settings):
    """A word is `form/upos/head/label`, then perhaps its MISC."""
    lines = []
    for sentence in sentences:
        for number, word in enumerate(sentence.split(), 1):
            form, upos, head, label, *misc = word.split("/")
            feats = "VerbForm=Part" if form == "gefunden" else "_"
            lemma = "werden" if form == "wurde" else form
            lines.append("\t".join([str(number), form, lemma, upos, "_", feats, head, label, "_", *(misc or "_")]))
        lines.append("")
    [document] = read_conllu(lines, "a.conllu", Settings(**settings))
    return [" ".join(item.cf) for item in document.items]


@pytest.mark.parametrize(
    ("sentence", "surface", "underlying"),
    [
        (
            "In/ADP/5/prep May/PROPN/1/pobj gold/NOUN/5/nsubjpass was/AUX/5/auxpass found/VERB/0/ROOT"
            " by/ADP/5/agent Ada/PROPN/6/pobj",
            "gold May Ada",
            "Ada gold May",
        ),
        (
            "In/ADP/4/prep May/PROPN/1/pobj Ada/PROPN/4/nsubj gave/VERB/0/ROOT Tom/PROPN/4/dative gold/NOUN/4/dobj",
            "Ada gold Tom May",
            "Ada gold Tom May",
        ),
        (
            "In/ADP/4/prep May/PROPN/1/pobj there/PRON/4/expl was/VERB/0/ROOT gold/NOUN/4/attr",
            "gold May",
            "gold May",
        ),
        (
            "Im/ADP/7/mo Mai/NOUN/1/nk wurde/AUX/0/ROOT Gold/NOUN/3/sb von/ADP/7/sbp Ada/PROPN/5/nk gefunden/VERB/3/oc",
            "Gold Mai Ada",
            "Ada Gold Mai",
        ),
    ],
)
def test_roles_under_spacys_labels(sentence, surface, underlying):
    assert lists(sentence) == [surface]
    assert lists(sentence, passives="underlying") == [underlying]


def test_bridging_realizes_the_anchor_just_below_its_part():
    text = (
        "torc/NOUN/2/nsubj/Entity=(e1-object) shines/VERB/0/root",
        "ends/NOUN/2/nsubj/Bridge=e1<e2:part,e9<e2|Entity=(e2-object)"
        " show/VERB/0/root goats/NOUN/2/obj/Entity=(e3-animal)",
    )
    assert lists(*text) == ["torc", "ends goats"]
    assert lists(*text, bridging=True) == ["torc", "ends torc goats"]
