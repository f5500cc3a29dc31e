"""RDF's syntaxes as plain triples, in file order. Nothing is fetched."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import pyoxigraph
from pyoxigraph import RdfFormat

from ordering.errors import InputError
from ordering.fields import tidy
from ordering.limits import MAX_NESTING, MAX_STATEMENTS, too_deep
from ordering.values import Value
from realize.facts import UNSCOPED, Scope
from realize.readers.json_files import parse_json
from realize.readers.rdf.terms import table
from realize.readers.rdf.xml_text import expanded

_FORMATS = {
    "turtle": RdfFormat.TURTLE,
    "trig": RdfFormat.TRIG,
    "ntriples": RdfFormat.N_TRIPLES,
    "nquads": RdfFormat.N_QUADS,
    "rdfxml": RdfFormat.RDF_XML,
    "jsonld": RdfFormat.JSON_LD,
}
_BASE = "file:///relative/"  # taken off again, so that ids do not depend on where the file is
_SCHEMA_ORG = re.compile(r"https?://(?:www\.)?schema\.org(?:/(?:docs/jsonldcontext\.json(?:ld)?)?)?")
_SCHEMA_TERM = re.compile(r"(?:https?://schema\.org/|schema:)[A-Z]\w+")  # such as InStock, which pages give as a string
_SCHEMA = "http://schema.org/"
_QUOTING = r'''"""(?:[^\\]|\\.)*?"""|'{3}(?:[^\\]|\\.)*?'{3}|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|#.*'''


class Literal(NamedTuple):
    text: str
    datatype: str = ""
    language: str = ""
    value: Value | None = None  # if other statements settle it, as a precision or a unit does

    @property
    def is_english(self) -> bool:
        return self.language.partition("-")[0] == "en"


class Triple(NamedTuple):
    """A statement. A node is its IRI, or `_:b1`, `_:b2`... for blank nodes in order of appearance."""

    subject: str
    predicate: str
    object: str | Literal
    scope: Scope = UNSCOPED
    reason: str = ""  # why it is no fact, where its vocabulary's model settles that
    owner: str = ""  # the entity that it then goes with, if not its subject
    called: str = ""  # the predicate to word it by, if not its own


QUOTED_TRIPLE = "quoted triple"  # the datatype of a literal that stands for one


def is_blank(node: str) -> bool:
    return node.startswith("_:")


def parse(text: str, format: str) -> Iterator[Triple]:
    """The statements of every graph in the text."""
    prepare = {"jsonld": _local_json_ld, "rdfxml": expanded}.get(format, _checked_turtle)
    blanks: dict[str, str] = {}

    def node(term: Any) -> str:
        if isinstance(term, pyoxigraph.BlankNode):
            return blanks.setdefault(term.value, f"_:b{len(blanks) + 1}")
        return tidy(term.value, "an IRI").removeprefix(_BASE) or "#"

    try:
        for count, quad in enumerate(pyoxigraph.parse(prepare(text), _FORMATS[format], base_iri=_BASE)):
            if count == MAX_STATEMENTS:
                raise InputError(f"more statements than the limit of {MAX_STATEMENTS:,}; split the graph")
            subject, term = node(quad.subject), quad.object
            obj: str | Literal
            if isinstance(term, pyoxigraph.Literal) and not _SCHEMA_TERM.fullmatch(term.value):
                obj = Literal(tidy(term.value, "a literal"), term.datatype.value, term.language or "")
            elif isinstance(term, pyoxigraph.Literal):
                obj = term.value.replace("schema:", _SCHEMA)
            else:
                obj = Literal(str(term), QUOTED_TRIPLE) if isinstance(term, pyoxigraph.Triple) else node(term)
            yield Triple(subject, node(quad.predicate), obj)
    except SyntaxError as error:
        cause = re.sub(r"^Parser error (?:at|between) .*?\d: ", "", " ".join(error.msg.split()))
        # These were written out again, so their lines are not the file's.
        place = f"line {error.lineno}" if error.lineno and format not in ("jsonld", "rdfxml") else None
        raise InputError(f"invalid {_FORMATS[format].name}: {cause[:200]}", place=place) from None


def _checked_turtle(text: str) -> str:
    """The text, unless quoted triples nest too deeply: the parser builds those by recursion."""
    if text.count("<<") > MAX_NESTING:
        depth = 0
        for token in re.finditer(rf"<<|>>|<[^<>\s]*>|\\.|{_QUOTING}", text):
            depth += {"<<": 1, ">>": -1}.get(token[0], 0)
            if depth > MAX_NESTING:
                raise too_deep()
    return text


def _local_json_ld(text: str) -> str:
    """The text with no remote context, and with a vocabulary for undefined keys, which JSON-LD would drop."""
    document = _localized(parse_json(text, fraction=float), 1)
    if not isinstance(document, dict | list):
        raise InputError("invalid JSON-LD: not an object or a list of them")
    return json.dumps({"@context": {"@vocab": _BASE}, "@graph": document})


def _localized(value: Any, depth: int) -> Any:
    if depth > MAX_NESTING:
        raise too_deep()
    if isinstance(value, list):
        return [_localized(each, depth + 1) for each in value]
    if not isinstance(value, dict):
        return value
    fields = {key: _localized(each, depth + 1) for key, each in value.items()}
    if "@context" in fields:
        contexts = fields["@context"] if isinstance(fields["@context"], list) else [fields["@context"]]
        fields["@context"] = [_local_context(each) for each in contexts]
    return fields


def _local_context(context: object) -> object:
    if not isinstance(context, str):
        return context
    if _SCHEMA_ORG.fullmatch(context):
        return {"@vocab": _SCHEMA, "id": "@id", "type": "@type", **table("schema", "prefixes")}
    raise InputError(f"the remote context {context!r} is never fetched; put its content in '@context'")
