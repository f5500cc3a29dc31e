import json

import pytest

CHAIN = {
    "id": "chain",
    "items": [{"cf": ["a", "b"]}, {"cf": ["c", "d"]}, {"cf": ["b", "c"], "text": "B met C."}],
}


def answer(result):
    assert (result.exit_code, result.stderr) == (0, "")
    return json.loads(result.stdout)


def test_analyze_shows_the_scores_the_table_and_the_sentences(run, saved):
    assert run("analyze", saved(CHAIN)).stdout.splitlines() == [
        "chain: nocb 1, cheap 0, kp 2, bfp [0, 1, 0, 0]",
        "id  transition  CB  violates  CF",
        "1                             a, b",
        "2   NOCB                      c, d",
        "3   RETAIN      c   salience  b, c",
        "  > B met C.",
    ]


def test_analyze_shows_facts(run, saved):
    lines = run("analyze", saved({"facts": [["ada", "height", "170 cm"]]})).stdout.splitlines()
    assert lines[-1] == "1   ada | height | 170 cm"


def test_analyze_as_json(run, saved):
    analysis = answer(run("analyze", saved(CHAIN), "--json"))
    assert [item["transition"] for item in analysis["items"]] == [None, "NOCB", "RETAIN"]
    assert analysis["scores"] == {"nocb": 1, "cheap": 0, "kp": 2, "bfp": [0, 1, 0, 0]}


def test_order_shows_the_best_order_and_the_runners_up(run, saved):
    heading, _, *rows, other = run("order", saved(CHAIN), "--first", "1", "--top", "2").stdout.splitlines()
    assert heading == "chain: nocb 0, optimal"
    assert [row.split()[0] for row in rows] == ["1", "3", ">", "2"]
    assert other == "alternative 2, nocb 1: 1, 2, 3"


@pytest.mark.parametrize("solver", ["auto", "cpsat"])
@pytest.mark.parametrize(
    ("options", "order"),
    [
        ("--first 2", "231"),
        ("--last 2", "132"),
        ("--keep-first", "132"),
        ("--before 2,1", "231"),
        ("--adjacent 3,1", "231"),
        ("--together 1,2 --first 1", "123"),
    ],
)
def test_constraints_as_options(run, saved, solver, options, order):
    result = answer(run("order", saved(CHAIN), "--json", "--solver", solver, *options.split()))
    assert result["order"] == list(order)


def test_a_conflict_names_the_file_and_the_document(run, saved):
    result = run("order", saved(CHAIN), "--before", "1,2", "--before", "2,1")
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith("error: input.jsonl: document 'chain', constraints: these cannot all hold")


def test_explain_lists_the_features_of_a_learned_metric(run, root):
    result = answer(run("order", root / "data/biography.json", "--json", "--explain"))
    assert result["metric"] == "learned"
    assert result["explanation"]
    plain = run("order", root / "data/biography.json").stdout
    explained = run("order", root / "data/biography.json", "--explain").stdout
    assert explained.startswith(plain) and len(explained) > len(plain)


def test_corpus_settings_reach_the_reader(run, shared):
    path = sorted((shared / "corpora/gum").rglob("*.conllu"))[0]
    sentences = answer(run("analyze", path, "--json"))
    clauses = answer(run("analyze", path, "--json", "--utterance", "clause"))
    assert len(clauses["items"]) > len(sentences["items"])
