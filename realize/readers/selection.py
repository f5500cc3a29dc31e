"""Choosing what a text is about: its topic, and the facts around it in a larger graph.

>>> from realize.readers import as_source
>>> graph = as_source([("Ada", "type", "chemist"), ("Ada", "employer", "Brill"), ("Brill", "city", "Dover")])
>>> [(text.topic, len(text.facts)) for text in each_of_type(graph, "Chemist", depth=1)]
[('Ada', 2)]
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from ordering.constraints import Constraints
from ordering.discourse import Document
from ordering.errors import InputError, suggestion
from realize.facts import Entity, Fact, FactSet, Unspoken
from realize.meaning.identifiers import fold, local_name

Source = TypeVar("Source", bound=FactSet | Document)

HUB = 10  # more objects of one predicate than this are a catalogue, which only the topic's own text wants
_KEPT_FOR_A_HINT = 5000
# A blank node with one of these is only a part of its owner's description, even if it has a name.
_OF_STRUCTURES = frozenset({"value", "minvalue", "maxvalue", "price", "position", "text", "ratingvalue", "contenturl"})
_TYPE_PREDICATES = frozenset({"type", "rdftype", "a", "isa", "instanceof", "p31", "class", "kind"})


def with_topic(source: Source, topic: str | None) -> Source:
    """`source` with the entity that `topic` names as its topic. An unknown one raises InputError."""
    if topic is None:
        return source
    if isinstance(source, Document) and any(item.bare for item in source.items):
        return replace(source, topic=topic)  # looked up once they are parsed
    return replace(source, topic=_find_entity(topic, _names(source)))


def around_topic(graph: FactSet, depth: int) -> FactSet:
    """The facts within `depth` steps of the graph's topic."""
    if graph.topic is None:
        raise InputError("--depth counts from a topic: add --topic or --each")
    return _Index(graph).cut(graph.topic, depth, graph.id)


def each_of_type(graph: FactSet, wanted: str, depth: int) -> Iterator[FactSet]:
    """The facts around each entity of a type, in order of appearance. An unknown type raises InputError."""
    types = _types(graph)
    chosen = [entity for entity in _names(graph) if _is_among(wanted, types.get(entity, []))]
    if not chosen:
        raise _unknown_type(wanted, {name for names in types.values() for name in names})
    index = _Index(graph)
    if chosen == [graph.topic]:
        return iter([index.cut(chosen[0], depth, graph.id)])
    return (index.cut(entity, depth, entity) for entity in chosen)


def picked(
    fact_sets: Iterable[FactSet | InputError], topic: str | None, each: str | None
) -> Iterator[FactSet | InputError]:
    """Those of a sheet's fact sets that have the topic or the type. If none has, InputError is raised."""
    if (wanted := topic if each is None else each) is None:
        yield from fact_sets
        return
    found = False
    passed_over: set[str] = set()
    for fact_set in fact_sets:
        if isinstance(fact_set, InputError):
            yield fact_set
            continue
        labels = [fact_set.topic] if fact_set.topic else [*_names(fact_set)]
        if each is not None:
            labels = [name for names in _types(fact_set).values() for name in names]
        if _is_among(wanted, labels):
            found = True
            yield fact_set
        elif len(passed_over) < _KEPT_FOR_A_HINT:
            passed_over.update(labels)
    if not found:
        raise _unknown_topic(wanted, passed_over) if each is None else _unknown_type(wanted, passed_over)


def _types(graph: FactSet) -> dict[str, list[str]]:
    """Each entity's types, declared or stated."""
    types: dict[str, list[str]] = defaultdict(list)
    for entity in graph.entities.values():
        types[entity.id] += filter(None, (entity.type, *entity.classes))
    for fact in graph.facts:
        if is_type_predicate(fact.predicate):
            types[fact.subject].append(fact.object if isinstance(fact.object, str) else fact.object.text)
    return types


@lru_cache(maxsize=4096)
def is_type_predicate(predicate: str) -> bool:
    return fold(local_name(predicate)) in _TYPE_PREDICATES


def _is_among(wanted: str, names: list[str]) -> bool:
    """Whether `wanted` is one of `names`: whole if it is an IRI, else by local name."""
    if "://" in wanted:
        return wanted in names
    return _bare(wanted) in map(_bare, names)


def _bare(name: str) -> str:
    """A name for comparing, without a namespace or a prefix such as `foaf:`."""
    return fold(re.sub(r"^[a-z][\w-]*:(?=\w)", "", local_name(name)))


def _unknown_type(wanted: str, types: set[str]) -> InputError:
    names = sorted({local_name(each) for each in types})
    listed = f"; the types are {', '.join(names[:10])}" if names else "; no entity has a type"
    return InputError(f"no entity of the type {wanted!r}{suggestion(wanted, names) or listed}")


