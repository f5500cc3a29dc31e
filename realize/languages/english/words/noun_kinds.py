"""The senses of common nouns, and the kinds of thing that they name.

>>> kind_of_noun("test pilot"), kind_of_noun("suspension bridge")
('person', 'structure')
>>> sense("lustre"), sense("suppliers")
('attribute', 'role')
"""

from functools import lru_cache

from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import look_up, pos, singular, split_head
from realize.meaning.kinds import KINDS

_KIND_OF_SENSE = {**{kind: kind for kind in KINDS}, "activity": "concept", "illness": "concept"}
_PERSON_ENDINGS = ("ist", "ian", "man", "woman", "person", "grapher", "loger", "smith", "wright")
# A tester or a grader may be a person or a machine.
_AGENT_ENDINGS = ("er", "or", "ant", "ent", "ee", "ive", "ess", "eur", "ary", "crat")


def sense(word: str) -> str:
    """The usual sense of a lower-case noun, singular or plural; nothing if it is not listed."""
    return found.sense if (found := look_up(word)) else ""


def listed_kind(word: str) -> str:
    """The kind that one lower-case noun, as it stands, is known to name; or nothing."""
    return _KIND_OF_SENSE.get(found.sense, "") if (found := dictionary.noun(word)) else ""


@lru_cache(maxsize=8192)
def kind_of_noun(phrase: str) -> str:
    """The kind of what a common noun phrase names; nothing where it might be a person or a thing."""
    head = split_head(phrase.lower())[1]
    if finer := dictionary.pairs("grammar", "finer-kind").get(head):
        return finer
    if listed := sense(head):
        return "" if listed == "role" else _KIND_OF_SENSE.get(listed, "thing")
    one = singular(head.rpartition("-")[2])
    if one.endswith(_PERSON_ENDINGS):
        return "person"
    return "thing" if pos(one) and "adj" not in pos(one) and not one.endswith(_AGENT_ENDINGS) else ""
