"""The types in a graph that tell a reader nothing. RDF gives every node one, where a writer would not."""

import re

from realize.facts import Fact
from realize.meaning.structures.draft import Draft

# Whatever is said of such a thing shows as much.
_PLAIN = frozenset(
    {"concept", "concept scheme", "creative work", "location", "organisation", "organization", "place", "product"}
)
# By a type, the predicate that shows it: of its subject, of its object. Then the kind that a name may show.
_OF_SUBJECT = {"laureate": "award", "winner": "award", "employee": "employer", "question": "accepted answer"}
_OF_OBJECT = {"tool": "required tool", "supply": "required tool", "material": "material"}
_OF_NAME = {"musical act": "band", "company": "company", "educational organization": "school"}
_IN_A_PHRASE = frozenset({"country", "currency", "day of week", "language", "measurement unit", "role", "unit"})
_AFTER_THE_HEAD = re.compile(r" (?:of|for|\d+$).*")


def name_countries(draft: Draft) -> None:
    """A country that has a code for its name gets its name."""
    for entity in list(draft.entities.values()):
        if entity.type == "country" and (name := draft.language.decoded(entity.name or "", "country")):
            draft.entities[entity.id] = entity._replace(name=name)


def drop_obvious(draft: Draft) -> None:
    for node in draft.subjects():
        entity = draft.entity(node)
        if not entity.classes or entity.anonymous or not entity.name:
            continue
        content, types = draft.content(node), draft.types(node)
        others = [each for each in (*content, *draft.links(node)) if not draft.entry(each).silent]
        if not (node in draft.spelt_out or any(not draft.entry(each).gives for each in others)):
            continue  # the type is all that there is to say
        for fact in (each for each in types if not any(each.scope)):
            if reason := _why_obvious(draft, fact, draft.words(fact).lower(), entity.name, others):
                draft.set_aside(fact, reason)


def _why_obvious(draft: Draft, fact: Fact, noun: str, name: str, others: list[Fact]) -> str:
    if noun in _PLAIN or (noun == "country" and "country" in draft.language.traits(name)):
        return "goes without saying"
    if noun in _IN_A_PHRASE and fact.subject in draft.spelt_out:
        return "goes without saying"
    # Tom Baker's name does not make him one.
    if draft.language.kind_of_noun(noun) != "person" and any(
        _is_named_as(draft, name, each) for each in noun.split(" or ")
    ):
        return "the name says it"
    if _OF_NAME.get(noun) == draft.language.kind_in_name(name):
        return "the name says it"
    for other in (each for each in others if not any(each.scope)):
        entry = draft.entry(other)
        if other.object == fact.subject:
            named = draft.language.singular(draft.predicate_words(other.predicate)[-1]) == noun
            said = named or _OF_OBJECT.get(noun) == entry.key
        else:
            said = _OF_SUBJECT.get(noun) == entry.key
        if said:
            return f"fact {other.id} says it"
    return ""


def _is_named_as(draft: Draft, name: str, noun: str) -> bool:
    """Whether the noun is the head of the name: Corn Hall, University of Bath, Pump 4, Hotel Alpina."""
    head = _AFTER_THE_HEAD.sub("", name).lower()
    opens = (
        head.startswith(f"{noun} ")
        and head.count(" ") == 1
        and not draft.language.kind_of_noun(head.rpartition(" ")[2])
    )
    return f" {head}".endswith(f" {noun}") or opens
