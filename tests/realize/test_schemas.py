import json
from typing import get_args

import pytest
from jsonschema import Draft202012Validator

import realize
from ordering import InputError
from ordering.discourse import Form, Role
from realize.pipeline import read
from realize.readers import Reading, as_source
from realize.schemas import NAMES, load_schema

FACT = ["ada", "birthPlace", "Leeds"]
EVERY_KEY = [
    {
        "id": "venn",
        "topic": "ada",
        "entities": {"ada": {"name": "Ada Venn", "short": "Venn", "type": "chemist", "pronoun": "she"}}
        | {"otters": {"plural": True, "anonymous": False}},
        "facts": [
            ["ada", "height", 1.7],
            {"id": 2, "subject": "otters", "predicate": "founder", "object": "ada"}
            | {"roles": [["subject", "object"], {"subject": "other", "object": "subject"}]},
        ],
        "constraints": {
            "first": "1",
            "last": 2,
            "before": [[1, 2]],
            "adjacent": [[1, 2]],
            "together": [[1, 2]],
        },
    },
    {
        "items": [
            ["a"],
            {"id": "x", "cf": ["a", "b"], "text": "A, B.", "alternatives": [["b", "a"]]},
            {"cf": []},
        ]
    },
]
WRONG = [
    {},
    {"facts": []},
    {"facts": [FACT], "items": [["a"]]},
    {"facts": [FACT], "topics": "ada"},
    {"facts": [FACT[:2]]},
    {"facts": [["ada", " ", "Leeds"]]},
    {"facts": [["ada", "born", None]]},
    {"facts": [FACT], "entities": {"ada": {"pronoun": "her"}}},
    {"facts": [FACT], "constraints": {"before": [["1"]]}},
    {"items": [{"id": "no CF list and no text"}]},
    {"items": [["a"], ["b"]], "costs": {"after": [["1", "2"]]}},
    {"items": [["a"], ["b"]], "costs": {"first": {"1": "low"}}},
    {"items": [["a"], ["b"]], "originals": ["1", "2"]},
    {"items": [["a"]], "entities": {"a": {"known": "yes"}}},
    {"items": [{"cf": ["a"], "roles": [["agent"]]}]},
]


def closed(schema):
    """The schema allows later fields. With them forbidden, it must name all of today's."""
    if not isinstance(schema, dict):
        return schema
    extra = {"additionalProperties": False} if "properties" in schema else {}
    return {key: closed(value) for key, value in schema.items()} | extra


INPUT = Draft202012Validator(load_schema("input"))
PLAN = Draft202012Validator(closed(load_schema("plan")))


def check(result):
    for explain in False, True:
        PLAN.validate(json.loads(json.dumps(result.to_json(explain))))


@pytest.mark.parametrize("name", NAMES)
def test_each_is_a_valid_schema(name):
    Draft202012Validator.check_schema(load_schema(name))


def test_the_samples_are_valid_input(root):
    INPUT.validate([json.loads((root / f"data/{name}.json").read_bytes()) for name in ("biography", "items", "museum")])


@pytest.mark.parametrize("document", EVERY_KEY)
def test_schema_and_planner_accept_every_key(document):
    INPUT.validate(document)
    check(realize.plan(document))


@pytest.mark.parametrize("document", WRONG, ids=json.dumps)
def test_schema_and_reader_refuse_the_same(document):
    assert not INPUT.is_valid(document)
    with pytest.raises(InputError):
        as_source(document)


@pytest.mark.parametrize("options", [{}, {"metric": "bfp", "top": 2}, {"neutral": True}])
def test_plans_and_texts_of_the_samples_are_valid(root, options):
    lighthouses = read(root / "data/lighthouses.ttl", Reading(each="Lighthouse"))
    for source in *read([root / "data/museum.json", root / "data/plants.csv"]), *lighthouses:
        check(realize.plan(source, **options))
        check(realize.generate(source, **options))


def test_the_schema_names_every_form_and_role():
    definitions = load_schema("plan")["$defs"]
    assert definitions["role"]["enum"] == list(get_args(Role))
    assert definitions["mention"]["properties"]["form"]["enum"] == list(get_args(Form))


def test_an_error_is_a_valid_answer_and_half_a_plan_is_not():
    PLAN.validate({"error": "'facts' is empty", "file": "stdin", "place": None})
    assert not PLAN.is_valid({"id": "venn", "order": []})
