"""Whatever the bytes, a reader gives sound fact sets or its own error, on one line."""

import copy
import io
import json
import random

import openpyxl
import pyoxigraph
import pytest

from ordering.errors import InputError
from ordering.inputs import as_document
from realize.facts import FactSet
from realize.pipeline import read
from realize.readers import Reading, as_source

ROUNDS = 100
PIECES = [
    *(bytes([byte]) for byte in b"\"',;|\t\n\r\0\xff{}[]()<>:.#@_- 0"),
    b'""',
    b"null",
    b"1e999",
    b"\\ud800",
]
ODD = [None, True, 0, -1.5, "", " ", "1", "ada", '"', [], [[]], ["1", "1"], {}, {"cf": 1}, float("nan")]

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def sample(data, name):
    stem, extension = name.split(".")
    if extension == "xlsx":
        book, saved = openpyxl.Workbook(), io.BytesIO()
        for line in (data / f"{stem}.csv").read_text("utf-8").splitlines():
            book.active.append(line.split(","))
        book.save(saved)
        return saved.getvalue()
    if extension in ("rdf", "jsonld", "nq"):
        syntax = pyoxigraph.RdfFormat.from_extension(extension)
        return pyoxigraph.serialize(pyoxigraph.parse(path=data / f"{stem}.ttl"), format=syntax)
    return (data / name).read_bytes()


def damaged(content, rng):
    for _ in range(rng.randint(1, 4)):
        at, other = rng.randrange(len(content) + 1), rng.randrange(len(content) + 1)
        piece = rng.choice([b"", rng.choice(PIECES), content[other : other + rng.randint(1, 40)]])
        content = content[:at] + piece + content[at + rng.choice([0, 1, 1, 5, 30]) :]
    return content


def check(result):
    if isinstance(result, InputError):
        assert "\n" not in str(result)
    elif isinstance(result, FactSet):
        ids = [fact.id for fact in result.facts] + [each.fact for each in result.unspoken]
        assert result.facts
        assert len(ids) == len(set(ids))
        assert all(fact.subject and fact.predicate and fact.object for fact in result.facts)
    else:
        assert result.constraints.ids <= set(result.ids)


@pytest.mark.parametrize(
    "name",
    [
        *("biography.json", "items.json", "company.csv", "plants.csv", "plants.xlsx"),
        *(f"lighthouses.{each}" for each in ("ttl", "nq", "rdf", "jsonld")),
    ],
)
def test_damaged_files(root, tmp_path, name):
    content, rng, path = sample(root / "data", name), random.Random(name), tmp_path / name
    for _ in range(ROUNDS):
        path.write_bytes(damaged(content, rng))
        results = list(read(path, Reading(each=rng.choice([None, None, "lighthouse"]))))
        assert results
        for result in results:
            check(result)


@pytest.mark.parametrize("convert", [as_source, as_document])
@pytest.mark.parametrize("name", ["biography.json", "items.json"])
def test_parts_of_the_wrong_shape(root, name, convert):
    original, rng = json.loads((root / "data" / name).read_bytes()), random.Random(name)
    for _ in range(4 * ROUNDS):
        part = document = copy.deepcopy(original)
        while True:
            extra = ["roles", "alternatives", "constraints", "before"]
            key = rng.choice([*part, rng.choice(extra)]) if isinstance(part, dict) else rng.randrange(len(part))
            inner = part.get(key) if isinstance(part, dict) else part[key]
            if not isinstance(inner, dict | list) or rng.random() < 0.3:
                break
            part = inner
        part[key] = rng.choice(ODD)
        try:
            check(convert(document))
        except InputError as error:
            check(error)
