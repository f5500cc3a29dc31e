"""What folding needs of a language, beyond its vocabulary, to put several values into one phrase."""

from collections.abc import Sequence
from typing import Protocol

from ordering.values import Value
from realize.meaning.vocabulary import Vocabulary


class Phrasebook(Vocabulary, Protocol):
    def written(self, value: Value) -> str:
        """A date, or a number with its unit, as it stands in a sentence."""

    def listed(self, items: Sequence[str]) -> str: ...

    def singular(self, noun: str) -> str: ...
