"""A statement's id, predicate and object as those of a fact."""

import re
from collections import Counter

from ordering.values import Notation, Value, read_literal
from realize.meaning.identifiers import local_name
from realize.readers.rdf import spellings, terms, times
from realize.readers.rdf.graph import Graph, is_opaque, key_of, wiki_category, without_code
from realize.readers.rdf.syntax import Literal, Triple, is_blank

_SHOWN = 40  # characters of a literal in an id
_LINKS = re.compile(
    r".*(?:page|url|website|weblog|link|menu|map|repository|bugdatabase|tracker|wiki|blog|forum|feed|mirror|endpoint)"
    r"|image|img|depiction|thumbnail|logo|photo|licen[cs]e|rights"
)
_PAGE = re.compile(r"https?://[^/]+/?|.*\.(?:html?|php|aspx?|pdf|jpe?g|png|gif|svg)(?:\?.*)?", re.IGNORECASE)
_NAMELESS = re.compile(r".*(?:#(?:me|i|id|this)|/\d+/?)")  # an IRI that spells no name
_CREDITS = ("creator", "contributor", "author", "editor")
_CATALOGUES = ("purl.org/dc/", "purl.org/ontology/bibo/")  # which put the family name first


def statement_ids(graph: Graph) -> list[str]:
    """For each statement, an id that shows it: its local names, numbered where they recur, with facts first."""
    counts: Counter[str] = Counter()
    ids = [""] * len(graph.triples)
    for at, (subject, predicate, obj, *_) in sorted(enumerate(graph.triples), key=lambda each: bool(each[1].reason)):
        shown = obj.text[:_SHOWN] if isinstance(obj, Literal) else local_name(obj)
        spelt = f"{local_name(subject)} {local_name(predicate)} {shown}".rstrip()
        counts[spelt] += 1
        ids[at] = spelt if counts[spelt] == 1 else f"{spelt} #{counts[spelt]}"
    return ids


def predicate_of(triple: Triple, graph: Graph) -> str:
    """The predicate's IRI, or another name where the IRI says nothing or misleads."""
    predicate = triple.predicate
    if triple.called:
        return triple.called
    if _state(triple):
        return "statedAs"
    if isinstance(triple.object, str) and wiki_category(triple.object):
        return "wikiCategory"
    if not local_name(predicate).strip():
        return re.split("[#/]", predicate)[-1] or predicate
    if renamed := terms.PREDICATES.get(predicate.partition("://")[2]):
        return renamed
    if (name := without_code(predicate)) != local_name(predicate):
        return name.replace("_", " ")
    return (is_opaque(predicate) and graph.predicate_label(predicate)) or predicate


def object_of(triple: Triple, graph: Graph, notation: Notation) -> str | Value:
    """A literal's value, an address or a code as text, or else a node."""
    obj, key = triple.object, key_of(triple.predicate)
    if state := _state(triple):
        return Value("text", state)
    if isinstance(obj, Literal):
        return obj.value or times.typed_time(obj.text, obj.datatype) or _value(obj, triple.predicate, graph, notation)
    if obj.startswith(("mailto:", "tel:")):
        return Value("text", obj.partition(":")[2])
    if category := wiki_category(obj):
        return Value("text", category)
    if obj in graph.about or is_blank(obj):
        return obj
    if code := spellings.code_in_iri(obj):
        return Value("text", code)
    enumerated = ("status", "condition", *(("category", "format", "mode") if "//schema.org/" in obj else ()))
    if key.endswith(enumerated) and not is_opaque(obj):
        return Value("text", spellings.in_words(obj))
    key = terms.PREDICATES.get(triple.predicate.partition("://")[2], key)
    is_address = _LINKS.fullmatch(key) or _PAGE.fullmatch(obj) or _NAMELESS.fullmatch(obj)
    return Value("text", obj) if "://" in obj and is_address else obj


def _state(triple: Triple) -> str | None:
    """What a member of one of schema.org's enumerations says that its subject is."""
    obj = triple.object
    known = key_of(triple.predicate) in terms.STATE_KEYS
    return terms.STATES.get(obj.text if isinstance(obj, Literal) else local_name(obj)) if known else None


def _value(literal: Literal, predicate: str, graph: Graph, notation: Notation) -> Value:
    text, key = _bare(literal, predicate), key_of(predicate)
    if key.endswith(("language", "languages", "lang", "locale")):
        return Value("text", text)  # "no" is Norwegian
    if literal.datatype.endswith("#time") or key in terms.TIME_KEYS:
        text = spellings.time_of_day(text)
    elif literal.datatype.endswith("wktLiteral"):
        return Value("text", spellings.point(text))
    elif key in _CREDITS and any(each in predicate for each in _CATALOGUES):
        text = spellings.uninverted(text, graph.vocabulary)
    value = read_literal(text, literal.datatype, notation)
    return value._replace(text=value.text.replace("+00:00", "Z")) if value.kind == "date" else value


def _bare(literal: Literal, predicate: str) -> str:
    """Its text without an export's second pair of quotes, or a web page's markup."""
    text = literal.text
    if len(text) > 2 and text[0] == text[-1] == '"' and '"' not in text[1:-1]:
        text = text[1:-1]
    return (
        spellings.without_markup(text) if "//schema.org/" in predicate or literal.datatype.endswith("#HTML") else text
    )
