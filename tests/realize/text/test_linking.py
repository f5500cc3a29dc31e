"""Sentences, entities and pronouns, as spaCy's small pipelines find them."""

import random

import pytest

import ordering
from ordering.corpora import pipelines as finding
from ordering.corpora.segments import sentences
from realize import read_text

pytestmark = pytest.mark.usefixtures("pipelines")

ENGLISH = [
    "Ada Venn, a chemist, founded Brill Optics in Dover.",
    "She had studied at the Royal Institute.",
    "The institute gave Venn a medal.",
    "It is made of gold.",
    "Tom Venning sold the mirrors, and they broke.",
    "We thanked him for his mirrors.",
]
GERMAN = [
    "Die Ingenieurin Ada Venn entwarf den Leuchtturm.",
    "Sie hatte in Leeds studiert.",
    "Der Granit wurde von Arbeitern geholt.",
    "Er ist sehr hart.",
    "Venn baute den Leuchtturm aus Granit.",
]


def lists(items):
    return [item.cf for item in items]


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["He left the U.S.", "The rest stayed.", '"Why?" she asked.', "(See Fig. 3.)", "1999 was bad."]),
        ("en", ["Dr. Venn met J. R. Smith at 5 p.m. on Friday.[2]", "It rained!", "Émile came."]),
        ("en", ["we bound the error .", "it is small ."]),
        ("de", ["Am 3. Mai kam sie.", "Das war 1994.", "Venn ging z.B. nach Ulm.", "»Warum?«", "Er schwieg."]),
    ],
)
def test_sentences(pipelines, language, expected):
    assert sentences(" ".join(expected), pipelines[language]) == expected


@pytest.mark.parametrize(
    ("text", "language"),
    [(" ".join(ENGLISH), "en"), ("Der Hund bellt. Die Katze schläft.", "de"), ("Rio de Janeiro faces La Paz.", None)],
)
def test_the_language_goes_by_function_words(text, language):
    assert finding.language_of([text]) == language


def test_mentions_are_linked_by_name_and_head():
    assert lists(read_text(" ".join(ENGLISH)).items) == [
        ("Ada Venn", "Brill Optics", "Dover"),
        ("Royal Institute",),
        ("Royal Institute", "medal", "Ada Venn"),
        ("gold",),
        ("Tom Venning", "mirror"),
        ("we", "mirror"),
    ]


def test_german_is_parsed_as_german():
    document = read_text(" ".join(GERMAN), passives="underlying")
    assert document.parse.parser.startswith("de_core_news")
    assert lists(document.parse.items)[:4] == [
        ("Ada Venn", "Leuchtturm"),
        ("Ada Venn", "Leeds"),
        ("Arbeiter", "Granit"),
        ("Granit",),
    ]
    assert "Ada Venn" in document.items[4].cf


def test_a_name_that_fits_two_people_joins_neither():
    document = read_text("Marie Curie met Pierre Curie. Curie spoke.")
    assert lists(document.items) == [("Marie Curie", "Pierre Curie"), ("Curie",)]


def test_a_noun_in_general_use_joins_no_name():
    document = read_text("The Dover Museum opened. Many museums closed.")
    assert lists(document.items) == [("Dover Museum",), ("museum",)]


@pytest.mark.parametrize(
    ("text", "cf"),
    [
        ("The farmer found a torc. It was heavy.", ("torc",)),
        ("The farmer found a torc. He smiled.", ("farmer",)),
        ("The farmers found a torc. They smiled.", ("farmer",)),
        ("The doctor met a farmer. She smiled.", ("doctor",)),  # the subject is more salient than the nearest
        ("The doctor met a farmer. She thanked him.", ("doctor", "farmer")),
        ("The doctor met a farmer. She smiled. He left.", ("farmer",)),
        ("The torc was sold. It is clear that prices rose.", ("price",)),
        ("She came. She left.", ("she",)),
    ],
)
def test_a_pronoun_takes_the_most_salient_antecedent_that_agrees(text, cf):
    assert ordering.analyze(read_text(text)).steps[-1].item.cf == cf


@pytest.mark.parametrize("ranking", ["role", "information"])
@pytest.mark.parametrize("text", [ENGLISH, GERMAN])
def test_shuffling_changes_no_list_that_a_search_sees(text, ranking):
    def seen(order):
        document = read_text(" ".join(order), ranking=ranking)
        return {item.text: (item.cf, item.mentions, item.paragraph) for item in document.items}, document

    expected, document = seen(text)
    linked = {frozenset(lists(document.parse.items))}
    for seed in range(4):
        found, document = seen(random.Random(seed).sample(text, len(text)))
        assert found == expected
        linked.add(frozenset(lists(document.parse.items)))
    assert len(linked) > 1  # whereas the pronouns do follow the order


def test_rates_count_pronouns_and_orders_do_not():
    text = ["The farmer found a torc.", "It was made of gold.", "The gold came from Ireland.", "Ireland has mines."]

    def outcome(order):
        return ordering.evaluate([read_text(" ".join(order))], metric="nocb").documents[0].metrics["nocb"]

    given, reversed_ = outcome(text), outcome(text[::-1])
    assert (given.original, given.rates.better, given.rates.equal) == (0, 0, pytest.approx(100 / 23))
    assert [text[int(each) - 1] for each in given.order] == [text[-int(each)] for each in reversed_.order]
    assert ordering.order(read_text(" ".join(text))).score == 1


def test_a_doc_brings_its_own_coreference(pipelines):
    doc = pipelines["en"]("Ada Venn met Ida Brill. She thanked the chemist.")
    assert lists(read_text(doc).parse.items)[1] == ("Ada Venn", "chemist")
    doc.spans["coref_clusters_1"] = [doc[3:5], doc[6:7]]
    doc.spans["coref_clusters_2"] = [doc[0:2], doc[8:10]]
    assert lists(read_text(doc).items)[1] == ("Ida Brill", "Ada Venn")


def test_a_doc_may_hold_its_clusters_as_offsets(pipelines):
    doc = pipelines["en"]("Ada Venn met Ida Brill. She smiled.")
    type(doc).set_extension("coref_clusters", default=None)
    try:
        doc._.coref_clusters = [[(13, 22), (24, 27)]]
        assert read_text(doc).items[1].cf == ("Ida Brill",)
    finally:
        type(doc).remove_extension("coref_clusters")


def test_an_endless_sentence_is_refused():
    with pytest.raises(ordering.InputError, match="the limit is 10,000"):
        read_text("the dog of Ada and " * 600)


def test_a_doc_must_be_parsed(pipelines):
    with pytest.raises(ordering.InputError, match="no parsed sentence"):
        read_text(pipelines["en"].make_doc("Ada sings."))
