"""What the lists in `data/words` know of a proper name: the whole of it, its head, or the word that opens it.

>>> known("Normans").plural, head("Harlby Town Council")[:2], opener("Lake Orren").article
(True, ('bare', 'organisation'), 'bare')
>>> name_head("Bank of Orla"), name_head("Fisheries Act 1998"), make("Ford Focus")
(('bank', True), ('act', False), 'vehicle')
"""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from realize.languages.english.names.countries import is_country
from realize.languages.english.words import dictionary

_LINKS = frozenset({"of", "for", "in", "at", "on"})
# A year, a version or brackets after the head: Fisheries Act 1998, Apache License 2.0.
_TRAILER = re.compile(r"(?: \([^()]*\)|(?<! of) (?:1[5-9]|20)\d\d(?:[-–/]\d\d)?| v?\d\.\d)+$")


class Listing(NamedTuple):
    article: str  # when it takes "the": `heads.txt` explains the labels
    kind: str
    plural: bool = False
    doubtful: bool = False  # the word is a surname too, or ends names of other kinds


UNLISTED = Listing("", "")


@cache
def _table(file: str) -> dict[str, Listing]:
    return {
        word.rstrip("!").replace("_", " "): Listing(labels[0], labels[-1], "plural" in labels, word[-1] == "!")
        for labels, words in dictionary.sections(file)
        for word in words
    }


def known(name: str) -> Listing:
    """The listing of a well-known name."""
    if listed := _table("names").get(name):
        return listed
    if place := dictionary.place(name):
        plural = place.the and (head(name).plural or (" " not in name and name.endswith("s") and name[-2] != "u"))
        return Listing("the" if place.the else "bare", place.kind, plural)
    if is_country(name):
        return Listing("the" if head(name).article == "the" else "bare", "country")
    return UNLISTED


@lru_cache(maxsize=8192)
def core(name: str) -> tuple[tuple[str, ...], str]:
    """The words of a name up to its head, and the preposition that follows that, if any."""
    words = _TRAILER.sub("", name.partition(", ")[0]).split() or [""]
    at = next((at for at in range(1, len(words) - 1) if words[at] in _LINKS), 0)
    return (tuple(words[:at]), words[at]) if at else (tuple(words), "")


def name_head(name: str) -> tuple[str, bool]:
    """The head word of a name, in lower case, and whether a preposition follows it."""
    words, link = core(name)
    return words[-1].lower().rstrip("."), bool(link)


@lru_cache(maxsize=8192)
def head(name: str) -> Listing:
    """The listing of a name's head, which may be of two words. One word alone is no head."""
    words, link = core(name)
    if len(words) < 2 and not link:
        return UNLISTED
    heads = _table("heads")
    return heads.get(" ".join(words[-2:]).lower()) or heads.get(words[-1].lower(), UNLISTED)


def opener(name: str) -> Listing:
    """The listing of the first of a name's words."""
    first, _, rest = name.partition(" ")
    return _table("openers").get(first, UNLISTED) if rest else UNLISTED


def make(name: str) -> str:
    """The kind of thing that a model of a well-known make is; nothing for a firm such as Ford Motor Company."""
    words = name.split()
    makes = (_table("makes").get(" ".join(words[:size])) for size in (2, 1) if words[size:])
    listed = next(filter(None, makes), UNLISTED)
    return "" if head(name).article or core(name)[1] else listed.kind


def is_listed(words: str, section: str) -> bool:
    """Whether a section of `naming.txt` has the words."""
    return words in dictionary.listed("naming", section)


def may_be_given(word: str) -> bool:
    """Whether the word is a given name, even one that is an ordinary word too."""
    return dictionary.is_given_name(word) or is_listed(word, "given")
