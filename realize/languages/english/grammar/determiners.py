"""The article or the plural that a count noun cannot go without, by where it stands in a wording.

>>> from realize.languages.english.grammar.templates import parse_template
>>> for each in ("{s} is kept in {o}", "{s} is reached by {o}", "{s} makes {o}", "{s}'s type is {o}"):
...     print(determined("cable car", parse_template(each)))
a cable car
cable car
cable cars
cable car
"""

from functools import lru_cache

from realize.languages.english.grammar.articles import indefinite
from realize.languages.english.grammar.templates import Template
from realize.languages.english.names.countries import is_demonym
from realize.languages.english.names.labels import lacks_article
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import plural, split_head
from realize.languages.english.words.noun_kinds import sense

_NEVER = ("time", "unit", "measure", "attribute", "code", "illness")  # by sense: in spring, at high level
_AGENTS = ("person", "role", "organisation", "company", "team", "band", "animal")  # by a cleaner, but by ferry


@lru_cache(maxsize=8192)
def determined(text: str, wording: Template) -> str:
    """A common noun phrase as the wording's last argument. After an owned noun it is a label, and stays as it is."""
    meaning, last = sense(split_head(text)[1]), wording.before.rpartition(" ")[2]
    if _is_a_label(wording) or _may_be_a_name(text) or meaning in _NEVER or not lacks_article(text):
        return text
    if wording.verb in dictionary.listed("grammar", "of-kinds"):
        return plural(text)
    stuff = meaning in ("food", "animal", "plant", "part") and (wording.verb == "contain" or last in ("of", "with"))
    named = last and not (last in ("a", "an") or (last.isalpha() and not sense(last)))  # "has the keyword"
    return text if stuff or named or (last == "by" and meaning not in _AGENTS) else f"{indefinite(text)} {text}"


def _is_a_label(wording: Template) -> bool:
    return bool(wording.noun) and wording.verb == "be" and not wording.before


def _may_be_a_name(text: str) -> bool:
    """Harlby railway station is one, and a French horn is not."""
    first = text.partition(" ")[0]
    return first.istitle() and not is_demonym(first)
