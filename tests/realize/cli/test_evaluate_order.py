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
