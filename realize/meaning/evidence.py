"""What the facts of a text show of each entity, through the lexicon entries of their predicates."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from ordering.values import Value
from realize.facts import Entity, Fact, Pronoun
from realize.languages.english.names import gazetteer, labels, proper
from realize.languages.english.words.morphology import pos, split_head
from realize.languages.english.words.senses import is_a, is_named, kind_of_noun, sense
from realize.meaning.lifetimes import Fate, fates_shown
from realize.wording.entry import Entry

GENDERS: Mapping[str, Pronoun] = {
    **dict.fromkeys(("female", "f", "woman", "she", "she/her"), "she"),
    **dict.fromkeys(("male", "m", "man", "he", "he/him"), "he"),
    **dict.fromkeys(("non-binary", "nonbinary", "non binary", "they", "they/them"), "they"),
}
# How much each source says of an entity's kind. A person may be called Hall, and a party may lead a town.
DECLARED, TYPE, COUNTRY, SUBJECT, NAME, OBJECT, GIVEN_NAME, HINT = 100.0, 5.0, 3.0, 2.0, 1.5, 1.0, 0.9, 0.5
_OF_LIVES = ("life", "work", "people")  # classes of predicate
_CONDITIONAL = re.compile(r"\{s:|\{o:(?!(?:code|common|quoted|entity)(?:,common)?\})|^[^{]*\{s\}[^{]*$")
_MEANS = ("vehicle", "event", "activity")  # after "by", these are no agents: by ferry, by bequest


class Evidence(NamedTuple):
    """What the facts say of one entity."""

    kinds: tuple[tuple[float, str], ...] = ()
    type: str = ""
    typed_by: str = ""  # the id of the fact that gives the type
    gender: Pronoun | None = None
    fates: frozenset[Fate] = frozenset()
    common: bool = False  # its name is a common noun
    verbatim: bool = False  # its name is quoted, or is a code
    subject: bool = False
    object: bool = False
    named: bool = False  # it is the object of a predicate that takes names
    heading: str = ""  # the noun that it is the value of: "river"


class _Notes:
    """Evidence while it is being gathered."""

    type = typed_by = heading = ""
    gender: Pronoun | None = None
    common = verbatim = named = subject = object = False

    def __init__(self) -> None:
        self.kinds: list[tuple[float, str]] = []
        self.fates: list[Fate] = []


def label(thing: str | Value, entities: Mapping[str, Entity]) -> str:
    """The words of an object as they stand, before any grammar."""
    if isinstance(thing, Value):
        return thing.text
    declared = entities.get(thing)
    return declared.name if declared and declared.name else proper.read_name(thing).text


def gather(facts: Sequence[tuple[Fact, Entry]], entities: Mapping[str, Entity]) -> dict[str, Evidence]:
    """The evidence on each entity of the facts, which come with their lexicon entries."""
    found: dict[str, _Notes] = {}
    subjects = {fact.subject for fact, _ in facts}
    lists: dict[tuple[str, str], list[str]] = {}
    about: dict[str, list[Entry]] = {}
    for fact, entry in facts:
        about.setdefault(fact.subject, []).append(entry)
        _note_subject(found.get(fact.subject) or found.setdefault(fact.subject, _Notes()), fact, entry, entities)
        if isinstance(fact.object, str):
            notes = found.get(fact.object) or found.setdefault(fact.object, _Notes())
            notes.object = True
            if entry.object == "event" and entry.usual.startswith(("{s} was ", "{s} took ")):
                notes.fates.append("over")
            notes.heading = notes.heading or gazetteer.heading_noun(entry.key)
            if entry.object:
                notes.kinds.append((OBJECT, entry.object))
            declared = entities.get(fact.object)
            notes.common = notes.common or _is_common(
                entry, fact.object, bool(declared and declared.common), fact.object in subjects
            )
            notes.verbatim = notes.verbatim or _is_verbatim(entry)
            if is_named(entry.object):
                notes.named = not (declared and declared.common)
            else:
                lists.setdefault((fact.subject, entry.key), []).append(fact.object)
    for subject, entries in about.items():
        # Whoever is a person has a birth, a job or a relative among so many facts.
        groups = {entry.group for entry in entries}
        if len({entry.key for entry in entries}) > 2 and groups.isdisjoint(_OF_LIVES) and "structure" in groups:
            found[subject].kinds.append((HINT, "thing"))
    for members in lists.values():
        # "Scab; bitter pit": only the start of the cell has a capital.
        if members[1:] and members[-1].islower() and labels.could_be_common(members[0]):
            found[members[0]].common = True
    for fact, entry in facts:
        if entry.alike and isinstance(fact.object, str):
            pair = found[fact.subject], found[fact.object]
            known = [proper.kind_in_name(label(fact.object, entities)), *(it for each in pair for _, it in each.kinds)]
            for each in pair if any(is_a(it, entry.alike) for it in known) else ():
                each.kinds.append((OBJECT, entry.alike))
    return {
        entity: Evidence(
            tuple(it.kinds),
            it.type,
            it.typed_by,
            it.gender,
            frozenset(it.fates),
            it.common,
            it.verbatim,
            it.subject,
            it.object,
            it.named,
            it.heading,
        )
        for entity, it in found.items()
    }


def _note_subject(notes: _Notes, fact: Fact, entry: Entry, entities: Mapping[str, Entity]) -> None:
    notes.subject = True
    if entry.subject:
        notes.kinds.append((SUBJECT, entry.subject))
    if entry.key == "genus" or (entry.key == "family" and label(fact.object, entities).endswith(("idae", "aceae"))):
        notes.kinds.append((SUBJECT, "organism"))
    notes.fates += fates_shown(entry, fact.object, label(fact.object, entities))
    if entry.gives == "type":
        noun = type_noun(label(fact.object, entities))
        notes.kinds.append((TYPE, kind_of_noun(noun)))
        describes = noun[:1].isalpha() and pos(split_head(noun)[1].rpartition("-")[2]) & {"adj", "noun"} != {"adj"}
        if not notes.type and describes and noun not in ("person", "human", "thing"):
            notes.type, notes.typed_by = noun, fact.id
    elif entry.gives == "gender":
        notes.gender = GENDERS.get(label(fact.object, entities).lower())


def type_noun(text: str) -> str:
    """A type's label as a bare common noun."""
    text = re.sub(r"(?<=[A-Z]{2})(?=[A-Z][a-z]{2})", " ", text) if text.isalpha() else text  # TVSeries
    return labels.common(text, True).removeprefix("a ").removeprefix("an ").removeprefix("the ")


