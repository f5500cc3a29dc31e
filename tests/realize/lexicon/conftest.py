import csv

import pytest

from realize import generate
from realize.pipeline import read

SUBJECTS = {"Employee": "Anna Reid", "Company": "Brill Ltd"} | dict.fromkeys(
    ("Name", "Product", "Beach", "Ewe"), "Tern"
)


@pytest.fixture
def says(tmp_path):
    """The guessed text for a sheet of one cell, with X for its subject."""

    def say(kind, heading, value):
        path = tmp_path / "sheet.csv"
        with path.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([[kind, heading], [SUBJECTS[kind], value]])
        [row] = read(path)
        return generate(row, shipped_lexicon=False).text.replace(SUBJECTS[kind], "X").removesuffix(".")

    return say
