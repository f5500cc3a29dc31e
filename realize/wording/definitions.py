"""What a subject is: the type that a sheet's header gives it, and a stated type that is only part of a noun phrase."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from ordering.values import Value
from realize.facts import Fact, FactSet
from realize.languages.english.headings.spelling import read_predicate
from realize.languages.english.names import labels
from realize.languages.english.names.countries import is_demonym
from realize.languages.english.words.morphology import PREPOSITIONS, is_plural, look_up, singular, split_head
from realize.languages.english.words.senses import kind_of_noun, lineage, sense
from realize.meaning.characters import Character
from realize.meaning.evidence import label, type_noun
from realize.meaning.structures import Riders
from realize.planning.messages import IMPLIED
from realize.wording.entry import Entry

Pair = tuple[Fact, Entry]

_IS_A = Entry("type", ("{s} is a {o}",), group="identity", gives="type")
_OF_A_TYPE = Entry("type", ("{s} is of the {o:common} type",), group="identity")
# Nobody needs telling that something is one of these.
_VAGUE = frozenset(
    """account address application asset case character client contact couple customer employee entry event individual
    item listing location member model object order participant patient person place player position premises product
    project property record resident route scheme site speaker specimen staff student thing unit user vehicle venue
    vessel work""".split()
)
_GOODS = ("asset", "device", "equipment", "item", "model", "product")
_WHOLES = ("body", "organisation", "place", "school", "structure")  # by sense
_USES = ("activity", "event", "place")  # by sense, what goods are for and never are
_ANY_CREATURE = ("character", "patient", "resident", "hero", "villain")
_TELLING = frozenset(
    """animal artwork band body book company film food illness music organisation person place plant product school
    settlement software structure substance team vehicle event work award""".split()
)  # by sense
# The sorts of these are named after other places and structures: a rift lake, an arch dam.
_SORTED = frozenset("bridge cave dam glacier lake reef volcano waterfall".split())
_COURSES = {"main": "main course", "side": "side dish"} | {
    each: each for each in ("main course", "side dish", "starter", "appetizer", "dessert", "snack", "soup", "salad")
}
# By predicate, the types that its value can stand before: a horror film, an undergraduate course.
SORTS = {
    "genre": frozenset("album band book festival film game movie novel podcast series show single song track".split())
    | {"TV series", "television series", "video game"},
    "cuisine": frozenset(("cafe", "café", "dish", "recipe", "restaurant", "takeaway", *_COURSES.values())),
    "level": frozenset("class course degree module programme workshop".split()),
}
_GENRE = re.compile(
    r"(?!.*(?:literature|music|, | and |/)|.*[^s']s$)[A-Za-z][\w&' -]{,24}"
)  # it can stand before a noun
_LEVEL = re.compile(r"(?:under|post)?graduate|advanced|beginner|doctoral|intermediate|introductory")
_NO_CLASSES = ("substance", "abstract", "attribute", "measure")  # by sense, where the noun is uncounted
_LEAST_FACTS = 3


def of_another(fact: Fact, entry: Entry, fact_set: FactSet) -> Pair:
    """The fact in neutral words, where a log's column is about something else: an angler's fish, a report's victim."""
    declared = fact_set.entities.get(fact.subject)
    if not (fact_set.row and declared and declared.type and (entry.gives == "type" or entry.key == "species")):
        return fact, entry
    own = kind_of_noun(declared.type)
    words = labels.common(label(fact.object, fact_set.entities), True)
    personal = own == "person" or sense(declared.type) == "role"
    foreign = kind_of_noun(words) not in ("", "person", "thing", "concept") and declared.type not in _ANY_CREATURE
    if (own in ("work", "event", "concept") and entry.subject == "person") or (
        personal and foreign and entry.subject != "person"
    ):
        heading = " ".join(read_predicate(fact.predicate).words)
        return fact, Entry(heading, (f"the {heading} recorded for {{s}} is {{o:common}}",), group="relation")
    return fact, entry


