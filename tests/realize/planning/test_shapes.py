import csv
import random

import pytest

import realize
from realize.planning import shapes

NAMES = ["Ada Venn", "Eve Venn", "Ida Roe", "Brill", "Orla Hall", "Leeds", "Venn"]
COLUMNS = {
    "birthPlace": ["Leeds", "York", "Washington, D.C.", "Orla Hall"],
    "birthDate": ["1962-03-04", "1962", "1850-01-02"],
    "deathDate": ["1999-05-06", "1962"],
    "spouse": NAMES,
    "employer": ["Brill", "Brill Optics Ltd", "the University of Leeds"],
    "country": ["England", "Netherlands", "Leeds"],
    "awards": ["Orla Prize; Keth Medal", "Orla Prize", "Keth Medal; Keth Medal"],
    "height (cm)": ["170", "1", "0"],
    "active": ["yes", "no"],
    "zorb": ["1", "0", "Leeds", "not known yet"],
    "qux": ["1", "0"],
}


def rows(folder, seed, size=60):
    draw = random.Random(seed)
    titles = draw.sample(sorted(COLUMNS), draw.randint(2, 5))
    path = folder / "people.csv"
    with path.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow([draw.choice(["Name", "Chemist", "Ship"]), *titles])
        for _ in range(size):
            writer.writerow([draw.choice(NAMES), *(draw.choice(COLUMNS[it]) * (draw.random() > 0.1) for it in titles)])
    return [*realize.read(path)]


@pytest.mark.parametrize("seed", range(12))
def test_a_shared_plan_is_the_rows_own(seed, tmp_path, monkeypatch):
    sheet, settings = rows(tmp_path, seed), [{}, {"aggregate": "none"}, {"profile": "centering"}][seed % 3]
    shapes._planned.cache_clear()
    shared = [realize.generate(row, **settings).to_json(explain=True) for row in sheet]
    assert shapes._planned.cache_info().hits
    monkeypatch.setattr(shapes, "_MOST_MESSAGES", 0)
    assert shared == [realize.generate(row, **settings).to_json(explain=True) for row in sheet]


def test_a_shared_tableau_tells_of_the_rows_own_entities():
    for name in ("Ada Venn", "Ida Roe"):
        (clause,) = realize.plan({"name": name, "birthPlace": "Leeds"}).sentences[0].clauses
        assert clause.tableau.choice.message == clause.message
        assert [each.tableau.choice.site.entity for each in clause.mentions] == [name, "Leeds"]


def test_a_hosts_constraint_sees_the_ids_of_every_row():
    seen = set()
    options = realize.Options(form_constraints={"spy": lambda form, choice: seen.add(choice.site.entity) or 0})
    for name in ("Ada Venn", "Ida Roe"):
        realize.generate({"name": name, "birthPlace": "Leeds"}, options)
    assert {"Ada Venn", "Ida Roe"} <= seen
