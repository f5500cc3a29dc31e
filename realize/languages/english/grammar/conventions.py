"""Where British and American English differ."""

import re
from functools import lru_cache
from typing import NamedTuple

from ordering.errors import OptionError, suggestion
from realize.languages.english.words import dictionary

# For each list of stems in `grammar.txt`: the British spelling around them, and the American.
_AMERICAN = {
    "re-er": (r"({})re(s?)\b", r"\1er\2"),
    "our-or": (r"\b({})our", r"\1or"),
    "ise-ize": (r"\b({})is(?=e|at|ing)", r"\1iz"),
    "ce-se": (r"\b({})ce", r"\1se"),
    "ll-l": (r"\b({})l(?=ed|ing|er)", r"\1"),
}


@lru_cache(maxsize=4096)
def _american(words: str) -> str:
    for stems, (pattern, replacement) in _AMERICAN.items():
        words = re.sub(pattern.format("|".join(dictionary.pairs("grammar", stems))), replacement, words)
    others = dictionary.pairs("grammar", "american")
    return re.sub(rf"\b(?:{'|'.join(others)})\b", lambda match: others[match[0]], words)


class Conventions(NamedTuple):
    """Dates, commas, quotation marks and the spelling of our own words. Users' names and values stay as typed."""

    american: bool = False
    eras: bool = False  # the text has a year BC, so an early year is marked AD

    def spell(self, words: str) -> str:
        """
        >>> Conventions(american=True).spell("square kilometres of harbour")
        'square kilometers of harbor'
        """
        return _american(words) if self.american else words


LOCALES = {"uk": Conventions(), "us": Conventions(american=True)}


def conventions(locale: str) -> Conventions:
    if locale not in LOCALES:
        raise OptionError(f"unknown locale {locale!r}" + (suggestion(locale, LOCALES) or "; use uk or us"))
    return LOCALES[locale]
