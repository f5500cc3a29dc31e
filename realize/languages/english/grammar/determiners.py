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
    if (wording.noun and not wording.before) or not _is_one_of_many(text):
        return text
    if wording.verb in dictionary.listed("grammar", "of-kinds"):
        return plural(text)
    stuff = meaning in ("food", "animal", "plant", "part") and (wording.verb == "contain" or last in ("of", "with"))
    named = last and not (last in ("a", "an") or (last.isalpha() and not sense(last)))  # "has the keyword"
    return text if stuff or named or (last == "by" and meaning not in _AGENTS) else f"{indefinite(text)} {text}"


def _is_one_of_many(text: str) -> bool:
    """A French horn is, but Harlby railway station may be a name."""
    first = text.partition(" ")[0]
    named = first.istitle() and not is_demonym(first)
    return not named and lacks_article(text) and sense(split_head(text)[1]) not in _NEVER