@lru_cache(maxsize=8192)
def _for_entities(entry: Entry) -> str:
    """The wording that an entity of no particular kind would get."""
    return next((wording for wording in entry.say if not _CONDITIONAL.search(wording)), "")


@lru_cache(maxsize=8192)
def _is_verbatim(entry: Entry) -> bool:
    return entry.group == "naming" or bool(re.search("{o:[^}]*(?:quoted|code)", _for_entities(entry)))


@lru_cache(maxsize=8192)
def _is_common(entry: Entry, entity: str, in_common_column: bool, discussed: bool) -> bool:
    """Whether an object is a common noun: by its wording, or by its own words where the wording expects no name."""
    usual = _for_entities(entry)
    if proper.is_company(entity.replace("_", " ")):
        return False
    if re.search(r"\ban? {o}|{o:[^}]*common", usual):
        return True
    if discussed or is_named(entry.object) or entry.group == "reference" or _is_verbatim(entry) or "the {o}" in usual:
        return False
    name = proper.read_name(entity).text
    if gazetteer.role(entry.key) == "side" and name.istitle():
        return False  # defeated Hawks
    listed = gazetteer.known(name)
    if listed.article == "the" and (listed.plural or listed.kind == entry.object):
        return False  # the Royalists, the Baroque
    if in_common_column:
        return labels.could_be_common(name)
    if " by {o" in usual and sense(name.lower()) in _MEANS:
        return labels.could_be_common(name)
    return labels.is_generic(name) and entry.group != "people" and " by {o" not in usual
