"""CIDOC CRM's scaffolding, as museums and Linked Art publish it: a node for each name, note and date."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from realize.facts import Scope
from realize.readers.rdf import times
from realize.readers.rdf.graph import LABELS, best_text, key_of
from realize.readers.rdf.syntax import Literal, Triple
from realize.readers.rdf.terms import known, listed

_NAMESPACES = ("cidoc-crm.org/", "erlangen-crm.org/")
_CRM = "http://www.cidoc-crm.org/cidoc-crm/"
_CONTENT = ("hassymboliccontent", "value", *LABELS)
_DRESSING = frozenset({"type", "hastype", "haslanguage", "format", *_CONTENT})
_BOUNDS = ("beginofthebegin", "endoftheend")
_LABEL = "http://www.w3.org/2000/01/rdf-schema#label"
_ALIAS = "http://www.w3.org/2004/02/skos/core#altLabel"


def is_crm(triples: Sequence[Triple]) -> bool:
    return any(each in predicate for predicate in {it.predicate for it in triples} for each in _NAMESPACES)


class Scaffold:
    """Each triple gives one. A link to a node that only holds a text or a date gets that as its object."""

    def __init__(self, triples: Sequence[Triple]) -> None:
        self._triples = [*map(_from_the_thing, triples)]
        self._about: dict[str, dict[str, list[str | Literal]]] = defaultdict(dict)
        for triple in self._triples:
            self._about[triple.subject].setdefault(key_of(triple.predicate), []).append(triple.object)

    def triples(self) -> list[Triple]:
        direct = [self._direct(triple) for triple in self._triples]
        links = Counter(triple.object for triple in self._triples)
        moved = Counter(old.object for old, new in zip(self._triples, direct, strict=True) if old != new)
        emptied = {node for node, count in moved.items() if count == links[node]}
        types = {each.object for each in self._triples if key_of(each.predicate) == "hastype"}

        def why(triple: Triple) -> str:
            key = key_of(triple.predicate)
            if triple.subject in emptied:
                return "scaffolding: its node only holds a text or a date"
            typed = "hastype" in self._about[triple.subject]
            if key == "type" and typed and key_of(str(triple.object)) in listed("crm", "broad"):
                return "a type that adds nothing"
            return "describes the vocabulary" if triple.subject in types and key in ("type", "hastype") else ""

        return self._without_events([it._replace(reason=it.reason or why(it)) for it in direct], links)

    def _without_events(self, triples: list[Triple], links: Counter[str | Literal]) -> list[Triple]:
        """Who made a thing, where and when is said of the thing, if that is all there is to its making."""
        events: dict[str | Literal, Triple] = {}  # by an event or a part of one, the link to the event
        for link in triples:
            if key_of(link.predicate) in known()["crm"]["events"] and isinstance(link.object, str):
                nodes = [link.object, *self._about.get(link.object, {}).get("consistsof", ())]
                keys = {key for node in nodes for key in self._about.get(str(node), {})} - {"type", *LABELS}
                parts = known()["crm"]["events"][key_of(link.predicate)].keys()
                whole = all(links[it] == 1 for it in nodes) and not any(map(self._has_parts, nodes[1:]))
                if whole and keys & parts and keys <= {*parts, "consistsof", "hastype"}:
                    events |= dict.fromkeys(nodes, link)
        return [self._of_the_thing(triple, events) for triple in triples] if events else triples

    def _has_parts(self, node: str | Literal) -> bool:
        return "consistsof" in self._about.get(str(node), {})

    def _of_the_thing(self, triple: Triple, events: Mapping[str | Literal, Triple]) -> Triple:
        link = events.get(triple.subject) or events.get(triple.object)
        if not link:
            return triple
        if not (called := known()["crm"]["events"][key_of(link.predicate)].get(key_of(triple.predicate))):
            return triple._replace(reason="scaffolding: its event is told of the thing itself", owner=link.subject)
        nodes = dict.fromkeys((str(link.object), triple.subject))
        sorts = (str(each) for node in nodes for each in self._about[node].get("hastype", ()))
        scope = Scope(qualifier=", ".join(filter(None, (self._text(each, LABELS) for each in sorts))))
        return triple._replace(subject=link.subject, called=called, scope=scope)

    def _direct(self, link: Triple) -> Triple:
        node, key = link.object, key_of(link.predicate)
        if not isinstance(node, str) or node not in self._about:
            return link
        if key == "hastimespan":
            return link._replace(object=self._time(node) or node)
        if key not in ("isidentifiedby", "isreferredtoby") or not self._about[node].keys() <= _DRESSING:
            return link
        classes = " ".join(key_of(str(each)) for each in self._about[node].get("type", ()))
        # A book that refers to a painting has a label too, and is no note on it.
        text = self._text(node, _CONTENT if key == "isidentifiedby" else _CONTENT[:2])
        if not text:
            return link
        sort = next(filter(None, (self._text(str(it), LABELS) for it in self._about[node].get("hastype", ()))), "")
        if key == "isidentifiedby" and any(each in classes for each in ("appellation", "name", "title")):
            primary = text == self._name(link.subject)
            return link._replace(predicate=_LABEL if primary else _ALIAS, object=Literal(text))
        called = sort or ("identifier" if key == "isidentifiedby" else "description")
        return link._replace(object=Literal(text), called=called)

    def _name(self, node: str) -> str:
        """Its label, or else the first of its names."""
        names = (str(each) for each in self._about[node].get("isidentifiedby", ()))
        proper = (it for it in names if "identifier" not in str(self._about.get(it, {}).get("type")).lower())
        return self._text(node, LABELS) or next(filter(None, (self._text(it, _CONTENT) for it in proper)), "")

    def _time(self, node: str) -> Literal | None:
        """A time-span as its keeper words it, since its bounds are padded for searching; or else by those."""
        about = self._about[node]
        if not about.keys() <= {*_DRESSING, *_BOUNDS, "isidentifiedby", "endofthebegin", "beginoftheend"}:
            return None
        bounds = times.between(*(self._text(node, [key]) for key in _BOUNDS))
        shown = self._name(node)
        if shown[:1].isdigit() or (any(map(str.isdigit, shown)) and len(shown.split()) < 4):
            return Literal(shown)
        return bounds and Literal(bounds.text, value=bounds)

    def _text(self, node: str, keys: Sequence[str]) -> str:
        about = self._about.get(node, {})
        return best_text(each for key in keys for each in about.get(key, ())) or ""


def _from_the_thing(link: Triple) -> Triple:
    """A link from an event to what it made, the other way round."""
    converse = known()["crm"]["converses"].get(key_of(link.predicate))
    if not converse or not isinstance(link.object, str):
        return link
    return link._replace(subject=link.object, predicate=_CRM + converse, object=link.subject)
