"""Folds up the nodes and facts that exist only because data needs structure, and that no writer would spell out.

An address node gives its facts to its owner, a currency joins its price, and a prize with no name gets one from its
year and category.
"""

import re
from collections import Counter
from dataclasses import replace

from ordering.values import Value
from realize.english.countries import LANGUAGES
from realize.english.evidence import label
from realize.english.kinds import kind_of_noun
from realize.english.values import duration_text, is_year
from realize.facts import Fact, FactSet
from realize.items import entry_for
from realize.lexicon import Entry, Lexicon

Riders = dict[str, list[Fact]]  # by the id of a fact, those that its words now say too

_CONTAINERS = frozenset(
    {"address", "coordinates", "rating", "review rating", "price specification", "location", "offers"}
)
_SUMS = re.compile(r"\b(?:price|cost|amount|fee|salary|revenue|budget|total)\b")


def fold(fact_set: FactSet, lexicon: Lexicon) -> tuple[FactSet, Riders]:
    riders: Riders = {}
    if any(each.anonymous for each in fact_set.entities.values()):
        for _ in range(2):  # a location may hold an address
            fact_set = _open_containers(fact_set, lexicon, riders)
        fact_set = _name_prizes(fact_set, lexicon, riders)
    if any("urrency" in each.predicate for each in fact_set.facts):
        fact_set = _join_currencies(fact_set, lexicon, riders)
    return fact_set, riders


def decoded(fact: Fact, entry: Entry) -> Fact:
    """The fact with words for the code of a language or an ISO 8601 duration."""
    code = fact.object if isinstance(fact.object, str) else fact.object.text
    words = LANGUAGES.get(code) if entry.key.endswith("language") else code[0] == "P" and duration_text(code)
    return fact._replace(object=Value("text", words)) if words else fact


def _by_subject(fact_set: FactSet) -> dict[str, list[Fact]]:
    about: dict[str, list[Fact]] = {}
    for fact in fact_set.facts:
        about.setdefault(fact.subject, []).append(fact)
    return about


def _is_blank(thing: object, fact_set: FactSet) -> bool:
    return isinstance(thing, str) and thing in fact_set.entities and fact_set.entities[thing].anonymous


def _without(fact_set: FactSet, riders: Riders, changed: dict[str, Fact]) -> FactSet:
    gone = {fact.id for each in riders.values() for fact in each}
    return replace(fact_set, facts=tuple(changed.get(each.id, each) for each in fact_set.facts if each.id not in gone))


def _open_containers(fact_set: FactSet, lexicon: Lexicon, riders: Riders) -> FactSet:
    about = _by_subject(fact_set)
    changed: dict[str, Fact] = {}
    links = Counter(fact.object for fact in fact_set.facts)
    uses = Counter((fact.subject, fact.predicate) for fact in fact_set.facts)
    for link in fact_set.facts:
        single = links[link.object] == uses[link.subject, link.predicate] == 1 and link.id not in changed
        if single and _is_blank(link.object, fact_set) and entry_for(link, lexicon).key in _CONTAINERS:
            own = about.get(str(link.object), [])
            inner = [each for each in own if entry_for(each, lexicon).gives != "type"]
            # A place with more than an address is more than a wrapper.
            wraps = entry_for(link, lexicon).key != "location" or all(
                entry_for(each, lexicon).group in ("place", "reference") for each in inner
            )
            if inner and wraps and not any(_is_blank(each.object, fact_set) for each in inner):
                changed |= {each.id: each._replace(subject=link.subject) for each in inner}
                riders.setdefault(inner[0].id, []).extend([link, *(each for each in own if each not in inner)])
    return _without(fact_set, riders, changed)


def _name_prizes(fact_set: FactSet, lexicon: Lexicon, riders: Riders) -> FactSet:
    entities = dict(fact_set.entities)
    first_links = {fact.object: fact for fact in reversed(fact_set.facts)}
    for node, own in _by_subject(fact_set).items():
        noun = entities[node].type if _is_blank(node, fact_set) and node in first_links else None
        if not noun or kind_of_noun(noun) != "award":
            continue
        keys = {fact.id: entry_for(fact, lexicon).key for fact in own}
        years = [
            each for each in own if keys[each.id] == "year" and isinstance(each.object, Value) and is_year(each.object)
        ]
        fields = [each for each in own if keys[each.id] == "category"]
        if len(years) == 1 and len(fields) <= 1:
            year, *field = (label(each.object, entities) for each in (*years, *fields))
            name = " for ".join((f"the {year} {noun}", *(each if noun.islower() else each.title() for each in field)))
            entities[node] = entities[node]._replace(name=name, anonymous=False, type=noun.split()[-1].lower())
            types = [each for each in own if entry_for(each, lexicon).gives == "type"]
            riders.setdefault(first_links[node].id, []).extend((*types, *years, *fields))
    return _without(replace(fact_set, entities=entities), riders, {})


def _join_currencies(fact_set: FactSet, lexicon: Lexicon, riders: Riders) -> FactSet:
    changed: dict[str, Fact] = {}
    for own in _by_subject(fact_set).values():
        keys = {fact.id: entry_for(fact, lexicon).key for fact in own}
        stated = [each for each in own if keys[each.id] in ("currency", "price currency")]
        code = label(stated[0].object, fact_set.entities) if len(stated) == 1 else ""
        sums = [
            each._replace(object=each.object._replace(unit=code))
            for each in own
            if isinstance(each.object, Value) and each.object.kind == "number" and not each.object.unit
            if _SUMS.search(keys[each.id]) and not entry_for(each, lexicon).unit
        ]
        if sums and re.fullmatch("[A-Z]{3}|[$£€¥]", code):
            changed |= {each.id: each for each in sums}
            riders.setdefault(sums[0].id, []).append(stated[0])
    return _without(fact_set, riders, changed)
