"""Finding a predicate's entry."""

from collections.abc import Iterable
from os import PathLike

from realize.lexicon.entry import Entry
from realize.lexicon.guess import guess
from realize.lexicon.spelling import read_predicate


class Lexicon:
    def entry(self, predicate: str, value_kind: str = "entity") -> Entry:
        return self.guess(predicate, value_kind)

    def guess(self, predicate: str, value_kind: str = "entity") -> Entry:
        return guess(read_predicate(predicate), value_kind)


def load_lexicon(paths: Iterable[str | PathLike[str]] = (), shipped: bool = True) -> Lexicon:
    return Lexicon()
