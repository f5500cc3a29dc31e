import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ordering.errors import InputError, OptionError
from realize import generate, plan, read

LIFE = [
    ("Ada_Venn", "eyeColour", "brown"),
    ("Ada_Venn", "website", "https://venn.example"),
    ("Ada_Venn", "occupation", "chemist"),
    ("Ada_Venn", "birthPlace", "Leeds"),
    ("Ada_Venn", "birthDate", "1902-03-04"),
    ("Ada_Venn", "birthYear", 1902),
    ("Ada_Venn", "deathDate", "1980-05-06"),
    ("Ada_Venn", "spouse", "Ben_Roe"),
    ("Ben_Roe", "birthPlace", "Hull"),
    ("Hull", "country", "England"),
    *(("Ada_Venn", "award", f"{name}_Medal") for name in ("Orla", "Tern", "Brill", "Hale")),
]


def spoken(text):
    return [fact for each in text.sentences for fact in each.facts]


@settings(max_examples=25, deadline=None)
@given(st.lists(st.sampled_from(LIFE), min_size=1, unique=True), st.integers(1, 15), st.booleans())
def test_every_fact_is_said_or_has_a_reason(facts, limit, keep_order):
    text = generate(facts, max_facts=limit, keep_order=keep_order)
    assert 0 < len(spoken(text)) <= limit
    assert sorted(map(int, [*spoken(text), *(each.fact for each in text.plan.unspoken)])) == [*range(1, len(facts) + 1)]


def test_room_for_all_changes_nothing():
    assert generate(LIFE, max_facts=len(LIFE)).text == generate(LIFE).text


def test_what_defines_comes_before_trivia_and_long_lists():
    text = generate(LIFE, max_facts=6).text
    assert all(each in text for each in ("chemist", "4 March 1902", "6 May 1980"))
    assert not any(each in text for each in ("brown", "https", "England"))
    assert text.count("Medal") < 2


def test_a_death_that_is_left_out_still_sets_the_tense():
    assert generate(LIFE, max_facts=1).text == "Ada Venn was a chemist."


@pytest.mark.parametrize("limit", range(1, 12))
def test_a_summary_hangs_together(limit):
    said = spoken(generate(LIFE, max_facts=limit, topic="Ada_Venn"))
    assert ("9" not in said or "8" in said) and ("10" not in said or "9" in said)


@pytest.mark.parametrize("limit", range(1, 5))
def test_no_author_is_named_without_the_others(limit):
    facts = [*(("Low_Tide", "author", name) for name in ("Ada_Venn", "Ben_Roe", "Kit_Hale"))]
    said = spoken(generate([*facts, ("Low_Tide", "publisher", "Brill"), ("Low_Tide", "pages", 90)], max_facts=limit))
    assert len({"1", "2", "3"} & set(said)) in (0, 3)


def test_of_dated_values_the_latest_is_said():
    counts = {1951: 400, 2011: 900, 1981: 600}
    facts = [{"subject": "Orla", "predicate": "population", "object": n, "when": year} for year, n in counts.items()]
    assert spoken(generate({"facts": facts}, max_facts=1)) == ["2"]


def test_constraints_hold():
    said = spoken(generate(LIFE, max_facts=4, first="1", last="2"))
    assert (len(said), said[0], said[-1]) == (4, "1", "2")
    with pytest.raises(InputError, match="the constraints need 2 facts"):
        generate(LIFE, max_facts=1, first="1", last="2")


def test_a_row_is_summarised_within_what_its_lexicon_keeps(tmp_path):
    (tmp_path / "a.csv").write_text("Name,Publisher,Pages,Colour,Author\nLow Tide,Brill,90,red,Ada Venn\n")
    (lexicon := tmp_path / "a.toml").write_text('version = 1\n[rows]\nkeep = ["Publisher", "Pages", "Colour"]')
    text = generate(*read(tmp_path / "a.csv", lexicon=lexicon), lexicon=lexicon, max_facts=2)
    assert len([fact for fact in spoken(text) if fact]) == 2
    assert "Venn" not in text.text


def test_folded_facts_count(tmp_path):
    kettle = {
        "@context": "https://schema.org",
        "name": "Tern",
        "color": "red",
        "weight": {"value": 2, "unitCode": "KGM"},
    }
    (tmp_path / "a.jsonld").write_text(json.dumps(kettle))
    [graph] = read(tmp_path / "a.jsonld")
    assert len(spoken(generate(graph, max_facts=2))) == 1


def test_a_host_gets_the_same_facts():
    neutral = plan(LIFE, max_facts=4, neutral=True)
    assert sorted(spoken(neutral)) == sorted(spoken(generate(LIFE, max_facts=4)))
    assert len(neutral.unspoken) == len(LIFE) - 4


@pytest.mark.parametrize("limit", [0, -1, 2.5, True, "3"])
def test_a_limit_is_a_count(limit):
    with pytest.raises(OptionError, match="max_facts"):
        generate(LIFE, max_facts=limit)


@pytest.mark.parametrize(
    "weaker",
    [
        ["Ada_Venn", "father", "Tom_Hale"],
        {"subject": "Ada_Venn", "predicate": "award", "object": "Marlow_Medal", "negated": True},
        {"subject": "Ada_Venn", "predicate": "notableWork", "object": "Low_Tide", "qualifier": "disputed"},
    ],
)
def test_kin_doubts_and_denials_give_way(weaker):
    text = generate({"topic": "Ada_Venn", "facts": [weaker, ["Ada_Venn", "employer", "Brill"]]}, max_facts=1)
    assert [each.fact for each in text.unspoken] == ["1"]
