"""An edit changes one key, and leaves the rest of the lexicon as it was written."""

import tomllib

import pytest

from realize.server.workbench.edits import fields_of, with_field, with_row_key

SHAPES = {
    "absent": "",
    "wording": 'a = "{s} has {o}"  # mine\n',
    "list": 'a = [  # mine\n  { if = "[a] > 1", say = "{s} has many" },\n  "{s} has {o}",\n]\n',
    "inline": 'a = { say = "{s} has {o}", unit = "m" }  # mine\n',
    "inline list": 'a = { unit = "m", say = [\n  "{s} has {o}",  # mine\n] }\n',
    "condition": 'a = { if = "[a] > 1", say = "{s} has many" }  # mine\n',
    "dotted": 'a.say = "{s} has {o}"  # mine\na.unit = "m"\n',
    "table": '[predicates.a]\n# mine\nsay = "{s} has {o}"\nunit = "m"\n',
    "subtable": '[predicates.a]  # mine\nsay = "{s} has {o}"\n[predicates.a.labels]\nx = "ex"\n',
    "subtable alone": '[predicates.a.labels]  # mine\nx = "ex"\n',
    "apart": '[rows]\ntype = "ship"\n[predicates.a]  # mine\nsay = "{s} has {o}"\n',
}
CHANGES = [
    ("format", "0.0"),
    ("unit", None),
    ("labels", {"a b": 'say "é"\\\x1b'}),
    ("say", [{"if": "[a] == 0", "say": "{s} has none"}, "{s} holds {o}"]),
]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(("key", "value"), CHANGES, ids=[key for key, _ in CHANGES])
def test_one_key_changes_however_the_entry_is_written(shape, key, value):
    opening = "# Top\n[predicates]\nb   = '{s} is {o}'  # theirs\n# Above\n"
    before = tomllib.loads(text := opening + SHAPES[shape])
    edited = with_field(text, "a", key, value)
    after = tomllib.loads(edited)
    expected = fields_of(before["predicates"].pop("a", None)) | {key: value}
    assert fields_of(after["predicates"].pop("a", None)) == {k: v for k, v in expected.items() if v is not None}
    assert after == before
    assert all(line in edited for line in opening.splitlines())
    assert ("# mine" in edited) == ("# mine" in text)


def test_a_new_entry_does_not_fall_into_the_table_above():
    text = with_field('[predicates.b]\nsay = "{s} is {o}"', "a.x y", "silent", True)
    assert tomllib.loads(text)["predicates"] == {"b": {"say": "{s} is {o}"}, "a.x y": {"silent": True}}


def test_a_key_of_rows_comes_and_goes():
    text = with_row_key("version = 1\n# Mine\n", "name", False)
    assert (tomllib.loads(text), "# Mine" in text) == ({"version": 1, "rows": {"name": False}}, True)
    assert tomllib.loads(with_row_key(text, "name", None))["rows"] == {}


def test_a_comment_outlives_its_entry_and_a_pattern_is_no_comment():
    text = with_field('[predicates]\na = { format = "#,##0" }  # mine\n', "a", "format", None)
    assert text == "[predicates]\n# mine\n"
