"""RDF in any of its syntaxes as one fact set."""

from collections.abc import Iterable

from ordering.errors import InputError
from ordering.values import Notation
from realize.facts import Fact, FactSet, Unspoken
from realize.meaning.claims import Interpreter
from realize.readers.rdf.entities import describe, telling_classes
from realize.readers.rdf.graph import Graph
from realize.readers.rdf.statements import object_of, predicate_of, statement_ids
from realize.readers.rdf.syntax import parse
from realize.readers.rdf.unspoken import reasons_unspoken
from realize.readers.text import whole


def read_rdf(
    lines: Iterable[str | InputError], name: str, format: str, notation: Notation, interpreter: Interpreter
) -> FactSet:
    """Every statement of the file as a fact or, with its reason, as unspoken."""
    graph = Graph(parse(whole(lines), format), interpreter.vocabulary)
    telling = telling_classes(graph)
    facts, unspoken = [], []
    for triple, fact_id, reason in zip(
        graph.triples, statement_ids(graph), reasons_unspoken(graph, telling), strict=True
    ):
        if reason:
            unspoken.append(Unspoken(fact_id, reason, triple.subject))
        else:
            predicate = predicate_of(triple, graph)
            facts.append(Fact(fact_id, triple.subject, predicate, object_of(triple, graph, notation)))
    if not facts:
        raise InputError("nothing to say: the graph has only names and bookkeeping" if unspoken else "no statements")
    return FactSet(name, tuple(facts), describe(facts, graph, telling), unspoken=tuple(unspoken))
