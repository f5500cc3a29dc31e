"""Guessed wording of predicates as graphs and databases have them, of which no part may be lost."""

import pytest

from realize import generate


def says(predicate, value, noun="person"):
    facts = {"entities": {"x": {"name": "Orla", "type": noun}}, "facts": [["x", predicate, value]]}
    return generate(facts, shipped_lexicon=False).text.removeprefix("Orla").strip(" .")


@pytest.mark.parametrize(
    ("predicate", "value"),
    [
        ("will retire in", 2090),
        ("will be knighted in", 2090),
        ("flew past", "Mars"),
        ("lives north of", "Leeds"),
        ("stands opposite", "Tom Hale"),
        ("served alongside", "Tom Hale"),
        ("used to be", "a teacher"),
        ("never met", "Tom Hale"),
        ("has not visited", "Peru"),
        ("has been playing", "chess"),
        ("is learning", "Spanish"),
        ("is planning to visit", "Peru"),
        ("is no longer", "a teacher"),
        ("is worth", "£400"),
        ("was once", "a spy"),
        ("was fined", "£400"),
        ("was elected president of", "Peru"),
        ("was the first person to climb", "Everest"),
        ("has a dog named", "Rex"),
        ("plays the role of", "Hamlet"),
        ("shares an office with", "Tom Hale"),
        ("made her debut in", 1990),
        ("writes under the name", "Tom Hale"),
        ("speaks fluent", "German"),
        ("tried to climb", "Everest"),
        ("started working at", "Brill"),
        ("came second in", "Paris"),
        ("looks forward to", "retirement"),
        ("carried out", "a survey"),
        ("died young in", 1990),
        ("ran for", "mayor"),
        ("became president in", 1994),
        ("dreams of", "flying"),
        ("is allowed to drive", "a van"),
        ("is owed", "£400"),
        ("has no", "children"),
        ("has just finished", "a novel"),
        ("majored in", "physics"),
        ("set out for", "Peru"),
        ("repairs", "bicycles"),
    ],
)
def test_a_typed_clause_is_said_word_for_word(predicate, value):
    assert says(predicate, value) == f"{predicate} {value}"


@pytest.mark.parametrize(
    ("predicate", "value", "text"),
    [
        ("doesn't eat", "meat", "does not eat meat"),
        ("no longer works at", "Brill", "does not work at Brill any longer"),
        ("only eats", "fish", "eats only fish"),
        ("died aged", 82, "died at the age of 82"),
        ("climbedMountain", "Everest", "climbed Everest"),
        ("Went missing", "2020-03-04", "went missing on 4 March 2020"),
        ("Starts work", "09:00", "starts work at 09:00"),
    ],
)
def test_of_a_person(predicate, value, text):
    assert says(predicate, value) == text


@pytest.mark.parametrize(
    ("predicate", "value", "text"),
    [
        ("agedForMonths", 4, "is aged for 4 months"),
        ("capacityMegalitres", 4200, "has a capacity of 4,200 megalitres"),
        ("log_retention_days", 30, "has a log retention period of 30 days"),
        ("cooked in", "butter", "is cooked in butter"),
        ("stored at", "4 °C", "is stored at 4°C"),
        ("pasteurised", "No", "is not pasteurised"),
        ("heated", "Yes", "is heated"),
        ("council decision", "Yes", "'s council decision is yes"),
        ("snowmaking", "Yes", "has snowmaking"),
        ("is_email_verified", True, "'s email has been verified"),
        ("ceilingFeet", 300, "has a ceiling of 300 feet"),
        ("region_code", "NO", "'s region code is NO"),
        ("generates", "40 MW", "generates 40 MW"),
        ("feed on", "nectar", "feeds on nectar"),
        ("wonAward", "Marlow Medal", "won the Marlow Medal"),
        ("contains no", "nuts", "contains no nuts"),
        ("is used to make", "oil", "is used to make oil"),
        ("is a kind of", "biscuit", "is a kind of biscuit"),
        ("lifted off from", "Kourou", "lifted off from Kourou"),
        ("lays", "5 to 7 eggs", "lays 5 to 7 eggs"),
        ("closes", "Issue 598", "closes Issue 598"),
        ("closes", "17:00", "closes at 17:00"),
        ("backups_enabled", False, "does not have backups enabled"),
        ("tests_passed", 40, "passed 40 tests"),
        ("sign_in_count", 12, "has 12 sign-ins"),
    ],
)
def test_of_a_thing(predicate, value, text):
    assert says(predicate, value, "product") == text
