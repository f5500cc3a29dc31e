import csv
import json
from html.parser import HTMLParser

import pytest

CHAIN = [["a", "b"], ["b", "c"], ["c", "d"]]
MARKUP = "<script>alert(1)</script>"


@pytest.fixture
def grids(tmp_path):
    for corpus in "news_1", "accs":
        (tmp_path / corpus).mkdir()
        (tmp_path / corpus / "a.grid").write_text("A S - -\nB O S -\nC - O S\n")
        (tmp_path / corpus / "b.grid").write_text("A S - S\nB - S O\n")
    (tmp_path / "news_1/empty.grid").touch()
    return "news_1", "accs"


def test_json_has_each_document_each_corpus_and_what_was_skipped(run, grids):
    result = run("evaluate", "order", *grids, "--json", "--metric", "nocb", "--metric", "kp", "--seed", 3)
    found = json.loads(result.stdout)
    assert (result.exit_code, result.stderr) == (0, "")
    assert [each["metrics"]["nocb"]["error_rate"] for each in found["documents"]] == [10, 70, 10, 70]
    assert found["skipped"] == [{"id": "news_1/empty.grid", "reason": "the grid is empty"}]
    assert {name: each["summary"]["nocb"]["error_rate"] for name, each in found["corpora"].items()} == {
        "news_1": 40,
        "accs": 40,
    }
    assert found["signature"].startswith("metrics:nocb,kp|utterance:sentence|")
    assert "|seed:3|" in found["signature"]


def test_a_bad_document_fails_the_run_and_spares_the_others(run, saved):
    result = run("evaluate", "order", saved({"id": "good", "items": CHAIN}, {"itms": []}), "--json")
    found = json.loads(result.stdout)
    assert (result.exit_code, len(found["documents"]), len(found["skipped"])) == (1, 1, 1)
    assert "did you mean 'items'" in result.stderr


def test_the_terminal_shows_rows_unless_a_summary_is_asked_for(run, grids):
    rows = [line.split() for line in run("evaluate", "order", "accs").stdout.splitlines()]
    assert rows[2][:11] == ["a", "3", "nocb", "0", "0", "optimal", "0.00", "20.00", "10.00", "exact", "1"]
    assert run("evaluate", "order", "accs", "--summary").stdout.startswith("Means over documents")


def test_jobs_change_nothing(run, grids):
    assert (
        run("evaluate", "order", *grids, "--json", "-j", 2).stdout == run("evaluate", "order", *grids, "--json").stdout
    )


def test_csv_holds_no_formula(run, saved):
    name = saved({"id": "=1+1", "items": CHAIN}, {"id": "@x", "items": [["a"]]})
    rows = list(csv.DictReader(run("evaluate", "order", name, "--csv", "--metric", "nocb").stdout.splitlines()))
    assert [(row["id"], row["error_rate"], row["skipped"]) for row in rows] == [
        ("'=1+1", "10.0", ""),
        ("'@x", "", "fewer than two items"),
    ]


def test_latex_is_escaped(run, grids):
    assert r"news\_1 & nocb & $40.00$ & 10.00--70.00" in run("evaluate", "order", *grids, "--latex").stdout


def test_two_output_formats_are_a_wrong_call(run, grids):
    assert run("evaluate", "order", *grids, "--csv", "--json").exit_code == 2


@pytest.mark.parametrize(("samples", "charts"), [(1000, 5), (0, 0)])
def test_the_report_is_self_contained_and_keeps_text_as_text(run, saved, tmp_path, samples, charts):
    items = [{"cf": [MARKUP, *cf], "text": MARKUP} for cf in CHAIN]
    name = saved({"id": MARKUP, "items": items}, {"id": MARKUP + "2", "items": [["a"]]})
    assert run("evaluate", "order", name, "--samples", samples, "--report", "page.html").exit_code == 0
    tags, attributes, texts, parser = [], set(), [], HTMLParser()
    parser.handle_starttag = lambda tag, pairs: (tags.append(tag), attributes.update(dict(pairs)))
    parser.handle_data = texts.append
    parser.feed((tmp_path / "page.html").read_text(encoding="utf-8"))
    assert (tags.count("svg"), tags.count("ol"), tags.count("script")) == (charts, 5, 0)
    assert not attributes & {"src", "href"}
    assert MARKUP in texts


def test_the_output_of_order_can_be_scored_as_predictions(run, saved, tmp_path):
    facts = [["Ada", "birthPlace", "Leeds"], ["Ada", "employer", "Brill"], ["Brill", "city", "Dover"]]
    corpus = saved(
        {"facts": facts, "costs": {"first": {"3": -1}, "last": {"1": -1}}, "originals": [[3, 2, 1], [1, 2, 3]]}
    )
    run("order", corpus, "--json", "-o", "mine.jsonl")
    evaluate = ("evaluate", "order", corpus, "--predictions", "mine.jsonl")
    found = json.loads(run(*evaluate, "--json").stdout)
    mine = found["summary"]["predictions"]
    assert (mine["tau"], mine["lcs"], mine["mean_over_originals"]["tau"]) == (1, 100, 0)
    assert "|predictions:" in found["signature"]
    *_, row = csv.DictReader(run(*evaluate, "--csv").stdout.splitlines())
    assert (row["metric"], row["rouge_s"], row["mean_rouge_s"], row["status"]) == ("predictions", "100.0", "50.0", "")
    rows = [line.split()[:3] for line in run(*evaluate, "--report", "page.html").stdout.splitlines()]
    assert ["predictions", "best", "1.000"] in rows and ["predictions", "mean", "0.000"] in rows
    assert "Predicted" in (tmp_path / "page.html").read_text(encoding="utf-8")


def test_predictions_for_text_alone_need_no_parser(run, saved):
    corpus = saved({"id": "t", "items": [{"text": "One."}, {"text": "Two."}]})
    mine = saved("\ufeff" + json.dumps({"id": "t", "order": [2, 1]}) + "\r", "", name="mine.jsonl")
    found = json.loads(run("evaluate", "order", corpus, "--predictions", mine, "--parser", "none", "--json").stdout)
    assert {name: each["tau"] for name, each in found["summary"].items()} == {"predictions": -1}


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([], "mine.jsonl: the file is empty"),
        (["{"], "line 1, column 2: invalid JSON"),
        ([[1, 2, 3]], "line 1: each line must be an object"),
        ([{"id": "t"}], "has no 'order'"),
        ([{"id": "t", "order": [1, 2, 3]}] * 2, "line 2: a second prediction for 't'"),
        ([{"id": "t", "order": [0, 1, 2]}], "t: unknown id '0' in the prediction"),
        ([{"id": "u", "order": [1, 2, 3]}], "ids look like 't'"),
    ],
)
def test_bad_predictions_are_named(run, saved, lines, message):
    corpus, mine = saved({"id": "t", "items": CHAIN}), saved(*lines, name="mine.jsonl")
    result = run("evaluate", "order", corpus, "--predictions", mine)
    assert result.exit_code == 1 and message in result.stderr


def test_the_output_does_not_replace_the_predictions(run, saved):
    corpus, mine = saved({"id": "t", "items": CHAIN}), saved({"id": "t", "order": [1, 2, 3]}, name="mine.jsonl")
    assert run("evaluate", "order", corpus, "-o", mine, "--predictions", mine).exit_code == 2
    assert run("evaluate", "order", corpus, "--predictions", mine).exit_code == 0
