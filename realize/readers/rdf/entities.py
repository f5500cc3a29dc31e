"""The name, type and pronoun of each node that a fact mentions.

>>> name_in_iri("http://dbpedia.org/resource/Squeeze_(album)"), name_in_iri("http://example.org/PaulMcCartney")
('Squeeze', 'Paul McCartney')
"""

import re
from collections.abc import Mapping, Sequence

from realize.facts import Entity, Fact, Pronoun
from realize.meaning.identifiers import fold, local_name, words
from realize.readers.rdf import terms
from realize.readers.rdf.classes import BROAD, Telling, class_noun, well_known
from realize.readers.rdf.graph import FAMILY_NAMES, Graph, is_opaque, key_of
from realize.readers.rdf.spellings import uninverted
from realize.readers.rdf.syntax import Literal, is_blank

_GENDERS = ("pronoun", "pronouns", "gender", "hasgender", "sex", "p21")
_SMALL_WORDS = ("of", "the", "and", "in", "on", "for", "de", "van", "von")


def describe(facts: Sequence[Fact], graph: Graph, telling: Telling) -> dict[str, Entity]:
    subjects = dict.fromkeys(fact.subject for fact in facts)
    objects = dict.fromkeys(fact.object for fact in facts if isinstance(fact.object, str))
    return {node: _entity(node, graph, telling.get(node, {}), node in objects) for node in subjects | objects}


def name_in_iri(iri: str) -> str:
    """The name that an IRI spells."""
    name = local_name(iri).removeprefix("Category:")
    if not name.strip("_ \t\n\xa0"):
        return iri
    if "_" in name or " " in name:
        return " ".join(re.sub(r"(?<=.)[_ ]\([^()]*\)$", "", name).replace("_", " ").split()) or name
    if re.fullmatch(r"[a-z]+(?:-[a-z0-9]+)+|(?:[A-Z][a-z]+){2,}\d*|[A-Za-z][a-z]{2,}\d+", name):
        return " ".join(words(name))
    return name


def _entity(node: str, graph: Graph, telling: Mapping[str, str], is_object: bool) -> Entity:
    if node in graph.class_sizes and node not in graph.classes and (noun := class_noun(node, graph)):
        return Entity(node, noun)
    # The rarer a class, the more it tells.
    best = min(telling, key=lambda each: (telling[each] in BROAD, graph.class_sizes[each]), default="")
    kind = telling.get(best)
    name = _stated_name(node, kind, graph)
    anonymous = name is None and (is_blank(node) or (is_object and _is_made_up(node, kind, graph)))
    if name is None and not is_blank(node):
        name = name_in_iri(node)
        if name.islower() and node in graph.about:  # what is described is an individual, not a common noun
            name = _capitalised(name)
    short, pronoun, classes = _short(node, name, graph), _pronoun(node, graph), _classes(node, graph)
    # Nobody is called "the human", and what bears the name of its class is the only one: the Universe.
    noun = None if kind == "human" and name else kind
    unique = bool(name and "wikidata.org/" in node and name.lower() == kind)
    return Entity(node, name, short, noun, pronoun, None, anonymous, classes, article=unique or None)


def _stated_name(node: str, kind: str | None, graph: Graph) -> str | None:
    if not (name := graph.name(node) or well_known(node)):
        return None
    if "dbpedia.org/resource/" in node and local_name(node).replace("_", " ") == name:
        name = name_in_iri(node)  # without the brackets that tell a wiki's pages apart
    if kind and graph.vocabulary.kind_of_noun(kind) == "person":
        return uninverted(name, graph.vocabulary)
    return f'"{name}"' if kind == "question" else name


def _short(node: str, name: str | None, graph: Graph) -> str | None:
    family = graph.text(node, FAMILY_NAMES)
    return family if family and family != name and family[0].isalpha() else None  # not a remark in brackets


def _capitalised(name: str) -> str:
    said = name.split()
    return " ".join(word if at and word in _SMALL_WORDS else word.capitalize() for at, word in enumerate(said))


def _classes(node: str, graph: Graph) -> tuple[str, ...]:
    """The IRIs and labels of its classes and of all above them."""
    every = dict.fromkeys(up for each in graph.classes.get(node, ()) for up in (each, *graph.superclasses(each)))
    labels = (label for each in every if (label := graph.label(each) or well_known(each)))
    # schema.org's hierarchy is not in the file, but a MusicEvent is called after what it is.
    heads = (word for each in every if "//schema.org/" in each for word in words(local_name(each))[1:][-1:])
    return *every, *labels, *heads


def _is_made_up(node: str, kind: str | None, graph: Graph) -> bool:
    """Whether a typed node's IRI is only a key: a number, or its type and values strung together."""
    if kind is None or len(graph.about[node]) < 2:
        return False
    if any(key_of(each) in terms.NAMELESS_CLASSES for each in graph.classes[node]):
        return True
    local = local_name(node)
    own, of_type = _folded_words(local), _folded_words(kind)
    numbers = {word for word in own if word.isdigit()}
    if not numbers or not own & of_type:
        return is_opaque(node)
    values = (obj for objects in graph.about[node].values() for obj in objects)
    of_values = {word for obj in values for word in _folded_words(_shown(obj, graph))}
    # "address1" is a key, but "Route_66" a name.
    return own <= of_type | of_values | (numbers if local.islower() else set())


def _folded_words(text: str) -> set[str]:
    return set(map(fold, words(text)))


def _shown(obj: str | Literal, graph: Graph) -> str:
    return obj.text if isinstance(obj, Literal) else graph.label(obj) or well_known(obj) or local_name(obj)


def _pronoun(node: str, graph: Graph) -> Pronoun | None:
    """The pronoun that is stated, or else that of the one stated gender."""
    for key in _GENDERS:
        found = {graph.vocabulary.gender(_shown(obj, graph)) for obj in graph.objects(node, key)} - {None}
        if found:
            return found.pop() if len(found) == 1 else None
    return None
