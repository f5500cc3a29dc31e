"""RDF in any of its syntaxes as one fact set."""

import io
from typing import IO

from ordering.errors import InputError
from ordering.limits import MAX_FILE_SIZE, check_file_size
from realize.facts import Fact, FactSet, Unspoken
from realize.meaning.claims import Interpreter
from realize.readers.options import Reading
from realize.readers.rdf.classes import telling_classes
from realize.readers.rdf.crm import Scaffold, is_crm
from realize.readers.rdf.entities import describe
from realize.readers.rdf.graph import Graph
from realize.readers.rdf.statements import object_of, predicate_of, statement_ids
from realize.readers.rdf.syntax import parse
from realize.readers.rdf.unspoken import reasons_unspoken
from realize.readers.rdf.wikidata import Export, is_wikidata
from realize.readers.rdf.xml_text import declared_encoding
from realize.readers.text import decode_lines, whole


def read_rdf(stream: IO[bytes], name: str, format: str, reading: Reading, interpreter: Interpreter) -> FactSet:
    """Every statement of the file as a fact or, with its reason, as unspoken."""
    triples, topic = list(parse(_text(stream, format, reading.encoding), format)), None
    if is_wikidata(triples):
        export = Export(triples, interpreter.senses)
        triples, topic = export.triples(), export.topic
    if is_crm(triples):
        triples = Scaffold(triples).triples()
    graph = Graph(triples, interpreter.vocabulary)
    telling = telling_classes(graph)
    facts, unspoken = [], []
    for triple, fact_id, reason in zip(
        graph.triples, statement_ids(graph), reasons_unspoken(graph, telling), strict=True
    ):
        if reason:
            unspoken.append(Unspoken(fact_id, reason, triple.owner or triple.subject))
        else:
            predicate = predicate_of(triple, graph)
            facts.append(
                Fact(fact_id, triple.subject, predicate, object_of(triple, graph, reading.notation), scope=triple.scope)
            )
    if not facts:
        raise InputError("nothing to say: the graph has only names and bookkeeping" if unspoken else "no statements")
    entities = describe(facts, graph, telling)
    return FactSet(name, tuple(facts), entities, topic if topic in entities else None, unspoken=tuple(unspoken))


def _text(stream: IO[bytes], format: str, encoding: str | None) -> str:
    if format == "rdfxml" and not encoding:
        content = stream.read(MAX_FILE_SIZE + 1)
        check_file_size(len(content))
        stream, encoding = io.BytesIO(content), declared_encoding(content[:1000])
    return whole(decode_lines(stream, encoding))
