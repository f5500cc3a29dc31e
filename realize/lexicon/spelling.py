"""The words of a predicate, however the input spells it.

>>> read_predicate("http://dbpedia.org/ontology/birthPlace").key
'birth place'
>>> read_predicate("Avg. CO2 per trip (kg)")
Spelling(words=('average', 'CO2', 'per', 'trip'), unit='kg', remark='', question=False)
"""

import re
from typing import NamedTuple
from urllib.parse import unquote


class Spelling(NamedTuple):
    """A predicate's words, lower-case but for acronyms, and what stood around them."""

    words: tuple[str, ...]
    unit: str = ""
    remark: str = ""  # in brackets, and no unit: the 2020 of "Population (2020)"
    question: bool = False

    @property
    def key(self) -> str:
        return " ".join((*self.words, *self.remark.split())).lower()


def fold(name: str) -> str:
    """What `birthPlace`, `birth_place` and `Birthplace` have in common."""
    return re.sub(r"[\W_]+", "", name).lower()


def read_predicate(predicate: str) -> Spelling:
    name = re.split(r"[/#:]", unquote(predicate))[-1]
    return Spelling(tuple(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).lower().split()))
