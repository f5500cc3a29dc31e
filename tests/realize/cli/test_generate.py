import json
from pathlib import Path

import pytest

from realize.cli import generate

ADA = {"id": "ada", "facts": [["Ada_Venn", "birthDate", "1962-03-04"], ["Ada_Venn", "birthPlace", "Leeds"]]}
STAR = {"id": "star", "topic": "*Star*", "facts": [["*Star*", "location", "Dover"]]}
TEXT = "Ada Venn was born in Leeds on 4 March 1962."
ENTRY = """<benchmark><entries><entry eid="1">
<modifiedtripleset><mtriple>Ada_Venn | birthPlace | Leeds</mtriple></modifiedtripleset>
<lex>{}</lex><lex>Leeds is her birthplace.</lex></entry></entries></benchmark>"""


def test_texts_come_in_input_order_with_an_empty_line_between(run, saved):
    result = run("generate", saved(ADA, STAR))
    assert (result.exit_code, result.stderr) == (0, "")
    first, second = result.stdout.split("\n\n")
    assert first == TEXT
    assert second.startswith("*Star* is ")


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("--locale us", "on March 4, 1962."),
        ("--aggregate none --keep-order", "Ada Venn was born on 4 March 1962. "),
        ("--aggregate none --first 2", "Ada Venn was born in Leeds. "),
        ("--topic Leeds --headings", "Leeds\n"),
        ("--headings", f"ada\n{TEXT}"),
        ("--aggregate none --top 2", "\n\nAlternative 2\nAda Venn was born "),
    ],
)
def test_options_reach_the_generator(run, saved, options, expected):
    assert expected in run("generate", saved(ADA), *options.split()).stdout


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_users_lexicon_is_used(run, saved, jobs):
    lexicon = saved("[predicates]", 'birthPlace = "{s} hails from {o}"', name="mine.toml")
    assert "hails from Leeds" in run("generate", saved(ADA), "--lexicon", lexicon, "--jobs", jobs).stdout


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("a.md", "## \\*Star\\*\n\n\\*Star\\* is "),
        ("a.HTML", "<h2>*Star*</h2>\n<p>"),
        ("a.txt", "*Star*\n*Star*"),
    ],
)
def test_the_markup_follows_the_files_extension(run, saved, name, expected):
    assert run("generate", saved(STAR), "--headings", "-o", name).output == ""
    assert expected in Path(name).read_text()


def test_html_is_one_page_that_names_its_encoding(run, saved):
    page = run("generate", saved(ADA, STAR), "--to", "html").stdout
    assert (page.count('<meta charset="utf-8">'), page.count("<article>")) == (1, 2)


@pytest.mark.parametrize("options", ["--to html --json", "--to html --explain", "--format markdown"])
def test_a_markup_that_cannot_be_given_is_refused(run, saved, options):
    assert run("generate", saved(ADA), *options.split()).exit_code == 2


def test_unspoken_facts_are_never_silent(run, saved):
    path = saved({"facts": [*ADA["facts"], ["Ada_Venn", "sameAs", "Q1"]]})
    plain, as_json = run("generate", path), run("generate", path, "--json")
    assert (plain.exit_code, plain.stdout) == (0, f"{TEXT}\n")
    assert plain.stderr.startswith("note: 1 fact is unspoken: ")
    assert [each["fact"] for each in json.loads(as_json.stdout)["unspoken"]] == ["3"]


def test_items_are_refused_with_their_file(run, saved):
    result = run("generate", saved({"id": "torc", "items": [["torc"]]}))
    assert result.exit_code == 1
    assert result.stderr.startswith("error: input.jsonl: document 'torc': a text needs facts")


def test_a_report_explains_the_first_texts_and_says_so(run, saved, monkeypatch):
    monkeypatch.setattr(generate, "TEXTS_A_REPORT", 2)
    result = run("generate", saved(*[ADA] * 4), "--report", "page.html", "--jobs", 2)
    assert result.stdout.count(TEXT) == 4
    assert result.stderr == "warning: the report explains only the first 2 texts\n"
    assert Path("page.html").read_text().count("<article ") == 2


@pytest.mark.parametrize("command", ["generate", "plan"])
def test_explain_marks_the_winner_and_the_deciding_constraint(run, saved, command):
    lines = run(command, saved(ADA), "--explain").stdout.splitlines()
    at = next(at for at, line in enumerate(lines) if "form of Leeds" in line)
    heading, header, loser, winner = lines[at : at + 4]
    assert "hsal " in heading and heading.endswith("decided by introduce")
    assert header.split()[0] == "[introduce]"
    assert loser.split()[:2] == ["pronoun", "*!"]
    assert winner.split()[:3] == [">", "name", "."]


@pytest.mark.parametrize("command", ["generate", "plan"])
def test_explain_adds_the_tableaux_to_json(run, saved, command):
    [sentence] = json.loads(run(command, saved(ADA), "--explain", "--json").stdout)["sentences"]
    assert sentence["mentions"][0]["tableau"]["decided_by"] == "introduce"


def test_a_host_can_keep_its_order_and_state_its_roles(run, saved):
    items = [
        {"cf": ["torc"]},
        {"cf": ["Leeds"]},
        {"cf": ["Marsh", "torc"], "roles": [["indirect", "subject"]]},
    ]
    plan = json.loads(run("plan", saved({"items": items}), "--keep-order").stdout)
    assert plan["order"] == ["1", "2", "3"]
    roles = {each["entity"]: each["role"] for each in plan["sentences"][-1]["mentions"]}
    assert (roles["Marsh"], roles["torc"]) == ("indirect", "subject")


def test_schema_prints_json(run):
    assert json.loads(run("schema", "plan").stdout)["title"] == "factflow plan"


def test_evaluate_text_scores_against_the_references(run, saved):
    same = saved(ENTRY.format("Ada Venn was born in Leeds."), name="same.xml")
    other = saved(ENTRY.format("Ada Venn comes from Leeds."), name="other.xml")
    scores = json.loads(run("evaluate", "text", same, "--json", "--metric", "kp").stdout)
    assert (scores["bleu"], scores["chrf"]) == (100, 100)
    assert "metric:kp" in scores["signature"]
    assert json.loads(run("evaluate", "text", other, "--json").stdout)["bleu"] < 50
    assert run("evaluate", "text", same).stdout.startswith("BLEU 100.00, chrF++ 100.00")


def test_evaluate_text_compares_the_printed_order_with_peoples(run, saved):
    def entry(*said):
        facts = {"born": "Ada | birthDate | 1970-03-04", "died": "Ada | deathDate | 2020-01-02"}
        given = "".join(f"<mtriple>{each}</mtriple>" for each in reversed(facts.values()))
        sentence = "".join(f"<striple>{facts[each]}</striple>" for each in said)
        lex = f'<lex><sortedtripleset><sentence ID="1">{sentence}</sentence></sortedtripleset><text>Ada.</text></lex>'
        return f"<entry><modifiedtripleset>{given}</modifiedtripleset>{lex}</entry>"

    entries = entry("born", "died") * 3 + entry("died", "born") + entry("born")
    corpus = saved(f"<benchmark><entries>{entries}</entries></benchmark>", name="orders.xml")
    assert json.loads(run("evaluate", "text", corpus, "--json").stdout)["order_accuracy"] == 75
    assert "Order accuracy 25.00%" in run("evaluate", "text", corpus, "--keep-order").stdout


def test_evaluate_text_needs_peoples_texts(run, saved):
    result = run("evaluate", "text", saved(ADA))
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr == "error: input.jsonl: people's texts are read from WebNLG XML only\n"
