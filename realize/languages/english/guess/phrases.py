"""The phrases that a heading's words can make.

>>> noun_phrase(("diameter", "at", "breast", "height"), strict=True)
NounPhrase(text='diameter at breast height', head='diameter', simple=False)
>>> noun_phrase(("ice", "cls"), strict=True), noun_phrase(("points", "for"), strict=True)
(None, None)
"""

import re
from typing import NamedTuple

from realize.languages.english.grammar.articles import indefinite
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import is_plural, look_up, pos
from realize.languages.english.words.parts import (
    DETERMINERS,
    LINKS,
    Words,
    form,
    head_index,
    is_acronym,
    is_modifier,
    is_noun,
    is_past,
)

_MOST_MODIFIERS = 3


class NounPhrase(NamedTuple):
    text: str
    head: str
    simple: bool  # nothing follows its head

    @property
    def sense(self) -> str:
        return found.sense if (found := look_up(self.head)) else "code" * is_acronym(self.head)

    @property
    def plural(self) -> bool:
        return self.head[:-1].isupper() and self.head[-1] == "s" if is_acronym(self.head) else is_plural(self.head)

    @property
    def counted(self) -> bool:
        return found.counted if (found := look_up(self.head)) else self.head.islower() and not pos(self.head)

    @property
    def indefinite(self) -> str:
        return f"{indefinite(self.text)} {self.text}" if self.counted and not self.plural else self.text

    @property
    def measured(self) -> str:
        """Before "of" and a number, even a mass noun takes an article: "an acceleration of 10"."""
        return self.text if self.plural else f"{indefinite(self.text)} {self.text}"


def noun_phrase(words: Words, strict: bool) -> NounPhrase | None:
    """Modifiers, a noun, and what may follow it. Unless `strict`, any word that is no other part of speech modifies."""
    if not words:
        return None
    at = head_index(words)
    # "cities served", "author 2"
    numbered = words[at].isdecimal() and len(words[at]) < 3 and not is_plural(words[at - 1])
    at -= at > 0 and (is_past(words[at]) or numbered)
    head, rest = words[at], words[head_index(words) + 1 :]
    nominal = is_noun(head) or (not strict and _may_be_a_noun(head) and bool(at or rest or _is_a_term(head)))
    if strict and at > _MOST_MODIFIERS:
        return None  # so long a run is a clipped phrase: "employed full time year round"
    if not nominal or not _are_modifiers(words[:at], strict) or (rest and not _is_a_complement(rest, strict)):
        return None
    return NounPhrase(" ".join(words).replace(" / ", "/"), head, at == len(words) - 1)


def _is_a_term(word: str) -> bool:
    """Whether a word that stands alone, and that no dictionary has, is neither clipped nor a verb: "periapsis"."""
    sayable = len(word) > 5 and not re.search(r"[^aeiouy]{4}|^[^aeiouy]{3}|[^aiosu]s$|ed$", word)
    return word.isupper() or (sayable and not pos(word))


def _may_be_a_noun(word: str) -> bool:
    return (
        word not in LINKS
        and word.replace("-", "").isalnum()
        and ("noun" in pos(word) or not pos(word) or form(word) == "ing")
    )


def _are_modifiers(words: Words, strict: bool) -> bool:
    if strict and any(
        is_plural(word) and word not in dictionary.listed("headings", "plural-modifiers") for word in words
    ):
        return False  # "features_bags" is no English compound
    joined = (word for at, word in enumerate(words) if not (at and word in ("and", "or", "/")))
    unknown = (word for word in joined if not is_modifier(word))
    return all(not strict and _may_be_a_noun(word) and word not in DETERMINERS for word in unknown)


def _is_a_complement(words: Words, strict: bool) -> bool:
    """Whether the words are a preposition and its noun phrase."""
    rest = words[1 + (words[1:2] in (("the",), ("a",), ("an",))) :]
    if rest[:1] and rest[0].isdecimal():
        rest = rest[1:] or ("year",)  # "per 100 people", "since 2019"
    if not strict and rest and words[0] == "of" and LINKS.isdisjoint(rest):
        return True  # "number of injured"
    return rest == ("capita",) or noun_phrase(rest, strict) is not None
