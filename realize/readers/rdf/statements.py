"""A statement's id, predicate and object as those of a fact."""

import re
from collections import Counter
from collections.abc import Iterator

from ordering.values import Notation, Value, read_literal
from realize.readers.names import local_name
from realize.readers.rdf.graph import Graph, is_opaque, key_of
from realize.readers.rdf.syntax import Literal, Triple

_SHOWN = 40  # characters of a literal in an id
_LINKS = re.compile(
    r".*(?:page|url|website|weblog|link|menu|map|repository)|image|img|depiction|thumbnail|logo|photo|licen[cs]e"
)
_PAGE = re.compile(r"https?://[^/]+/?|.*\.(?:html?|php|aspx?|pdf|jpe?g|png|gif|svg)(?:\?.*)?", re.IGNORECASE)


def statement_ids(graph: Graph) -> Iterator[str]:
    """For each statement, an id that shows it: its local names, numbered where they recur."""
    counts: Counter[str] = Counter()
    for subject, predicate, obj in graph.triples:
        shown = obj.text[:_SHOWN] if isinstance(obj, Literal) else local_name(obj)
        spelt = f"{local_name(subject)} {local_name(predicate)} {shown}".rstrip()
        counts[spelt] += 1
        yield spelt if counts[spelt] == 1 else f"{spelt} #{counts[spelt]}"


def predicate_of(triple: Triple, graph: Graph) -> str:
    """The predicate's IRI, or its label where the IRI says nothing."""
    return (is_opaque(triple.predicate) and graph.predicate_label(triple.predicate)) or triple.predicate


def object_of(triple: Triple, graph: Graph, notation: Notation) -> str | Value:
    """A literal's value, an address as text, or else a node."""
    obj = triple.object
    if isinstance(obj, Literal):
        text = obj.text
        if len(text) > 2 and text[0] == text[-1] == '"' and '"' not in text[1:-1]:  # quoted twice by an export
            text = text[1:-1]
        return read_literal(text, obj.datatype, notation)
    if obj.startswith(("mailto:", "tel:")):
        return Value("text", obj.partition(":")[2])
    is_link = _LINKS.fullmatch(key_of(triple.predicate)) or _PAGE.fullmatch(obj)
    return Value("text", obj) if is_link and "://" in obj and obj not in graph.about else obj
