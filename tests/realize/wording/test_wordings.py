import csv
from pathlib import Path

import pytest

import realize

LINES = Path(__file__).with_name("headings.txt").read_text("utf-8").splitlines()[1:]


@pytest.fixture
def row(tmp_path):
    def read(cells):
        with (tmp_path / "sheet.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([cells, cells.values()])
        [fact_set] = realize.read(tmp_path / "sheet.csv")
        return fact_set

    return read


@pytest.mark.parametrize("line", LINES)
def test_a_heading(row, line):
    where, heading, value, source, said = line.split(" | ")
    facts = row({"Name": "Kiln Ltd", heading: value}) if where == "sheet" else [("Kiln Ltd", heading, value)]
    text = realize.generate(facts, shipped_lexicon=False)
    assert (text.text.replace("Kiln Ltd", "X"), [*text.wordings.values()]) == (said, [source])


def test_each_fact_reports_its_source_and_literal_ones_close_the_text(row, tmp_path):
    (tmp_path / "mine.toml").write_text('[predicates]\nRamp = "{s} loads through a {o} ramp"')
    cells = {"Ferry": "Tern", "grt": 412, "Builder": "Hale Shipyard", "ncrew": 6, "Ramp": "bow", "Berths": 4}
    text = realize.generate(row(cells), lexicon=tmp_path / "mine.toml")
    assert text.to_json()["wordings"] == {
        "Builder": "shipped",
        "Ramp": "own",
        "Berths": "guessed",
        "grt": "literal",
        "ncrew": "literal",
    }
    assert text.sentences[-1].text.endswith(" is recorded with grt 412 and ncrew 6.")


def test_a_word_of_several_senses_needs_a_second_witness(row):
    def choice(cells):
        tableau = realize.generate(row(cells)).to_json(explain=True)["wording_tableaux"]["Died"]
        return tableau["candidates"][tableau["winner"]]["candidate"].partition(":")[0], tableau["candidates"][0]

    source, shipped = choice({"Flood": "Corla Flood", "Died": 1916})
    assert source == "literal" and shipped["violations"][1] == 1
    assert choice({"Name": "Ida Roe", "Died": 1916})[0] == "shipped"


def test_a_hosts_realizer_can_get_the_full_plan():
    facts = [("Ida_Roe", "employer", "Kiln"), ("Kiln", "product", "taps"), ("Kiln", "product", "pumps")]

    def links(sentence):
        return [f"{clause.link} {len(clause.message.facts)};" for clause in sentence.clauses]

    english = "".join(part for sentence in realize.plan(facts).sentences for part in links(sentence))
    assert realize.generate(facts, realizer=links, full_plan=True).text.replace("; ", ";") == english
    assert " 2;" in english and " 2;" not in realize.generate(facts, realizer=links).text
