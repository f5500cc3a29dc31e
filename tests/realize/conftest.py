import datetime

import pytest

import realize
from realize.meaning.clock import Clock
from realize.options import load_lexicon

# Tests of grammar and planning bring their own wordings, so that the shipped ones can improve freely.
WORDINGS = """
[predicates]
is = { say = "{s} is a {o}", gives = "type", class = "identity" }
from = { say = ["{s} is {o:demonym}", "{s} is from {o}"], subject = "person", object = "country" }
sex = { say = "{s} is {o:common}", gives = "gender" }
called = { say = "{s} is called {o}", gives = "name" }
bornIn = { say = "{s} was born in {o}", subject = "person", object = "place", class = "origin" }
bornOn = { say = "{s} was born on {o:date}", subject = "person", class = "origin" }
bornYear = { say = "{s} was born in {o:date}", subject = "person", class = "origin" }
died = { say = "{s} died on {o:date}", subject = "person", ends = true, class = "end" }
closed = { say = "{s} closed on {o:date}", subject = "thing", ends = true, class = "end" }
grave = { say = "{s} is buried in {o}", subject = "person", object = "place" }
home = { say = "{s} lives in {o}", subject = "person", object = "place" }
job = { say = "{s} works for {o}", subject = "person", object = "company" }
won = { say = "{s} has won {o}", object = "concept" }
mentor = { say = "{s}'s mentor is {o}", subject = "person", object = "person" }
wed = { say = "{s} is married to {o}", subject = "person", object = "person", inverse = "wed" }
child = { say = "{o} is a child of {s}", subject = "person", object = "person", inverse = "parent" }
parent = { say = "{s} is a child of {o}", subject = "person", object = "person", inverse = "child" }
founder = { say = "{s} was founded by {o}", subject = "company", object = "person", class = "origin" }
founded = { say = "{s} was founded on {o:date}", subject = "company", class = "origin" }
owns = { say = "{s} owns {o}", object = "company" }
runs = { say = "{s} runs {o}", object = "company" }
makes = { say = "{s} makes {o:common}", subject = "company", object = "product" }
sells = { say = ["{s} sells {o:common}", "{s} stocks {o:common}"], subject = "company" }
motto = { say = "{s}'s motto is {o:quoted}", subject = "thing" }
staff = { say = "{s} has {o:number} employees", subject = "company" }
height = { say = "{s} has a height of {o:number}", unit = "metres", class = "measure", subject = "thing" }
width = { say = "{s} has a width of {o:number}", unit = "metres", subject = "thing" }
town = { say = "{s} is located in {o}", subject = "thing", object = "settlement" }
country = { say = "{s} is located in {o}", subject = "thing", object = "country" }
capital = { say = "the capital of {s} is {o}", subject = "country", object = "settlement" }
member = { say = "{o} is a member of {s}", subject = "organisation", object = "person" }
trade = { say = "{s} is in the {o:common} industry", subject = "company" }
address = "{s}'s address is {o}"
printer = "{s}'s printer is {o}"
pets = "{s} allows pets"
open = "{s} is open"
internal = { silent = true }
"""


@pytest.fixture(autouse=True)
def one_day(monkeypatch):
    """Tense goes by the day, and what a test expects must not."""
    monkeypatch.setattr(Clock, "now", lambda: Clock(datetime.date(2026, 6, 15)))


@pytest.fixture(scope="session")
def wordings(tmp_path_factory):
    path = tmp_path_factory.mktemp("wordings") / "wordings.toml"
    path.write_text(WORDINGS)
    return load_lexicon([path], shipped=False)


@pytest.fixture(scope="session")
def compose(wordings):
    """The Text for facts written as "subject predicate object; ...", in their order unless told otherwise."""

    def compose(facts, entities=None, **options):
        triples = [fact.split(maxsplit=2) for fact in facts.split(";")]
        declared = {
            "Ida_Roe": {"pronoun": "she"},
            "Eve_Lim": {"pronoun": "she"},
            "Tom_Bell": {"pronoun": "he"},
        }
        source = {"facts": triples, "entities": declared | (entities or {})}
        return realize.generate(source, **{"lexicon": wordings, "keep_order": True} | options)

    return compose


@pytest.fixture(scope="session")
def say(compose):
    return lambda *arguments, **options: compose(*arguments, **options).text
