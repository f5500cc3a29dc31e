"""The promise itself, on sheets and fact sets made by seed: no value is lost, and none is invented."""

import calendar
import csv
import random
import re
from decimal import Decimal

import pytest

import realize

# Headings that tempt a guess, and some that give a unit.
HEADINGS = """Died Born Built Age Year Date Long Short First Last No ID Total Employed Height Weight Length Price
Size Rating Population Country Language Author Director Owner Status Type Gender Image Notes Rooms Wins Code Version
Opened Founded win_pct abv age_min stock_m F*G ncrew deathDate numberOfFloors hasGarden petsAllowed builtBy partOf
Duration Speed Area Elevation Revenue Latitude Occupation Employer Capacity Colour weight_kg""".split()
HEADINGS += ["Depth (m)", "Share (%)", "Swing (pp)", "Date of birth", "Opening year", "Sales (2019)", "Vegan?"]
UNITS = (
    r"%|°|[$£€]|\b(?:k?m|cm|k?g|lb|ft|(?:kilo)?metres?|feet|miles?|litres?|minutes?|hours?|seconds?|years old|knots)\b"
)
MONTHS = {name: number for number, name in enumerate(calendar.month_name) if name}
SCALES = {"million": 6, "billion": 9}


def value(rng, kind):
    word = rng.choice(["Zorb", "Quill", "Vash", "Nerrin", "Oblat"]) + rng.choice("aeiou") + rng.choice("kmtx")
    return [
        lambda: str(rng.randint(2, 99)),
        lambda: str(rng.randint(1100, 2020)),
        lambda: str(rng.randint(10_000, 69_999)),
        lambda: f"{rng.randint(2, 999)}{'0' * rng.randint(4, 7)}",
        lambda: f"0.{rng.randint(101, 999)}",
        lambda: f"{rng.randint(2, 99)}.0",
        lambda: f"-{rng.randint(2, 9999)}",
        lambda: f"{rng.randint(2, 99)},{rng.randint(100, 999)}",
        lambda: f"00{rng.randint(10, 99)}",
        lambda: f"{rng.randint(1900, 2019)}-{rng.randint(1, 12):02}-{rng.randint(1, 28):02}",
        lambda: f"{rng.randint(2, 99)} kg",
        lambda: word,
        lambda: f"{word} {word[::-1].title()}",
        lambda: f"{word[0]}_{rng.randint(10, 99)}",
        lambda: f"{word}, Texas",
        lambda: f"{word} (until {rng.randint(1990, 2019)})",
        lambda: f"{word};{word}ia;{word}",
        lambda: rng.choice(["n/a", "various", "None", "-9999", "9999-12-31"]),
    ][kind]()


def numbers(text):
    """Those in a text or a cell, with a month as its number."""
    found = re.findall(r"(\d+(?:,\d{3})*(?:\.\d+)?)(?: (million|billion))?", text)
    digits = {Decimal(number.replace(",", "")).scaleb(SCALES.get(scale, 0)) for number, scale in found}
    return digits | {number for name, number in MONTHS.items() if re.search(rf"\b{name}\b", text)}


def check(text, cells, headings, name):
    """`cells` are by the id of their fact."""
    said, unspoken = text.text, {each.fact for each in text.unspoken}
    given = " ".join((*cells.values(), *headings, name)).replace("_", " ")
    assert numbers(said) <= numbers(given), said
    assert set(re.findall(UNITS, said)) <= set(re.findall(UNITS, given)), said
    assert set(text.wordings) == set(text.order) and unspoken.isdisjoint(text.order)
    for fact, cell in cells.items():
        if fact not in unspoken:
            assert numbers(cell) <= numbers(said), (cell, said)
            assert all(word.lower() in said.lower() for word in re.findall("[A-Za-z]{2,}", cell)), (cell, said)
            signed = re.sub(r"(\d+) BC", r"-\1", said.replace(",", "").replace("−", "-"))
            assert not cell.startswith(("-", "00")) or cell in signed, (cell, said)


@pytest.mark.parametrize("seed", range(150))
def test_sheets(tmp_path, seed):
    rng = random.Random(seed)
    headings = rng.sample(HEADINGS, rng.randint(2, 9))
    kinds = [rng.randrange(18) for _ in headings]
    first = rng.choice(["Name", "Title", "Ship", "Player", "Code"])
    names = rng.sample(["Ida Roe", "Tom Hale", "Kiln Ltd", "Grey Water", "Corla Bridge"], 3)
    rows = [[value(rng, kind if rng.random() < 0.9 else rng.randrange(18)) for kind in kinds] for _ in names]
    path = tmp_path / "sheet.csv"
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([[first, *headings], *([name, *row] for name, row in zip(names, rows, strict=True))])
    for name, row, fact_set in zip(names, rows, realize.read(path), strict=True):
        text = realize.generate(fact_set)
        assert name in text.text
        check(text, dict(zip(headings, row, strict=True)), headings, name)


@pytest.mark.parametrize("seed", range(150))
def test_fact_sets(seed):
    rng = random.Random(seed)
    subjects = rng.sample(["Ida_Roe", "Kiln_Ltd", "Grey_Water", "Corla_Bridge"], 2)
    facts = [
        (rng.choice(subjects), rng.choice(HEADINGS), value(rng, rng.randrange(18))) for _ in range(rng.randint(1, 7))
    ]
    cells = {str(number): fact[2] for number, fact in enumerate(facts, 1)}
    check(realize.generate(facts), cells, [fact[1] for fact in facts], "")
