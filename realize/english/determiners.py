"""The article or the plural that a count noun cannot go without, by where it stands in a wording.

>>> from realize.english.wordings import parse_wording
>>> for each in ("{s} is kept in {o}", "{s} is reached by {o}", "{s} makes {o}", "{s}'s type is {o}"):
...     print(determined("cable car", parse_wording(each)))
a cable car
cable car
cable cars
cable car
"""

import re
from functools import lru_cache

from realize.english.articles import indefinite
from realize.english.definite import is_model
from realize.english.kinds import is_a, listed_kind, sense
from realize.english.labels import lacks_article, shape
from realize.english.morphology import is_participle, look_up, plural, singular, split_head
from realize.english.wordings import Wording

# What is made or eaten is a kind of thing, and so plural.
_GENERIC = frozenset(
    """attract breed build eat export farm feed grow harvest hunt import make manufacture prey produce repel sell
    stock supply""".split()
)
_ORDINAL = re.compile(r"(?:\d+(?:st|nd|rd|th)|first|second|third|top|ground) ")
_KINDS_LISTED = frozenset("product export crop predator ingredient allergen pest".split())
_NEVER = frozenset({"time", "unit", "measure", "attribute", "code"})  # in spring, at high level
_MEANS = frozenset("abstract activity attribute event measure text vehicle work".split())  # by ferry, by written exam
# After these, the value is the attribute's own name: "its type is centrifugal pump".
_NAMING = frozenset({"attribute", "measure", "time", "text", "code"})
_EXPLAINING = frozenset("aim basis cause decision objective outcome reason result verdict".split())
_BARE_AFTER = re.compile(
    r"(?:available|released|published) in|(?:known|classed|rated|listed) as|made (?:of|from)"
    r"|(?:paid|acquired|sent|delivered|reached|propagated) by"
)


@lru_cache(maxsize=8192)
def determined(text: str, wording: Wording) -> str:
    """A common noun phrase as the wording's last argument."""
    owned = singular(split_head(wording.noun)[1]) if wording.noun else ""
    if owned in _EXPLAINING and not wording.before and is_participle(text.partition(" ")[0]) and shape(text) != "noun":
        return f'"{text}"'  # "its result is dismissed" would be a passive
    if owned == "reason" and not wording.before and shape(text) == "adjective":
        return f'"{text}"'
    if _ORDINAL.match(text) and lacks_article(text) and not wording.noun:
        return f"the {text}"
    if not lacks_article(text):
        return text
    meaning, before = sense(split_head(text)[1]), wording.before
    last = before.rpartition(" ")[2]
    if wording.verb in _GENERIC or owned in _KINDS_LISTED or (meaning == "food" and last != "of" and not owned):
        return plural(text)
    if wording.verb == "contain" and meaning in ("animal", "plant", "part"):
        return text  # as food, these are uncounted
    if (meaning in _NEVER and " " not in text) or meaning in ("time", "illness") or wording.verb == "play":
        return text
    if _BARE_AFTER.search(before) or (last == "by" and meaning in _MEANS) or (last == "of" and meaning == "food"):
        return text
    named = re.search(r"\bthe (?:\w+ )*?(\w+)(?: of)?$", before)
    equated = not before and ((wording.verb == "be" and not wording.many) or sense(owned) == "attribute")
    if _names_its_value(named[1] if named else owned * equated) or (named and last != "of"):
        return text
    return f"{indefinite(text)} {text}"


def _names_its_value(noun: str) -> bool:
    found = look_up(noun) if noun else None
    return bool(found and (found.sense in _NAMING or not found.counted or noun == "job") and noun not in _EXPLAINING)


def as_model(name: str, wording: Wording) -> str:
    """ "Its aircraft is a Tern 700": one of that model."""
    equated = wording.verb == "be" and not wording.before
    one_of = equated and is_a(listed_kind(wording.noun.rpartition(" ")[2]), "product") and is_model(name)
    return f"{indefinite(name)} {name}" if one_of else name
