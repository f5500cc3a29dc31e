"""Order, attachment and pairs, with the shipped lexicon's names for predicates and wordings of the tests' own."""

import pytest

import realize

WORDINGS = """
[predicates]
designer = { say = "{s} was designed by {o}", subject = "thing", object = "person" }
builder = { say = "{s} was built by {o}", subject = "thing", object = "company" }
launched = { say = "{s} was launched on {o:date}", subject = "thing" }
refitted = { say = "{s} was refitted on {o:date}", subject = "thing" }
operator = { say = "{s} is operated by {o}", subject = "thing", object = "company" }
reignStart = { say = "{s} began to reign on {o:date}", subject = "person" }
reignEnd = { say = "{s} reigned until {o:date}", subject = "person" }
routeStart = { say = "{s} starts at {o}", subject = "thing" }
routeEnd = { say = "{s} ends at {o}", subject = "thing" }
wins = { say = "{s} has {o:number} wins", subject = "thing" }
draws = { say = "{s} has {o:number} draws", subject = "thing" }
losses = { say = "{s} has {o:number} losses", subject = "thing" }
gamesWon = { say = "{s} has won {o:number} games", subject = "thing" }
gamesLost = { say = "{s} has lost {o:number} games", subject = "thing" }
bedrooms = { say = "{s} has {o:number} bedrooms", subject = "thing" }
bathrooms = { say = "{s} has {o:number} bathrooms", subject = "thing" }
father = { say = "{s}'s father is {o}", subject = "person", object = "person" }
mother = { say = "{s}'s mother is {o}", subject = "person", object = "person" }
leader = { say = "the leader of {s} is {o}", subject = "place", object = "person" }
leaderTitle = { say = "the leader of {s} has the title {o}", subject = "place" }
isPartOf = { say = "{s} is part of {o}", subject = "place", object = "place" }
town = { say = "{s} is located in {o}", subject = "structure", object = "settlement" }
country = { say = "{s} is located in {o}", object = "country" }
state = { say = "{s} is located in {o}", object = "place" }
home = { say = "{s} lives in {o}", subject = "person", object = "settlement" }
bornIn = { say = "{s} was born in {o}", subject = "person", object = "settlement", class = "origin" }
diedIn = { say = "{s} died in {o}", subject = "person", object = "settlement", class = "end", ends = true }
employer = { say = "{s} works for {o}", subject = "person" }
formerEmployer = { say = "{s} worked for {o}", subject = "person" }
shelf = { say = "{s} is on the {o:common} shelf", subject = "thing" }
edition = { say = "{s} is a {o} edition", subject = "thing" }
boss = { say = "{s} reports to {o}", subject = "person", object = "person" }
club = { say = "{s} plays for {o}", subject = "person", object = "company" }
ground = { say = "{s} plays at {o}", subject = "company", object = "place" }
uses = { say = "{s} uses {o}", subject = "company" }
trainer = { say = "{s} uses {o} as a trainer", subject = "company" }
"""


@pytest.fixture(scope="module")
def tell(tmp_path_factory):
    path = tmp_path_factory.mktemp("sequence") / "wordings.toml"
    path.write_text(WORDINGS)
    lexicon = realize.options.load_lexicon([path], shipped=False)
    return lambda facts, **options: (
        realize.generate([fact.split(maxsplit=2) for fact in facts.split(";")], lexicon=lexicon, **options).text
    )


