"""The features of sentences' own words: what each says and how it opens, and how a word of one comes back in another.

They need no parser, and no list of a language's words: a corpus's function words are its most frequent.

>>> from ordering.learning.cues import features_of
>>> view = WordView(["We propose a kernel.", "The kernel is fast."], {"a", "the"})
>>> "after: text, shared, word=a, then word=the" in features_of(view.after(0, 1)[0])
True
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from ordering.discourse import Item
from ordering.learning.cues import Cue, Features

MARK = ": text, "  # follows the slot in the name of each of these features

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"  # kana and Han, where a character must do for a word
_TOKEN = re.compile(rf"[^\W_{_UNSPACED}]+|\S")
_FUNCTION_WORDS = 60
_MIN_DOCUMENTS = 5  # that a function word is in
_SHORT = 4  # letters; a longer word has content, however frequent it is
_STEM = 6  # letters by which two forms count as one word
_REACH = 3  # how far before its noun a determiner or a preposition may be
_OPENING, _EARLY = 2.0, 1.5  # a larger value is held less tightly by the penalty


class _Use(NamedTuple):
    """The first use of a word in a sentence."""

    previous: str  # the word directly before it
    marker: str  # the last function word within reach: "a kernel" is new, and "the kernel" given


class _Sentence:
    """Compared by identity, so that a cue about it is quick to look up."""

    __slots__ = ("function_words", "uses", "words")

    def __init__(self, text: str, function_words: Collection[str]) -> None:
        self.words = words = _tokens(text)
        self.function_words = sorted({word for word in words if word in function_words})
        self.uses: dict[str, _Use] = {}
        for at, word in enumerate(words):
            if word.isalpha() and (word not in function_words or len(word) > _SHORT):
                near = [each for each in words[max(0, at - _REACH) : at] if each in function_words and each != "-"]
                marker = near[-1] if near else "(start)" if at < _REACH else "(other)"
                self.uses.setdefault(word[:_STEM].rstrip("s"), _Use(words[at - 1] if at else "(start)", marker))


class WordView:
    """The cues of a document's texts. An empty text has none."""

    def __init__(self, texts: Sequence[str], function_words: Collection[str]) -> None:
        self._sentences = [_Sentence(text, function_words) for text in texts]
        self._spread = Counter(stem for each in self._sentences for stem in each.uses)
        self._share = 1 / sqrt(len(texts) or 1)  # a longer text has more pairs, so each counts less

    def first(self, i: int) -> list[Cue]:
        return [(_said, "first", self._sentences[i], 1.0)]

    def last(self, i: int) -> list[Cue]:
        return [(_said, "last", self._sentences[i], 1.0)]

    def after(self, i: int, j: int) -> list[Cue]:
        return self._pair("after", i, j, 1.0)

    def before(self, i: int, j: int) -> list[Cue]:
        return [*self._pair("before", i, j, self._share), (_said, "before", self._sentences[i], self._share)]

    def _pair(self, slot: str, i: int, j: int, share: float) -> list[Cue]:
        a, b = self._sentences[i], self._sentences[j]
        if not (a.words and b.words):
            return []
        shared = tuple([(stem, self._spread[stem]) for stem in a.uses if stem in b.uses])
        return [(_echoes, slot, a, b, shared, share), (_openings, slot, a, b, share)]


def function_words_of(texts: Iterable[Sequence[Item]]) -> frozenset[str]:
    """The words and marks that are in most sentences, and in several texts."""
    sentences, documents = Counter[str](), Counter[str]()
    for items in texts:
        words = [word for item in items for word in set(_tokens(item.text))]
        sentences.update(words)
        documents.update(set(words))
    ranked = sorted(sentences, key=lambda word: (-sentences[word], word))
    return frozenset(word for word in ranked[:_FUNCTION_WORDS] if documents[word] >= _MIN_DOCUMENTS)


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(re.sub(r"\d", "0", text.casefold()))


def _named(slot: str, values: Features, share: float) -> Features:
    return {f"{slot}{MARK}{name}": value * share for name, value in values.items()}


def _said(slot: str, sentence: _Sentence, share: float) -> Features:
    if not (words := sentence.words):
        return {}
    names = [f"word={word}" for word in words] + [f"word={a} {b}" for a, b in pairwise(words)]
    names += [f"among the first 10, word={word}" for word in words[:10]]
    names += [f"among the last 4, word={word}" for word in words[-4:]]
    values = dict.fromkeys([*names, f"length={5 * min(len(words) // 5, 10)}"], 1.0)
    values |= {f"among the first 5, word={word}": _EARLY for word in words[:5]}
    values |= {f"opens, word={' '.join(words[:count])}": _OPENING for count in (1, 2, 3)}
    return _named(slot, values, share)


def _echoes(slot: str, a: _Sentence, b: _Sentence, shared: Sequence[tuple[str, int]], share: float) -> Features:
    """A word that few other sentences have says more of these two. No value passes 1, which bounds rely on."""
    values: Counter[str] = Counter()
    for stem, spread in shared:
        early, late = a.uses[stem], b.uses[stem]
        names = (
            f"shared, word={stem}",
            f"shared by {min(spread, 4)}",
            f"shared, word={early.marker}, then word={late.marker}",
            f"shared, first near word={early.marker}",
            f"shared, then near word={late.marker}",
            f"shared, first after word={early.previous}",
            f"shared, then after word={late.previous}",
        )
        values.update(dict.fromkeys(names, 1 / sqrt(spread - 1)))
    likeness = 5 * sum(1 / (spread - 1) for _, spread in shared) / sqrt(1 + len(a.uses) * len(b.uses))
    found = {name: min(1.0, value) for name, value in values.items()} | {"likeness": min(1.0, likeness)}
    found[f"{min(len(shared), 5)} shared"] = found[f"{min(len(shared), 2)} shared, then opens, word={b.words[0]}"] = 1.0
    return _named(slot, found, share)


def _openings(slot: str, a: _Sentence, b: _Sentence, share: float) -> Features:
    """How each opens, against how the other does and against its function words."""
    values = {f"word={word}, then opens, word={b.words[0]}": 0.5 for word in a.function_words}
    values |= {f"opens, word={a.words[0]}, then word={word}": 0.5 for word in b.function_words}
    for early, late in (1, 1), (2, 1), (1, 2):
        values[f"opens, word={' '.join(a.words[:early])}, then opens, word={' '.join(b.words[:late])}"] = 1.0
    return _named(slot, values, share)
