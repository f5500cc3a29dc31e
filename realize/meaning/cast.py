"""The cast of a text: a character for each entity, and what the planner needs to know of it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from realize.facts import Entity, Fact
from realize.languages.english.names import proper
from realize.languages.english.names.definite import takes_the
from realize.languages.english.names.namesakes import told_apart
from realize.languages.english.words.senses import is_a
from realize.meaning.characters import Character, character
from realize.meaning.evidence import gather, label
from realize.planning.messages import Referent
from realize.wording.entry import Entry


def assemble(facts: Sequence[tuple[Fact, Entry]], entities: Mapping[str, Entity]) -> dict[str, Character]:
    """A character for each entity of the facts, which come with their lexicon entries."""
    cast = {
        entity: character(entities.get(entity) or Entity(entity), evidence)
        for entity, evidence in gather(facts, entities).items()
    }
    surnames = {each.short for each in cast.values() if each.short and each.kind == "person"}
    if not surnames:
        return told_apart(cast)
    for entity, each in cast.items():
        if " " in each.name and each.name.partition(" ")[0].capitalize() in surnames:
            name = label(entity, entities)  # beside Bell, "Bell test" keeps its capital
            cast[entity] = each._replace(name=name, the=takes_the(name), literal=True, generic=False)
    subjects = (cast[fact.subject] for fact, _ in facts)
    firms = {each.name.partition(" ")[0] for each in subjects if each.kind != "person"} & surnames
    for entity, each in cast.items():
        if each.kind == "person" and each.short in firms:  # beside Brill Optics, "Brill" is not Ada Brill
            cast[entity] = each._replace(short="")
    return told_apart(cast, _hero(facts, cast))


def _hero(facts: Sequence[tuple[Fact, Entry]], cast: Mapping[str, Character]) -> str:
    """The person whom the text is about, if it says much of no other."""
    told = Counter(fact.subject for fact, _ in facts if cast[fact.subject].kind == "person").most_common(2)
    return told[0][0] if told and told[0][1] > 3 and all(count == 1 for _, count in told[1:]) else ""


@lru_cache(maxsize=8192)
def referent(known: Character, passing: bool = False) -> Referent:
    """What the planner needs to know of a character."""
    kind = known.kind
    family = next((each for each in ("structure", "place", "organisation", "work") if is_a(kind, each)), kind)
    return Referent(
        known.pronoun or "",
        known.pronoun is not None,
        kind == "person" if kind or known.generic else None,
        "" if known.name.islower() or known.generic else family,
        bool(known.name),
        bool(known.short),
        known.description,
        known.described_by,
        bool(kind) or not proper.could_be_personal(known.name),
        known.noun if known.described_by and known.noun.endswith(f" {known.description}") else "",
        passing and kind != "person",
        known.name.endswith("."),
        (known.short or known.name).rpartition(" ")[2],
    )
