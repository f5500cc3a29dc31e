"""Other words for the same predicate, under which a lexicon may have it.

>>> list(variants(("has", "year", "of", "birth"), "date"))[-1]
('birth', 'date')
"""

from collections.abc import Iterator

from realize.languages.english.guess.phrases import LINKS, Words, is_past, is_verb
from realize.languages.english.guess.quantities import counted
from realize.languages.english.words.morphology import singular

_STEPS = 4


def variants(words: Words, value_kind: str) -> Iterator[Words]:
    """The words and their plainer forms, the nearest first."""
    for _ in range(_STEPS):
        if value_kind == "number" and (things := counted(words)):
            yield ("number", "of", *things)
        yield words
        if value_kind in ("entity", "text") and not is_verb(words[0]):
            yield (*words[:-1], singular(words[-1]))
        if not words[1:] or not (words := _plainer(words, value_kind)):
            return


def compound(words: Words) -> Words:
    """`birth place` for `place of birth`; nothing for words of another shape."""
    turns = words[1:2] == ("of",) and words[2:] and words[0] != "number" and "of" not in words[2:]
    return (*words[2:], words[0]) if turns else ()


def _plainer(words: Words, value_kind: str) -> Words:
    """Two or more words, one step nearer to how a lexicon names a predicate; nothing if there is no such step."""
    first, last = words[0], words[-1]
    passive = last in LINKS or is_past(words[1]) or value_kind == "boolean"
    if (first in ("has", "the") and last.lower() != "a") or (first in ("is", "was") and passive):
        return words[1:]
    if turned := compound(words):
        return turned
    if first in ("date", "year") and is_past(last):
        return words[1:]
    if last == "year":
        return (*words[:-1], "date")
    if is_past(words[-2]) and (last == "date" or (last in ("on", "at", "in") and value_kind == "date")):
        return words[:-1]
    numbered = last.isdecimal() and len(last) == 1
    return words[:-1] if value_kind == "entity" and (last == "name" or numbered) else ()
