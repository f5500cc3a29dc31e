"""Blank nodes that are one entity: a web page describes a person afresh for each role that they have."""

from collections import defaultdict

from realize.meaning.identifiers import local_name
from realize.readers.rdf.syntax import Literal, Triple, is_blank

_Said = frozenset[tuple[str, str | Literal]]


def without_twins(triples: list[Triple]) -> list[Triple]:
    """The statements, with one node for all the named ones of which the same is said."""
    about: dict[str, set[tuple[str, str | Literal]]] = defaultdict(set)
    for subject, predicate, obj in triples:
        if is_blank(subject):
            about[subject].add((local_name(predicate), obj))
    first: dict[_Said, str] = {}
    same: dict[str | Literal, str] = {}
    for node, said in about.items():
        keys = {key for key, _ in said}
        # Two equal steps or amounts are still two.
        if "name" in keys and keys.isdisjoint(("text", "value", "position", "price")):
            same[node] = first.setdefault(frozenset(said), node)
    fuller = _fuller(first, same)
    same = {node: fuller.get(twin, twin) for node, twin in same.items()}
    return [Triple(same.get(subject, subject), predicate, same.get(obj, obj)) for subject, predicate, obj in triples]


def _fuller(first: dict[_Said, str], same: dict[str | Literal, str]) -> dict[str, str]:
    """A node with only a type and a name is the one that is described elsewhere, unless that one points to it."""
    described: dict[_Said, list[str]] = defaultdict(list)
    for whole, node in first.items():
        stub = frozenset(each for each in whole if each[0] in ("type", "name"))
        if stub != whole and stub in first and not any(same.get(obj) == first[stub] for _, obj in whole):
            described[stub].append(node)
    return {first[stub]: nodes[0] for stub, nodes in described.items() if len(nodes) == 1}
