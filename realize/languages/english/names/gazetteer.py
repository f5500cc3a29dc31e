"""What the lists in `defaults/words` know of a proper name: the whole of it, its head, or the word that opens it.

>>> known("Normans"), head("Harlby Town Council"), head("Julian Alps").plural
(Listing(article='the', kind='thing', plural=True, doubtful=False), Listing(article='bare', kind='organisation', \
plural=False, doubtful=False), True)
>>> name_head("Bank of Orla"), name_head("Fisheries Act 1998"), model_kind("Ford Focus")
(('bank', True), ('act', False), 'vehicle')
"""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from realize.languages.english.names.countries import is_country, is_demonym
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import is_plural, pos, singular
from realize.languages.english.words.noun_kinds import listed_kind, sense
from realize.meaning.kinds import is_a

_USES = "opens make line model type nickname role office only given mass field organ forename program".split()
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
def _table(file: str, use: str) -> dict[str, Listing]:
    """The sections of a file whose first label is `use`; with none, those of whole names or of heads."""
    table: dict[str, Listing] = {}
    for labels, words in dictionary.sections(file):
        if (labels[0] if labels[0] in _USES else "") != use:
            continue
        article, kind = labels[use == "opens"], labels[-1] if labels[1 + (use == "opens") :] else ""
        for word in words:
            table[word.rstrip("!").replace("_", " ")] = Listing(article, kind, "plural" in labels, word[-1] == "!")
    return table


def known(name: str) -> Listing:
    """The listing of a well-known name."""
    if listed := _table("names", "").get(name):
        return listed
    if place := dictionary.place(name):
        plural = place.the and (head(name).plural or (" " not in name and name.endswith("s") and name[-2] != "u"))
        return Listing("the" if place.the else "bare", place.kind, plural)
    if is_country(name):
        return Listing("the" if head(name).article == "the" else "bare", "country")
    return UNLISTED


@lru_cache(maxsize=8192)
def core(name: str) -> tuple[tuple[str, ...], bool]:
    """The words of a name up to its head, and whether a preposition follows that."""
    words = _TRAILER.sub("", name.partition(", ")[0]).split() or [""]
    at = next((at for at in range(1, len(words) - 1) if words[at] in _LINKS), 0)
    return tuple(words[:at] if at else words), bool(at)


def name_head(name: str) -> tuple[str, bool]:
    """The head word of a name, in lower case, and whether a preposition follows it."""
    words, linked = core(name)
    return words[-1].lower().rstrip("."), linked


@lru_cache(maxsize=8192)
def head(name: str) -> Listing:
    """The listing of a name's head, which may be of two words. One word alone is no head."""
    words, linked = core(name)
    if len(words) < 2 and not linked:
        return UNLISTED
    heads = _table("heads", "")
    listed = heads.get(" ".join(words[-2:]).lower()) or heads.get(words[-1].lower(), UNLISTED)
    if listed.article != "proper":
        return listed
    first = words[0]
    placed = is_demonym(first) or _opens_names(first) or f"{first}s" in _table("names", "")
    plain = len(words) == 2 and not linked and pos(first.lower()) and not placed
    return UNLISTED if plain else listed._replace(article="the")


def _opens_names(word: str) -> bool:
    """Whether a word that is in the dictionary opens names all the same: "National", "Reading"."""
    listed = word in _table("heads", "opens") or _table("names", "").get(word, UNLISTED).kind == "place"
    return bool(listed or dictionary.place(word) or dictionary.is_given_name(word))


def is_head(words: str) -> bool:
    return words.lower() in _table("heads", "")


def opener(name: str) -> Listing:
    """The listing of the first of a name's words."""
    first, _, rest = name.replace("Opéra-", "Opéra ").partition(" ")
    return _table("heads", "opens").get(first, UNLISTED) if rest else UNLISTED


def nickname_kind(word: str) -> str:
    """The kind of body whose name this plural ends: "team" for Raiders."""
    return _table("heads", "nickname").get(word, UNLISTED).kind


@lru_cache(maxsize=8192)
def role(heading: str) -> str:
    """What a heading or a type shows of the names under it, as `heads.txt` explains: "firm" for "operated by"."""
    words, roles = re.sub(r" (?:by|up|name)$", "", heading).split() or [""], _table("heads", "role")
    found = roles.get(" ".join(words[-2:])) or roles.get(words[-1]) or roles.get(singular(words[-1]), UNLISTED)
    return found.kind or "agent" * heading.endswith(" by") or "label" * heading.endswith(" as")


def office(word: str) -> str:
    """ "noble" for a title such as Duke, "post" for one such as Mayor, and else nothing."""
    return _table("heads", "office").get(word.lower(), UNLISTED).kind


def may_be_given(word: str) -> bool:
    """Whether the word is a given name, even one that is an ordinary word too."""
    return dictionary.is_given_name(word) or word in _table("heads", "given")


def is_listed(words: str, section: str) -> bool:
    """Whether a section of `heads.txt` has the words: "only" has "town council"."""
    return words in _table("heads", section)


def heading_noun(heading: str) -> str:
    """The word to pass for the type of a name that has none but its heading; nothing if that shows nothing."""
    found = role(heading)
    if not found and sense(heading.rpartition(" ")[2]) in ("person", "role"):
        return "holder"
    return found if found in ("", "river", "road", "canal") else "" if found in ("sort", "ware") else heading


@lru_cache(maxsize=8192)
def model_kind(name: str, any_model: bool = False) -> str:
    """The kind of a model of a well-known make; nothing for Sony Music or, without `any_model`, Lockheed Martin."""
    words = name.split()
    for size in (2, 1):
        start, rest = " ".join(words[:size]), " ".join(words[size:])
        listed = _table("heads", "line").get(start) or (rest and _table("heads", "make").get(start))
        if not listed:
            continue
        last, kind = words[-1].lower().rstrip("."), head(name).kind
        firm = is_a(kind or listed_kind(last), "organisation") or last in ("ltd", "inc", "co", "ag", "plc", "gmbh")
        elsewhere = is_a(kind, "place") or is_a(known(rest).kind, "country") or core(name)[1] or "&" in words
        common = words[-1].islower() and words[-1].isalpha() and is_plural(last)
        coded = any(map(str.isdigit, rest)) or (
            words[size : size + 1] and words[size].lower() in _table("heads", "model")
        )
        sure = any_model or coded or listed.article == "line"
        return "" if not sure or (rest and (firm or elsewhere or common or kind in ("award", "event"))) else listed.kind
    return ""
