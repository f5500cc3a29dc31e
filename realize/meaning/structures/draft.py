"""A fact set while it is being folded. Every edit accounts for the facts that it takes out."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from ordering.values import Value
from realize.facts import Entity, Fact, FactSet, Unspoken
from realize.meaning.claims import Interpreter
from realize.meaning.senses import Sense
from realize.meaning.structures.phrasebook import Phrasebook

Riders = dict[str, list[Fact]]  # by the id of a fact, those that its words now say too
Parts = dict[str, list[Fact]]

# The head nouns of classes that tell how a node is built, and nothing of the world.
_STRUCTURAL = frozenset(
    """address amount answer concept coordinates details dimension direction distribution download entity identifier
    info information instance instant interval item kind location membership name offer period place point policy
    production quantity rating region result role site span specification step thing time value""".split()
)


class Draft:
    """The facts in their order, indexed by subject and by object."""

    def __init__(self, fact_set: FactSet, interpreter: Interpreter, language: Phrasebook) -> None:
        self._source, self._interpreter, self.language = fact_set, interpreter, language
        self.topic = fact_set.topic
        self.entities = dict(fact_set.entities)
        self.riders: Riders = {}
        self.spelt_out: set[str | Value] = set()  # entities whose names are now part of a phrase
        self._unspoken = list(fact_set.unspoken)
        self._words: dict[str, tuple[str, ...]] = {}
        self._facts: dict[str, Fact] = {}
        self._places = {fact.id: at for at, fact in enumerate(fact_set.facts)}
        self._own: dict[str, dict[str, Fact]] = defaultdict(dict)
        self._links: dict[str | Value, dict[str, Fact]] = defaultdict(dict)
        for fact in fact_set.facts:
            self._add(fact)

    def finished(self) -> FactSet:
        return replace(self._source, facts=tuple(self.facts()), entities=self.entities, unspoken=tuple(self._unspoken))

    def facts(self) -> list[Fact]:
        return self._in_order(self._facts.values())

    def subjects(self) -> list[str]:
        return [node for node, own in self._own.items() if own]

    def own(self, node: str | Value) -> list[Fact]:
        return self._in_order(self._own[node].values()) if isinstance(node, str) else []

    def links(self, node: str | Value) -> Collection[Fact]:
        """The facts that point at a node."""
        return self._links[node].values()

    def predicate_words(self, predicate: str) -> tuple[str, ...]:
        """Its words in lower case, without "has"."""
        if predicate not in self._words:
            words = tuple(word.lower() for word in self.language.heading(predicate).words)
            self._words[predicate] = words[1:] if words[0] == "has" and words[1:] else words
        return self._words[predicate]

    def term(self, fact: Fact) -> str:
        """What the rules know a predicate by, whatever the lexicon makes of it: `minimum value` for schema:minValue."""
        return " ".join(self.predicate_words(fact.predicate))

    def with_aside(self, predicate: str, aside: str) -> str:
        """A predicate whose wording repeats `aside` in brackets after the object."""
        words = self.language.heading(predicate).words
        return f"{' '.join(words)} ({re.sub(r'[][()]', '', aside)})" if aside else predicate

    def entry(self, fact: Fact) -> Sense:
        return self._interpreter.sense(fact, self.entities)

    def entity(self, node: str | Value) -> Entity:
        return (self.entities.get(node) or Entity(node)) if isinstance(node, str) else Entity("")

    def name(self, node: str) -> str:
        return self._interpreter.label(node, self.entities)

    def is_blank(self, node: str | Value) -> bool:
        return self.entity(node).anonymous

    def is_scoped(self, node: str) -> bool:
        return any(any(fact.scope) for fact in self._own[node].values())

    def is_type(self, fact: Fact) -> bool:
        classed = (
            self.entity(fact.subject).classes or self.entry(fact).gives == "type"
        )  # "Production" is no noun for one
        return bool(classed) and self.term(fact) in ("type", "is", "a", "is a", "instance of", "p31")

    def content(self, node: str | Value) -> list[Fact]:
        """A node's facts but for its types."""
        return [each for each in self.own(node) if not self.is_type(each)]

    def types(self, node: str | Value) -> list[Fact]:
        return [each for each in self.own(node) if self.is_type(each)]

    def telling_types(self, link: Fact) -> list[str]:
        """The types of a link's object that say more than the link does: "home", of a phone number."""
        said = _STRUCTURAL.union(self.predicate_words(link.predicate))
        nouns = (self.words(each) for each in self.types(link.object))
        return [noun for noun in nouns if noun.lower().rpartition(" ")[2] not in said]

    def wrappers(self, named: bool = False) -> Iterator[Fact]:
        """Each fact that alone points at a blank node with facts of its own, or with `named`, at any such node.

        A node with a dated, denied or hedged fact is no mere structure.
        """
        for node in reversed(self.subjects()):
            if (named or self.is_blank(node)) and node != self.topic and self._own[node] and not self.is_scoped(node):
                links = self.links(node)
                if len(links) == 1 and (link := next(iter(links))).subject != node:
                    yield link

    def parts(self, node: str | Value, slots: dict[str, str], lists: Collection[str] = ()) -> Parts | None:
        """A node's facts by the slot of their term, if each has one, and only slots in `lists` have several."""
        parts: Parts = {}
        for fact in self.content(node):
            slot = slots.get(self.term(fact))
            if not slot or (slot in parts and slot not in lists) or self.is_blank(fact.object):
                return None
            parts.setdefault(slot, []).append(fact)
        return parts

    def spelt(self, parts: Parts) -> dict[str, str]:
        return {slot: self.language.listed([self.words(each) for each in facts]) for slot, facts in parts.items()}

    def words(self, fact: Fact) -> str:
        """A fact's object as part of a phrase."""
        thing = fact.object
        if isinstance(thing, Value) and (thing.kind == "date" or thing.unit):
            return self.language.written(thing)
        words = self._interpreter.label(thing, self.entities)
        return self._interpreter.vocabulary.decoded(words, self.entry(fact).object) or words

    def put(self, fact: Fact, riders: Iterable[Fact] = ()) -> None:
        """Replace the fact of that id with one that says `riders` too."""
        self._remove(fact)
        self._add(fact)
        for rider in {each.id: each for each in riders}.values():
            if rider.id != fact.id:
                self.spelt_out.add(rider.object)
                self.riders.setdefault(fact.id, []).extend((self._remove(rider), *self.riders.pop(rider.id, ())))

    def lift(self, link: Fact, facts: Iterable[Fact], riders: Iterable[Fact] = ()) -> None:
        """Have facts of the node that a link points at be its subject's, for as long and as surely as it holds."""
        riders = [link, *riders, *self.types(link.object)]
        for fact in facts:
            self.put(fact._replace(subject=link.subject, scope=link.scope), riders)
            riders = []

    def collapse(self, link: Fact, thing: str | Value, predicate: str = "") -> None:
        """Have a link say all of the node that it points at."""
        self.put(link._replace(object=thing, predicate=predicate or link.predicate), self.own(link.object))

    def set_aside(self, fact: Fact, reason: str) -> None:
        gone = (self._remove(fact), *self.riders.pop(fact.id, ()))
        self._unspoken += (Unspoken(each.id, reason) for each in gone)

    def reorder(self, facts: list[Fact]) -> None:
        """Have the facts take each other's places, so as to come in this order."""
        self._places |= zip((each.id for each in facts), sorted(self._places[each.id] for each in facts), strict=True)

    def _in_order(self, facts: Iterable[Fact]) -> list[Fact]:
        return sorted(facts, key=lambda fact: self._places[fact.id])

    def _add(self, fact: Fact) -> None:
        self._facts[fact.id] = self._own[fact.subject][fact.id] = self._links[fact.object][fact.id] = fact

    def _remove(self, fact: Fact) -> Fact:
        old = self._facts.pop(fact.id)
        del self._own[old.subject][old.id], self._links[old.object][old.id]
        return old


def slots(**terms: str) -> dict[str, str]:
    """The slot of each term, from each slot's terms with commas between them."""
    return {each.strip(): slot for slot, names in terms.items() for each in names.split(",")}
