"""Which statements are no facts about the world, and why."""

import re
from collections.abc import Iterator

from realize.facts import UNSCOPED
from realize.meaning.cells import is_prose
from realize.meaning.identifiers import local_name
from realize.readers.rdf.classes import Telling
from realize.readers.rdf.graph import FAMILY_NAMES, GIVEN_NAMES, LABELS, TITLES, Graph, key_of, wiki_category
from realize.readers.rdf.syntax import QUOTED_TRIPLE, Literal, Triple
from realize.readers.rdf.terms import listed
from realize.readers.rdf.xml_text import RDF
from realize.readers.selection import is_type_predicate

_LINKS = re.compile(
    r"sameas|differentfrom|seealso|isdefinedby|(?:exact|close)match|isprimarytopicof|mainentityofpage"
    r"|wikipage.*|hiddenlabel|indataset|mboxsha1sum|hypernym|speakable|breadcrumb"
)
_LAYOUT = re.compile(r".*dbpedia\.org/property/(?:.*(?:[Cc]aption|[Ii]mageSize|Alt)|alt|signature|align)")
_VOCABULARY = "describes the vocabulary"
_PAGE_ABOUT = "bookkeeping: describes a page about the entity"
_UNIT = "dbpedia.org/datatype/"
_DESCRIPTIONS = ("abstract", "description", "comment")
_DATATYPES = frozenset({"integer", "float", "double", "decimal", "string", "boolean"})
_SCHEMA_PREDICATE = re.compile(
    r"sub(?:class|property)of|inverseof|equivalent(?:class|property)|disjointwith|onproperty"
    r"|(?:domain|range)includes|directclaim"
)
_STANDARD_ONLY = ("domain", "range")  # elsewhere, these are a website's and an aircraft's
_SCHEMA_CLASS = re.compile(r"class|restriction|datatype|ontology|statement|axiom|alldifferent|.*property|.*shape")
_METADATA = "http://rdfs.org/ns/void#"
# The pages that a dump says it was made from, or lists beside its entity.
_WIKI_PAGE = re.compile(r"https?://[\w-]+\.wikipedia\.org/")


def reasons_unspoken(graph: Graph, telling: Telling) -> list[str | None]:
    """For each statement, why it is not said; None if it is to be. Categories are said only for want of all else."""
    reasons = list(zip(graph.triples, _reasons(graph, telling), strict=True))
    idle = _idle_categories([triple for triple, why in reasons if not why])
    return [why or ("bookkeeping: a wiki's category" if it in idle else None) for it, why in reasons]


def _idle_categories(facts: list[Triple]) -> set[Triple]:
    """The categories of what has other facts, and what is said of categories, unless the file has only those."""
    categories = {end for it in facts for end in (it.subject, it.object) if isinstance(end, str) and wiki_category(end)}
    if not categories or categories.issuperset(it.subject for it in facts):
        return set()
    told = {it.subject for it in facts if it.object not in categories}
    return {it for it in facts if it.subject in categories or (it.object in categories and it.subject in told)}


def _reasons(graph: Graph, telling: Telling) -> Iterator[str | None]:
    bookkeeping = _bookkeeping_nodes(graph)
    inverses = _inverses(graph)
    stated = set(graph.triples)
    seen: set[Triple] = set()
    for triple in graph.triples:
        if triple.reason or triple in seen:
            yield triple.reason or "repeats an earlier statement"
            continue
        yield (
            bookkeeping.get(triple.subject)
            or _by_predicate(triple)
            or _by_object(triple, graph, telling)
            or _as_converse(triple, inverses, stated, seen)
        )
        seen.add(triple)


def _bookkeeping_nodes(graph: Graph) -> dict[str, str]:
    """The nodes that are part of the vocabulary or stand for the file, each with that as a reason."""
    predicates = {triple.predicate for triple in graph.triples}
    nodes = dict.fromkeys(predicates, _VOCABULARY)
    for subject, predicate, obj, *_ in graph.triples:
        key = key_of(predicate)
        defines = _SCHEMA_PREDICATE.fullmatch(key) or (key in _STANDARD_ONLY and "www.w3.org/" in predicate)
        if defines:
            nodes[subject] = _VOCABULARY
        elif key == "literalform":
            nodes[subject] = "describes a label"
        elif isinstance(obj, str):
            nodes.update(_by_class(subject, obj) if predicate == f"{RDF}type" else _by_link(subject, key, obj, graph))
    return nodes


def _by_class(node: str, kind: str) -> dict[str, str]:
    if kind.startswith(_METADATA) or key_of(kind) in ("personalprofiledocument", "speakablespecification"):
        return {node: "describes the data set"}
    return {node: _VOCABULARY} if "www.w3.org/" in kind and _SCHEMA_CLASS.fullmatch(key_of(kind)) else {}


def _by_link(subject: str, key: str, obj: str, graph: Graph) -> dict[str, str]:
    if key == "about" and _WIKI_PAGE.match(subject) and "wikidata.org/" in obj:
        return {subject: _PAGE_ABOUT}
    if key == "mainentityofpage" and graph.about.get(obj, {}).keys() == {"type"}:
        return {obj: _PAGE_ABOUT}
    return {obj: "used as the name"} if key == "hasname" and _only_names(obj, subject, graph) else {}


