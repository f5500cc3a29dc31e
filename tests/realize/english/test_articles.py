"""Articles, number and capitals, from facts to finished text."""

import pytest

import realize
from realize.languages.english.grammar.determiners import as_model, determined
from realize.languages.english.grammar.templates import parse_wording
from realize.languages.english.names import labels, proper
from realize.languages.english.names.definite import takes_the, wants_the, with_inner_article
from realize.languages.english.names.gazetteer import heading_noun


@pytest.mark.parametrize(
    ("wording", "text", "said"),
    [
        ("{s}'s symbol is {o}", "anvil", "an anvil"),
        ("{s}'s water supply is {o}", "standpipe", "a standpipe"),
        ("{s}'s purpose is {o}", "fort", "a fort"),
        ("{s}'s vessel type is {o}", "trawler", "a trawler"),
        ("{s}'s shape is {o}", "triangle", "a triangle"),
        ("{s}'s emblem is {o}", "cross", "a cross"),
        ("{s}'s category is {o}", "chair", "chair"),
        ("{s}'s delivery is {o}", "hand", "hand"),
        ("{s}'s threat is {o}", "habitat loss", "habitat loss"),
        ("{s}'s access is {o}", "main gate", "the main gate"),
        ("{s}'s contact is {o}", "father", "the father"),
        ("{s}'s sacred animal is {o}", "heron", "the heron"),
        ("{s}'s pet is {o}", "heron", "a heron"),
        ("{s}'s habitat is {o}", "sea cliff", "sea cliffs"),
        ("{s} is home to {o}", "otter", "otters"),
        ("{s} is the patron of {o}", "sailor", "sailors"),
        ("{s} is run by {o}", "parish council", "the parish council"),
        ("{s} has {o}", "village hall", "a village hall"),
        ("{s} was reported by {o}", "cleaner", "a cleaner"),
        ("{s} was towed by {o}", "trawler", "a trawler"),
        ("{s} is reached by {o}", "ferry", "ferry"),
        ("{s} plays {o}", "piano", "the piano"),
    ],
)
def test_a_common_noun_in_its_wording(wording, text, said):
    assert determined(text, parse_wording(wording)) == said


@pytest.mark.parametrize(
    ("noun", "name", "said"),
    [
        ("landmark", "Roman villa", "a Roman villa"),
        ("heritage", "Grade II building", "a Grade II building"),
        ("mascot", "Badger", "a badger"),
        ("roaster", "Kiln", "Kiln"),
    ],
)
def test_a_capital_that_makes_no_name(noun, name, said):
    assert as_model(name, parse_wording(f"{{s}}'s {noun} is {{o}}")) == said


@pytest.mark.parametrize(
    ("heading", "said"),
    [
        ("patron", "the Bishop of Harl"),
        ("opened by", "the Lord Mayor"),
        ("opened by", "Dean Marsh"),
        ("opened by", "Will Carpenter"),
        ("job title", "Lord Mayor"),
        ("predecessor", "the Orlan Emperor"),
        ("besieged by", "the Danes"),
        ("lost by", "the Dutch"),
        ("language", "Dutch"),
        ("owner", "the Crown"),
        ("sponsor", "the Danish Crown"),
        ("star exhibit", "the Moon Stone"),
        ("highlight", "Harlby Castle"),
        ("venue", "the Old Barn"),
        ("location", "Main Street"),
        ("basin", "the Eastern Atlantic"),
        ("mouth", "the Tolven Firth"),
        ("coach", "Gail Firth"),
        ("crossed by", "the A9"),
        ("unit", "No. 9 Squadron"),
        ("parish", "All Saints"),
        ("tenant", "the Tolven Wolves"),
        ("script", "the Tolven alphabet"),
    ],
)
def test_a_name_under_a_heading(heading, said):
    name = said.removeprefix("the ")
    assert takes_the(name, proper.kind_in_name(name), heading_noun(heading)) is (name != said)


@pytest.mark.parametrize(
    ("kind", "noun", "said"),
    [
        ("product", "instrument", "the Zither"),
        ("product", "instrument", "HPLC-1"),
        ("animal", "bird", "Polly"),
        ("thing", "dance", "Ballet"),
        ("thing", "item", "the Kettle"),
        ("organism", "", "the Scarlet Ibis"),
        ("thing", "talk", "Taming Legacy Code"),
    ],
)
def test_a_subject_that_stands_for_its_sort(kind, noun, said):
    name = said.removeprefix("the ")
    assert wants_the(name, kind, noun, common=False, plural=False, subject=True) is (name != said)


def test_a_sort_loses_its_capital():
    facts = {"entities": {"Zither": {"type": "instrument"}}, "facts": [["Zither", "origin", "Austria"]]}
    assert realize.generate(facts).text.startswith("The zither ")


@pytest.mark.parametrize(
    "said", ["Crete and the Ionian Islands", "Leeds and Liverpool Canal", "Devon and Cornwall Coast", "Kent and Essex"]
)
def test_two_places_in_one_name(said):
    assert with_inner_article(said.replace(" the ", " ")) == said


