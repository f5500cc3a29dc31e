"""A claim's object as a wording is to say it. A value stays as typed unless its type is known."""

import re
from typing import NamedTuple

from ordering.values import Value
from realize.meaning.claims import Claim
from realize.meaning.interpretation import Meaning
from realize.meaning.kinds import is_named, lineage
from realize.meaning.traits import Traits
from realize.wording.language import OF_NUMBERS, Source, Wording

# Such words are said, but never referred to.
_NO_ENTITY = frozenset({"number", "recurring", "remark", "prose", "frequency", "clause"})
_TYPING = OF_NUMBERS | {"date", "year"}  # the marks that give a number its type
_LETTER_AFTER_DIGIT = re.compile(r"\d[A-Za-z]$")  # 3.8m may be millions


class Said(NamedTuple):
    object: str | Value
    unit: str = ""  # of a range or an estimate, still to be put on it
    shown: str = ""  # the very words for its number or date


def object_traits(claim: Claim, meaning: Meaning) -> Traits:
    """Those of its value, or of its entity with that one's kinds."""
    traits, entity = claim.construal.traits, claim.fact.object
    if not isinstance(entity, str) or not (thing := meaning.things.get(entity)):
        return traits
    if not (thing.discussed or thing.kind == "person" or traits.isdisjoint(_NO_ENTITY)):
        return traits
    if thing.exact and is_named(thing.kind) and thing.name[:1].isupper() and not meaning.source.sheet:
        traits = (traits - {"adjective", "epithet", "word"}) | {"name"}  # the river Main
    if thing.discussed or not thing.name:
        traits = (traits - {"demonym"}) | {"linked"}  # a country that the text goes on with is better named
    return (traits - {"text"}) | {"entity", *lineage(thing.kind)}


def as_said(claim: Claim, source: Source, wording: Wording, traits: Traits) -> Said:
    """For a wording that takes an object."""
    thing = claim.fact.object
    if source == "literal":
        return Said(thing if "linked" in traits else _as_typed(claim))
    unit = wording.unit_for("", claim.construal.unit) if "number" in traits else ""
    if isinstance(thing, str):
        return Said(thing if "entity" in traits else Value("text", claim.words), unit)
    if thing.kind == "text":
        return Said(thing, unit)
    if not (claim.shown or _is_of_known_type(claim, source, wording)):
        return Said(_as_typed(claim))
    return _of_known_type(claim, thing, unit, wording, source == "own" and "year" in traits)


def _of_known_type(claim: Claim, thing: Value, unit: str, wording: Wording, yearlike: bool) -> Said:
    if unit or thing.unit:
        thing = thing._replace(unit=wording.unit_for(thing.unit, claim.construal.unit))
    if claim.shown and thing.kind == "number" and (claim.shown == "1") != (float(thing.text) == 1):
        thing = thing._replace(text="1" if claim.shown == "1" else "1.00")  # a noun agrees with what is shown
    bare = yearlike and thing.kind == "number" and not (thing.unit or claim.construal.unit)
    is_year = bare and not (wording.counts or wording.marks("o") & OF_NUMBERS)
    signed = f"+{thing.text}" * (thing.kind == "number" and claim.fact.typed.startswith("+"))
    return Said(thing, "", claim.shown or signed or thing.text.removesuffix(".0") * is_year)


def _as_typed(claim: Claim) -> Value:
    thing = claim.fact.object
    if isinstance(thing, str) or thing.kind == "text":
        return Value("text", claim.words)
    if claim.shown:
        return Value("text", f"{claim.shown} {thing.unit}".rstrip())
    return Value("text", claim.fact.typed or thing.with_unit)


def _is_of_known_type(claim: Claim, source: Source, wording: Wording) -> bool:
    traits, marks = claim.construal.traits, wording.marks("o")
    if "boolean" in traits or (_LETTER_AFTER_DIGIT.search(claim.fact.typed) and "number" in traits):
        return False
    if "measure" in traits or "code" in marks:
        return "measure" in traits
    if "number" not in traits or not marks.isdisjoint(_TYPING):
        return True
    return source == "own" or claim.sense.group == "measure"
