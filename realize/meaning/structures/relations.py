"""Nodes that stand for a relation between others: a role, a review, a prize."""

import re

from ordering.values import Value, read_time
from realize.facts import Entity, Fact, Scope
from realize.meaning.structures.draft import Draft, Parts, slots
from realize.meaning.structures.phrases import PERIOD
from realize.meaning.traits import traits_of

_ROLE = PERIOD | slots(role="role name, role, character name, named position", during="member during")
_MEMBERSHIP = _ROLE | slots(member="member", body="organization, organisation")
_REVIEW = slots(author="author", text="review body", rating="review rating, rating value", date="date published")
_CITATION = re.compile(r"(?:[a-z]+ly )?(?:for|in|as|who|because) ")


def fold_roles(draft: Draft) -> None:
    """A role or a membership is the plain relation, which holds for its dates and has its name in brackets."""
    for link in draft.wrappers():
        parts = draft.parts(link.object, _ROLE | {draft.term(link): "holder"})  # schema.org repeats the predicate
        if parts and "holder" in parts and not (draft.telling_types(link) or any(link.scope)):
            draft.collapse(link._replace(scope=_scope(draft, parts)), parts["holder"][0].object)
    for node in draft.subjects():
        if (
            draft.entity(node).type == "membership"
            and draft.is_blank(node)
            and node != draft.topic
            and not draft.is_scoped(node)
        ):
            parts, links = draft.parts(node, _MEMBERSHIP) or {}, list(draft.links(node))
            members = {*(each.object for each in parts.get("member", ())), *(each.subject for each in links)}
            plain = not any(any(each.scope) for each in links)
            if "body" in parts and plain and len(members) == 1 and isinstance(member := members.pop(), str):
                said = parts["body"][0]._replace(subject=member, predicate="memberOf", scope=_scope(draft, parts))
                draft.put(said, [*links, *draft.own(node)])


def _scope(draft: Draft, parts: Parts) -> Scope:
    said = draft.spelt(parts)
    start, until, when = (read_time(said.get(slot)) for slot in ("start", "end", "during"))
    return Scope(start, until, when, qualifier=f"as {said['role']}" if "role" in said else "")


def fold_reviews(draft: Draft) -> None:
    """A review is told as what its author did, if the text has nothing else that the author might have reviewed."""
    links = [link for link in draft.wrappers() if draft.term(link) in ("review", "reviews")]
    for link in links if len({link.subject for link in links}) == 1 else ():
        parts = draft.parts(link.object, _REVIEW)
        if not parts or "author" not in parts or draft.telling_types(link) or any(link.scope):
            continue
        (by,) = parts.pop("author")
        if len(draft.links(by.object)) > 1:
            continue
        author = by.object if isinstance(by.object, str) else f"{link.object} author"
        if isinstance(by.object, Value):
            draft.entities[author] = Entity(author, by.object.text)
        when = read_time(draft.spelt(parts).get("date"))
        for slot, predicate in ("rating", "gaveRating"), ("text", "wroteInReview"):
            for fact in parts.get(slot, ()):
                draft.put(fact._replace(subject=author, predicate=predicate))
        draft.collapse(link._replace(scope=Scope(when=when)), author, "reviewedBy")


def _text(fact: Fact) -> str:
    return fact.object.text if isinstance(fact.object, Value) else ""


def _prize(draft: Draft, node: str) -> str:
    """Its type, if it is a nameless prize of which all is simply so."""
    noun = (draft.entity(node).type or "") if draft.is_blank(node) and not draft.is_scoped(node) else ""
    return noun if noun and draft.language.kind_of_noun(noun) == "award" else ""


def name_prizes(draft: Draft) -> None:
    """A nameless prize is called by its year and category, and by its citation where it is mentioned only once."""
    for node in draft.subjects():
        entity, links = draft.entity(node), list(draft.links(node))
        if not (links and (noun := _prize(draft, node))):
            continue
        content = draft.content(node)
        keys = {fact.id: draft.entry(fact).key for fact in content}
        years = [it for it in content if keys[it.id] == "year" and "year" in traits_of(it.object, draft.language)]
        fields = [each for each in content if keys[each.id] == "category"]
        if len(years) != 1 or len(fields) > 1:
            continue
        year, *field = map(draft.words, (*years, *fields))
        name = " for ".join((f"the {year} {noun}", *(each if noun.islower() else each.title() for each in field)))
        said = [*draft.types(node), *years, *fields]
        rest = [each for each in content if each not in said]
        if len(rest) == len({each.subject for each in links}) == 1 and _CITATION.match(_text(rest[0])):
            name, said = f'{name} "{_text(rest[0])}"', said + rest
        draft.entities[node] = entity._replace(name=name, anonymous=False, type=noun.split()[-1].lower())
        draft.put(links[0], said)
