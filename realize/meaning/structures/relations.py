"""Nodes that stand for a relation between others: a role, an event, a review, a prize."""

import re

from ordering.values import Value
from realize.facts import Entity, Fact
from realize.languages.english.grammar.date_words import is_year
from realize.languages.english.words.noun_kinds import kind_of_noun
from realize.meaning.structures.draft import Draft, Parts, slots, term, with_aside
from realize.meaning.structures.phrases import PERIOD, span

_ROLE = PERIOD | slots(role="role name, role, character name, named position", during="member during")
_MEMBERSHIP = _ROLE | slots(member="member", body="organization, organisation")
_EVENT = slots(agent="carried out by", place="took place at", time="time span, time-span")
# By the link to an event, the predicate for each of its parts.
_EVENTS = {
    "was produced by": {"agent": "maker", "place": "madeIn", "time": "madeIn"},
    "was created by": {"agent": "creator", "place": "madeIn", "time": "creationDate"},
    "was born": {"place": "birthPlace", "time": "birthDate"},
    "died in": {"place": "deathPlace", "time": "deathDate"},
}
_REVIEW = slots(author="author", text="review body", rating="review rating, rating value", date="date published")
_CITATION = re.compile(r"(?:[a-z]+ly )?(?:for|in|as|who|because) ")


def fold_roles(draft: Draft) -> None:
    """A role or a membership is the plain relation, with its name and dates in brackets."""
    for link in draft.wrappers():
        parts = draft.parts(link.object, _ROLE | {term(link): "holder"})  # schema.org repeats the predicate
        if parts and "holder" in parts and not draft.telling_types(link):
            draft.collapse(link, parts["holder"][0].object, with_aside(link.predicate, _terms(draft, parts)))
    for node in draft.subjects():
        if draft.entity(node).type == "membership" and draft.is_blank(node) and node != draft.topic:
            parts, links = draft.parts(node, _MEMBERSHIP) or {}, list(draft.links(node))
            members = {*(each.object for each in parts.get("member", ())), *(each.subject for each in links)}
            if "body" in parts and len(members) == 1 and isinstance(member := members.pop(), str):
                said = with_aside("memberOf", _terms(draft, parts))
                draft.put(parts["body"][0]._replace(subject=member, predicate=said), [*links, *draft.own(node)])


def _terms(draft: Draft, parts: Parts) -> str:
    said = draft.spelt(parts)
    return " ".join(filter(None, (f"as {said['role']}" if "role" in said else "", span(said), said.get("during"))))


def fold_events(draft: Draft) -> None:
    """Who made a thing, where and when is said of the thing."""
    for link in draft.wrappers():
        predicates = _EVENTS.get(term(link))
        parts = draft.parts(link.object, _EVENT, lists=["agent"]) if predicates else None
        if predicates and parts and parts.keys() <= predicates.keys():
            riders = [link, *draft.types(link.object)]
            for slot, facts in parts.items():
                for fact in facts:
                    draft.put(fact._replace(subject=link.subject, predicate=predicates[slot]), riders)
                    riders = []


def fold_reviews(draft: Draft) -> None:
    """A review is told as what its author did, if the text has nothing else that the author might have reviewed."""
    links = [link for link in draft.wrappers() if term(link) in ("review", "reviews")]
    for link in links if len({link.subject for link in links}) == 1 else ():
        parts = draft.parts(link.object, _REVIEW)
        if not parts or "author" not in parts or draft.telling_types(link):
            continue
        (by,) = parts.pop("author")
        if len(draft.links(by.object)) > 1:
            continue
        author = by.object if isinstance(by.object, str) else f"{link.object} author"
        if isinstance(by.object, Value):
            draft.entities[author] = Entity(author, by.object.text)
        when = [
            f"on {draft.words(each)}" if "-" in _text(each) else draft.words(each) for each in parts.get("date", ())
        ]
        for slot, predicate in ("rating", "gaveRating"), ("text", "wroteInReview"):
            for fact in parts.get(slot, ()):
                draft.put(fact._replace(subject=author, predicate=predicate))
        draft.collapse(link, author, with_aside("reviewedBy", "".join(when)))


def _text(fact: Fact) -> str:
    return fact.object.text if isinstance(fact.object, Value) else ""


def name_prizes(draft: Draft) -> None:
    """A nameless prize is called by its year and category, and by its citation where it is mentioned only once."""
    for node in draft.subjects():
        entity, links = draft.entity(node), list(draft.links(node))
        if not (entity.anonymous and links and (noun := entity.type) and kind_of_noun(noun) == "award"):
            continue
        content = draft.content(node)
        keys = {fact.id: draft.entry(fact).key for fact in content}
        years = [it for it in content if keys[it.id] == "year" and isinstance(it.object, Value) and is_year(it.object)]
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
