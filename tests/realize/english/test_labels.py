import pytest

from realize.languages.english.grammar.determiners import determined
from realize.languages.english.grammar.templates import parse_wording
from realize.languages.english.names import labels
from realize.languages.english.words import dictionary
from realize.meaning.kinds import KINDS


@pytest.mark.parametrize(
    ("text", "shape"),
    [
        ("Walled garden", "noun"),
        ("nesting boxes", "noun"),
        ("Small but sound", "adjective"),
        ("Very rare", "adjective"),
        ("Under review", "adjective"),
        ("Twice a week", "adverb"),
        ("Seldom", "adverb"),
        ("Hit a reef", "clause"),
        ("Book a visit", "clause"),
        ("Requires planning", "clause"),
        ("The king was deposed", "clause"),
        ("Tenant moved away", "clause"),
        ("Orla Quay", "name"),
        ("Let It Ring", "name"),
    ],
)
def test_shapes(text, shape):
    assert labels.shape(text) == shape


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("A golden hart", "a golden hart"),
        ("Mapping the Orla coast", "mapping the Orla coast"),
        ("Grade II", "Grade II"),
        ("Series B", "Series B"),
        ("Martha cake", "Martha cake"),
        ("Tuesdays", "Tuesdays"),
        ("Union victory", "Union victory"),
        ("Decisive Union victory", "decisive Union victory"),
        ("Sierra de Juárez", "Sierra de Juárez"),
        ("Gouache", "gouache"),
    ],
)
def test_capitals(text, said):
    assert labels.common(text) == said


@pytest.mark.parametrize(
    ("text", "generic"), [("Gravel", True), ("Plums", True), ("Kiln", False), ("Hull", False), ("Mercury", False)]
)
def test_one_capitalised_word_is_a_name_unless_it_seldom_is(text, generic):
    assert labels.is_generic(text) is generic


@pytest.mark.parametrize(
    ("wording", "text", "said"),
    [
        ("{s} is kept in {o}", "dry shed", "a dry shed"),
        ("{s} is kept in {o}", "straw", "straw"),
        ("{s} is kept in {o}", "the shed", "the shed"),
        ("{s} needs {o}", "2 ladder", "2 ladder"),
        ("{s} is paid by {o}", "standing order", "standing order"),
        ("{s} is powered by {o}", "turbine", "a turbine"),
        ("{s}'s sensor is {o}", "full-frame", "full-frame"),
        ("{s} eats {o}", "beetle", "beetles"),
        ("{s} plays {o}", "cello", "the cello"),
        ("{s}'s amenities include {o}", "sauna", "a sauna"),
        ("{s}'s emblem is {o}", "owl", "an owl"),
        ("{s}'s milk is {o}", "goat", "goat"),
        ("{s}'s former job was {o}", "plumber", "plumber"),
        ("{s}'s cause is {o}", "blown fuse", "a blown fuse"),
        ("{s} holds the rank of {o}", "sergeant", "sergeant"),
        ("{s}'s outcome is {o}", "withdrawn", '"withdrawn"'),
    ],
)
def test_a_count_noun_gets_what_its_place_calls_for(wording, text, said):
    assert determined(text, parse_wording(wording)) == said


def test_the_word_lists_are_well_formed():
    senses = {*KINDS, *"role activity illness part attribute measure unit time text code abstract".split()}
    for (sense, *rest), _ in dictionary.sections("nouns"):
        assert sense in senses and rest in ([], ["uncounted"])
    for name in ("nouns", "verbs"):
        words = [word.rstrip("!") for _, section in dictionary.sections(name) for word in section]
        assert len(words) == len(set(words)) > 2000
