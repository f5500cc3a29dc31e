import pytest

from ordering.discourse import Statement
from ordering.learning.predicates import gist_of, words_of
from ordering.values import read_object


@pytest.mark.parametrize("spelling", ["birthPlace", "birth_place", "Place of birth", "https://x.org/v#birthPlace"])
def test_spellings_have_the_same_words(spelling):
    assert words_of(spelling) == ("birth", "place")


@pytest.mark.parametrize(
    ("predicate", "kind"),
    [("listed", "date"), ("debutYear", "date"), ("seats", "number"), ("speed", "number")],
)
def test_a_number_is_a_year_only_where_the_predicate_says_so(predicate, kind):
    assert gist_of(Statement("a", predicate, read_object(1950))).kind == kind


def test_a_lexicon_overrules_the_guessed_class():
    assert gist_of(Statement("a", "deathPlace", "b")).group == "end"
    assert gist_of(Statement("a", "deathPlace", "b", "place")).group == "place"
