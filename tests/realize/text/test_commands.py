"""Plain text from the command line."""

import json
import sys
from pathlib import Path

import pytest

import realize
from ordering.corpora import pipelines as finding

TORC = ["A farmer found a torc.", "The museum is in Dover.", "The farmer sold the torc to the museum."]
TEXT = " ".join(TORC)
ITEMS = json.dumps({"items": [{"id": name, "text": text} for name, text in zip("abc", TORC, strict=True)]})
parsing = pytest.mark.usefixtures("pipelines")


def texts(result):
    return [item["text"] for item in json.loads(result.stdout)["items"]]


@parsing
def test_order_prints_the_text_and_nothing_else(run):
    result = run("order torc.txt --first 1", {"torc.txt": TEXT})
    assert result.stdout.splitlines() == [TORC[0], TORC[2], TORC[1]]
    assert result.stderr == "torc: nocb 0, optimal\n"
    assert json.loads(run("order torc.txt --first 1 --json").stdout)["text"] + "\n" == result.stdout


@parsing
def test_analyze_points_at_the_breaks(run):
    result = run("analyze - --format text", stdin=TEXT)
    assert result.stdout.endswith("The thread breaks at 2:\n  2 shares nothing with 1: The museum is in Dover.\n")
    assert json.loads(run("analyze - --format text --json", stdin=TEXT).stdout)["breaks"] == ["2"]


@parsing
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "\r\n".join(TORC).encode("utf-8-sig")),
        ("a.TXT", "\n\n\n".join(TORC).encode("utf-16")),
        ("a.txt", "  A farmer found a torc.  The museum is in\nDover. The farmer\xa0sold the torc to\nthe museum.\n"),
        ("a.md", f"---\ntitle: Torc\n---\n# A find\nA *farmer* found a [torc](t.html).\n\n- {TORC[1]}\n\n> {TORC[2]}"),
        ("a.md", f"{TEXT}\n\n```\nx = 1\n```\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\n![A torc](t.png)"),
    ],
)
def test_however_it_is_saved(run, name, content):
    assert texts(run(f"analyze {name} --json", {name: content})) == TORC


@parsing
@pytest.mark.parametrize(
    ("split", "expected"),
    [
        ("line", ["It fell. It broke.", "We left.", "Rain came."]),
        ("paragraph", ["It fell. It broke. We left.", "Rain came."]),
    ],
)
def test_other_units(run, split, expected):
    assert (
        texts(run(f"analyze a.txt --json --split {split}", {"a.txt": "It fell. It broke.\nWe left.\n\nRain came."}))
        == expected
    )


@parsing
def test_a_folder_in_two_languages_to_a_report(run):
    files = {
        "in/en.txt": TEXT + " He said <b>no</b>.",
        "in/de.txt": "Der Hund jagt die Katze. Sie klettert auf einen Baum. Der Baum ist alt.",
        "in/README.md": "These are our essays. They are short.",
    }
    result = run("evaluate order in --json --metric nocb --samples 0 --report r.html", files)
    found = json.loads(result.stdout)
    assert [(each["id"], each["size"]) for each in found["documents"]] == [("de", 3), ("en", 4)]
    assert "parser:de_core_news_sm" in found["signature"] and "passed over: README.md" in result.stderr
    page = Path("r.html").read_text("utf-8")
    assert page.count("Der Baum ist alt.") == 2 and 'class="break"' in page and "<b>no</b>" not in page


@parsing
def test_items_of_text_alone(run):
    result = run("order a.json --first a --json", {"a.json": ITEMS.replace("{", '{"topic": "torc", ', 1)})
    assert json.loads(result.stdout)["order"] == ["a", "c", "b"]
    assert realize.plan(json.loads(ITEMS)).to_json()["scores"]["nocb"] == 0
    assert run("learn order a.json --start none --penalty 1 -o m.json").exit_code == 0


@parsing
def test_pronouns_are_linked_in_a_persons_order(run):
    items = [{"text": "He smiled."}, {"text": "A farmer came."}]
    result = run("analyze - --json", stdin=json.dumps({"items": items, "originals": [[2, 1]]}))
    assert json.loads(result.stdout)["items"][0]["cf"] == ["farmer"]


@parsing
@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--parser sv_core_news_lg", "run `python -m spacy download sv_core_news_lg`"),
        ("--parser en_core_web_small", "did you mean 'en_core_web_sm'"),
        ("--parser .", "does not load as a spaCy pipeline"),
        ("--parser none", "give --split line"),
    ],
)
def test_a_wrong_parser(run, options, message):
    result = run(f"analyze a.txt {options}", {"a.txt": TEXT})
    assert result.exit_code == 2 and message in result.stderr


@pytest.fixture
def no_spacy(monkeypatch):
    monkeypatch.setitem(sys.modules, "spacy", None)
    for cached in finding._function_words, finding._installed, finding._load:
        cached.cache_clear()


@pytest.mark.parametrize("line", ["analyze a.txt", "order a.json", "evaluate order a.json"])
def test_a_missing_extra_is_named(run, no_spacy, line):
    result = run(line, {"a.txt": TEXT, "a.json": ITEMS})
    assert (result.exit_code, result.stdout) == (2, "") and 'pip install ".[text]"' in result.stderr


@pytest.mark.parametrize("source", ["a.json", "a.txt --split line --parser none"])
def test_words_alone_are_learned_without_spacy(run, no_spacy, source):
    result = run(f"learn order {source} --start none --penalty 1", {"a.txt": "\n".join(TORC), "a.json": ITEMS})
    assert json.loads(result.stdout)["corpus"]["documents"] == 1


def test_beside_other_inputs_text_is_only_a_note(run, no_spacy):
    files = {"in/a.json": '{"items": [["torc"], ["torc"]]}', "in/notes.txt": TEXT, "in/README.md": TEXT}
    result = run("analyze in --json", files)
    assert json.loads(result.stdout)["id"] == "a" and "2 files are passed over" in result.stderr
    assert run("order in -o in/notes.txt").exit_code == 0


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("order in -o in/a.txt", "is also an input"),
        ("order both -o both/a.txt --format text", "is also an input"),
        ("generate in/a.txt", "give --format"),
        ("evaluate salience in --format text", "read plain text"),
        ("order empty.txt", "the file is empty"),
        ("order long.txt", "the limit is 1,000,000"),
    ],
)
def test_refusals(run, no_spacy, line, message):
    files = {"in/a.txt": TEXT, "both/a.txt": TEXT, "both/b.json": ITEMS, "empty.txt": "\n", "long.txt": "a " * 500_001}
    result = run(line, files)
    assert result.exit_code and message in result.stderr
    assert Path("in/a.txt").read_text() == Path("both/a.txt").read_text() == TEXT
