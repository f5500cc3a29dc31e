import json
from pathlib import Path

import pytest

TABLE = 'name,ln,hm,crw,lic,blt,tags\nSkerry Maid,"42,500",DM,-99,J,03/04/98,fast/wide\n'
FIELDS = [
    {"name": "name", "type": "string"},
    {"name": "ln", "title": "Deck length", "type": "number", "decimalChar": ",", "unit": "m"},
    {"name": "hm", "title": "Home port", "categories": [{"value": "DM", "label": "Dunmere"}]},
    {"name": "crw", "title": "Crew", "type": "integer"},
    {"name": "lic", "title": "Has licence", "type": "boolean", "trueValues": ["N"], "falseValues": ["J"]},
    {"name": "blt", "title": "Launch date", "type": "date", "format": "%m/%d/%y"},
    {"name": "tags", "title": "Keywords", "type": "list", "delimiter": "/"},
]
SCHEMA = {"fields": FIELDS, "missingValues": ["", {"value": "-99", "label": "not counted"}]}
PACKAGE = {"resources": [{"path": "other.csv", "schema": {"fields": [{"name": "ln", "title": "Lane"}]}}]}
PACKAGE["resources"].append({"path": "boats.csv", "schema": SCHEMA})


def write(name, content):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
    return name


@pytest.mark.parametrize("metadata", [SCHEMA, {"schema": SCHEMA}, PACKAGE])
def test_frictionless_metadata_gives_titles_types_units_labels_and_gaps(run, metadata):
    result = run("generate", write("boats.csv", TABLE), "--dictionary", write("d/any.json", metadata), "--json")
    text = json.loads(result.stdout)
    for words in ("deck length of 42.500 m", "Dunmere", "not have a licence", "4 March 1998", "fast", "wide"):
        assert words in text["text"]
    assert [each["reason"] for each in text["unspoken"]] == ["no value: -99"]
    assert text["wordings"]["ln"] == "own"


def test_csvw_columns_go_by_their_titles_and_inherit(run):
    columns = [
        {"name": "a", "titles": "Name"},
        {"name": "b", "titles": {"en": ["blt"]}, "dc:title": {"@value": "Launch date"}},
        {"name": "c", "titles": ["ln"], "dc:title": "Deck length", "datatype": "decimal", "schema:unitText": "m"},
        {"name": "Crew", "datatype": "integer"},
        {"name": "extra", "virtual": True},
    ]
    columns[1]["datatype"] = {"base": "date", "format": "M/d/yyyy"}
    write(
        "boats.csv-metadata.json", {"null": "?x", "tables": [{"url": "boats.csv", "tableSchema": {"columns": columns}}]}
    )
    result = run("generate", write("boats.csv", "Name,blt,ln,Crew\nSkerry Maid,3/4/1998,42,?x\n"))
    assert "4 March 1998" in result.stdout and "42 m" in result.stdout and "?x" not in result.stdout
    assert "boats.csv-metadata.json" in result.stderr


def test_a_package_beside_a_table_is_used_and_is_no_input(run):
    write("set/datapackage.json", PACKAGE)
    write("set/boats.csv", TABLE)
    write("set/unlisted.csv", TABLE)
    result = run("generate", "set")
    assert result.exit_code == 0 and "datapackage.json" in result.stderr
    assert ["Dunmere" in each for each in result.stdout.split("\n\n")] == [True, False]


def test_a_lexicon_outranks_the_dictionary(run):
    lexicon = write("l.toml", '[predicates]\nhm = { labels = { DM = "Dunmere Quay" }, say = "{s} sails from {o}" }')
    result = run("generate", write("boats.csv", TABLE), "--dictionary", write("d/s.json", SCHEMA), "--lexicon", lexicon)
    assert "sails from Dunmere Quay" in " ".join(result.stdout.split())


@pytest.mark.parametrize(
    ("content", "cause"),
    [("{", "must be JSON"), ({"resources": [{"path": "boats.csv", "schema": "schema.json"}]}, "only links to")],
)
def test_a_bad_dictionary_is_an_error_and_no_link_is_followed(run, content, cause):
    write("d/schema.json", SCHEMA)
    result = run("generate", write("boats.csv", TABLE), "--dictionary", write("d/bad.json", content))
    assert result.exit_code == 1 and cause in result.stderr and not result.stdout


def test_a_dictionary_of_another_table_is_noted(run):
    other = write("d/s.json", {"fields": [{"name": "x"}]})
    assert "describes no column" in run("generate", write("boats.csv", TABLE), "--dictionary", other).stderr
