"""Nodes that only group facts which belong to their owner."""

import re
from collections import Counter

from realize.facts import Fact
from realize.meaning.structures.draft import Draft

_PLACES = frozenset({"location", "site", "primary site"})
_CONTAINERS = frozenset(
    {
        "address",
        "coordinates",
        "rating",
        "review rating",
        "price specification",
        "offers",
        "delivery time",
        "merchant return policy",
    }
)
_GROUPING = re.compile(r"(?:.* )?(?:address|details|info|information|instance|metadata|nutrition|specifications?)|name")
# What is said of an image or of a site's search box.
_TECHNICAL = frozenset(
    {"url", "content url", "width", "height", "caption", "in language", "target", "query input", "url template"}
)


def drop_bookkeeping(draft: Draft) -> None:
    """What only a silent fact leads to, such as the size of a logo, is bookkeeping too."""
    for node in draft.subjects():
        links = draft.links(node)
        if links and node != draft.topic and all(draft.entry(link).silent for link in links):
            facts = _technical_facts(draft, node)
            reason = f"bookkeeping: describes what fact {next(iter(links)).id} links to"
            for fact in facts:
                draft.set_aside(fact, reason)


def _technical_facts(draft: Draft, node: str) -> list[Fact]:
    """All the facts of a nameless node and of those right inside it; none if any is more than technical."""
    inside = [
        fact.object
        for fact in draft.content(node)
        if draft.is_blank(fact.object) and len(draft.links(fact.object)) == 1
    ]
    facts = [fact for each in (node, *inside) for fact in draft.own(each)]
    technical = all(draft.is_type(fact) or draft.term(fact) in _TECHNICAL for fact in facts)
    return facts if technical and draft.is_blank(node) else []


def open_containers(draft: Draft) -> None:
    for _ in range(3):  # an offer may hold shipping details, and those a delivery time
        uses = Counter((fact.subject, fact.predicate) for fact in draft.facts())
        for link in draft.wrappers():
            inner = draft.content(link.object)
            if inner and uses[link.subject, link.predicate] == 1 and _only_groups(draft, link, inner):
                first, *rest = sorted(inner, key=lambda each: draft.entry(each).silent)
                said = draft.with_aside(first.predicate, ", ".join(draft.telling_types(link)))
                draft.lift(link, [first._replace(predicate=said), *rest])


def _only_groups(draft: Draft, link: Fact, inner: list[Fact]) -> bool:
    key = draft.entry(link).key
    if any(
        (draft.is_blank(each.object) and key != "offers") or draft.entry(each).gives not in ("", "status")
        for each in inner
    ):
        return False
    if key in _PLACES or draft.term(link) in _PLACES:  # a place with more than an address is more than a wrapper
        return not draft.telling_types(link) and all(
            draft.entry(each).group in ("place", "reference") for each in inner
        )
    if _CONTAINERS.isdisjoint((key, draft.term(link))) and not _GROUPING.fullmatch(draft.term(link)):
        return False
    # An offer's web page is not the product's, and two dates of one kind would contradict each other.
    taken = {draft.entry(each).key: each.object for each in draft.content(link.subject) if each != link}
    if draft.term(link) == "merchant return policy":
        taken.pop("stated as", None)  # what is in stock may be returnable too
    return all(taken.get(draft.entry(each).key, each.object) == each.object for each in inner)
