"""Kinds of thing, and the common nouns that name them.

>>> kind_of_noun("test pilot"), kind_of_noun("suspension bridge"), is_a("structure", "place")
('person', 'structure', True)
>>> sense("lustre"), sense("suppliers")
('attribute', 'role')
"""

from functools import cache, lru_cache

from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import look_up, pos, singular, split_head

# Each kind's parent. A thing is surely not a person.
KINDS: dict[str, str] = {
    "person": "",
    "thing": "",
    **dict.fromkeys(("place", "organisation", "work", "event", "product", "organism"), "thing"),
    **dict.fromkeys(("substance", "body", "concept"), "thing"),
    "award": "concept",
    **dict.fromkeys(("country", "settlement", "structure", "river", "route"), "place"),
    **dict.fromkeys(("company", "team", "school", "band"), "organisation"),
    **dict.fromkeys(("book", "film", "music", "artwork", "software"), "work"),
    **dict.fromkeys(("vehicle", "food"), "product"),
    **dict.fromkeys(("animal", "plant"), "organism"),
}
NAMED = ("person", "place", "organisation", "work", "event", "body", "award")  # each of these has a proper name

_KIND_OF_SENSE = {**{kind: kind for kind in KINDS}, "activity": "concept", "illness": "concept"}
_FINER = {
    **dict.fromkeys(("species", "genus"), "organism"),
    **dict.fromkeys(("element", "gemstone", "mineral"), "substance"),
    "breed": "animal",
    "recipe": "food",
    "language": "concept",
    **dict.fromkeys(("river", "creek", "tributary"), "river"),
    **dict.fromkeys(("route", "trail", "footpath", "hike"), "route"),
}
_PERSON_ENDINGS = ("ist", "ian", "man", "woman", "person", "grapher", "loger", "smith", "wright")
# A tester or a grader may be a person or a machine.
_AGENT_ENDINGS = ("er", "or", "ant", "ent", "ee", "ive", "ess", "eur", "ary", "crat")


@cache
def lineage(kind: str) -> tuple[str, ...]:
    """The kind and those above it, most specific first."""
    return (kind, *lineage(KINDS[kind])) if kind else ()


@cache
def is_a(kind: str, ancestor: str) -> bool:
    return ancestor in lineage(kind)


@cache
def is_named(kind: str) -> bool:
    return any(is_a(kind, each) for each in NAMED)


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
    if finer := _FINER.get(head):
        return finer
    if listed := sense(head):
        return "" if listed == "role" else _KIND_OF_SENSE.get(listed, "thing")
    one = singular(head.rpartition("-")[2])
    if one.endswith(_PERSON_ENDINGS):
        return "person"
    return "thing" if pos(one) and "adj" not in pos(one) and not one.endswith(_AGENT_ENDINGS) else ""
