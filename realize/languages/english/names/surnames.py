"""The names of people.

>>> surname("Vincent van Gogh"), surname("Zhang Wei"), surname("Venn, Ada"), is_personal("Dr Ketter")
('van Gogh', '', 'Venn', True)
"""

import re
from collections.abc import Sequence

from realize.languages.english.names.gazetteer import is_listed, may_be_given
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import pos

_SUFFIXES = re.compile(r"(?:,? (?:[JS][nN]?[rR]|PhD|MD|[CKMOD]BE|MS?P|[KQ]C|FRS|Esq|RN|CPA)\.?)+$")
_REGNAL = re.compile(r"(\w+) [IVX]+(?: of [A-Z]\w+)?")
_SPANISH = re.compile(r"\w+(?:[eia]z|[íi]a|ero|illo|ado|[lry]es|eno)")
_INITIAL_OR_NUMERAL = re.compile(r"\w\.?|[IVX]+")


def is_a_couple(name: str) -> bool:
    """Whether the words are two people's names: "Ida and Tom Roe"."""
    first, _, second = (part.split() for part in name.partition(" and "))
    return 0 < len(second) < 3 and all(map(dictionary.is_given_name, (*first[:1], second[0])))


def is_personal(name: str) -> bool:
    """Whether the name is a given name or a form of address and then a surname, in either order."""
    if regnal := _REGNAL.fullmatch(name):
        return dictionary.is_given_name(regnal[1])
    family, _, given = _SUFFIXES.sub("", name).partition(", ")
    words = f"{given} {family}".title().split() if name.isupper() else f"{given} {family}".split()
    if not 1 < len(words) < 5 or is_listed(words[0].rstrip("."), "address"):
        return 1 < len(words) < 5
    if dictionary.is_given_name(words[0]):
        return bool(surname(name)) or is_listed(words[-1], "forename")
    return len(words) == 2 and not given and may_be_given(words[0]) and _is_only_a_surname(words[1])


def _is_only_a_surname(word: str) -> bool:
    noun = dictionary.noun(word.lower())
    return word.istitle() and word.isalpha() and (noun.namelike if noun else not pos(word.lower()))


def surname(name: str) -> str:
    """The family name in a person's name, as typed; or nothing where its shape leaves that in doubt."""
    name = _SUFFIXES.sub("", name)
    family, comma, given = name.partition(", ")
    if comma:
        inverted = given.count(" ") < 3 and "," not in given and all(word[0].isupper() for word in given.split())
        return family if inverted and may_be_given(given.partition(" ")[0].title()) else ""
    words = name.split()
    if len(words) < 2 or _INITIAL_OR_NUMERAL.fullmatch(words[-1]):
        return ""
    start = _start_of_surname([word.capitalize() for word in words] if name.isupper() else words)
    return " ".join(words[start:]) if start else ""


def _start_of_surname(words: Sequence[str]) -> int:
    """0 if it may be the first word, or one of two, or if there may be none."""
    if is_listed(words[0], "title") or is_listed(words[0], "family-first") or is_listed(words[-1], "forename"):
        return 0
    particles = (at for at in range(1, len(words) - 1) if is_listed(words[at].lower(), "particle"))
    start = next(particles, len(words) - 1)
    double = start > 1 and _SPANISH.fullmatch(words[start - 1]) and not dictionary.is_given_name(words[start - 1])
    plain = all(word[0].isupper() and not re.search(r"\d", word) for word in (*words[:start], words[-1]))
    no_family = re.fullmatch(r"[A-Z][a-z]+-[a-z]+|.+dóttir", words[-1])  # Lee Min-ho
    return start if plain and not (double or no_family) else 0
