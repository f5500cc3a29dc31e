"""From a meaning to its wordings: for each claim, the words that are chosen and its value as it is to be said."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ordering.values import FALSE, TRUE, Value
from realize.facts import Fact
from realize.meaning.claims import Claim
from realize.meaning.interpretation import Meaning
from realize.meaning.kinds import is_named, lineage
from realize.meaning.traits import Traits, type_of
from realize.planning.optimality import Tableau
from realize.wording.candidates import Candidate, Occasion, choose_wording
from realize.wording.language import OF_GRAMMAR, OF_NUMBERS, Language, Phrasing, Request, Source, Usage, Wording
from realize.wording.lexicon import Found, Lexicon

_NO_ENTITY = frozenset(
    {"number", "recurring", "remark", "prose", "frequency", "clause"}
)  # such words are said, but never referred to
_ANSWERS = {TRUE: "yes", FALSE: "no"}
_LETTER_AFTER_DIGIT = re.compile(r"\d[A-Za-z]$")  # 3.8m may be millions


class Worded(NamedTuple):
    claim: Claim
    source: Source
    phrasing: Phrasing
    object: str | Value  # as it is to be said
    unit: str  # of a range or an estimate
    tableau: Tableau[Candidate, Occasion] | None

    @property
    def fact(self) -> Fact:
        return self.claim.fact

    @property
    def is_recited(self) -> bool:
        """Whether it is one of the headings and values that close an account."""
        return self.phrasing.frames[0].closes


def word(meaning: Meaning, lexicon: Lexicon, language: Language) -> Iterator[Worded]:
    traits = _object_traits(meaning)
    for claim in meaning.claims:
        fact, construal = claim.fact, claim.construal
        subject = meaning.things[fact.subject]
        usage = Usage(meaning.source.sheet is not None, subject.kind, subject.plural, meaning.setting is not None)
        found = lexicon.find(fact.predicate, type_of(construal.traits), usage.column)
        noun = subject.type and language.head_noun(subject.type)
        occasion = Occasion(fact.predicate, construal, usage, noun, traits[fact.id], _listed_value(claim, found))
        tableau = choose_wording(occasion, lexicon)
        yield _worded(claim, tableau, found, meaning, language)


def _object_traits(meaning: Meaning) -> dict[str, Traits]:
    """By fact. The members of a list keep only the traits of grammar that they share, and so get one wording."""
    traits = {claim.fact.id: _as_object(claim, meaning) for claim in meaning.claims}
    lists: dict[tuple[str, str], list[str]] = {}
    for claim in meaning.claims:
        lists.setdefault((claim.fact.subject, claim.sense.key), []).append(claim.fact.id)
    for members in lists.values():
        if members[1:]:
            unshared = OF_GRAMMAR - frozenset.intersection(*(traits[each] for each in members))
            traits |= {each: (traits[each] - unshared) | {"listed"} for each in members}
    return traits


def _as_object(claim: Claim, meaning: Meaning) -> Traits:
    traits, entity = claim.construal.traits, claim.fact.object
    if not isinstance(entity, str):
        return traits
    thing = meaning.things[entity]
    if not (thing.discussed or thing.kind == "person" or traits.isdisjoint(_NO_ENTITY)):
        return traits
    if thing.exact and is_named(thing.kind) and thing.name[:1].isupper() and not meaning.source.sheet:
        traits = (traits - {"adjective", "epithet", "word"}) | {"name"}  # the river Main
    if thing.discussed or not thing.name:
        traits = (traits - {"demonym"}) | {"linked"}  # a country that the text goes on with is better named
    return (traits - {"text"}) | {"entity", *lineage(thing.kind)}


def _listed_value(claim: Claim, found: Found) -> str:
    for entry in filter(None, (found.own, found.shipped)):
        answer = _ANSWERS.get(claim.fact.object, "") if isinstance(claim.fact.object, Value) else ""
        for value in (claim.fact.typed.lower(), claim.words.lower(), answer) if entry.values else ():
            if value in entry.values:
                return value
    return ""


def _worded(
    claim: Claim, tableau: Tableau[Candidate, Occasion], found: Found, meaning: Meaning, language: Language
) -> Worded:
    chosen, occasion, construal = tableau.winner, tableau.choice, claim.construal
    wording, traits = chosen.wordings[0], occasion.traits
    thing, unit = _as_said(claim, chosen, traits)
    if not wording.takes_object:
        traits = frozenset({"boolean", "false" if thing == FALSE else "true"})
    elif isinstance(thing, Value):
        traits = traits - {"boolean", "true", "false", "entity"}
    entry = found.own if chosen.source == "own" else found.shipped if chosen.source == "shipped" else None
    remark = {"literal": "", "guessed": construal.heading.remark}.get(chosen.source, found.aside)
    remark = remark and wording.unit_for(remark, "")  # "takes {o} minutes" needs no "(min)"
    # A unit that cannot be put on the value still belongs to it.
    loose = construal.heading.unit * ("number" not in traits and chosen.source != "literal" and _has_digit(claim.words))
    subject = frozenset(lineage(meaning.things[claim.fact.subject].kind))
    passive = all(each.passive for each in (found.own, entry) if each)
    request = Request(claim.sense, subject, traits, claim.fact.scope, ", ".join(filter(None, (remark, loose))), passive)
    return Worded(claim, chosen.source, language.phrase(chosen.wordings, request), thing, unit, tableau)


def _as_said(claim: Claim, chosen: Candidate, traits: Traits) -> tuple[str | Value, str]:
    """The object, and a unit that is still to be put on it. A value stays as typed unless its type is known."""
    thing, wording = claim.fact.object, chosen.wordings[0]
    if not wording.takes_object:
        return thing if not chosen.as_words else TRUE, ""
    if chosen.source == "literal":
        return thing if "linked" in traits else _as_typed(claim), ""
    unit = wording.unit_for("", claim.construal.unit) if "number" in traits else ""
    if isinstance(thing, str):
        return thing if "entity" in traits else Value("text", claim.words), unit
    if thing.kind == "text":
        return thing, unit
    if not _is_of_known_type(claim, chosen.source, wording):
        return _as_typed(claim), ""
    return thing._replace(unit=wording.unit_for(thing.unit, claim.construal.unit)) if unit or thing.unit else thing, ""


def _as_typed(claim: Claim) -> Value:
    thing = claim.fact.object
    if isinstance(thing, str) or thing.kind == "text":
        return Value("text", claim.words)
    return Value("text", claim.fact.typed or f"{thing.text} {thing.unit}".rstrip())


def _is_of_known_type(claim: Claim, source: Source, wording: Wording) -> bool:
    traits, marks = claim.construal.traits, wording.marks("o")
    if "boolean" in traits or (_LETTER_AFTER_DIGIT.search(claim.fact.typed) and "number" in traits):
        return False
    if "measure" in traits or "code" in marks:
        return "measure" in traits
    if "number" not in traits or not marks.isdisjoint(OF_NUMBERS | {"date", "year"}):
        return True
    return source == "own" or claim.sense.group == "measure"


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))
