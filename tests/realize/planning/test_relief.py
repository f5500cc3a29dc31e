"""Relief from a repeated name, where there is no pronoun to use or the pronoun would mislead."""

import pytest

from realize.options import load_lexicon
from realize.planning.messages import Argument, Frame, Message, Referent
from realize.planning.phrases import step
from realize.planning.sentences import group

WORDINGS = """
[predicates]
city = { say = "{s}'s city is {o}", subject = "person", object = "settlement" }
fax = "{s}'s fax number is {o:code}"
desk = "{s}'s desk is {o:code}"
tags = "{s}'s tag(s) is {o:code}"
hired = { say = "{s} was hired in {o:date}", subject = "person" }
leases = { say = "{s} leases {o}", subject = "company", object = "company" }
rents = { say = "{s} rents {o}", subject = "company", object = "structure" }
staff = { say = "{s} has {o:number} employees", subject = "company" }
roof = { say = "{s}'s roof is made of {o:common}", subject = "structure" }
height = { say = "{s} is {o:number} metres tall", subject = "structure" }
capital = { say = "the capital of {s} is {o}", subject = "country", object = "settlement" }
anthem = { say = "{s}'s anthem is {o:quoted}", subject = "country" }
joined = { say = "{s} joined in {o:date}", subject = "country" }
founder = "{s} is one of {o}'s founders"
likes = "{s} likes {o}"
lives = { say = "{s} lives in {o}", object = "country" }
"""
CASES = [
    (
        "Al_Fenn city Cork; Al_Fenn fax 12; Al_Fenn desk B4",
        "Al Fenn's city is Cork, the fax number is 12 and the desk is B4.",
    ),
    ("Zorb fax 12; Zorb desk B4", "Zorb's fax number is 12 and the desk is B4."),
    ("Zorbs fax 12; Zorbs desk B4", "The fax number of Zorbs is 12 and the desk is B4."),
    ("Ida_Roe fax 12; Ida_Roe desk B4", "Ida Roe's fax number is 12 and her desk is B4."),
    ("Zorb tags a1; Zorb tags b2; Zorb desk B4", "Zorb's tags are a1 and b2. Zorb's desk is B4."),
]
ONE_BY_ONE = [
    (
        "Brill_Kiln rents Orla; Orla height 9; Brill_Kiln staff 9",
        "Brill Kiln rents Orla. Orla is 9 metres tall. The organisation has 9 employees.",
    ),
    (
        "Brill rents Orla; Orla height 9; Brill staff 9",
        "Brill rents Orla. Orla is 9 metres tall. Brill has 9 employees.",
    ),
    ("Brill_Kiln leases Corla; Brill_Kiln staff 9", "Brill Kiln leases Corla. Brill Kiln has 9 employees."),
    (
        "Brill_Kiln likes Zorb; Zorb fax 1; Brill_Kiln staff 9",
        "Brill Kiln likes Zorb. Zorb's fax number is 1. Brill Kiln has 9 employees.",
    ),
    ("Orla roof Slate; Orla height 9", "Orla's roof is made of slate. Orla is 9 metres tall."),
    ("Orla roof Slate; Orla fax 12", "Orla's roof is made of slate. Orla's fax number is 12."),
    ("Peru capital Lima; Peru anthem Free", 'The capital of Peru is Lima. Peru\'s anthem is "Free".'),
    (
        "Peru joined 1945; Peru capital Lima; Peru anthem Free",
        'Peru joined in 1945. Its capital is Lima. Its anthem is "Free".',
    ),
    ("Sri_Lanka joined 1955; Ida_Roe lives Sri_Lanka", "Sri Lanka joined in 1955. Ida Roe lives in the country."),
]


@pytest.fixture(scope="module")
def lexicon(tmp_path_factory):
    (path := tmp_path_factory.mktemp("relief") / "relief.toml").write_text(WORDINGS)
    return load_lexicon([path], shipped=False)


@pytest.mark.parametrize(("facts", "expected"), CASES)
def test_clauses_share_a_name_that_has_no_pronoun(say, lexicon, facts, expected):
    assert say(facts, lexicon=lexicon) == expected


@pytest.mark.parametrize(("facts", "expected"), ONE_BY_ONE)
def test_a_kind_describes_an_entity_and_no_reference_misleads(say, lexicon, facts, expected):
    assert say(facts, lexicon=lexicon, aggregate="none") == expected


def test_a_description_by_kind_follows_the_locale(say, lexicon):
    assert "The organization has" in say(ONE_BY_ONE[0][0], lexicon=lexicon, aggregate="none", locale="us")


def test_a_thing_in_this_sentence_outdoes_those_of_the_last(say, lexicon):
    facts = "Peru capital Lima; Ida_Roe likes Brill_Ltd; Ida_Roe founder Brill_Ltd"
    assert say(facts, lexicon=lexicon).endswith("Ida Roe likes Brill Ltd and is one of its founders.")


def test_a_long_list_is_not_said_twice():
    towns = Argument(tuple(f"town {number}" for number in range(40)), words=120)
    again = towns._replace(members=towns.members[::-1])
    land, frame = Argument(("land",)), Frame(("subject", "object"), joins=True, open=True)
    pairs = (land, towns), (again, Argument(("old",), "value")), (again, Argument(("small",), "value"))
    steps = [step(at, Message((str(at),), pair, (frame,)), frame) for at, pair in enumerate(pairs)]
    [sentence] = group(steps, dict.fromkeys(("land", *towns.members), Referent()))
    assert [each.link for each in sentence] == ["main", "relative", "coordinate"]