@pytest.mark.parametrize(
    ("name", "kind", "plural"),
    [
        ("Tolvenians", "", True),
        ("New Orleans", "", False),
        ("The Candles", "thing", True),
        ("The Candles", "book", False),
        ("The Willows", "thing", False),
        ("Orla Biscuits", "food", True),
        ("Soup with Dumplings", "food", False),
    ],
)
def test_number(name, kind, plural):
    assert proper.is_plural_name(name, kind) is plural


@pytest.mark.parametrize("said", ["Song dynasty", "Pioneer expedition", "research expedition", "low Earth orbit"])
def test_a_word_that_is_a_name_before_its_noun(said):
    assert labels.common(said[0].upper() + said[1:]) == said


@pytest.mark.parametrize(
    ("heading", "cell", "said"),
    [
        ("guarantor", "Father", " the father."),
        ("interviewer", "Sue King", " Sue King."),
        ("laptop", "ThinkPad", " a ThinkPad."),
        ("location", "Town centre", " the town centre."),
        ("nativeTo", "tropics", " the tropics."),
        ("travel", "tram", " by tram."),
    ],
)
def test_a_value_in_a_text(heading, cell, said):
    text = realize.generate([("Brill", heading, cell)]).text
    assert text.endswith(said) and not text.endswith(f" the{said}")


@pytest.mark.parametrize(
    ("name", "personal"),
    [("Georgia Tolven", True), ("Rose Walker", True), ("Eddie Mercury", True), ("Victoria Falls", False)],
)
def test_a_given_name_that_is_a_word_or_a_place_too(name, personal):
    assert (proper.kind_in_name(name) == "person") is personal
    assert not labels.is_a_compound(name) or not personal


@pytest.mark.parametrize(
    ("wording", "text", "said"),
    [
        ("{s} is about {o}", "housing policy", "housing policy"),
        ("{s} is about {o}", "siege of Velm", "the siege of Velm"),
        ("{s} is about {o}", "stolen painting", "a stolen painting"),
        ("{s} signed {o}", "housing policy", "a housing policy"),
        ("{s} deals with {o}", "intellectual property", "intellectual property"),
        ("{s} is known for {o}", "steam engine", "the steam engine"),
        ("{s} is known for {o}", "greenhouse effect", "the greenhouse effect"),
        ("{s} is known for {o}", "mural", "murals"),
        ("{s} is excreted by {o}", "kidneys", "the kidneys"),
        ("{s} is served with {o}", "kidneys", "kidneys"),
        ("{s} contains {o}", "olive", "olives"),
        ("{s} has {o}", "atmosphere", "an atmosphere"),
        ("{s}'s skills include {o}", "python", "Python"),
        ("{s} keeps {o}", "python", "a python"),
    ],
)
def test_the_wording_shows_the_sense_of_a_noun(wording, text, said):
    assert determined(text, parse_wording(wording)) == said


@pytest.mark.parametrize(
    ("heading", "cell", "said"),
    [
        ("venue", "Volksoper", " the Volksoper."),
        ("venue", "Stadthalle Velm", " the Stadthalle Velm."),
        ("livesIn", "Nijkerk", " in Nijkerk."),
        ("keeper", "Ida Hooper", " Ida Hooper."),
        ("exhibitedAt", "Salon of 1850", " the Salon of 1850."),
        ("source", "Rural Payments Agency", " the Rural Payments Agency."),
        ("producedBy", "Thyroid", " the thyroid."),
        ("basedOn", "Novella", " a novella."),
        ("drives", "a Ford", " a Ford."),
        ("product", "IPad", " iPad."),
    ],
)
def test_a_name_or_a_noun_in_a_text(heading, cell, said):
    assert realize.generate([("Brill", heading, cell)]).text.endswith(said)


@pytest.mark.parametrize("text", ["Ginkgo biloba", "Streptococcus pyogenes", "Newton's rings", "Apple Watch"])
def test_a_name_made_of_dictionary_words_keeps_its_capital(text):
    assert labels.common(text, True) == text


@pytest.mark.parametrize(("name", "short"), [("Maria Amalia", ""), ("Marie Louise", ""), ("Maria Venn", "Venn")])
def test_a_second_given_name_is_no_surname(name, short):
    assert (proper.kind_in_name(name), proper.short_name(name, "person")) == ("person", short)


@pytest.mark.parametrize(
    ("name", "heading", "cell", "said"),
    [
        ("Tibia", "type", "Long_bone", "The tibia "),
        ("Lakeland_Terrier", "origin", "England", "The Lakeland Terrier "),
        ("Landsat_7", "type", "Space_probe", "Landsat 7 "),
        ("Otter", "binomialName", "Lutra lutra", "The otter"),
    ],
)
def test_the_article_of_a_subject(name, heading, cell, said):
    assert realize.generate([(name, heading, cell)]).text.startswith(said)
