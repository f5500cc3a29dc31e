"""The tables of word forms, which are derived from lemminflect when the package is built.

>>> rows("lemmas", "geese"), rows("inflections", "goose")["noun"]
({'noun': [['goose']]}, [['geese', 'goose']])

Loading lemminflect takes longer than a whole small text may. The build runs this file alone, so it imports
nothing of ours.
"""

import os
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

Table = Literal["lemmas", "inflections"]

FOLDER = Path(__file__).parent.parent / "data" / "forms"
_TAGS = {"noun": ("NNS",), "verb": ("VBD", "VBN", "VBG", "VBZ")}


@lru_cache(maxsize=8192)
def rows(table: Table, word: str) -> dict[str, list[list[str]]]:
    """A word's rows by part of speech: columns, each a list of spellings."""
    lines, key, found = _lines(table), word + ",", {}
    at = bisect_left(lines, key)
    while at < len(lines) and lines[at].startswith(key):
        part, *columns = lines[at].removeprefix(key).split(",")
        found[part] = [column.split("/") for column in columns]
        at += 1
    return found


@cache
def _lines(table: Table) -> tuple[str, ...]:
    try:
        text = (FOLDER / f"{table}.csv").read_bytes().decode()
    except FileNotFoundError:  # a checkout that was never built
        text = derive(table)
        with suppress(OSError):
            save(table, text)
    return tuple(text.splitlines())


def derive(table: Table) -> str:
    """A table as sorted lines: the word, its part of speech, and its lemmas or its inflections."""
    return "".join(sorted(",".join(row) + "\n" for row in (_lemmas() if table == "lemmas" else _inflections())))


def save(table: Table, text: str) -> None:
    """Write a table whole or not at all, since another process may be reading it."""
    FOLDER.mkdir(exist_ok=True)
    draft = FOLDER / f"{table}.{os.getpid()}.part"
    try:
        draft.write_bytes(text.encode())
        draft.replace(FOLDER / f"{table}.csv")
    finally:
        draft.unlink(missing_ok=True)


def _lemmas() -> Iterator[tuple[str, ...]]:
    from lemminflect import config
    from lemminflect.codecs.LemmaLUCodec import LemmaLUCodec

    for word, parts in LemmaLUCodec.load(config.lemma_lu_fn).items():
        for part, lemmas in parts.items():
            yield word, part.lower(), "/".join(lemmas)


def _inflections() -> Iterator[tuple[str, ...]]:
    from lemminflect import config
    from lemminflect.codecs.InflectionLUCodec import InflectionLUCodec

    for lemma, forms in InflectionLUCodec.load(config.inflection_lu_fn).items():
        for part, tags in _TAGS.items():
            if tags[-1] in forms:  # which leaves out the modals: the past of the verb "will" is not "would"
                yield lemma, part, *("/".join(forms.get(tag, ())) for tag in tags)
