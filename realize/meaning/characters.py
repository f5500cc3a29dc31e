"""An entity as English sees it: its kind, its names and its pronoun. Nobody's gender is guessed."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from realize.facts import Entity, Pronoun
from realize.languages.english.names import gazetteer, labels, proper
from realize.languages.english.names.definite import wants_the
from realize.languages.english.words.morphology import is_plural, look_up, pos, split_head
from realize.languages.english.words.senses import is_a, is_named, kind_of_noun, lineage, sense
from realize.meaning.evidence import (
    COUNTRY,
    DECLARED,
    GIVEN_NAME,
    HINT,
    NAME,
    OBJECT,
    SUBJECT,
    TYPE,
    Evidence,
    type_noun,
)
from realize.meaning.lifetimes import has_ended

_TITLED = ("book", "film", "music", "artwork", "software")  # their titles may look like any phrase
_VAGUE_PEOPLE = frozenset("person human employee member user contact customer client character speaker staff".split())


class Character(NamedTuple):
    """One of the cast of a text."""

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
    generic: bool = False  # its name is a common noun, and nothing is said of it: it may need "a"
    cancelled: bool = False  # an event that was only planned
    retired: bool = False  # a person whose work is in the past

    @property
    def several(self) -> bool:
        """Whether its description is plural too. A stall called Fresh Greens is only one stall."""
        return self.plural and (self.kind == "thing" or is_a(self.kind, "product") or is_a(self.kind, "organism"))


@lru_cache(maxsize=8192)
def character(declared: Entity, evidence: Evidence) -> Character:
    name, aside = proper.Name(declared.name) if declared.name else proper.read_name(declared.id)
    if (
        evidence.verbatim
        and not (declared.name or evidence.subject)
        and re.fullmatch(r"[a-z\d_.-]+|[A-Z\d_-]+", declared.id)
    ):
        name = declared.id  # a code keeps its underscores
    name, aside = ("", "") if declared.anonymous else (name, aside)
    own_type = type_noun(declared.type) if declared.type and not declared.anonymous else declared.type or ""
    noun = own_type or evidence.type or proper.noun_of_aside(aside)
    kind = _kind(declared, evidence, name, own_type or proper.noun_of_aside(aside))
    # The brackets of "Jaws (novel)" are there because it is a name.
    is_name = bool(aside) and is_named(kind_of_noun(proper.noun_of_aside(aside) or "thing"))
    if common := bool(name) and not is_name and _is_common(name, kind, evidence, bool(declared.name)):
        name = labels.common(
            name, title=kind in ("concept", "food") or (evidence.common and labels.is_a_compound(name))
        )
    plural = declared.plural
    if plural is None:
        group = declared.pronoun == "they" and kind not in ("", "person") and name.endswith("s")
        plural = group or (own_type != "recipe" and proper.is_plural_name(name, kind))
    # "The otter" stands for its species, and "the longcase clock" is the one that the text is about.
    definite = (
        common and not evidence.common and not plural and (labels.lacks_article(name) or _is_a_species(name, kind))
    )
    definite = definite or (bool(own_type) and _stands_for_its_kind(name, own_type))
    # Without its brackets, "Nature (journal)" would be taken for the word.
    titled = (
        noun not in ("", "series")
        and not (own_type or evidence.type or common)
        and is_a(kind, "work")
        and bool(pos(name.lower()))
    )
    in_name = proper.noun_in_name(name)
    description = _description(name, kind, own_type, in_name or noun, evidence.type)
    if definite and not description and is_a(kind, "organism"):
        description = "species"
    # "Ticket INC-2041" is its own type and a code, and no model's name.
    numbered = bool(own_type) and name.lower().startswith(f"{own_type} ") and any(map(str.isdigit, name))
    return Character(
        f"{noun} {name}" if titled else name,
        kind,
        titled
        or (own_type == "model" and kind != "person" and not name.isalpha())
        or (definite and evidence.subject and (not evidence.object or is_a(kind, "organism")))
        or (
            not numbered
            and wants_the(name, kind, noun or evidence.heading, common=common, plural=plural, subject=evidence.subject)
        ),
        declared.short or (name if titled else proper.short_name(name, kind)),
        description,
        evidence.typed_by if name and not in_name and own_type in ("", evidence.type) else "",
        declared.pronoun or _pronoun(kind, plural, evidence.gender),
        plural,
        has_ended(name, kind, noun, evidence.fates),
        noun=noun,
        literal=bool(declared.name) or is_name or proper.is_company(name),
        generic=not evidence.subject
        and kind != "person"
        and not is_name
        and (common or evidence.common or name.islower()),
        cancelled="cancelled" in evidence.fates and kind == "event",
        retired="retired" in evidence.fates and kind == "person",
    )


def _stands_for_its_kind(name: str, noun: str) -> bool:
    """Whether a name in a list of animals, plants or foods is that of a sort: "African Elephant", but not "Orla"."""
    found = look_up(name.rpartition(" ")[2].lower())
    listed = noun in (
        "animal",
        "bird",
        "fish",
        "flower",
        "food",
        "fruit",
        "insect",
        "mammal",
        "plant",
        "species",
        "tree",
    )
    sort = (
        found and found.counted and found.sense in ("animal", "plant", "food") and (" " in name or not found.namelike)
    )
    return (
        (noun.endswith("breed") or (listed and bool(sort)))
        and not is_plural(name.lower())
        and "'s " not in name
        and not name.startswith("The ")
    )


def _pronoun(kind: str, plural: bool, gender: Pronoun | None) -> Pronoun | None:
    if kind == "person" or (gender and kind == "animal"):
        return gender
    return "they" if plural else "it" if kind else None


def _is_a_species(name: str, kind: str) -> bool:
    """Whether it is an English name that no list has: "common swift", but not "Apus apus"."""
    return is_a(kind, "organism") and name.islower() and not look_up(name.rpartition(" ")[2])


def _kind(declared: Entity, evidence: Evidence, name: str, noun: str) -> str:
    named_kind = proper.kind_in_name(name)
    weight = {"country": COUNTRY, "person": GIVEN_NAME}.get(named_kind, NAME)
    votes = [*evidence.kinds, (weight, named_kind), (TYPE + 0.5, kind_of_noun(noun) if noun else "")]
    votes.append((SUBJECT, declared.kind))
    if named_kind != "person" and re.fullmatch(r"[^,\d]+,_[A-Z][a-z]{2,}(?:_[A-Z][a-z]+)?", declared.id):
        votes.append((OBJECT, "place"))  # an id such as Waco,_Texas
    if proper.could_be_personal(name):
        votes = [vote for vote in votes if vote[0] != HINT]
    if declared.pronoun == "it" or declared.plural or (not declared.pronoun and proper.is_company(name)):
        votes.append((DECLARED, "thing"))
    elif (declared.pronoun or evidence.gender) and not any(
        weight >= TYPE and is_a(kind, "thing") for weight, kind in votes
    ):
        # A ship may be "she" and a band "they", but only a type shows that.
        votes.append((DECLARED if declared.pronoun else TYPE, "person"))
    return _weigh(votes)


def _weigh(votes: Sequence[tuple[float, str]]) -> str:
    """Person or thing by the weight of the evidence, then the best attested kind of thing, made as exact as may be."""
    weights = {"person": 0.0, "thing": 0.0}
    for weight, kind in votes:
        for each in lineage(kind):
            weights[each] = weights.get(each, 0) + weight
    if weights["person"] >= weights["thing"]:
        return "person" if weights["person"] else ""
    kind = "thing"
    while children := [each for each in weights if lineage(each)[1:2] == (kind,)]:
        kind = max(children, key=weights.__getitem__)
    return kind


def _is_common(name: str, kind: str, evidence: Evidence, declared: bool) -> bool:
    """Whether the name is a common noun or an ordinary phrase, whose first capital is only a label's."""
    if evidence.common and not declared:
        return kind != "person" or labels.could_be_common(name)
    if kind == "person" or kind in _TITLED or evidence.verbatim or proper.is_company(name):
        return False
    if evidence.named and not evidence.subject and name[0].isupper() and labels.is_ordinary(name.partition(" ")[0]):
        return False  # a terminus called Airport station
    if evidence.subject and kind and sense(name.rpartition(" ")[2]) == "person":
        return False  # a vacancy called "Data engineer" is not the data engineer
    if evidence.subject and not evidence.object and not declared and sense(name.lower()) in ("illness", "substance"):
        return labels.could_be_common(name)
    first, *others = name.split()
    if (
        first.istitle()
        and len(others) == 1
        and gazetteer.head(name).article == "the"
        and sense(first.lower()) == "person"
    ):
        return False  # the Voyager program
    if name[0].isupper() and name.rpartition(" ")[2].islower() and not labels.is_ordinary(name.partition(" ")[0]):
        return not is_named(kind)  # "European robin" and "Morgan dollar" keep their capitals
    return labels.is_sentence_case(name) and not (declared and is_named(kind))


def _description(name: str, kind: str, own_type: str, noun: str, stated_type: str) -> str:
    if not name:
        return own_type or noun or (kind if kind not in ("", "thing") else "entity")
    if kind == "person":
        # "The analyst" would be taken for somebody else, unless the input offers it as the person's description.
        return "" if own_type in _VAGUE_PEOPLE else own_type
    # The last word of a long type is description enough: "the mast" for an extremely tall mast.
    description = own_type or (split_head(noun)[1] if noun == stated_type else noun)
    return "" if is_plural(description) else description  # "the premises has"
