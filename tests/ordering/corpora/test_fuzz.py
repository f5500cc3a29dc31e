"""Damaged files give documents or the product's own errors, and nothing else."""

import re
from io import BytesIO
from random import Random

import pytest

from ordering import corpora
from ordering.corpora.webnlg import Entry, read_entries
from ordering.discourse import Document
from ordering.errors import InputError

pytestmark = pytest.mark.filterwarnings("ignore::ordering.corpora.CorpusWarning")

ROUNDS = 400
JUNK = [
    b"",
    b"_",
    b"0",
    b"-",
    b"\n",
    b"\t",
    b"(",
    b")",
    b"[2/2]",
    b"\xff",
    b"\0",
    b"1.1",
    b"9" * 5000,
    b"#",
    b";",
]
SETTINGS = [corpora.Settings(), corpora.Settings("clause", "information", "underlying", keep_first=True)]


def damaged(content):
    random, pieces = Random(0), re.findall(rb"\w+|\W", content)
    for _ in range(ROUNDS):
        copy = list(pieces)
        for _ in range(random.randint(1, 3)):
            at = random.randrange(len(copy))
            copy[at : at + random.choice([0, 1, 1, 1, 20])] = [random.choice(random.choice([JUNK, pieces]))]
        yield b"".join(copy)


def kinds_from(path, damage, format):
    """The kinds of result that reading `path` gives while the file `damage` is damaged in every way."""
    kinds, content = set(), damage.read_bytes()
    for number, variant in enumerate(damaged(content)):
        damage.write_bytes(variant)
        results = list(corpora.read(path, format, SETTINGS[number % 2]))
        assert results
        kinds.update(InputError if isinstance(each, InputError) else type(each) for each in results)
    return kinds


def test_conllu(tmp_path, english, spanish):
    for text in english, spanish:
        (path := tmp_path / "a.conllu").write_text(text, encoding="utf-8")
        assert kinds_from(path, path, "conllu") == {Document, InputError}


def test_grid(tmp_path):
    (path := tmp_path / "a.grid").write_text("QUAKE X - S\nCITY S - O\n")
    assert kinds_from(path, path, "grid") == {Document, InputError}


@pytest.mark.parametrize("name", ["basedata/berg_words.xml", "markables/berg_primmark_level.xml"])
def test_mmax(tmp_path, german, name):
    assert kinds_from(german, tmp_path / name, "mmax2") == {Document, InputError}


def test_webnlg(webnlg):
    results = [each for xml in damaged(webnlg.encode()) for each in read_entries(BytesIO(xml), "a.xml")]
    assert set(map(type, results)) == {Entry, InputError}
