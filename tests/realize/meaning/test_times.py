"""Facts that hold for a time, are denied or are hedged."""

import csv
import json
import random
import re
from pathlib import Path

import jsonschema
import pytest

import realize
from ordering import InputError
from realize.schemas import load_schema

LINES = Path(__file__).with_name("times.txt").read_text("utf-8").splitlines()
KEYS = {"q": "qualifier", "not": "negated"}


def document(written):
    facts = []
    for each in written.split("; "):
        triple, *scope = each.split(" @")
        fact = dict(zip(("subject", "predicate", "object"), triple.split(maxsplit=2), strict=True))
        facts.append(fact | {KEYS.get(key, key): it or True for key, _, it in (part.partition("=") for part in scope)})
    return {"facts": facts, "entities": {"Ida": {"name": "Ida Roe", "pronoun": "she"}}}


@pytest.mark.parametrize("line", [line for line in LINES if line and not line.startswith("#")])
def test_a_text(line):
    facts, expected = line.split(" | ")
    text = realize.generate(document(facts), keep_order=True)
    assert text.text == expected
    assert len(text.order) == facts.count("; ") + 1


def random_facts(rng):
    """Each has a scope of its own, with years and a hedge that no other has."""
    pairs = [
        *(("employer", "Brill"), ("employer", "Corla"), ("spouse", "Tom Bell"), ("spouse", "Kit Fenn")),
        *(("occupation", "poet"), ("occupation", "cook"), ("nationality", "Welsh"), ("birthPlace", "Cork")),
        *(("birthPlace", "Ireland"), ("xq", "5"), ("xq", "7"), ("zz_t", "Brill"), ("gender", "female")),
        *(("name", "Ida Roe"), ("petsAllowed", "true"), ("mentor", "Tom Bell"), ("type", "person")),
    ]
    facts = [("Ida Roe", *each) for each in pairs] + [
        *(("Brill", "founder", "Ida Roe"), ("Brill", "type", "company"), ("Cork", "country", "Ireland")),
        *(("Tom Bell", "employer", "Brill"), ("Tom Bell", "occupation", "poet"), ("Brill", "member", "Kit Fenn")),
    ]
    for at, triple in enumerate(rng.sample(facts, rng.randint(2, 9))):
        year = rng.choice([1950, 2040]) + 4 * at
        scope = {"from": year, "until": year + 1, "when": year + 2, "negated": True, "qualifier": f"hedge{at}"}
        keys = rng.sample([*scope], rng.choice([0, 1, 1, 2]))
        yield dict(zip(("subject", "predicate", "object"), triple, strict=True)) | {key: scope[key] for key in keys}


@pytest.mark.parametrize("seed", range(120))
def test_no_scope_is_lost(seed):
    rng = random.Random(seed)
    facts = [*random_facts(rng)]
    options = {"aggregate": rng.choice(["auto", "auto", "none"]), "keep_order": rng.random() < 0.3}
    text = realize.generate({"facts": facts}, **options)
    for number, fact in enumerate(facts, 1):
        said = next((each.text for each in text.sentences if str(number) in each.facts), "")
        assert all(str(fact[key]) in said for key in fact.keys() & {"from", "until", "when", "qualifier"}), text.text
        assert "negated" not in fact or re.search(r"\bnot\b", said), text.text


@pytest.mark.parametrize("seed", range(10))
def test_a_long_sheet_says_what_json_does(tmp_path, seed):
    facts = [*random_facts(random.Random(seed))]
    with (tmp_path / "long.csv").open("w", newline="") as file:
        sheet = csv.DictWriter(
            file, ["subject", "predicate", "object", "from", "until", "when", "negated", "qualifier"]
        )
        sheet.writeheader()
        sheet.writerows(facts)
    [source] = realize.read(tmp_path / "long.csv")
    assert [each.scope for each in source.facts] == [
        each.scope for each in realize.generate({"facts": facts}).source.facts
    ]
    assert realize.generate(source).text == realize.generate({"facts": facts}).text


