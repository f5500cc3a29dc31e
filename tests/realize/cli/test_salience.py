import json
from pathlib import Path

import pytest

from realize.salience import load_profile

ENTRY = """<entry eid="{id}"><modifiedtripleset>
  <mtriple>Ada_Venn | birthPlace | Leeds</mtriple><mtriple>Ada_Venn | deathPlace | Oslo</mtriple>
</modifiedtripleset><lex><text>Ada Venn was born in Leeds. She died in Oslo. Oslo is far.</text>
<template>AGENT-1 was born in PATIENT-1 . AGENT-1 died in PATIENT-2 . PATIENT-2 is far .</template>
<references>
  <reference entity="Ada_Venn" tag="AGENT-1" type="name">Ada Venn</reference>
  <reference entity="Leeds" tag="PATIENT-1" type="name">Leeds</reference>
  <reference entity="Ada_Venn" tag="AGENT-1" type="pronoun">She</reference>
  <reference entity="Oslo" tag="PATIENT-2" type="name">Oslo</reference>
  <reference entity="Oslo" tag="PATIENT-2" type="name">Oslo</reference>
</references></lex></entry>"""


@pytest.fixture
def corpus(tmp_path):
    entries = "".join(ENTRY.format(id=number) for number in range(4))
    (tmp_path / "lives.xml").write_text(f"<benchmark><entries>{entries}</entries></benchmark>")
    return "lives.xml"


def test_evaluate_writes_one_object_and_a_page(run, corpus):
    result = run("evaluate", "salience", corpus, "--folds", 2, "--json", "--report", "page.html")
    found = json.loads(result.stdout)
    assert (found["pronouns"]["count"], found["pronouns"]["baseline"]) == (8, 0.5)
    assert found["pronouns"]["factors"]["fitted"]["accuracy"] == 1
    assert found["generator"]["supplied"]["english"]["f1"] == 1
    assert found["signature"] in Path("page.html").read_text(encoding="utf-8")


def test_a_learned_profile_can_be_evaluated(run, corpus):
    run("learn", "salience", corpus, "--factor", "gr_s, pron_ana", "--credit", 'By "us".', "-o", "own.toml")
    profile = load_profile("own.toml")
    assert (list(profile.hearer_weights), profile.description) == (["gr_s"], 'Fitted to lives.xml. By "us".')
    lines = run("evaluate", "salience", corpus, "--folds", 2, "--profile", "own.toml").stdout.splitlines()
    assert "Pronoun or not: 8 mentions, baseline 0.500" in lines
    assert next(line for line in lines if line.startswith("own")).split()[2:6] == ["1.000"] * 4


@pytest.mark.parametrize("command", ["evaluate", "learn"])
def test_facts_alone_get_one_line(run, saved, command):
    facts = {"facts": [["a", "b", "c"]]}
    result = run(command, "salience", saved(facts, facts))
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.count("\n") == result.stderr.count("input.jsonl: facts alone have no mentions") == 1


@pytest.mark.parametrize("command", ["evaluate", "learn"])
def test_a_bad_file_does_not_stop_the_good_ones(run, corpus, command):
    result = run(command, "salience", "absent.conllu", corpus)
    assert result.exit_code == 1
    assert "absent.conllu" in result.stderr
    assert "pronoun" in result.stdout


@pytest.mark.parametrize("command", ["evaluate", "learn"])
def test_an_unknown_factor_is_a_wrong_call(run, corpus, command):
    result = run(command, "salience", corpus, "--factor", "dists")
    assert result.exit_code == 2
    assert "did you mean 'dist_s'" in result.stderr


def test_two_jobs_give_the_same_result(run, corpus):
    one, two = (run("evaluate", "salience", corpus, "--folds", 2, "--jobs", jobs).stdout for jobs in (1, 2))
    assert "fitted" in one
    assert one == two


def test_evaluate_forms(run, corpus):
    found = json.loads(run("evaluate", "forms", corpus, "--profile", "centering", "--json").stdout)
    assert (found["count"], found["accuracy"], found["confusion"]["pronoun"]["name"]) == (20, 0.6, 4)
    assert found["signature"].startswith("profile:centering|")
    lines = run("evaluate", "forms", corpus, "--folds", 2).stdout.splitlines()
    assert lines[0] == "Accuracy 0.800, macro F1 0.444, over 20 mentions"
    assert "|folds:2|" in lines[-1]
