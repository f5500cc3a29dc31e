"""A graph's statements, and what they tell of each node: its names, its classes, its gender."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from urllib.parse import unquote

from realize.facts import UNSCOPED
from realize.meaning.identifiers import fold, local_name, words
from realize.meaning.vocabulary import Vocabulary
from realize.readers.rdf.syntax import Literal, Triple, is_blank
from realize.readers.rdf.twins import without_twins
from realize.readers.rdf.xml_text import RDF
from realize.readers.selection import is_type_predicate

# Predicates go by their local names, which vocabularies share and hand-written prefixes do not spoil.
LABELS = ("preflabel", "label", "name", "fullname", "fn")
TITLES = ("title", "headline")  # a name only for what has no other: a person's title is a job
GIVEN_NAMES = ("givenname", "firstname", "forename")
FAMILY_NAMES = ("familyname", "lastname", "surname")
_SMALL_WORDS = ("And", "At", "By", "For", "From", "In", "Of", "On", "The", "To")
_HONORIFIC = "http://xmlns.com/foaf/0.1/title"


@lru_cache(maxsize=4096)
def key_of(iri: str) -> str:
    """What a predicate or a class is known by: `subclassof` for rdfs:subClassOf."""
    key = fold(without_code(iri))
    if "www.w3.org/" in iri:  # a prefix declared without its "#" runs into the name
        key = re.sub(r"^(?:owl|rdfschema|xmlschema|22rdfsyntaxns)(?=.)", "", key)
    return "honorific" if iri == _HONORIFIC else key


def without_code(iri: str) -> str:
    """Its local name, less the code that CIDOC CRM and its like put first: `Person` for E21_Person."""
    return re.sub(r"^[A-Z]{1,2}\d+[a-z]?_(?=[A-Za-z][a-z])", "", local_name(iri))


def wiki_category(iri: str) -> str | None:
    """The category of Wikipedia that a resource of DBpedia's or a class of YAGO's stands for."""
    if "dbpedia.org/resource/Category:" in iri:
        return unquote(iri.partition("Category:")[2]).replace("_", " ")
    _, found, name = iri.partition("/class/yago/")
    if not found or re.fullmatch(r"Yago.*|(?!Wikicat).*\d{6,}", name):  # its own, or WordNet's
        return None
    return " ".join(word.lower() if word in _SMALL_WORDS else word for word in words(name.removeprefix("Wikicat")))


def best_text(objects: Iterable[str | Literal]) -> str | None:
    """The first literal in English, else of no language, else in any."""
    filled = (each for each in objects if isinstance(each, Literal) and each.text)
    best = min(filled, key=lambda each: (not each.is_english, each.language not in ("", "en", "mul")), default=None)
    return best.text if best else None


def is_opaque(iri: str) -> bool:
    """Whether its local name is a mere identifier, such as P569, RO_0002162 or a UUID."""
    return bool(re.fullmatch(r"(?:[A-Za-z]|[A-Z]+_)?\d+|(?=.*\d)[0-9a-fA-F-]{16,}", local_name(iri)))


class Graph:
    """Statements in file order. The members of a list or a container are objects of whatever points to it."""

    def __init__(self, triples: Iterable[Triple], vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.triples = without_twins(_with_references(_without_collections(list(triples))))
        self.about: dict[str, dict[str, list[str | Literal]]] = {}
        self.classes: dict[str, list[str]] = defaultdict(list)
        for subject, predicate, obj, scope, reason, *_ in dict.fromkeys(self.triples):
            if reason or scope.until:
                continue
            self.about.setdefault(subject, {}).setdefault(key_of(predicate), []).append(obj)
            if isinstance(obj, str) and is_type_predicate(predicate) and scope == UNSCOPED and not wiki_category(obj):
                self.classes[subject].append(obj)
        self.class_sizes = Counter(each for classes in self.classes.values() for each in classes)
        self._superclasses: dict[str, Collection[str]] = {}
        self._opaque = {local_name(node): node for node in self.about if is_opaque(node) and self.label(node)}

    def objects(self, node: str, key: str) -> list[str | Literal]:
        return self.about.get(node, {}).get(key, [])

    def text(self, node: str, keys: Iterable[str]) -> str | None:
        """The best literal of `keys`; of equals, that of the earliest key."""
        objects = [each for key in keys for each in self.objects(node, key)]
        # In SKOS-XL, a label is a node.
        objects += [form for each in objects if isinstance(each, str) for form in self.objects(each, "literalform")]
        return best_text(objects)

    def label(self, node: str) -> str | None:
        return self.text(node, LABELS)

    def name(self, node: str) -> str | None:
        """Its label, else its given and family names, else its title or the name that is called after its class."""
        parts = (self.text(node, keys) for keys in (GIVEN_NAMES, FAMILY_NAMES))
        return self.label(node) or " ".join(filter(None, parts)) or self.text(node, self.title_keys(node))

    def title_keys(self, node: str) -> tuple[str, ...]:
        """Those of `title`, and of a project's `projectName`."""
        nouns = (key_of(each) for each in self.classes.get(node, ()))
        return *TITLES, *(
            noun + end
            for noun in nouns
            if self.vocabulary.kind_of_noun(noun) not in ("person", "") and noun != "role"
            for end in ("name", "title")
        )

    def predicate_label(self, predicate: str) -> str | None:
        """Its label. A Wikibase puts that on a twin with the same local name in another namespace."""
        return self.label(predicate) or self.label(self._opaque.get(local_name(predicate), predicate))

    def superclasses(self, start: str) -> Collection[str]:
        """Every class above it, nearest first."""
        if start not in self._superclasses:
            found: dict[str, None] = {}
            pending = [start]
            for each in pending:
                for up in (*self.objects(each, "subclassof"), *self.objects(each, "p279")):
                    if isinstance(up, str) and up not in found:
                        found[up] = None
                        pending.append(up)
            self._superclasses[start] = found
        return self._superclasses[start]