@pytest.mark.parametrize("neutral", [True, False])
def test_a_host_is_told_of_each_scope(neutral):
    source = document("Ida employer Brill @until=1999; Ida employer Corla @when=2001-03-04; Ida spouse Tom @not @q=x")
    jsonschema.validate(source, load_schema("input"))
    plan = json.loads(json.dumps(realize.plan(source, neutral=neutral).to_json()))
    jsonschema.validate(plan, load_schema("plan"))
    scopes = {
        key: it for each in plan["sentences"] for clause in each["clauses"] for key, it in clause["scopes"].items()
    }
    assert scopes == {"1": {"until": "1999"}, "2": {"when": "2001-03-04"}, "3": {"negated": True, "qualifier": "x"}}

    def realizer(sentence):
        return [f"{key}:{scope.negated}" for each in sentence.clauses for key, scope in each.message.scopes]

    assert "3:True" in realize.generate(source, realizer=realizer, full_plan=not neutral).text


@pytest.mark.parametrize(
    ("scope", "cause"),
    [
        ({"negated": "no"}, "'negated' must be true or false"),
        ({"from": True}, "'from' must be a date"),
        ({"when": [1990, 1991]}, "'when' must be a date"),
        ({"qualifier": 3}, "'qualifier' must be a string"),
        ({"untill": 1999}, "did you mean 'until'"),
    ],
)
def test_a_bad_scope_is_refused(scope, cause):
    with pytest.raises(InputError, match=cause):
        realize.generate([{"subject": "Ida", "predicate": "employer", "object": "Brill", **scope}])


def test_empty_keys_state_nothing():
    empty = {"from": "", "until": None, "when": float("nan"), "negated": False, "qualifier": " "}
    assert not any(realize.generate([{"subject": "a", "predicate": "b", "object": "c", **empty}]).source.facts[0].scope)


def test_a_lexicon_says_what_ends_a_relation(tmp_path):
    (tmp_path / "own.toml").write_text(
        """[predicates]
        rents = { say = "{s} rents {o}", during = "lease" }
        movedOut = { say = "{s} moved out on {o:date}", stops = "lease" }
        standing = { say = "{s}'s standing is {o}", stops = { lease = ["Evicted"] } }"""
    )

    def text(facts):
        return realize.generate(document(f"Ida rents Kiln_Mill; {facts}"), lexicon=tmp_path / "own.toml").text

    assert "rented" in text("Ida movedOut 2020") and "rented" in text("Ida standing evicted")
    assert all("rents" in text(each) for each in ("Ida movedOut 2030", "Ida standing good", "Tom movedOut 2020"))
    (tmp_path / "bad.toml").write_text("[predicates]\nleft = { stops = true }")
    with pytest.raises(InputError, match="line 2: left: 'stops' must be"):
        realize.generate([("a", "left", 1)], lexicon=tmp_path / "bad.toml")


def test_years_bc_are_told_in_order_of_time():
    text = realize.generate(document("Orla refitted -0009-03-04; Orla launched -0071-03-04")).text
    assert text.index("72 BC") < text.index("10 BC")


def test_the_ends_of_a_period_share_their_order_of_day_and_month(tmp_path):
    (tmp_path / "a.csv").write_text("subject,predicate,object,from,to\nIda,employer,Brill,01/03/2015,31/12/2019\n")
    [source] = realize.read(tmp_path / "a.csv")
    assert "from 1 March 2015 to 31 December 2019" in realize.generate(source).text


def test_an_end_that_is_left_out_still_ends_its_relation(tmp_path):
    (tmp_path / "a.csv").write_text("Name,Spouse,Divorce date\nMary Roe,Tom Bell,2004-02-03\n")
    (tmp_path / "a.toml").write_text('[rows]\nkeep = ["Spouse"]')
    [text] = realize.generate_all(tmp_path / "a.csv", lexicon=tmp_path / "a.toml")
    assert text.text == "Mary Roe was married to Tom Bell."
    summary = realize.generate(document("Ida spouse Tom_Bell; Ida divorceDate 2004"), max_facts=1, first="1")
    assert summary.text == "Ida Roe was married to Tom Bell."