def _names(source: FactSet | Document) -> dict[str, str]:
    """The id of each entity that is mentioned, subjects first, with its declared name if any."""
    if isinstance(source, Document):
        named = {mention.entity: mention.text for item in source.items for mention in item.mentions}
        return {entity: named.get(entity, "") for item in source.items for entity in item.cf}
    objects = (fact.object for fact in source.facts if isinstance(fact.object, str))
    ids = (*(fact.subject for fact in source.facts), *objects)
    return {each: (each in source.entities and source.entities[each].name) or "" for each in ids}


def _find_entity(wanted: str, names: Mapping[str, str]) -> str:
    if wanted in names:
        return wanted
    for spell in (str,) if "://" in wanted else (str, _bare):  # as typed, then loosely
        key = spell(wanted)
        found = [each for each, name in names.items() if key and key in (spell(name), spell(local_name(each)))]
        if len(found) == 1:
            return found[0]
        if found:
            raise InputError(f"the topic {wanted!r} could be {' or '.join(map(repr, found[:5]))}: give its id")
    raise _unknown_topic(wanted, [*map(local_name, names), *filter(None, names.values())])


def _unknown_topic(wanted: str, known: Iterable[str]) -> InputError:
    return InputError(f"unknown topic {wanted!r}{suggestion(local_name(wanted), known)}")


class _Index:
    """A graph's facts by subject and by object, so that a cut takes time in proportion to its own size."""

    def __init__(self, graph: FactSet) -> None:
        self.graph = graph
        self.own: dict[str, list[int]] = defaultdict(list)
        self.incoming: dict[str, list[int]] = defaultdict(list)
        self.unspoken: dict[str, list[Unspoken]] = defaultdict(list)
        for position, fact in enumerate(graph.facts):
            self.own[fact.subject].append(position)
            if isinstance(fact.object, str):
                self.incoming[fact.object].append(position)
        for unspoken in graph.unspoken:
            self.unspoken[unspoken.subject].append(unspoken)
        self.fan_out = Counter((fact.subject, fact.predicate) for fact in graph.facts)
        self.anonymous = {entity.id for entity in graph.entities.values() if entity.anonymous}
        self.anonymous.update(
            fact.subject
            for fact in graph.facts
            if fact.subject.startswith("_:") and fold(local_name(fact.predicate)) in _OF_STRUCTURES
        )

    def cut(self, topic: str, depth: int, text_id: str) -> FactSet:
        positions, described = self._reach(topic, depth)
        facts = tuple(self.graph.facts[position] for position in sorted(positions))
        declared = self.graph.entities
        entities: dict[str, Entity] = {end: declared[end] for fact in facts for end in _ends(fact) if end in declared}
        if topic in entities and entities[topic].name:  # even a poor name beats none for the topic
            entities[topic] = entities[topic]._replace(anonymous=False)
        unspoken = tuple(each for entity in described for each in self.unspoken.get(entity, ()))
        kept, costs, originals = {fact.id for fact in facts}, self.graph.costs, self.graph.originals
        constraints = _restricted(self.graph.constraints, kept)
        costs = costs and tuple(each for each in costs if kept.issuperset(each.ids))
        originals = originals and tuple(tuple(filter(kept.__contains__, each)) for each in originals)
        return FactSet(text_id, facts, entities, topic, constraints, unspoken, costs=costs, originals=originals)

    def _reach(self, topic: str, depth: int) -> tuple[set[int], list[str]]:
        """The positions of the facts in the cut, and the entities whose own facts they are."""
        positions: set[int] = set()
        described: dict[str, None] = {}
        frontier = [topic]
        while frontier and depth > 0:
            further: list[str] = []
            for entity in frontier:  # it grows: an anonymous neighbour is described without taking a step
                if entity in described:
                    continue
                described[entity] = None
                for position in self._facts_of(entity, topic):
                    positions.add(position)
                    for end in _ends(self.graph.facts[position]):
                        (frontier if end in self.anonymous else further).append(end)
            frontier, depth = further, depth - 1
        return positions, list(described)

    def _facts_of(self, entity: str, topic: str) -> list[int]:
        own = self.own.get(entity, [])
        if entity == topic:
            return own + self.incoming.get(entity, [])
        return [each for each in own if self.fan_out[entity, self.graph.facts[each].predicate] <= HUB]


def _ends(fact: Fact) -> tuple[str, ...]:
    return (fact.subject, fact.object) if isinstance(fact.object, str) else (fact.subject,)


def _restricted(constraints: Constraints, kept: set[str]) -> Constraints:
    """The constraints as far as they concern the facts in `kept`."""
    runs = (tuple(each for each in run if each in kept) for run in constraints.together)
    return Constraints(
        constraints.first if constraints.first in kept else None,
        constraints.last if constraints.last in kept else None,
        tuple(pair for pair in constraints.before if kept.issuperset(pair)),
        tuple(pair for pair in constraints.adjacent if kept.issuperset(pair)),
        tuple(run for run in runs if len(run) > 1),
    )
