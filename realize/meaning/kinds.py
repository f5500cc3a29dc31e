"""Kinds of thing.

>>> lineage("settlement"), is_a("structure", "place"), is_named("food")
(('settlement', 'place', 'thing'), True, False)
"""

from functools import cache

# Each kind's parent. A thing is surely not a person.
KINDS: dict[str, str] = {
    "person": "",
    "thing": "",
    **dict.fromkeys(("place", "organisation", "work", "event", "product", "organism"), "thing"),
    **dict.fromkeys(("substance", "body", "concept", "record"), "thing"),
    **dict.fromkeys(("award", "language"), "concept"),
    **dict.fromkeys(("country", "region", "county", "settlement", "structure", "river", "route"), "place"),
    **dict.fromkeys(("company", "team", "school", "band"), "organisation"),
    **dict.fromkeys(("book", "film", "music", "artwork", "software"), "work"),
    **dict.fromkeys(("vehicle", "food"), "product"),
    **dict.fromkeys(("animal", "plant"), "organism"),
}
_NAMED = ("person", "place", "organisation", "work", "event", "body", "award")


@cache
def lineage(kind: str) -> tuple[str, ...]:
    """The kind and those above it, most specific first."""
    return (kind, *lineage(KINDS[kind])) if kind in KINDS else ()


@cache
def is_a(kind: str, ancestor: str) -> bool:
    return ancestor in lineage(kind)


@cache
def is_named(kind: str) -> bool:
    """Whether each thing of the kind has a proper name."""
    return any(is_a(kind, each) for each in _NAMED)
