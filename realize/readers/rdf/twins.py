"""Blank nodes that are one entity: a web page describes a person afresh for each role that they have."""

from collections import defaultdict

from realize.meaning.identifiers import fold, local_name
from realize.readers.rdf.syntax import Literal, Triple, is_blank
from realize.readers.rdf.terms import listed

_Said = frozenset[tuple[str, str | Literal]]


def without_twins(triples: list[Triple]) -> list[Triple]:
    """The statements, with one node for all the named ones of which the same is said, unless they may be namesakes."""
    about: dict[str, set[tuple[str, str | Literal]]] = defaultdict(set)
    roles: dict[str | Literal, set[str]] = defaultdict(set)
    for subject, predicate, obj, *_ in triples:
        if is_blank(subject):
            about[subject].add((local_name(predicate), obj))
        if isinstance(obj, str) and is_blank(obj):
            roles[obj].add(fold(local_name(predicate)))
    if not about:
        return triples
    first: dict[_Said, str] = {}
    same: dict[str | Literal, str] = {}
    for node, said in about.items():
        keys = {key for key, _ in said}
        # A parent and a child may share a name, and two equal steps or amounts are still two.
        known = roles[node] <= listed("twins", "credits") or listed("twins", "identifying") & set(map(fold, keys))
        if known and "name" in keys and keys.isdisjoint(("text", "value", "position", "price")):
            same[node] = first.setdefault(frozenset(said), node)
    fuller = _fuller(first, same)
    same = {node: fuller.get(twin, twin) for node, twin in same.items()}
    return [
        it._replace(subject=same.get(it.subject, it.subject), object=same.get(it.object, it.object)) for it in triples
    ]


def _fuller(first: dict[_Said, str], same: dict[str | Literal, str]) -> dict[str, str]:
    """A node with only a type and a name is the one that is described elsewhere, unless that one points to it."""
    described: dict[_Said, list[str]] = defaultdict(list)
    for whole, node in first.items():
        stub = frozenset(each for each in whole if each[0] in ("type", "name"))
        if stub != whole and stub in first and not any(same.get(obj) == first[stub] for _, obj in whole):
            described[stub].append(node)
    return {first[stub]: nodes[0] for stub, nodes in described.items() if len(nodes) == 1}
