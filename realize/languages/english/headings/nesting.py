"""What the keys of a nested record show of each other.

>>> nesting("address", "postalCode"), nesting("address", "type"), nesting("employer", "endDate")
('groups', '', 'limits')
"""

from functools import lru_cache

from realize.languages.english.headings.parser import read_heading
from realize.languages.english.headings.spellings import fold
from realize.languages.english.words.dictionary import listed
from realize.meaning.vocabulary import Nesting


@lru_cache(maxsize=4096)
def nesting(outer: str, inner: str) -> Nesting:
    around, within = fold((outer, inner))
    if around in listed("headings", "envelopes"):
        return "groups"
    if around in listed("headings", "containers") and within in listed("headings", "contained"):
        return "groups"
    words = read_heading(inner).words
    if any(word in listed("headings", "limiting") for word in words):
        return "limits"
    return "relates" if words[-1] in listed("headings", "relating") else ""
