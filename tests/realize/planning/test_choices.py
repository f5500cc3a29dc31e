"""Roles and referring forms. Each constraint has a case whose text changes when it is ranked last or switched off."""

from dataclasses import replace

import pytest

import realize
from ordering.errors import OptionError
from realize.planning.forms import FORM_CONSTRAINTS
from realize.planning.roles import ROLE_CONSTRAINTS
from realize.salience import load_profile
from realize.salience.scores import Thresholds

CHIARCOS = load_profile("chiarcos")
COMPANY = {"Brill": {"type": "company"}}
CASES = {
    "topic": ("Brill founder Ida_Roe", {"topic": "Ida_Roe"}, "Ida Roe founded Brill."),
    "role-follows-gr": (
        "Tom_Bell job Brill; Ida_Roe owns Brill",
        {},
        "Tom Bell works for Brill. It is owned by Ida Roe.",
    ),
    "introduce": (
        "Brill makes Pumps",
        {"entities": COMPANY, "profile": replace(CHIARCOS, thresholds=Thresholds(0, 0, 0))},
        "Brill makes pumps.",
    ),
    "unambiguous": (
        "Ida_Roe mentor Eve_Lim; Ida_Roe home Cork",
        {},
        "Ida Roe's mentor is Eve Lim. Roe lives in Cork.",
    ),
    "reflexive": ("Tom_Bell wed Tom_Bell", {}, "Tom Bell is married to himself."),
    "threshold": (
        "Ida_Roe home Cork; Ida_Roe job Brill",
        {
            "entities": {"Ida_Roe": {"name": "Ida", "pronoun": "she"}},
            "profile": replace(CHIARCOS, thresholds=Thresholds(2)),
        },
        "Ida lives in Cork. Ida works for Brill.",
    ),
    "rule-1": (
        "Al_Fenn job Brill; Al_Fenn owns Brill",
        {},
        "Al Fenn works for Brill. Fenn owns Brill.",
    ),
    "no-repeated-name": (
        "Ida_Roe home Cork; Ida_Roe job Brill",
        {
            "profile": replace(
                CHIARCOS,
                thresholds=Thresholds(2, 2, 2),
                ranking=("introduce", "threshold", "no-repeated-name", "form-follows-ref"),
            )
        },
        "Ida Roe lives in Cork. Roe works for Brill.",
    ),
    "variety": (
        "Brill makes Pumps; Brill staff 9; Brill founded 1990; Brill height 3; Brill town Cork",
        {"entities": COMPANY},
        "Brill makes pumps. It has 9 employees. "
        "It was founded in 1990. It has a height of 3 metres. The company is located in Cork.",
    ),
    "form-follows-ref": (
        "Ida_Roe job Brill; Brill staff 9; Brill founded 1990",
        {"entities": COMPANY},
        "Ida Roe works for Brill. This company has 9 employees. It was founded in 1990.",
    ),
}


def switched_off(name):
    group = "role_constraints" if name in ROLE_CONSTRAINTS else "form_constraints"
    return {group: {name: lambda candidate, choice: 0}}


@pytest.mark.parametrize("name", CASES)
def test_a_constraint_decides_its_case(say, name):
    facts, options, expected = CASES[name]
    options = {"aggregate": "none", "profile": CHIARCOS} | options
    assert say(facts, **options) == expected
    assert say(facts, **options, **switched_off(name)) != expected


def test_a_passive_needs_a_reason(say):
    facts = "Tom_Bell job Brill; Ida_Roe owns Brill"
    modest = replace(CHIARCOS, ranking=("no-needless-passive",))
    assert "is owned by" in say(facts, profile=CHIARCOS)
    assert "Ida Roe owns" in say(facts, profile=modest)


def test_every_constraint_has_a_case():
    assert {*CASES, "no-needless-passive"} == {*ROLE_CONSTRAINTS, *FORM_CONSTRAINTS}


def test_a_misspelt_constraint_in_a_profile_is_named(say):
    with pytest.raises(OptionError, match="did you mean 'rule-1'"):
        say("Ida_Roe home Cork", profile=replace(CHIARCOS, ranking=("rule1",)))


def test_a_hosts_constraint_outranks_ours(say):
    formal = {"formal": lambda form, choice: form == "pronoun"}
    text = say("Ida_Roe home Cork; Ida_Roe job Brill", aggregate="none", form_constraints=formal)
    assert text == "Ida Roe lives in Cork. Roe works for Brill."


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ("Ida_Roe mentor Tom_Bell; Ida_Roe home Cork", "Ida Roe's mentor is Tom Bell. She lives in Cork."),
        ("Ida_Roe mentor Al_Fenn; Ida_Roe home Cork", "Ida Roe's mentor is Al Fenn. Roe lives in Cork."),
        ("Al_Fenn home Cork; Al_Fenn job Brill", "Al Fenn lives in Cork. Fenn works for Brill."),
        ("Brill owns Corla; Brill staff 9", "Brill owns Corla. Brill has 9 employees."),
        ("Brill town Cork; Brill staff 9", "Brill is located in Cork. It has 9 employees."),
        ("Brill address Corn_Exchange; Brill staff 9", "Brill's address is the Corn Exchange. Brill has 9 employees."),
        ("Ida_Roe wed Ann_Roe; Ida_Roe home Cork", "Ida Roe is married to Ann Roe. Ida Roe lives in Cork."),
        ("Zorb open true; Zorb pets true", "Zorb is open. Zorb allows pets."),
        ("Ida_Roe home Cork; Ida_Roe bornIn Cork", "Ida Roe lives in Cork. She was born there."),
        ("Ida_Roe home Cork; Ida_Roe mentor Tom_Bell", "Ida Roe lives in Cork. Her mentor is Tom Bell."),
    ],
)
def test_a_pronoun_is_used_only_where_it_is_known_and_has_no_rival(say, facts, expected):
    assert say(facts, aggregate="none", profile=CHIARCOS) == expected