def narrowed(fact: Fact, entry: Entry, fact_set: FactSet) -> Pair:
    """The fact as a whole type, where its object only tells the sort: a bridge of the type "suspension"."""
    if not (entry.gives == "type" or "type" in entry.key) or getattr(fact.object, "kind", "text") != "text":
        return fact, entry
    if entry.gives and entry.subject == "person" and _is_a_field(label(fact.object, fact_set.entities)):
        heading = singular(" ".join(read_predicate(fact.predicate).words))
        return fact, entry._replace(say=(f"{{s}}'s {heading} is {{o:common}}",), gives="")
    declared = fact_set.entities.get(fact.subject)
    noun, headed = type_noun(declared.type) if declared and declared.type else "", _typed_noun(fact.predicate)
    typing = entry.gives == "type" or (noun and headed == noun) or (noun in _GOODS and headed in _GOODS)
    # Its "museum type" is "printing museum", though a car's "engine type" is "petrol engine".
    typing = typing or (
        not noun and sense(headed) in _WHOLES and label(fact.object, fact_set.entities).lower().endswith(f" {headed}")
    )
    if not typing or (declared and declared.classes) or "person" in (entry.subject, noun and kind_of_noun(noun)):
        return fact, entry
    words, noun = labels.common(label(fact.object, fact_set.entities), True), noun or headed
    if labels.shape(words) == "clause" or "," in words or " of " in words or words.startswith(("a ", "an ")):
        return fact, entry
    if _is_whole(words, noun, entry.subject, fact_set.row):
        return fact, entry if entry.gives else _IS_A
    if not noun:
        return fact, _OF_A_TYPE
    article = "a " * (sense(noun) == "activity")  # the row is one firing
    return fact._replace(object=Value("text", f"{article}{words} {noun}")), _IS_A._replace(subject=entry.subject)


@lru_cache(maxsize=4096)
def _is_a_field(occupation: str) -> bool:
    """Whether it names the work and not the worker: "Sales", "IT", "Home duties"."""
    head = split_head(labels.common(occupation, True))[1].rpartition("-")[2]
    found = look_up(head)
    return occupation in ("IT", "HR") or bool(
        found and found.sense not in ("person", "role") and (is_plural(head) or not found.counted)
    )


@lru_cache(maxsize=4096)
def _typed_noun(predicate: str) -> str:
    """The noun of a heading such as "Site type" or "Type of site"."""
    words = read_predicate(predicate).words
    return " ".join(words[2:] if words[:2] == ("type", "of") else words[:-1] if words[-1] == "type" else ())


def _is_whole(words: str, noun: str, expected: str, row: bool) -> bool:
    """Whether a type can stand without the `noun` of its subject, whose kind may be `expected`."""
    head = singular(split_head(words)[1]).lower()
    found, family = look_up(head), lineage(kind_of_noun(head))[-2:]
    if found and not found.counted and found.sense in _NO_CLASSES:
        return not noun and not row and " " in words
    if not noun:
        return True
    own = split_head(noun)[1]
    if labels.shape(words) != "noun" and not (found and found.counted and found.sense in _TELLING):
        return head.endswith(own)
    if own in _SORTED:
        return head.endswith(own)
    if own in _GOODS and head.partition("-")[0] in PREPOSITIONS:
        return False  # an over-ear model
    if own in _GOODS:  # a touring model, but a kettle
        return found.counted and found.sense not in _USES if found else not head.endswith("ing")
    if own in _VAGUE:
        return not expected or family == lineage(expected)[-2:] or expected == "thing" or not found
    # Outside a sheet, a museum that is a charity is both, and no "charity museum".
    alike = family == lineage(kind_of_noun(noun))[-2:] != ("thing",) or (not row and sense(head) in _TELLING)
    return head.endswith(own) or alike