def _by_predicate(triple: Triple) -> str | None:
    key = key_of(triple.predicate)
    tracks = key == "wasderivedfrom" and isinstance(triple.object, str) and _WIKI_PAGE.match(triple.object)
    if _LAYOUT.fullmatch(triple.predicate):
        return "bookkeeping: the layout of a wiki's page"
    if tracks or _LINKS.fullmatch(key):
        return "bookkeeping: links or tracks records"
    is_datatype = key in _DATATYPES and (local_name(triple.predicate).istitle() or "XMLSchema" in triple.predicate)
    return "bookkeeping: the predicate is the name of a datatype" if is_datatype else None


def _by_object(triple: Triple, graph: Graph, telling: Telling) -> str | None:
    subject, predicate, obj, *_ = triple
    if not isinstance(obj, str):
        return _by_literal(triple, obj, graph)
    if obj == f"{RDF}nil":
        return "no value: an empty list"
    if "/.well-known/genid/" in obj and obj not in graph.about:
        return "no value: it is unknown"
    if graph.objects(obj, "literalform"):
        return "used as the name" if graph.text(obj, ["literalform"]) == graph.name(subject) else "another label"
    if key_of(predicate) == "hasname" and _only_names(obj, subject, graph):
        return "used as the name"
    classifies = is_type_predicate(predicate) and triple.scope == UNSCOPED and not wiki_category(obj)
    return "a type that adds nothing" if classifies and obj not in telling[subject] else None


def _by_literal(triple: Triple, obj: Literal, graph: Graph) -> str | None:
    subject, key = triple.subject, key_of(triple.predicate)
    if obj.datatype == QUOTED_TRIPLE:
        return "bookkeeping: a statement about a statement"
    if not obj.text:
        return "no value: an empty literal"
    named_for_class = key.endswith(("name", "title")) and key in graph.title_keys(subject)
    if named_for_class or key in (*LABELS, *GIVEN_NAMES, *FAMILY_NAMES, *TITLES):
        if obj.text in (graph.name(subject) or ""):
            return "used as the name"
        if key in LABELS:
            return "another label"
    if obj.language and not obj.is_english and _is_translation(obj, key, graph.objects(subject, key)):
        return "given in English too"
    return _as_duplicate(triple, obj, graph)


def _as_duplicate(triple: Triple, literal: Literal, graph: Graph) -> str | None:
    """Dumps give one description, measure or position under several terms."""
    subject, key = triple.subject, key_of(triple.predicate)
    earlier = _DESCRIPTIONS[: _DESCRIPTIONS.index(key)] if key in _DESCRIPTIONS else ()
    if any(literal in graph.objects(subject, each) for each in earlier):
        return "repeats another description"
    if key in ("geometry", "point") and graph.objects(subject, "lat") and graph.objects(subject, "long"):
        return "repeats the latitude and the longitude"
    if "dbpedia.org/ontology/" in triple.predicate and _UNIT not in literal.datatype:
        measures = (each for each in graph.objects(subject, key) if isinstance(each, Literal))
        return "given with a unit too" if any(_UNIT in each.datatype for each in measures) else None
    return None


def _only_names(node: str, owner: str, graph: Graph) -> bool:
    """Whether a node holds the parts of its owner's name and nothing else, as in vCard."""
    name = graph.name(node)
    parts = graph.about.get(node, {}).keys() <= {"type", *GIVEN_NAMES, *FAMILY_NAMES}
    return parts and name is not None and name in (graph.name(owner) or "")


def _is_translation(literal: Literal, key: str, objects: list[str | Literal]) -> bool:
    """A tag only says what language a value is in: a French prize is no translation of an English one."""
    literals = [each for each in objects if isinstance(each, Literal)]
    readable = [each.text for each in literals if each.is_english or not each.language]
    if not readable:
        return False
    if key.endswith(tuple(listed("literals", "translated"))) or literal.text in readable:
        return True
    return is_prose(literal.text) and any(map(is_prose, readable))


def _inverses(graph: Graph) -> dict[str, str]:
    """For each predicate with a declared converse that is used no later than itself, that converse."""
    rank = {each: at for at, each in enumerate(dict.fromkeys(triple.predicate for triple in graph.triples))}
    inverses = {}
    for subject, predicate, obj, *_ in graph.triples:
        if not isinstance(obj, str) or subject not in rank:
            continue
        if key_of(predicate) == "inverseof" and obj in rank:
            earlier, later = sorted((subject, obj), key=rank.__getitem__)
            inverses[later] = earlier
        elif predicate == f"{RDF}type" and key_of(obj) == "symmetricproperty":
            inverses[subject] = subject
    return inverses


def _as_converse(triple: Triple, inverses: dict[str, str], stated: set[Triple], seen: set[Triple]) -> str | None:
    subject, predicate, obj, *_ = triple
    if predicate not in inverses or not isinstance(obj, str):
        return None
    converse = Triple(obj, inverses[predicate], subject)
    if converse in (seen if converse.predicate == predicate else stated):
        return f"the converse of {' '.join(map(local_name, (obj, converse.predicate, subject)))}"
    return None
