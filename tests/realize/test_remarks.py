"""Values that are remarks, and not what their predicate asks for."""

import pytest

from realize import generate, read

WORDINGS = """
[predicates]
Architect = "{s} was designed by {o}"
Keepers = "{s}'s keepers include {o}"
Coach = "{s} is coached by {o}"
Built = ["{s} was built on {o:date}", "{s} was built in {o}"]
Returned = ["{s} returned on {o:date}", "{s} returned {o}"]
Flowering = "{s} flowers in {o}"
Closed = { say = ["{s} closed on {o:date}", "{s} closed in {o}"], ends = true }
Painted = "{s} is painted {o}"
Sequel = "{s}'s sequel is {o}"
Toll = "{s} costs {o}"
Album = { say = "{s} released {o}", object = "music" }
Rooms = "{s} has {o} rooms"
"""


@pytest.fixture
def lexicon(tmp_path):
    (tmp_path / "words.toml").write_text(WORDINGS)
    return tmp_path / "words.toml"


@pytest.mark.parametrize(
    ("heading", "value", "said"),
    [
        ("Keepers", "nil", " has no keepers"),
        ("Keepers", "None recorded", " has no recorded keepers"),
        ("Keepers", "no resident keepers", " has no resident keepers"),
        ("Keepers", "one", " has one keeper"),
        ("Keepers", "dozens", " has dozens of keepers"),
        ("Architect", "Various", " has various architects"),
        ("Architect", "disputed", "'s architect is disputed"),
        ("Architect", "local", "'s architect is local"),
        ("Architect", "self", '\'s architect is given as "self"'),
        ("Architect", "Young", " was designed by Young"),
        ("Architect (1990)", "none", " had no architect in 1990"),
        ("Coach", "Vacant", " has a vacancy for a coach"),
        ("Coach", "retired", " is retired"),
        ("Built", "in stages", " was built in stages"),
        ("Built", "By hand", " was built by hand"),
        ("Built", "never", " has never been built"),
        ("Built", "uncertain", ' has "uncertain" listed under "built"'),
        ("Built", "Under construction", " is under construction"),
        ("Returned", "Not yet", " has not yet returned"),
        ("Flowering", "all summer", " flowers all summer"),
        ("Flowering", "never", " never flowers"),
        ("Closed", "still trading", " is still trading"),
        ("Toll", "Varies", "'s toll varies"),
        ("Owner notified", "by text", "'s owner is notified by text"),
        ("Thanked", "by letter", " was thanked by letter"),
        ("Caffeine", "Caffeine-free", " is caffeine-free"),
        ("Toll", "over 900", " costs over 900"),
        ("Painted", "white", " is painted white"),
        ("Sequel", "cancelled", "'s sequel is cancelled"),
        ("Album", "Nothing", " released Nothing"),
    ],
)
def test_a_remark_gets_a_wording_that_can_take_it(lexicon, heading, value, said):
    assert generate([("Orla", heading, value)], lexicon=lexicon).text == f"Orla{said}."


def test_a_perfect_shares_its_verb_with_no_count(lexicon):
    text = generate([("Orla", "Returned", "never"), ("Orla", "Rooms", 9)], lexicon=lexicon, keep_order=True).text
    assert text == "Orla has never returned and has 9 rooms."


@pytest.mark.parametrize(
    ("born", "unspoken"),
    [("1990", []), ("n/a", ["Birth date"]), ("None", ["Keepers", "Birth date"])],
)
def test_none_is_a_fact_unless_the_sheet_uses_it_for_what_is_missing(tmp_path, lexicon, born, unspoken):
    (tmp_path / "sheet.csv").write_text(f"Name,Rooms,Keepers,Birth date\nOrla,9,None,{born}\n")
    text = generate(next(iter(read(tmp_path / "sheet.csv"))), lexicon=lexicon)
    assert [each.fact for each in text.unspoken] == unspoken
    assert ("no keepers" in text.text) == ("Keepers" not in unspoken)


@pytest.mark.parametrize(
    ("facts", "said"),
    [
        ([("Keepers", "nil"), ("Rooms", 9)], " has no keepers and has 9 rooms"),
        ([("Rooms", 9), ("Keepers", "nil")], " has 9 rooms and no keepers"),
        ([("cannot eat", "nuts"), ("cannot eat", "eggs")], " cannot eat nuts or eggs"),
        ([("Allergies", "No")], " does not have allergies"),
        ([("Architect", "Yes")], " was designed by Yes"),
        ([("Goal", "find the Pole")], "'s goal is to find the Pole"),
    ],
)
def test_denials_answers_and_aims_are_said_as_such(lexicon, facts, said):
    assert generate([("Orla", *fact) for fact in facts], lexicon=lexicon, keep_order=True).text == f"Orla{said}."


@pytest.mark.parametrize(
    ("facts", "said"),
    [
        ("Wasps|build|nests;Wasps|live in|colonies", "Wasps build nests and live in colonies."),
        ("Newts|are|amphibians", "Newts are amphibians."),
        ("Emus|can|swim;Emus|cannot|fly;Emus|cannot|climb", "Emus can swim and cannot fly or climb."),
        ("Orla|is|a chemist;Tom_Bell|knows|Orla", "Orla is a chemist. Tom Bell knows Orla."),
        ("Pupils|must|register;Pupils|pay|fees", "must register, and pay fees"),
        ("Tom_Bell|was|a chemist", "Tom Bell was a chemist."),
        ("Orla|basedOn|Jaws_(novel)", "Jaws"),
        ("Tiger|family|Felidae", "The tiger"),
        ("Orla|rightTributary|Main_(river)", "Main"),
        ("Owls|order|Strigiformes", "order"),
    ],
)
def test_facts_may_be_typed_as_they_are_said(facts, said):
    assert said in generate([tuple(each.split("|")) for each in facts.split(";")], keep_order=True).text


def test_a_remark_is_worded_alike_for_every_subject(lexicon):
    facts = [("Orla", "Keepers", "nil"), ("Orla", "Rooms", 2), ("Brill", "Keepers", "none known")]
    assert generate(facts, lexicon=lexicon, keep_order=True).text.endswith("Brill has no known keepers.")


@pytest.mark.parametrize("second", [True, False])
def test_also_needs_the_same_answer(second):
    facts = [("Orla", "isListed", True), ("Orla", "height", "9 m"), ("Brill", "isListed", second)]
    assert ("also" in generate(facts, keep_order=True).text) == second
