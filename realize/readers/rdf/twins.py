"""Blank nodes that are one entity: a web page describes a person afresh for each role that they have."""

from collections import defaultdict

from realize.readers.names import local_name
from realize.readers.rdf.syntax import Literal, Triple, is_blank

_IDENTIFYING = ("url", "sameAs", "mbox", "email")


def without_twins(triples: list[Triple]) -> list[Triple]:
    """The statements, with one node for all of a type and a name that share an address or all that is said of them."""
    about: dict[str, set[tuple[str, str | Literal]]] = defaultdict(set)
    for subject, predicate, obj in triples:
        if is_blank(subject):
            about[subject].add((local_name(predicate), obj))
    first: dict[frozenset[tuple[str, str | Literal]], str] = {}
    same: dict[str | Literal, str] = {}
    for node, said in about.items():
        keys = {key for key, _ in said}
        # Two equal steps or amounts are still two.
        if "name" in keys and keys.isdisjoint(("text", "value", "position", "price")):
            by = ("type", "name", *_IDENTIFYING) if keys.intersection(_IDENTIFYING) else keys
            same[node] = first.setdefault(frozenset(each for each in said if each[0] in by), node)
    # A node with only a type and a name is the one that is described elsewhere.
    described: dict[frozenset[tuple[str, str | Literal]], list[str]] = defaultdict(list)
    for node in first.values():
        if (stub := frozenset(each for each in about[node] if each[0] in ("type", "name"))) != about[node]:
            described[stub].append(node)
    fuller = {first[stub]: nodes[0] for stub, nodes in described.items() if stub in first and len(nodes) == 1}
    same = {node: fuller.get(twin, twin) for node, twin in same.items()}
    return [Triple(same.get(subject, subject), predicate, same.get(obj, obj)) for subject, predicate, obj in triples]
