"""What a subject is: the type that a sheet's header gives it, and a stated type that only narrows a declared one."""

from collections.abc import Mapping

from ordering.values import Value
from realize.english import labels
from realize.english.characters import Character
from realize.english.evidence import label
from realize.english.kinds import kind_of_noun, lineage, sense
from realize.english.morphology import singular, split_head
from realize.facts import Fact, FactSet
from realize.lexicon import Entry
from realize.planning.messages import IMPLIED

_IS_A = Entry("type", ("{s} is a {o}",), group="identity", gives="type")
# Nobody needs telling that something is one of these.
_VAGUE = frozenset(
    """account address application asset case character client contact couple customer employee entry event individual
    item listing location member model object order participant patient person place player position premises product
    project property record resident route scheme site speaker specimen staff student thing unit user vehicle venue
    vessel work""".split()
)
_TELLING = frozenset(
    """animal artwork band body book company film food illness music organisation person place plant product school
    settlement software structure substance team vehicle event work award""".split()
)  # by sense
_LEAST_FACTS = 3


def narrowed(fact: Fact, entry: Entry, subject: Character, fact_set: FactSet) -> tuple[Fact, Entry]:
    """The fact as a whole type, if it tells the sort of the declared one: a bridge of the type "suspension"."""
    declared = fact_set.entities.get(fact.subject)
    if not declared or not declared.type or declared.classes or subject.kind == "person":
        return fact, entry
    noun = subject.noun
    typing = entry.gives == "type" or entry.key in (f"{noun} type", f"type of {noun}")
    if not typing or getattr(fact.object, "kind", "text") != "text":
        return fact, entry
    words = labels.common(label(fact.object, fact_set.entities), True)
    head, own = singular(split_head(words)[1]).lower(), split_head(noun)[1]
    alike = lineage(kind_of_noun(head))[-2:] == lineage(kind_of_noun(noun))[-2:] != ("thing",)
    # Outside a sheet, a museum that is a charity is both, and no "charity museum".
    alike = alike or (not fact_set.row and sense(head) in _TELLING)
    if head.endswith(own) or (labels.shape(words) == "noun" and (alike or own in _VAGUE)):
        return fact, entry if entry.gives else _IS_A
    if labels.shape(words) == "clause" or "," in words or " of " in words or words.startswith(("a ", "an ")):
        return fact, entry
    return fact._replace(object=Value("text", f"{words} {noun}")), _IS_A


def implied(fact_set: FactSet, cast: Mapping[str, Character]) -> tuple[Fact, Entry] | None:
    """ "Manchego is a cheese", where the header over a row's name says so and a reader would not know."""
    topic = fact_set.topic
    if not fact_set.row or topic is None or topic not in cast or len(fact_set.facts) < _LEAST_FACTS:
        return None
    noun, name = cast[topic].noun, cast[topic].name.lower()
    head = split_head(noun)[1] if noun and fact_set.entities[topic].type else ""
    said = head in name or (sense(head) == sense(name.rpartition(" ")[2]) != "person" and " " in name)
    if said or sense(head) not in _TELLING or head in _VAGUE:
        return None
    return Fact(IMPLIED, topic, "type", Value("text", noun)), _IS_A
