import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

import realize
from realize.cli.main import factflow

CASES = [case.splitlines() for case in Path(__file__).with_name("sheets.txt").read_text("utf-8").split("\n= ")[1:]]


@pytest.mark.parametrize("case", CASES, ids=[case[0] for case in CASES])
def test_a_sheet(tmp_path, case):
    checks = [line.split(" ", 1) for line in case[1:] if line[:2] in ("+ ", "- ", "? ")]
    path = tmp_path / "sheet.csv"
    path.write_text("\n".join(case[1 : len(case) - len(checks)]), "utf-8")
    texts = [realize.generate(row) for row in realize.read(path)]
    said = " ".join(text.text for text in texts)
    unspoken = "; ".join(f"{each.fact}: {each.reason}" for text in texts for each in text.unspoken)
    assert checks
    for mark, words in checks:
        assert {"+": words in said, "-": words not in said, "?": words == unspoken}[mark], (mark, words, said, unspoken)


@pytest.mark.parametrize(
    ("facts", "said"),
    [
        ([("Ida_Roe", "employer", "Corla_(since_2020)")], "works for Corla (since 2020)."),
        ([("Dusk", "creator", "Ida_Roe_(workshop)")], "Ida Roe (workshop)"),
        ([("Dusk_(novel)", "publisher", "Corla")], "Dusk was published by Corla."),
        ([("Corla", "lot", "B_71")], "B_71"),
        ([("Corla", "firmware", "3.0")], "3.0"),
        ([("Ida_Roe", "employer", "Corla"), ("Ida_Roe", "deathDate", "N/A")], "Ida Roe works for Corla."),
        ([("Siege_of_Corla", "died", 1850)], "recorded with died 1850"),
        ([("Ida_Roe", "birthDate", "1900-05-07"), ("Ida_Roe", "birthDate", "1900-05-09")], "7 or 9 May 1900"),
        ([("Ida_Roe", "gender", "non-binary"), ("Ida_Roe", "employer", "Corla")], "non-binary"),
    ],
)
def test_facts(facts, said):
    assert said in realize.generate(facts).text


@pytest.mark.parametrize(("today", "said"), [("2030-01-01", "will be released"), ("2032-01-01", "was released")])
def test_tenses_go_by_the_day_given(today, said):
    assert said in realize.generate([("Dusk", "releaseDate", "2031-05-01")], today=today).text


def test_the_published_cases(shared):
    folder, failed = shared / "cases/truth", []
    cases = [json.loads(line) for line in (folder / "cases.jsonl").read_text("utf-8").splitlines()]
    for case in (each for each in cases if each["group"] == "sheets"):
        result = CliRunner().invoke(factflow, ["generate", str(folder / case["file"]), *case["args"]])
        text = " ".join(result.stdout.split())
        holds = all(re.search(it, text) for it in case["match"]) and not any(
            re.search(it, text) for it in case["reject"]
        )
        if not (holds if result.exit_code == 0 else case["may_refuse"] and result.stderr.startswith("error:")):
            failed.append((case["name"], text))
    assert not failed


def test_people_who_share_a_birthplace_are_no_rivals():
    facts = [[name, "birthPlace", "Leeds"] for name in ("Ada_Venn", "Ben_Roe")]
    text = realize.generate([["Leeds", "country", "England"], *facts], topic="Leeds").text
    assert "birthplace of Ada Venn and Ben Roe" in text


def test_what_is_still_to_come_keeps_its_verb():
    facts = [("Kiln_Tower", "type", "skyscraper"), ("Kiln_Tower", "completionDate", "2031-05-01")]
    assert "will be completed" in realize.generate(facts, today="2030-01-01").text


def test_a_verb_may_agree_with_a_plural_subject():
    assert realize.generate([("Bees", "make", "honey")]).text == "Bees make honey."
