"""The cast of a text: what can be known of each entity from the facts, without guessing anybody's gender."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from ordering.values import FALSE, Value
from realize.english import names
from realize.english.articles import takes_the
from realize.english.kinds import is_a, kind_of_noun, lineage
from realize.english.morphology import pos, split_head
from realize.facts import Entity, Fact, Pronoun
from realize.lexicon import Entry
from realize.planning.messages import Referent

GENDERS: Mapping[str, Pronoun] = {
    **dict.fromkeys(("female", "f", "woman", "she", "she/her"), "she"),
    **dict.fromkeys(("male", "m", "man", "he", "he/him"), "he"),
    **dict.fromkeys(("non-binary", "nonbinary", "non binary", "they", "they/them"), "they"),
}
ENDED = frozenset(
    {"deceased", "dead", "extinct", "defunct", "dissolved", "demolished", "destroyed", "scrapped", "sunk"}
)
# How much each source says of an entity's kind. A person may be called Hall, and a party may lead a town.
_DECLARED, _TYPE, _COUNTRY, _SUBJECT, _NAME, _OBJECT = 100.0, 5.0, 3.0, 2.0, 1.5, 1.0
# If either argument is of this kind, so is the other.
_OF_ONE_KIND = {"is part of": "place", "part of": "place", "successor": "vehicle", "predecessor": "vehicle"}
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


class Character(NamedTuple):
    """An entity as English sees it."""

    name: str  # empty for a blank node
    kind: str = ""
    the: bool = False
    short: str = ""
    description: str = ""  # a common noun
    described_by: str = ""  # the fact that says so, unless the reader needs none
    pronoun: Pronoun | None = None
    plural: bool = False
    ended: bool = False  # dead or dissolved
    noun: str = ""  # its type in full
    numbered: bool = False  # it has namesakes that nothing else tells apart
    literal: bool = False  # the name was declared, so its case is never changed


class _Evidence:
    """What the facts say of one entity."""

    __slots__ = ("common", "ended", "gender", "kinds", "type", "typed_by")

    def __init__(self) -> None:
        self.kinds: list[tuple[float, str]] = []
        self.ended = self.common = False
        self.type = self.typed_by = ""
        self.gender: Pronoun | None = None


def label(thing: str | Value, entities: Mapping[str, Entity]) -> str:
    """The words of an object as they stand, before any grammar."""
    if isinstance(thing, Value):
        return thing.text
    declared = entities.get(thing)
    return declared.name if declared and declared.name else names.read_name(thing).text


def assemble(facts: Sequence[Fact], entries: Sequence[Entry], entities: Mapping[str, Entity]) -> dict[str, Character]:
    """A character for each entity of the facts, whose lexicon entries are `entries`."""
    found: dict[str, _Evidence] = {}
    for fact, entry in zip(facts, entries, strict=True):
        subject = found.get(fact.subject) or found.setdefault(fact.subject, _Evidence())
        if entry.subject:
            subject.kinds.append((_SUBJECT, entry.subject))
        if entry.ends:
            subject.ended = subject.ended or fact.object != FALSE
        elif entry.key.endswith("status") and label(fact.object, entities).lower() in ENDED:
            subject.ended = True
        if entry.gives == "type":
            noun = _noun(label(fact.object, entities))
            subject.kinds.append((_TYPE, kind_of_noun(noun)))
            describes = noun[:1].isalpha() and pos(split_head(noun)[1].rpartition("-")[2]) & {"adj", "noun"} != {"adj"}
            if not subject.type and describes and noun not in ("person", "human", "thing"):
                subject.type, subject.typed_by = noun, fact.id
        elif entry.gives == "gender":
            subject.gender = GENDERS.get(label(fact.object, entities).lower())
        if isinstance(fact.object, str):
            other = found.get(fact.object) or found.setdefault(fact.object, _Evidence())
            if entry.object:
                other.kinds.append((_OBJECT, entry.object))
            other.common = other.common or _is_common(entry.say)
    for fact, entry in zip(facts, entries, strict=True):
        if (kind := _OF_ONE_KIND.get(entry.key)) and isinstance(fact.object, str):
            pair = found[fact.subject], found[fact.object]
            known = [names.kind_in_name(label(fact.object, entities)), *(it for each in pair for _, it in each.kinds)]
            for each in pair if any(is_a(it, kind) for it in known) else ():
                each.kinds.append((_OBJECT, kind))
    cast = {
        entity: _character(
            entities.get(entity) or Entity(entity),
            tuple(it.kinds),
            it.type,
            it.typed_by,
            it.gender,
            it.ended,
            it.common,
        )
        for entity, it in found.items()
    }
    surnames = {each.short for each in cast.values() if each.short and each.kind == "person"}
    for entity, character in cast.items() if surnames else ():
        if " " in character.name and character.name.partition(" ")[0].capitalize() in surnames:
            name = label(entity, entities)  # beside Bell, "Bell test" keeps its capital
            cast[entity] = character._replace(name=name, the=takes_the(name), literal=True)
    return _told_apart(cast)


@lru_cache(maxsize=8192)
def _is_common(say: tuple[str, ...]) -> bool:
    """Whether the wordings take their object for a common noun."""
    return bool(say) and bool(re.search(r"\ban? {o}|{o:[^}]*common", say[0]))


def _noun(text: str) -> str:
    return names.common(text, True).removeprefix("a ").removeprefix("an ").removeprefix("the ")


@lru_cache(maxsize=8192)
def _character(
    declared: Entity,
    kinds: tuple[tuple[float, str], ...],
    stated_type: str,
    typed_by: str,
    gender: Pronoun | None,
    ended: bool,
    common: bool,
) -> Character:
    name, aside = names.Name(declared.name) if declared.name else names.read_name(declared.id)
    name, aside = ("", "") if declared.anonymous else (name, aside)
    noun = declared.type or names.noun_of_aside(aside)
    named_kind = names.kind_in_name(name)
    evidence = [*kinds, (_COUNTRY if named_kind == "country" else _NAME, named_kind)]
    evidence.append((_TYPE, kind_of_noun(noun) if noun else ""))
    if re.fullmatch(r"[^,\d]+,_[A-Z][a-z]{2,}(?:_[A-Z][a-z]+)?", declared.id):
        evidence.append((_OBJECT, "place"))  # an id such as Waco,_Texas
    if declared.pronoun == "it" or declared.plural or (not declared.pronoun and names.is_company(name)):
        evidence.append((_DECLARED, "thing"))
    elif declared.pronoun or gender:
        evidence.append((_DECLARED if declared.pronoun else _SUBJECT, "person"))
    kind = _weigh(evidence)
    titled = kind == "person" or any(is_a(kind, each) for each in ("work", "place", "organisation"))
    if kind != "person" and ((common and not declared.name) or (not titled and names.is_common_phrase(name))):
        name = names.common(name, title=kind in ("concept", "food"))
    species = kind == "organism" and name.islower() and not common
    plural = names.is_plural_name(name, kind) if declared.plural is None else declared.plural
    pronoun = declared.pronoun or (gender if kind == "person" else "they" if plural else "it" if kind else None)
    in_name = names.noun_in_name(name)
    # The last word of a long type is description enough: "the mast" for an extremely tall mast.
    # "The analyst" would be taken for somebody else, unless the input offers it as the person's description.
    description = (declared.type != "person" and declared.type) or (
        "" if kind == "person" and name else in_name or stated_type or noun
    )
    if name and description == stated_type and " " in description and not declared.type:
        description = split_head(description)[1]
    return Character(
        name,
        kind,
        takes_the(name, kind, declared.type or stated_type or noun)
        or (species and not plural)
        or (kind == "product" and names.is_model(name))
        or (plural and kind == "team" and not name.lower().startswith("the ")),
        declared.short or names.short_name(name, kind),
        description or ("" if name else kind if kind not in ("", "thing") else "entity"),
        typed_by if name and not in_name and declared.type in (None, stated_type) else "",
        pronoun,
        plural,
        ended,
        noun=declared.type or stated_type or noun,
        literal=bool(declared.name),
    )


def _weigh(evidence: Sequence[tuple[float, str]]) -> str:
    """Person or thing by the weight of the evidence, then the best attested kind of thing, made as exact as may be."""
    weights: Counter[str] = Counter()
    for weight, kind in evidence:
        for each in lineage(kind):
            weights[each] += weight  # type: ignore[assignment]
    if weights["person"] >= weights["thing"]:
        return "person" if weights["person"] else ""
    kind = "thing"
    while children := [each for each in weights if lineage(each)[1:2] == (kind,)]:
        kind = max(children, key=weights.__getitem__)
    return kind


def _told_apart(cast: dict[str, Character]) -> dict[str, Character]:
    """The cast, with no name and no short name shared."""
    keys = [each.name or each.description for each in cast.values()]
    shorts = [each.short for each in cast.values() if each.short]
    if shorts:  # a surname is no use beside a relative who is not known to be a person
        shorts += [
            each.name.rpartition(" ")[2]
            for each in cast.values()
            if " " in each.name and each.kind in ("", "person") and not each.short
        ]
    if len({*keys, *shorts}) == len(keys) + len(shorts):
        return cast
    uses = Counter(keys + shorts)
    namesakes: dict[str, list[str]] = {}
    for key, (entity, each) in zip(keys, list(cast.items()), strict=True):
        if each.short and uses[each.short] > 1 + (each.short == each.name):
            cast[entity] = each._replace(short="")
        namesakes.setdefault(key, []).append(entity)
    for group in namesakes.values():
        if len(group) > 1:
            cast |= _distinguish({entity: cast[entity] for entity in group})
    return cast


def _distinguish(namesakes: Mapping[str, Character]) -> dict[str, Character]:
    """By noun ("the planet Mercury"), or by the brackets of their ids, or failing both, by number."""
    if not next(iter(namesakes.values())).name:
        return {entity: each._replace(numbered=True) for entity, each in namesakes.items()}
    if len({each.noun for each in namesakes.values()}) == len(namesakes):
        return {
            entity: each._replace(name=f"{each.noun} {each.name}", the=True) if each.noun else each
            for entity, each in namesakes.items()
        }
    asides = {entity: names.read_name(entity).aside for entity in namesakes}
    if len(set(asides.values())) == len(namesakes):
        return {
            entity: each._replace(name=f"{each.name} ({asides[entity]})") if asides[entity] else each
            for entity, each in namesakes.items()
        }
    # Two spellings of one undeclared id, such as New_York and New York, are taken for what they seem.
    if not any(each.literal for each in namesakes.values()):
        return dict(namesakes)
    return {entity: each._replace(numbered=True) for entity, each in namesakes.items()}


def ordinal(number: int) -> str:
    """
    >>> ordinal(2), ordinal(12), ordinal(23)
    ('second', '12th', '23rd')
    """
    if number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    return f"{number}{'th' if number % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


@lru_cache(maxsize=8192)
def referent(character: Character) -> Referent:
    """What the planner needs to know of a character."""
    kind = character.kind
    family = next((each for each in ("structure", "place", "organisation", "work") if is_a(kind, each)), kind)
    return Referent(
        character.pronoun or "",
        character.pronoun is not None,
        kind == "person" if kind else None,
        "" if character.name.islower() else family,
        bool(character.name),
        bool(character.short),
        character.description,
        character.described_by,
        bool(kind) or not names.could_be_personal(character.name),
        character.noun if character.described_by and character.noun.endswith(f" {character.description}") else "",
    )