def test_a_description_keeps_its_modifier_beside_a_rival(compose):
    text = compose(
        "Brill is Pump company; Brill owns Corla; Brill runs Zorb; Brill staff 9",
        aggregate="none",
        profile=CHIARCOS,
    )
    assert text.text.endswith("Brill runs Zorb. The pump company has 9 employees.")
    assert text.sentences[-1].mentions[0].form == "definite"


def test_the_more_salient_entity_is_not_left_to_an_embedded_clause(say):
    facts = "Ida_Roe job Brill; Brill staff 9"
    assert say(facts) == "Ida Roe works for Brill, which has 9 employees."
    assert say(facts, topic="Brill") == "Ida Roe works for Brill. Brill has 9 employees."


def test_an_indirect_object_ranks_below_an_object():
    roles = [["subject", "indirect", "object"], ["subject", "object", "indirect"]]
    items = [{"cf": ["eve"]}, {"cf": ["ada", "eve", "book"], "roles": roles}]
    plan = realize.plan({"items": items}, keep_order=True, aggregate="none", profile=CHIARCOS)
    assert [each.role for each in plan.sentences[1].mentions if each.entity == "eve"] == ["object"]


def test_a_description_waits_until_the_type_has_been_said(say):
    text = say("Brill owns Ida_Ltd; Brill staff 9; Brill is Cooperative", aggregate="none")
    assert "the cooperative" not in text.lower()


def test_the_tableau_shows_why(compose):
    text = compose("Ida_Roe mentor Eve_Lim; Ida_Roe home Cork", aggregate="none")
    tableau = text.to_json(explain=True)["sentences"][1]["mentions"][0]["tableau"]
    rows = {
        row["candidate"]: dict(zip(tableau["constraints"], row["violations"], strict=True))
        for row in tableau["candidates"]
    }
    assert rows["pronoun"]["unambiguous"] == rows["name"]["no-repeated-name"] == 1
    assert (tableau["candidates"][tableau["winner"]]["candidate"], tableau["decided_by"]) == (
        "short",
        "no-repeated-name",
    )


def test_joint_search_chooses_the_voice_with_the_order():
    items = {"items": [["a", "b"], ["c", "b"], ["d", "b"]]}
    assert realize.plan(items, metric="kp").ordering.score > 0
    joint = realize.plan(items, metric="kp", joint=True)
    assert joint.ordering.score == 0
    assert {each.entity for it in joint.sentences for each in it.mentions if each.role == "subject"} == {"b"}


def test_a_place_that_is_only_mentioned_is_no_rival_to_the_subject(say):
    assert say("Cork country Ireland; Cork motto Safe", aggregate="none").endswith('Its motto is "Safe".')


def test_codes_close_the_account_of_their_subject():
    facts = [("postalCode", "OR1 2LA"), ("population", 900), ("mayor", "Ida_Roe"), ("country", "Wales")]
    assert realize.generate([("Orla", *each) for each in facts]).order[-1] == "1"


def test_a_long_text_opens_with_the_subject_that_most_facts_concern():
    facts = [(album, "artist", "The_Zorbs") for album in ("Dusk", "Dawn")]
    facts += [
        (album, key, value) for album in ("Dusk", "Dawn") for key, value in (("released", 1990), ("genre", "Ska"))
    ]
    facts += [("The_Zorbs", "hometown", "Cork"), ("The_Zorbs", "formed", 1988), ("The_Zorbs", "manager", "Ida_Roe")]
    assert "The Zorbs" in realize.generate(facts).sentences[0].text


def test_what_is_said_of_an_entity_waits_for_the_fact_that_brings_it_up():
    facts = [
        ("Ida_Roe", "birthPlace", "Cork"),
        ("Ida_Roe", "deathDate", "1990"),
        ("Orla_Abbey", "architect", "Ida_Roe"),
        ("Orla_Abbey", "location", "Bath"),
        ("Orla_Abbey", "owner", "Brill"),
    ]
    order = realize.generate(facts).order
    assert order.index("3") < min(order.index("1"), order.index("2"))


@pytest.mark.parametrize(
    ("declared", "expected"),
    [
        ({"name": "Sea Wren", "type": "yacht", "pronoun": "she"}, "Sea Wren is located in Cork. She has 9 employees."),
        (
            {"name": "Orla Hawks", "type": "team", "pronoun": "they"},
            "Hawks are located in Cork. They have 9 employees.",
        ),
    ],
)
def test_a_type_shows_that_she_or_they_is_no_person(say, declared, expected):
    assert say("x town Cork; x staff 9", {"x": declared}, aggregate="none").endswith(expected)


def test_a_life_closes_with_death_and_then_burial():
    facts = [("restingPlace", "Lima"), ("deathDate", "1990"), ("award", "Orla_Prize"), ("birthPlace", "Cork")]
    assert realize.generate([("Ida_Roe", *each) for each in facts]).order[2:] == ("2", "1")
