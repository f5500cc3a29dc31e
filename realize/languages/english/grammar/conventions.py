"""Where British and American English differ."""

import re
from typing import NamedTuple

from ordering.errors import OptionError, suggestion

_AMERICAN = (
    (r"(met|lit|cent|theat|fib|calib)re(s?)\b", r"\1er\2"),
    (r"\b(col|fav|flav|harb|hon|lab|neighb|behavi|od|arm)our", r"\1or"),
    (r"\b(organ|special|recogn|character|author|real|standard|categor|national|privat)is(?=e|at|ing)", r"\1iz"),
    (r"\b(licen|defen|offen)ce", r"\1se"),
    (r"\b(travel|model|label|cancel|fuel)l(?=ed|ing|er)", r"\1"),
    (r"\b(catalog|program)(?:ue|me)(s?)\b", r"\1\2"),
    (r"\bstoreys\b", "stories"),
    (r"\bstorey\b", "story"),
    (r"\bper cent\b", "percent"),
)


class Conventions(NamedTuple):
    """Dates, commas, quotation marks and the spelling of our own words. Users' names and values stay as typed."""

    american: bool = False

    def spell(self, words: str) -> str:
        """
        >>> Conventions(american=True).spell("square kilometres of harbour")
        'square kilometers of harbor'
        """
        if self.american:
            for pattern, replacement in _AMERICAN:
                words = re.sub(pattern, replacement, words)
        return words


LOCALES = {"uk": Conventions(), "us": Conventions(american=True)}


def conventions(locale: str) -> Conventions:
    if locale not in LOCALES:
        raise OptionError(f"unknown locale {locale!r}" + (suggestion(locale, LOCALES) or "; use uk or us"))
    return LOCALES[locale]
