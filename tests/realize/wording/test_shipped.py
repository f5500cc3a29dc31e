"""The shipped lexicon: every entry is well formed, and the facts of shipped.txt read as it says."""

import csv
from collections import Counter
from pathlib import Path

import pytest

import realize
from realize.options import ENGLISH
from realize.wording.lexicon_files import parse_lexicon
from realize.wording.shipped import shipped_entry, shipped_index

LINES = Path(__file__).with_name("shipped.txt").read_text("utf-8").splitlines()
CASES = [[field.strip() for field in line.split("|")] for line in LINES if line and not line.startswith("#")]


@pytest.mark.parametrize(("source", "noun", "predicate", "value", "text"), CASES)
def test_a_fact_reads_as_listed(source, noun, predicate, value, text, tmp_path):
    if source == "graph":
        facts = {"entities": {"Brill": {"type": noun}} if noun else {}, "facts": [["Brill", predicate, value]]}
    else:
        with (tmp_path / "sheet.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([[noun or "Name", predicate], ["Brill", value]])
        [facts] = realize.read(tmp_path / "sheet.csv")
    assert realize.generate(facts, today="2020-01-01").text == text


@pytest.fixture(scope="module")
def entries():
    """Every entry, checked as a user's would be."""
    paths = sorted(ENGLISH.shipped.glob("*.toml"))
    return [entry for path in paths for entry in parse_lexicon(path.read_text("utf-8"), path.name, ENGLISH).entries]


def names(entry):
    return ENGLISH.fold([entry.name, *entry.also, *(term.rpartition(":")[2] for term in entry.terms)])


def test_no_name_belongs_to_two_entries(entries):
    counts = Counter(name for entry in entries for name in names(entry))
    assert [name for name, count in counts.items() if count > 1] == []


def test_the_index_finds_each_entry_whole_under_each_name(entries):
    index = shipped_index(ENGLISH)
    assert len(index) == sum(len(names(entry)) for entry in entries) > 0
    for entry in entries:
        for name in names(entry):
            found = shipped_entry(index[name].source, ENGLISH)
            assert (found.name, found.sense, len(found.say)) == (entry.name, entry.sense, len(entry.say))


def test_each_entry_has_a_class_and_is_worded_or_silent(entries):
    assert [it.name for it in entries if not (it.sense.get("group") and (it.say or it.sense.get("silent")))] == []


def test_each_inverse_is_an_entry(entries):
    inverses = {entry.sense["inverse"] for entry in entries if "inverse" in entry.sense}
    assert inverses - {entry.name for entry in entries} == set()


def test_no_heading_brings_a_unit_or_silences_its_column(entries):
    headings = [entry for entry in entries if entry.sense.get("heading")]
    assert headings
    assert [entry.name for entry in headings if entry.sense.keys() & {"unit", "silent"}] == []
