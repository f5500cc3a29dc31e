"""The other names under which a lexicon may have a predicate.

>>> from realize.languages.english.headings.parser import read_heading
>>> list(spellings(read_heading("hasYearOfBirth"), "date", own=False))[-1]
'birthdate'
"""

import re
from collections.abc import Iterator, Sequence

from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import is_plural, plural, singular
from realize.languages.english.words.noun_kinds import sense
from realize.languages.english.words.parts import LINKS, Words, head_index, is_noun, is_past, is_verb
from realize.meaning.identifiers import IDLE
from realize.meaning.traits import ValueType
from realize.meaning.vocabulary import Heading

_STEPS = 4
# The letters in which British and American spelling differ: colo(u)r, organi(s)e, licen(c)e.
_DIALECT = re.compile(r"u(?=r)(?<=(?:col|hon|lav|ghb|arb|lab|fav)ou)|[sz](?=[ae])(?<=[nl]i.)|[cs](?<=licen.)")


def fold(names: Sequence[str]) -> list[str]:
    """What `hairColour`, `hair_color` and `Hair colour` have in common, for thousands of names at once."""
    folded = _DIALECT.sub("", IDLE.sub("", "\0".join(names)).lower()).split("\0")
    return [each or name for each, name in zip(folded, names, strict=False)]


def spellings(heading: Heading, value: ValueType, own: bool) -> Iterator[str]:
    """The nearest first. A doubtful abbreviation finds only a user's `own` entry."""
    forms = [*_variants(heading.words, value)]
    if own and (spelt := _spelt_out(heading)) != heading.words:
        forms += _variants(spelt, value)
    return iter(fold(["".join(words) for words in forms]))


def counted(words: Words) -> Words:
    """What `numberOfXs` or `xCount` counts, in the plural; nothing for words of another shape."""
    if words[2:] and words[0] in ("number", "count") and words[1] == "of":
        return words[2:]
    if words[1:] and words[0] == "number" and is_plural(words[-1]) and LINKS.isdisjoint(words):
        return words[1:]
    if words[1:] and words[-1] == "count" and is_noun(words[-2]):
        return (*words[:-2], plural(words[-2]))
    return ()


def _variants(words: Words, value: ValueType) -> Iterator[Words]:
    for _ in range(_STEPS):
        yield words
        if value == "number" and (things := counted(words) or words * is_plural(words[head_index(words)])):
            yield from (("number", "of", *things), things)
        if value == "text" and not is_verb(words[0]):
            yield (*words[:-1], singular(words[-1]))
        if not words[1:] or not (words := _plainer(words, value)):
            return


def _plainer(words: Words, value: ValueType) -> Words:
    """Two or more words, one step nearer to how a lexicon names a predicate; nothing if there is no such step."""
    first, last = words[0], words[-1]
    passive = last in LINKS or is_past(words[1]) or value == "boolean"
    if (first in ("has", "the") and last.lower() != "a") or (first in ("is", "was") and passive):
        return words[1:]
    if words[1] == "of" and words[2:] and first != "number" and "of" not in words[2:]:
        return (*words[2:], first)
    if value == "text":
        # "Author 2" is a second author, but "Address 2" only a second line.
        further = last.isdecimal() and len(last) == 1 and sense(words[-2]) not in ("abstract", "code", "text")
        return words[:-1] if further else _without_time(words, value)
    return _without_time(words, value)


def _without_time(words: Words, value: ValueType) -> Words:
    if words[0] in ("date", "year") and is_past(words[-1]):
        return words[1:]
    if words[-1] == "year":
        return (*words[:-1], "date")
    dated = words[-1] == "date" or (words[-1] in ("on", "at", "in") and value == "date")
    return words[:-1] if dated and is_past(words[-2]) else ()


def _spelt_out(heading: Heading) -> Words:
    text = " ".join(heading.words).lower()
    for short, long in dictionary.pairs("headings", "beside").items():
        text = f" {text} ".replace(f" {short} ", f" {long} ").strip()
    stopped = {word.lower() for word in re.findall(r"(\w+)\.", heading.typed)}
    doubtful, with_a_stop = (dictionary.pairs("headings", section) for section in ("doubtful", "stopped"))
    spelt = ((with_a_stop.get(word) if word in stopped else "") or doubtful.get(word, word) for word in text.split())
    return tuple(" ".join(spelt).split())
