import json

import pytest

from realize import Reading, generate, read
from realize.readers.selection import HUB

GRAPH = {
    "entities": {"ada": {"name": "Ada Venn", "type": "chemist"}, "prize": {"anonymous": True}},
    "facts": [
        ["ada", "home", "Leeds"],
        ["Brill", "founder", "ada"],
        ["ada", "award", "prize"],
        ["prize", "year", 2011],
        ["Leeds", "country", "England"],
        ["England", "capital", "London"],
        ["Kit", "type", "Chemist"],
        ["Kit", "home", "Leeds"],
        *(["Leeds", "contains", f"ward {letter}"] for letter in "abcdefghijklmnopqrstuvwxyz"[: HUB + 1]),
    ],
    "constraints": {"first": "2", "last": "8", "together": [["1", "3", "7"]]},
}


@pytest.fixture
def cut(load):
    return lambda **options: load("g.json", json.dumps(GRAPH), **options)


def ids(fact_set):
    return " ".join(fact.id for fact in fact_set.facts)


def test_a_topic_alone_cuts_nothing_from_a_fact_set(cut):
    [text] = cut(topic="Ada Venn")
    assert (text.topic, len(text.facts)) == ("ada", len(GRAPH["facts"]))


@pytest.mark.parametrize(("depth", "expected"), [(1, "1 2 3 4"), (2, "1 2 3 4 5"), (10**9, "1 2 3 4 5 6")])
def test_depth_follows_own_facts_and_leaves_out_catalogues(cut, depth, expected):
    assert ids(*cut(topic="ada", depth=depth)) == expected


def test_the_topic_keeps_its_own_catalogue(cut):
    assert len(cut(topic="Leeds", depth=1)[0].facts) == 3 + HUB + 1


def test_each_takes_declared_and_stated_types_and_keeps_the_constraints_that_apply(cut):
    ada, kit = cut(each="chemist")
    assert (ada.id, ada.topic, ids(ada), ids(kit)) == ("ada", "ada", "1 2 3 4", "7 8")
    assert (ada.constraints.first, ada.constraints.last, ada.constraints.together) == (
        "2",
        None,
        (("1", "3"),),
    )


def test_unknown_names(cut):
    assert cut(topic="Ada Ven") == ["g.json: document 'g': unknown topic 'Ada Ven'; did you mean 'Ada Venn'?"]
    assert "no entity of the type 'chemists'; did you mean" in cut(each="chemists")[0]
    assert "add --topic or --each" in cut(depth=2)[0]


def test_a_name_that_two_entities_have_is_no_topic(load):
    twins = {"entities": {"a": {"name": "Kit"}, "b": {"name": "Kit"}}, "facts": [["a", "knows", "b"]]}
    assert "could be 'a' or 'b'" in load("g.json", json.dumps(twins), topic="Kit")[0]


def test_a_cut_keeps_the_value_of_a_named_blank_node_but_not_the_life_of_a_named_person(tmp_path):
    (tmp_path / "shop.ttl").write_text(
        """@prefix s: <https://schema.org/> .
        <urn:a> a s:Product; s:name "Orla"; s:creator [s:name "Ida Roe"; s:birthPlace "Leeds"];
            s:additionalProperty [a s:PropertyValue; s:name "cord length"; s:value 75; s:unitText "cm"] ."""
    )
    (text,) = (generate(each).text for each in read(tmp_path / "shop.ttl", Reading(each="Product")))
    assert "a cord length of 75 cm" in text
    assert "Leeds" not in text
