"""The features of sentences and other items: their entities' role transitions and words, and their own words.

>>> from ordering.discourse import Item
>>> from ordering.learning.cues import features_of
>>> view = SentenceView([Item("a", ("city", "quake")), Item("b", ("quake",))])
>>> sorted(name for cue in view.after(0, 1) for name in features_of(cue))
['after: entity in 1, role=subject, then role=absent', 'after: entity in 2, role=other, then role=subject']
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ordering.discourse import Item
from ordering.learning.cues import MAX_PAIRWISE, Cue, Features, flags
from ordering.learning.words import WordView

UNLINKED = "after: sentences share no entity"
CONVENTIONS = {UNLINKED: 1.0}  # so that a model fitted on facts alone still avoids NOCBs among sentences

_WORD = re.compile(r"[^\W_]+")
_PAIR = re.compile(r"after: word=(\w+), then word=(\w+)")
_COMMON = 40  # words whose pairs are weighed; rarer ones add memory and no accuracy
_MIN_DOCUMENTS = 5  # that a common word is in


class Vocabulary(NamedTuple):
    """The words of its corpus that a model's features depend on."""

    common: frozenset[str] = frozenset()  # entities' words that count in pairs too
    function_words: frozenset[str] | None = None  # None if the model reads no texts


NO_WORDS = Vocabulary()


class SentenceView:
    """The cues of items that are not facts."""

    def __init__(self, items: Sequence[Item], vocabulary: Vocabulary = NO_WORDS) -> None:
        common, function_words = vocabulary
        self._words = None if function_words is None else WordView([item.text for item in items], function_words)
        self.pairwise = len(items) <= MAX_PAIRWISE
        self._size = len(items)
        self._roles = [_roles_in(item) for item in items]
        spread = Counter(entity for roles in self._roles for entity in roles)
        self._spread = {entity: min(count, 4) for entity, count in spread.items()}
        self._contents = [
            tuple(sorted((_words_of(entity), role, self._spread[entity]) for entity, role in roles.items()))
            for roles in self._roles
        ]
        self._common = [
            tuple(sorted(word for word in _words_in(item) if word in common)) if common else () for item in items
        ]

    def first(self, i: int) -> list[Cue]:
        return [(_content, "first", self._contents[i], 1), *(self._words.first(i) if self._words else ())]

    def last(self, i: int) -> list[Cue]:
        return [(_content, "last", self._contents[i], 1), *(self._words.last(i) if self._words else ())]

    def after(self, i: int, j: int) -> list[Cue]:
        a, b = self._roles[i], self._roles[j]
        cues: list[Cue] = [
            (_transition, "after", self._spread[entity], a.get(entity, "absent"), b.get(entity, "absent"))
            for entity in a | b
        ]
        if self._common[i] and self._common[j]:
            cues.append((_word_pairs, self._common[i], self._common[j], len(a) * len(b)))
        cues += self._words.after(i, j) if self._words else ()
        return [*cues, (_unlinked,)] if a.keys().isdisjoint(b) else cues

    def before(self, i: int, j: int) -> list[Cue]:
        a, b = self._roles[i], self._roles[j]
        shared = [(_transition, "before", self._spread[entity], a[entity], b[entity]) for entity in a if entity in b]
        said = self._words.before(i, j) if self._words else ()
        return [*shared, (_content, "before", self._contents[i], self._size), *said]


def common_words(texts: Iterable[Sequence[Item]]) -> frozenset[str]:
    """The words that are in most texts, of which there must be several."""
    spread = Counter(word for items in texts for word in set().union(*map(_words_in, items)))
    ranked = sorted(spread, key=lambda word: (-spread[word], word))
    return frozenset(word for word in ranked[:_COMMON] if spread[word] >= _MIN_DOCUMENTS)


def paired_words(features: Iterable[str]) -> frozenset[str]:
    """The words whose pairs are among these features."""
    return frozenset(word for pair in filter(None, map(_PAIR.fullmatch, features)) for word in pair.groups())


def _words_in(item: Item) -> set[str]:
    return {word for entity in item.cf for word in _words_of(entity).split()}


def _roles_in(item: Item) -> dict[str, str]:
    """Each entity's best role. Without mentions, the CP counts as the subject."""
    roles = dict.fromkeys(item.cf, "other")
    if not item.mentions:
        return roles | dict.fromkeys(item.cf[:1], "subject")
    for role in ("object", "subject"):
        roles |= {each.entity: role for each in item.mentions if each.role == role and each.entity in roles}
    return roles


def _words_of(entity: str) -> str:
    """An id's words, without the number after `#` that tells namesakes apart in the order of the text."""
    return re.sub(r"\d", "0", " ".join(_WORD.findall(entity.partition("#")[0].casefold())))


def _unlinked() -> Features:
    return {UNLINKED: 1.0}


def _transition(slot: str, spread: int, role: str, next_role: str) -> Features:
    return flags(slot, f"entity in {spread}, role={role}, then role={next_role}")


def _word_pairs(words: Sequence[str], next_words: Sequence[str], entity_pairs: int) -> Features:
    """Each pair counts less between sentences with many entities."""
    share = entity_pairs**-0.25
    return {f"after: word={a}, then word={b}": share for a in words for b in next_words}


def _content(slot: str, entities: tuple[tuple[str, str, int], ...], size: int) -> Features:
    """What a sentence holds. As the earlier of two it counts less in a longer text, which has more pairs."""
    names = Counter([f"entities={min(len(entities), 8)}"])
    for words, role, spread in entities:
        names[f"entity in {spread}, role={role}"] += 1
        names.update(f"word={word}" for word in words.split())
    return {f"{slot}: {name}": count / size**0.5 for name, count in names.items()}