def _with_references(triples: list[Triple]) -> list[Triple]:
    """A string that is the IRI of another node of the file refers to it, as pages write `isPartOf` in JSON-LD."""
    nodes = {triple.subject for triple in triples if re.match("#|urn:|[a-z]+://", triple.subject)}

    def followed(triple: Triple) -> Triple:
        obj = triple.object
        if isinstance(obj, str) or obj.text not in nodes or obj.text == triple.subject:
            return triple
        is_address = key_of(triple.predicate).endswith(("url", "homepage", "website", "identifier", *LABELS))
        return triple if is_address else triple._replace(object=obj.text)

    return [*map(followed, triples)]


def _without_collections(triples: list[Triple]) -> list[Triple]:
    members: dict[str, list[Triple]] = defaultdict(list)
    for triple in triples:
        if _builds_collection(triple):
            members[triple.subject].append(triple)
    if not members:
        return triples
    return [
        triple._replace(object=each)
        for triple in triples
        if not _builds_collection(triple)
        for each in _flattened(triple.object, members)
    ]


def _builds_collection(triple: Triple) -> bool:
    if not (is_blank(triple.subject) and triple.predicate.startswith(RDF)):
        return False
    name = triple.predicate.removeprefix(RDF)
    if name == "type":
        return triple.object in (f"{RDF}List", f"{RDF}Bag", f"{RDF}Seq", f"{RDF}Alt")
    return name in ("first", "rest") or name.startswith("_")


def _flattened(start: str | Literal, members: dict[str, list[Triple]]) -> Iterator[str | Literal]:
    if start not in members:
        yield start
        return
    pending: list[str | Literal] = [start]
    seen = {f"{RDF}nil"}
    while pending:
        node = pending.pop()
        if isinstance(node, str) and node in seen:  # the end of a list, or a cycle
            continue
        if isinstance(node, str) and node in members:
            seen.add(node)
            parts = sorted(members[node], key=lambda part: part.predicate == f"{RDF}rest")
            pending += (part.object for part in reversed(parts) if part.predicate != f"{RDF}type")
        else:
            yield node