def with_breeds(pairs: Sequence[Pair], fact_set: FactSet, riders: Riders) -> list[Pair]:
    """The facts, with an animal's breed put before its species: "is a Siamese cat"."""
    breeds = {fact.subject: fact for fact, entry in pairs if entry.key == "breed"}
    kept: list[Pair] = []
    for fact, entry in pairs:
        if entry.key in ("species", "type") and (breed := breeds.pop(fact.subject, None)):
            words = [labels.common(label(each.object, fact_set.entities)) for each in (breed, fact)]
            if sense(words[1]) == "animal" and words[0][0].isalpha():
                riders.setdefault(fact.id, []).append(breed)
                fact, entry = fact._replace(object=Value("text", _of_breed(*words))), _IS_A
        kept.append((fact, entry))
    return _without_riders(kept, riders)


def _of_breed(breed: str, species: str) -> str:
    last = breed.rpartition(" ")[2].lower()
    if last == species or (species == "dog" and sense(last) == "animal"):  # only a dog is a beagle
        return breed
    return f"{'mixed-breed' if breed.lower() in ('mix', 'mixed') else breed} {species}"


def with_genres(pairs: Sequence[Pair], fact_set: FactSet, riders: Riders) -> list[Pair]:
    """The facts, with a subject's one genre, cuisine or level put before what it is: "is a horror film"."""
    kept = list(pairs)
    counts = Counter((fact.subject, entry.gives or entry.key) for fact, entry in pairs)
    types = {fact.subject: fact for fact, entry in pairs if entry.gives == "type"}
    courses = {fact.subject: fact for fact, entry in pairs if entry.key == "course"}
    for at, (fact, entry) in enumerate(pairs):
        if (
            entry.key not in SORTS
            or entry.own
            or counts[fact.subject, entry.key] > 1
            or counts[fact.subject, "type"] > 1
        ):
            continue
        declared, typed = fact_set.entities.get(fact.subject), types.get(fact.subject)
        noun = type_noun(label(typed.object, fact_set.entities) if typed else (declared and declared.type) or "")
        genre = labels.common(label(fact.object, fact_set.entities), True)
        if entry.key == "cuisine" and (course := courses.get(fact.subject)):
            typed, noun = course, _COURSES.get(label(course.object, fact_set.entities).lower(), "") * (not typed)
        fits = _GENRE.fullmatch(genre) and (entry.key == "genre" or _is_a_sort(genre))
        if fits and noun in SORTS[entry.key] and not any(subject == fact.object for subject, _ in counts):
            said = genre.endswith(noun) or sense(genre) == sense(noun) == "book" or genre == "sitcom"
            whole = genre if said else f"{genre} {noun}"
            kept[at] = fact._replace(object=Value("text", whole)), _IS_A
            riders.setdefault(fact.id, []).extend([typed] if typed else ())
    return _without_riders(kept, riders)


def _without_riders(pairs: Sequence[Pair], riders: Riders) -> list[Pair]:
    ridden = {each.id for facts in riders.values() for each in facts}
    return [pair for pair in pairs if pair[0].id not in ridden]


def _is_a_sort(words: str) -> bool:
    return is_demonym(words) or bool(_LEVEL.fullmatch(words))


def implied(fact_set: FactSet, cast: Mapping[str, Character]) -> Pair | None:
    """ "Manchego is a cheese", where the header over a row's name says so and a reader would not know."""
    topic = fact_set.topic
    if not fact_set.row or topic is None or topic not in cast or len(fact_set.facts) < _LEAST_FACTS:
        return None
    noun, name = cast[topic].noun, cast[topic].name.lower()
    head = split_head(noun)[1] if noun and fact_set.entities[topic].type else ""
    said = head in name or sense(head) == sense(name.rpartition(" ")[2]) != "person"
    if said or sense(head) not in _TELLING or head in _VAGUE:
        return None
    return Fact(IMPLIED, topic, "type", Value("text", noun)), _IS_A
