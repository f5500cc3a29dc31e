"""What each entity is: its name, kind, number, pronoun and lifetime. Nobody's gender is guessed."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from realize.facts import Entity, Pronoun
from realize.meaning.evidence import COUNTRY, DECLARED, GIVEN_NAME, HINT, NAME, OBJECT, TYPE, Evidence, Vote
from realize.meaning.kinds import is_a, lineage
from realize.meaning.lifetimes import Lifetime, lifetime
from realize.meaning.vocabulary import Name, Vocabulary

_PLACE_IN_PLACE = re.compile(r"[^,\d]+,_[A-Z][a-z]{2,}(?:_[A-Z][a-z]+)?")  # an id such as Waco,_Texas
_CODE = re.compile(r"/.*|(?!.*[^\W\d_]{3})(?=.*\d)[\w.-]+|[A-Z]+(?:_[A-Z]+)*_\d[\w.-]*")
_LOWER_CASE = re.compile(r"[a-z\d_.-]+")


class Thing(NamedTuple):
    name: str  # empty for a blank node or a record
    kind: str = ""
    plural: bool = False
    pronoun: Pronoun | None = None
    lifetime: Lifetime = ""
    type: str = ""  # a common noun
    typed_by: str = ""  # the fact that says so; nothing if it is declared, or is in the id's brackets
    aside: bool = False  # its type is only in the brackets of its id
    short: str = ""  # as declared
    exact: bool = False  # its name was declared or typed in a cell, and so is not worked out from an id
    discussed: int = 0  # how many claims it is the subject of
    article: bool | None = None  # whether its name takes one, if a lexicon says
    known: bool = False  # the reader has met it already


@lru_cache(maxsize=8192)
def identify(declared: Entity, evidence: Evidence, vocabulary: Vocabulary) -> Thing:
    name, aside = _name(declared, evidence, vocabulary)
    own = declared.type or ""
    own = own if declared.anonymous or not own else vocabulary.type_noun(own) or own
    kind = declared.kind or _weigh(_votes(declared, evidence, name, own or aside, vocabulary))
    plural = declared.plural
    if plural is None:
        group = declared.pronoun == "they" and kind not in ("", "person") and name.endswith("s")
        plural = group or vocabulary.is_plural(name, kind)
    return Thing(
        name,
        kind,
        plural,
        declared.pronoun or _pronoun(kind, plural, evidence.gender),
        lifetime(kind, evidence.fates),
        own or evidence.type or aside,
        evidence.typed_by if own in ("", evidence.type) else "",
        bool(aside) and not (own or evidence.type),
        declared.short or "",
        bool(declared.name),
        evidence.discussed,
        declared.article,
        declared.known,
    )


def _name(declared: Entity, evidence: Evidence, vocabulary: Vocabulary) -> Name:
    """An id's underscores are spaces only if it is a name or words that were expected, and not a code."""
    if declared.anonymous or declared.kind == "record":
        return Name("")
    if declared.name:
        return Name(declared.name)
    coded = _CODE.fullmatch(declared.id) or (not evidence.understood and _LOWER_CASE.fullmatch(declared.id))
    return Name(declared.id) if coded and not evidence.discussed else vocabulary.name(declared.id)


def _pronoun(kind: str, plural: bool, gender: Pronoun | None) -> Pronoun | None:
    if kind == "person" or (gender and kind == "animal"):
        return gender
    return "they" if plural else "it" if kind else None


def _votes(declared: Entity, evidence: Evidence, name: str, noun: str, vocabulary: Vocabulary) -> list[Vote]:
    named = vocabulary.kind_in_name(name) if name else ""
    votes = [*evidence.kinds, ({"country": COUNTRY, "person": GIVEN_NAME}.get(named, NAME), named)]
    if noun:
        votes.append((TYPE + 0.5, vocabulary.kind_of_noun(noun)))
    if named != "person" and _PLACE_IN_PLACE.fullmatch(declared.id):
        votes.append((OBJECT, "place"))
    if name and vocabulary.could_be_personal(name):
        votes = [vote for vote in votes if vote[0] != HINT]
    if declared.pronoun == "it" or declared.plural or (not declared.pronoun and "firm" in vocabulary.traits(name)):
        return [*votes, (DECLARED, "thing")]
    # A ship may be "she" and a band "they", but only a type shows that.
    typed = any(weight >= TYPE and is_a(kind, "thing") for weight, kind in votes)
    if (declared.pronoun or evidence.gender) and not typed:
        votes.append((DECLARED if declared.pronoun else TYPE, "person"))
    return votes


def _weigh(votes: Iterable[Vote]) -> str:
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
