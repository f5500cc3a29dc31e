"""Cues and views: how a document is shown to a set of weights.

A cue is a function with its arguments, and calling it gives named features. Cues recur from document to document,
so their costs are kept, and the names are only spelt out the first time.

>>> def echo(word): return flags("first", f"word={word}")
>>> features_of((echo, "quake"))
{'first: word=quake': 1.0}
"""

from collections.abc import Container, Iterable, Mapping
from itertools import combinations
from typing import Any, Protocol

Features = Mapping[str, float]
Cue = tuple[Any, ...]

SLOTS = ("after", "before", "first", "last")  # each feature's name begins with one, as a Level's fields are named
MAX_PAIRWISE = 200  # past so many items, a fitted model weighs only neighbours, to stay linear in size
# Features that can be left out, by a part of their names.
FAMILIES = {"verbs": "verb=", "words": "word=", "classes": "class="}


class View(Protocol):
    """The cues of one document, by item index. None may depend on the order of the items."""

    pairwise: bool  # whether `before` counts

    def after(self, i: int, j: int) -> Iterable[Cue]:
        """For j directly after i."""

    def before(self, i: int, j: int) -> Iterable[Cue]:
        """For i anywhere before j."""

    def first(self, i: int) -> Iterable[Cue]: ...

    def last(self, i: int) -> Iterable[Cue]: ...


def features_of(cue: Cue) -> Features:
    features: Features = cue[0](*cue[1:])
    return features


def flags(slot: str, *names: str) -> dict[str, float]:
    """Features that count one each."""
    return {f"{slot}: {name}": 1.0 for name in names}


def cues_along(view: View, size: int, slots: Container[str]) -> list[Cue]:
    """The cues in these slots that the items show in their own order."""
    cues: list[Cue] = []
    if "after" in slots:
        for i in range(size - 1):
            cues += view.after(i, i + 1)
    if "before" in slots and view.pairwise:
        for i, j in combinations(range(size), 2):
            cues += view.before(i, j)
    if "first" in slots and size:
        cues += view.first(0)
    if "last" in slots and size:
        cues += view.last(size - 1)
    return cues
