"""What a salience factor may look at, in a corpus and in a text being planned alike.

>>> from ordering.discourse import Item
>>> first, second = situations(Document("torc", (Item("a", ("torc",)), Item("b", ("torc",)))))
>>> second.antecedent == first.here, second.here.sentence, len(first.later)
(True, 1, 1)
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple, overload

from ordering.discourse import Document, Item, Mention, Role

_SENTENCE = attrgetter("sentence")


class Occurrence(NamedTuple):
    """A mention, placed in its text."""

    mention: Mention
    sentence: int
    clause: int  # counted over the whole text
    words: int  # in its sentence
    paragraph: int = 0


class Situation(NamedTuple):
    """The surroundings of one mention. No factor reads `here.mention.form`, which is what they predict."""

    here: Occurrence
    antecedent: Occurrence | None
    later: Sequence[Occurrence]  # the entity's later mentions
    recent: Sequence[Occurrence]  # everybody's earlier mentions, in this sentence and the one before
    earlier: int  # the entity's earlier mentions


def situations(document: Document) -> list[Situation]:
    """One situation for each mention, in text order. An item is a sentence."""
    return situate(occurrences(document))


def occurrences(document: Document) -> list[Occurrence]:
    """The document's mentions, placed. An item that lists none mentions its CF list."""
    placed: list[Occurrence] = []
    clause = 0
    for sentence, item in enumerate(document.items):
        first = clause
        for mention in item.mentions or _ranked_mentions(item):
            clause = max(clause, first + mention.clause)  # a clause that resumes does not turn back the count
            placed.append(Occurrence(mention, sentence, clause, item.words, item.paragraph))
        clause += 1
    return placed


def situate(text: Sequence[Occurrence]) -> list[Situation]:
    """One situation for each of a text's occurrences, which come in text order."""
    return [*map(Chains(text).situation, range(len(text)))]


class Chains:
    """A text's occurrences by entity, for a caller that needs the situations of only some."""

    def __init__(self, text: Sequence[Occurrence]) -> None:
        self._text = text
        self._places: list[tuple[list[Occurrence], int]] = []  # each occurrence's chain, and its index there
        chains: dict[str, list[Occurrence]] = {}
        for here in text:
            chain = chains.setdefault(here.mention.entity, [])
            self._places.append((chain, len(chain)))
            chain.append(here)

    def alone(self, index: int) -> bool:
        """Whether this is its entity's only occurrence."""
        return len(self._places[index][0]) == 1

    def situation(self, index: int) -> Situation:
        text, (chain, earlier) = self._text, self._places[index]
        here, antecedent = text[index], chain[earlier - 1] if earlier else None
        start = bisect_left(text, here.sentence - 1, 0, index, key=_SENTENCE)
        later, recent = _stretch(chain, earlier + 1, len(chain)), _stretch(text, start, index)
        return Situation(here, antecedent, later, recent, earlier)


def _ranked_mentions(item: Item) -> tuple[Mention, ...]:
    roles: dict[int, Role] = {0: "subject", 1: "object"}
    return tuple(Mention(entity, roles.get(rank, "other")) for rank, entity in enumerate(item.cf))


_CHEAP_TO_COPY = 32


def _stretch(whole: Sequence[Occurrence], start: int, stop: int) -> Sequence[Occurrence]:
    return whole[start:stop] if stop - start <= _CHEAP_TO_COPY else _View(whole, range(start, stop))


class _View(Sequence[Occurrence]):
    """A slice that copies nothing: copies of a long chain's tails would take quadratic time and memory."""

    __slots__ = ("_indices", "_whole")

    def __init__(self, whole: Sequence[Occurrence], indices: range) -> None:
        self._whole, self._indices = whole, indices

    def __len__(self) -> int:
        return len(self._indices)

    @overload
    def __getitem__(self, index: int) -> Occurrence: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Occurrence]: ...
    def __getitem__(self, index: int | slice) -> Occurrence | Sequence[Occurrence]:
        if isinstance(index, slice):
            return _View(self._whole, self._indices[index])
        return self._whole[self._indices[index]]

    def __iter__(self) -> Iterator[Occurrence]:
        return map(self._whole.__getitem__, self._indices)
