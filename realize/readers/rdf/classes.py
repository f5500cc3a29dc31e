"""Which of a node's classes tell a reader something, and the noun of each."""

import re
from collections.abc import Mapping
from functools import cache

from realize.meaning.identifiers import local_name, words
from realize.meaning.kinds import is_a
from realize.readers.rdf import terms
from realize.readers.rdf.graph import Graph, is_opaque, key_of, wiki_category, without_code
from realize.readers.rdf.syntax import is_blank

Telling = Mapping[str, Mapping[str, str]]  # by node and class, the class's noun

# Classes so broad that any other says more, each with the kind of thing that makes it plain.
BROAD = {
    **dict.fromkeys(("person", "human", "natural person"), "person"),
    **dict.fromkeys(("organisation", "organization"), "organisation"),
    **dict.fromkeys(("place", "location", "populated place", "settlement"), "place"),
    **dict.fromkeys(("work", "creative work"), "work"),
    "taxon": "organism",
}
_DBPEDIA, _YAGO = "dbpedia.org/ontology/", "/class/yago/"
# The vocabularies that DBpedia maps its own classes to.
_MAPPED = ("//schema.org/", "ontologydesignpatterns.org/", "//umbel.org/", "wikidata.org/", "purl.org/ontology/bibo/")
_SYNSET = re.compile(r"\d{6,}$")  # ends those of YAGO's classes that come from WordNet


def telling_classes(graph: Graph) -> Telling:
    """Each typed node's classes with their nouns, less those that are vacuous or plain from another."""
    nouns = {each: class_noun(each, graph) for each in graph.class_sizes if not _is_vacuous(each)}
    return {
        node: _telling(node, {each: noun for each in classes if (noun := nouns.get(each))}, graph)
        for node, classes in graph.classes.items()
    }


def class_noun(node: str, graph: Graph) -> str | None:
    """Its label or name in lower case, but for acronyms and proper names."""
    name = graph.label(node) or well_known(node)
    if not name and (is_blank(node) or is_opaque(node) or not local_name(node).strip()):
        return None
    if not name and (noun := "person" if node in terms.PERSON_IRIS else terms.CLASS_NOUNS.get(key_of(node))):
        return noun
    name = name or _SYNSET.sub("", without_code(node)) or node
    return graph.vocabulary.common(name if " " in name else " ".join(words(name)) or name)


def well_known(node: str) -> str | None:
    return terms.table("wikidata", "labels").get(local_name(node)) if "wikidata.org/" in node else None


def _class_key(node: str) -> str:
    return key_of(node).rstrip("0123456789") if "/yago/" in node else key_of(node)


def _is_vacuous(node: str) -> bool:
    in_crm = "-crm.org/" in node and key_of(node) in terms.listed("crm", "vacuous")
    return in_crm or _class_key(node) in terms.VACUOUS_CLASSES or node in terms.VACUOUS_IRIS


def _telling(node: str, nouns: dict[str, str], graph: Graph) -> dict[str, str]:
    nouns = _without_upper(_without_chains(node, nouns, graph))
    above = {up for each in nouns for up in graph.superclasses(each) if each not in graph.superclasses(up)}
    exact = (noun for noun in nouns.values() if noun not in BROAD)
    kinds = set(map(graph.vocabulary.kind_of_noun, exact)) if len(nouns) > 1 else set()
    kept: dict[str, str] = {}
    for each, noun in nouns.items():
        if each not in above and not (noun in BROAD and any(is_a(kind, BROAD[noun]) for kind in kinds)):
            kept.setdefault(BROAD.get(noun, noun), each)  # two vocabularies may name one class
    return {each: nouns[each] for each in kept.values()}


def _without_upper(nouns: dict[str, str]) -> dict[str, str]:
    """The classes less those at the top of a hierarchy that the file leaves out."""
    lower = {each: noun for each, noun in nouns.items() if _class_key(each) not in terms.UPPER_CLASSES}
    if any(noun not in BROAD for noun in lower.values()):
        nouns = lower
    if "person" in nouns.values():  # DBpedia files people under these
        nouns = {each: noun for each, noun in nouns.items() if noun not in ("animal", "species")}
    return nouns


def _without_chains(node: str, nouns: dict[str, str], graph: Graph) -> dict[str, str]:
    """DBpedia gives every superclass in several vocabularies, and no hierarchy. Its own lowest class says them all."""
    own = {each: _level(local_name(each)) for each in nouns if _DBPEDIA in each}
    if "person" in nouns.values():
        own = {each: level for each, level in own.items() if nouns[each] not in ("animal", "eukaryote", "species")}
    lowest = {each for each, level in own.items() if level == max(own.values())}
    kept = {
        each: noun
        for each, noun in nouns.items()
        if each in lowest or not (_YAGO in each or (own and any(it in each for it in (_DBPEDIA, *_MAPPED))))
    }
    return kept if set(kept.values()) - BROAD.keys() else kept | _lowest_synsets(node, nouns, graph)


def _lowest_synsets(node: str, nouns: dict[str, str], graph: Graph) -> dict[str, str]:
    """YAGO hangs each category under the class that its head noun names; the rest are WordNet's ancestors of those."""
    synsets = {each: noun for each, noun in nouns.items() if _YAGO in each}
    if len(synsets) < 2:
        return synsets
    categories = (wiki_category(each) for each in graph.objects(node, "type") if isinstance(each, str))
    heads = {_head(each) for each in categories if each}
    return {each: noun for each, noun in synsets.items() if heads & {f"{noun}s", f"{noun}es", f"{noun[:-1]}ies"}}


def _head(category: str) -> str:
    """Its plural noun: "villages" in "Coastal Villages in Fife"."""
    said = re.split(" (?:of|in|from|by|at|for|on|to) ", category.lower())[0].split()
    return next((word for word in reversed(said) if word.endswith("s")), "")


@cache
def _level(name: str) -> int:
    levels = [each.split() for each in terms.known()["dbpedia"]["levels"]]
    return next((at for at, names in enumerate(levels) if name in names), len(levels))
