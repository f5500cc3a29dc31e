"""The order that a reader expects of some facts: the stages of a life, and series such as wins, draws and losses.

>>> series(Sense("route start")), series(Sense("route end")), series(Sense("number of losses"))
(('start route', 0), ('start route', 1), ('wins', 2))
"""

import re
from functools import cache, lru_cache

from realize.languages.english.grammar.templates import Template
from realize.languages.english.words import dictionary
from realize.languages.english.words.parts import lemma
from realize.meaning.senses import Sense

_IDLE = frozenset({"at", "by", "date", "number", "of", "point", "time"})


@cache
def _stages() -> dict[str, int]:
    stages = (each for each in dictionary.sections("sequences") if each[0][0] == "stage")
    return {verb: int(number) for (_, number), verbs in stages for verb in verbs}


@cache
def _places() -> dict[str, tuple[str, int]]:
    lines = (each for each in dictionary.sections("sequences") if each[0][0] == "series")
    return {word: (name, at) for (_, name), line in lines for at, words in enumerate(line) for word in words.split("|")}


def stage(wording: Template, sense: Sense) -> int:
    """How late in its subject's life the wording's event comes, from 1; 0 if that is unknown."""
    stages = _stages()
    if wording.noun or wording.head.argument != "s":
        return stages["build"] * (wording.noun == "construction" and wording.verb == "begin")
    if wording.adverb == "last" or wording.before.startswith("last "):
        return stages["retire"] if sense.group == "end" else 0
    verb = lemma(wording.participle) if wording.participle else wording.verb
    verb = "build" if wording.participle == "made" and wording.voice == "passive" else verb
    if wording.past:
        return stages.get(verb, 0)
    if wording.voice == "passive":
        return stages.get(verb, stages["acquire"])  # "is operated by"
    return stages["acquire"] * (sense.gives == "status")


@lru_cache(maxsize=8192)
def series(sense: Sense, past: bool = False) -> tuple[str, int]:
    """The name of the predicate's series and its place there: as its entry says, or else as its words show.

    A title, a main and a former one follow the plain one, but what is told in the `past` goes before it.
    """
    if sense.series:
        name, _, place = sense.series.rpartition(" ")
        return name, int(place)
    words = [word for word in sense.key.split() if word not in _IDLE]
    if marker := next((word for word in words if word in _places()), None):
        name, turn = _places()[marker]
        return " ".join((name, *(word for word in words if word != marker))), turn
    plain = re.sub("^main |^former | title$", "", sense.key)
    return plain, -1 if past and words[:1] == ["former"] else int(plain != sense.key)
