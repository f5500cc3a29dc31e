"""Shapes that bear on a name's article: a model, a caption, or a phrase that only its capitals make look like a name.

>>> is_model("Tern 700"), is_model("Coin 1998.41.7"), is_scene("Bridge at Dawn"), is_phrase("Under Review")
(True, False, True, True)
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from realize.languages.english.names import gazetteer
from realize.languages.english.names.countries import is_demonym
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import is_plural, look_up, pos
from realize.languages.english.words.noun_kinds import listed_kind
from realize.meaning.kinds import is_a

OWN_ARTICLES = frozenset("The A An La Le Les El Il Los Las Der Die Das De Het".split())
AT_HOME = frozenset("Dad Daddy Mum Mummy Mom Gran Grandma Grandpa Grandad Granny Nan Nana Auntie".split())
GRADED = re.compile(r"(?:Grade|Class|Type|Category) (?:[IVX]+\*?|[A-Z]) [a-z]")  # Grade I listed building
_NUMBERED = re.compile(r"(?:No\.? |#)?(?:[A-Z]{0,2}-?\d+(?:[./-]\d+)*[A-Za-z]?|[A-Z]|[IVX]+)")
_EQUIPMENT = frozenset("product vehicle part structure place abstract".split())
_UNMODELLED = re.compile(r"\d{4}\.\d|\d ?(?:mg|mcg|ml|g|kg)\b|^(?:SKU|Vitamin) ")  # an accession number, a dose
_OUTCOMES = frozenset("defeat draw loss retreat stalemate success surrender victory win withdrawal".split())
_HELD_AT = frozenset("campaign conference exhibition forum hotel inn lecture museum raid summit symposium war".split())
_MODEL = re.compile(r"(?!The )[A-Z][A-Za-z-]+ (?:[\w-]+ )*[A-Za-z-]*\d[\w.-]*(?: \w+)?")
_STATES = frozenset("At Awaiting For In Needs No Not Off On Out Pending Requires Under".split())
_ADDRESS = re.compile(r"(?:(?:Unit|Flat|Suite|Apt\.?) \w+,?|\d{1,3}[A-Za-z]?|(?!1[89]|20)\d{4,5}) ")


def is_model(name: str) -> bool:
    """Whether a name has the shape of a make and a model number: "Tern 700", but not "Pump 4"."""
    return bool(_MODEL.fullmatch(name)) and not is_numbered(name) and not _UNMODELLED.search(name)


def is_numbered(name: str) -> bool:
    """Whether the name picks out one of several by a number: "Pump 4", "Delivery Van B"."""
    *words, number = name.split()
    found = dictionary.noun(words[-1].lower()) if words and _NUMBERED.fullmatch(number) else None
    plain = found and found.sense in _EQUIPMENT and all(pos(word.lower()) for word in words)
    return bool(plain) and not gazetteer.model_kind(name)


@lru_cache(maxsize=8192)
def names_its_sort(name: str, kind: str) -> bool:
    """Whether a name ends in the noun for what its bearer is: the Aero Office Chair, the African Elephant."""
    words = name.split()
    if len(words) < 2 or not words[-1].istitle() or gazetteer.core(name)[1] or {"and", "&", "with"} & {*words}:
        return False
    if words[0] in OWN_ARTICLES or words[0].endswith(("'s", "’s")) or words[0][0].isdigit():
        return False
    found = look_up(words[-1].lower())
    if not found or words[-1] == "Fire":
        return bool(found) and kind in ("thing", "event")
    if (found.sense == "animal" and words[-1] != "Mouse") or (found.sense == "plant" and found.counted):
        living = is_a(kind, "organism") and bool(pos(words[0].lower()) or not dictionary.is_given_name(words[0]))
        described = is_adjectival(words[0]) and kind in ("", "thing")
        return (living or described) and not is_plural(words[-1].lower())
    return kind == "product" and found.counted and found.sense in ("product", "part", "animal")


def is_outcome(word: str) -> bool:
    """Whether the word ends a phrase such as "Swedish victory", which is no name."""
    return word in _OUTCOMES


def is_scene(name: str) -> bool:
    """Whether the name is a picture's caption, "Bridge at Dawn", and not that of what its head names."""
    words, linked = gazetteer.core(name)
    if not linked or len(words) > 1 or words[0].lower() in _HELD_AT or name.split()[1] not in ("at", "in", "on"):
        return False
    kind = gazetteer.head(name).kind
    return kind == "event" or is_a(kind, "place")


def is_plain(words: Sequence[str]) -> bool:
    return all(pos(word.lower()) or word.isupper() for word in words)


def is_adjectival(word: str) -> bool:
    """Whether a word has its capital as an adjective: Danish, Victorian."""
    return is_demonym(word) or (word.istitle() and "adj" in pos(word) and (word == "Roman" or not pos(word.lower())))


def is_a_study(name: str, head: str) -> bool:
    """Whether the name is a subject's or a title: History of Art, Philosophy of Mind."""
    kind = listed_kind(head)
    return (kind == "concept" or is_a(kind, "work")) and is_plain(name.split()[2:])


def is_phrase(name: str) -> bool:
    """Whether the words are a result, a state or a street address: "Swedish victory", "On Tour", "9 Kings Highway"."""
    words = name.split()
    if is_outcome(words[-1]) or (words[0] in _STATES and len(words) == 2) or GRADED.match(name):
        return True
    return bool(_ADDRESS.match(name)) and is_a(gazetteer.head(name).kind, "place")
