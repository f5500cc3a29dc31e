"""The order that a reader expects of some facts: the stages of a life, and series such as wins, draws and losses.

>>> series("route start"), series("route end"), series("number of losses")
(('start route', 0), ('start route', 1), ('wins', 2))
"""

import re
from functools import lru_cache

from realize.languages.english.grammar.templates import Wording
from realize.languages.english.words.morphology import verb_form
from realize.wording.entry import Entry

# The verbs of each stage in the life of a person, a work or a made thing, from BIRTH to past DEATH.
_STAGES = (
    "bear",
    "conceive create establish form found invent order",
    "attend begin compose design discover educate graduate hire select study write",
    "build develop direct film lay manufacture record",
    "edit produce",
    "air complete launch open premiere publish release",
    "acquire land renovate restore succeed translate",
    "decommission retire",
    "demolish die dissolve scrap sink",
    "bury",
)
_STAGE = {verb: at for at, verbs in enumerate(_STAGES, 1) for verb in verbs.split()}

# Predicates that differ only in one of these words are a series, in this order. A "|" parts words of one place.
_SERIES = (
    "start|from|departs|departure|origin|opens end|finish|to|until|arrives|arrival|destination|closes",
    "wins|won draws|drawn losses|lost",
    "minimum|lowest average maximum|highest",
    "first last",
    "left right",
    "for against",
    "home away",
    "gold silver bronze",
    "father mother",
    "preceded|previous followed|next",
    "bedrooms bathrooms",
    "seasons episodes",
    "length width height depth",
    "latitude longitude",
    "budget gross",
    "inflow outflow",
    "preparation cooking",
)
_PLACES = {
    word: (line.split()[0].partition("|")[0], at)
    for line in _SERIES
    for at, words in enumerate(line.split())
    for word in words.split("|")
}
_WHOLE_KEYS = {
    key: (keys[0], at)
    for keys in (
        ("office", "term start", "term end", "predecessor", "successor"),
        ("youth club", "former team", "club"),
        ("genus", "family", "order", "class", "division", "phylum", "kingdom"),
    )
    for at, key in enumerate(keys)
} | {"position held": ("office", 0), "reign start": ("office", 1), "reign end": ("office", 2)}
_IDLE = frozenset({"at", "by", "date", "number", "of", "point", "time"})


def stage(wording: Wording, entry: Entry) -> int:
    """How late in its subject's life the wording's event comes, from 1; 0 if that is unknown."""
    if wording.noun or wording.head.argument != "s":
        return _STAGE["build"] * (wording.noun == "construction" and wording.verb == "begin")
    if wording.adverb == "last" or wording.before.startswith("last "):
        return _STAGE["retire"] if entry.group == "end" else 0
    verb = (verb_form(wording.participle) or ("",))[0] if wording.participle else wording.verb
    verb = "build" if wording.participle == "made" and wording.voice == "passive" else verb
    if wording.past:
        return _STAGE.get(verb, 0)
    if wording.voice == "passive":
        return _STAGE.get(verb, _STAGE["acquire"])  # "is operated by"
    return _STAGE["acquire"] * (verb == "air" or entry.key == "status")


@lru_cache(maxsize=8192)
def series(key: str, past: bool = False) -> tuple[str, int]:
    """The name of the predicate's series and its place there.

    A title, a main and a former one follow the plain one, but what is told in the `past` goes before it.
    """
    if key in _WHOLE_KEYS:
        return _WHOLE_KEYS[key]
    words = [word for word in key.split() if word not in _IDLE]
    if marker := next((word for word in words if word in _PLACES), None):
        name, place = _PLACES[marker]
        return " ".join((name, *(word for word in words if word != marker))), place
    plain = re.sub("^main |^former | title$", "", key)
    return plain, -1 if past and key.startswith("former ") else int(plain != key)