@pytest.mark.parametrize(
    ("facts", "words"),
    [
        ("Tern operator Brill; Tern launched 1990; Tern builder Corla", ["built", "launched", "operated"]),
        ("Tern refitted 1999-01-02; Tern launched 1990; Tern designer Ida_Roe", ["designed", "launched", "refitted"]),
        (
            "Tern launched 1990; Tern designer Ida_Roe; Ida_Roe home Cork; Ida_Roe bornIn Lima",
            ["designed", "launched"],
        ),
    ],
)
def test_events_come_in_the_order_of_time(tell, facts, words):
    for each in (facts, ";".join(reversed(facts.split(";")))):
        text = tell(each)
        assert sorted(words, key=text.index) == words


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ("Brill losses 5; Brill operator Corla; Brill wins 14; Brill draws 3", "14 wins, 3 draws and 5 losses"),
        ("Brill gamesLost 1; Brill gamesWon 14", "has won 14 games and lost 1 game"),
        ("Tern routeEnd York; Tern operator Brill; Tern routeStart Leeds", "starts at Leeds and ends at York"),
        ("Ida_Roe home Dayton; Dayton isPartOf Ohio", "Ida Roe lives in Dayton, Ohio."),
        ("Ida_Roe home Dayton; Dayton state Ohio; Dayton country United_States", "Dayton, Ohio, in the United States."),
        ("Orla_Hall town Dayton,_Ohio; Orla_Hall state Miami_County,_Ohio", "in Dayton, Miami County, Ohio."),
        ("Orla_Hall town Dayton,_Ohio; Orla_Hall state Miami_County", "in Dayton, Ohio, in Miami County."),
        ("Orla_Hall town Akita,_Akita; Orla_Hall state Akita_Prefecture", "in Akita, Akita Prefecture."),
        ("Tern launched 1990; Auk launched 1995", "in 1990, and Auk was launched in 1995."),
        ("Ida_Roe employer Brill; Ida_Roe formerEmployer Corla", "worked for Corla and works for Brill"),
        ("Dusk shelf Fantasy; Dusk edition 2nd", " and is "),
        ("Zorb isPartOf Orla; Zorb isPartOf Ohio", "Zorb is part of Orla and Ohio."),
        ('Orla_Hall town "Kandy, Sri Lanka"; Orla_Hall country Sri_Lanka', "is located in Kandy, Sri Lanka."),
    ],
)
def test_what_belongs_together_is_said_together(tell, facts, expected):
    assert expected in tell(facts)


@pytest.mark.parametrize(
    ("facts", "wrong"),
    [
        ("Ida_Roe home Lahore; Lahore country Pakistan; Pakistan leader Tom_Bell", "Pakistan, whose"),
        ("Orla_Hall town Bern; Orla_Hall country Switzerland; Switzerland leader Tom_Bell", "Switzerland, whose"),
        ("Ida_Roe club Brill; Brill ground Orla_Park", "Brill at"),
        ("Brill uses Tern; Brill trainer Auk", "Tern and Auk"),
        ("Ida_Roe boss Tom_Bell; Tom_Bell boss Eve_Lim; Eve_Lim home Cork", "who reports to Eve Lim, who"),
        ("Tern designer Ida_Roe; Ida_Roe home Cork; Tern launched 1990", "Cork, and was launched"),
        ("Tern operator Brill; Tern bedrooms 3; Tern bathrooms 1", "and has 1 bathroom"),
        ("Ida_Roe bornIn Cork; Ida_Roe home Cork; Ida_Roe club Brill", "Born in Cork"),
    ],
)
def test_nothing_attaches_to_the_wrong_words(tell, facts, wrong):
    assert wrong not in tell(facts, keep_order=True)


def test_no_name_follows_the_full_stop_of_an_abbreviation(tell):
    facts = "Orla_Hotel builder Brill; Brill state Washington,_D.C.; Orla_Hotel town Cork; Cork leader Tom_Bell"
    assert "D.C. The hotel is" in tell(facts, keep_order=True)


def test_a_life_runs_from_birth_to_death(tell):
    facts = "Ida_Roe diedIn Lima; Lima leader Tom_Bell; Ida_Roe club Brill; Ida_Roe home York; Ida_Roe bornIn Cork"
    words = ["Cork", "Brill", "died"]
    assert sorted(words, key=tell(facts).index) == words


def test_a_year_of_three_digits_is_the_earlier(tell):
    text = tell("Orla refitted 1212; Orla launched 0840-05-01")
    assert text.index("840") < text.index("1212")


def test_an_address_is_told_once_though_more_is_said_of_each_part(tell):
    text = tell("Orla_Hall town Bern; Orla_Hall country Switzerland; Bern leader Ida_Roe; Switzerland leader Tom_Bell")
    assert text.startswith("Orla Hall is located in Bern, Switzerland. ")


@pytest.mark.parametrize("area", ["Central_Europe", "Baltic_Sea"])
def test_what_spans_countries_is_no_part_of_an_address(tell, area):
    assert ", Poland" not in tell(f"Orla state {area}; Orla country Poland")


def test_the_subject_keeps_a_surname_except_beside_a_relative(tell):
    facts = (
        "Ida_Roe bornIn Cork; Ida_Roe mother Eve_Lim; Ida_Roe boss Tom_Roe; Ida_Roe father Al_Dunn; Ida_Roe home York"
    )
    text = tell(facts, keep_order=True, aggregate="none")
    assert "Roe's mother" in text.replace("Ida Roe", "") and "Tom Roe. Ida Roe's father" in text
