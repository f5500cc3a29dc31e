"""Wordings made of a heading's own words, by a table of general shapes. No shape adds a sense, a unit or a date.

>>> from realize.languages.english.headings.parser import read_heading
>>> for heading, traits in (("inspectedBy", {"text"}), ("Berths", {"number", "whole"}), ("grt", {"number"})):
...     print(guess(read_heading(heading), frozenset(traits), Usage()))
{s} was inspected by {o}
{s} has {o:number} berths
None
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from ordering.errors import InputError
from realize.languages.english.grammar.templates import GENITIVE, Slot, Template, parse_template
from realize.languages.english.guess.phrases import NounPhrase, noun_phrase
from realize.languages.english.headings.spellings import counted
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import inflect, is_participle, pos
from realize.languages.english.words.noun_kinds import sense
from realize.languages.english.words.parts import (
    DETERMINERS,
    LINKS,
    Words,
    form,
    is_adjective,
    is_adverb,
    is_measure,
    is_noun,
    is_past,
    is_verb,
    lemma,
)
from realize.meaning.kinds import KINDS, is_a, is_named
from realize.meaning.traits import Traits, ValueType, type_of
from realize.meaning.vocabulary import Heading
from realize.wording.language import Usage

_SINGULAR = {"are": "is", "were": "was", "have": "has", "do": "does"}
_MODALS = frozenset({"can", "will", "must", "may", "should"})
_AUXILIARIES = _MODALS | {"is", "was", "has", "had", "does", *_SINGULAR}
_LABELLED = ("code", "attribute", "time", "text")  # by sense, the nouns whose value is only ever a label
_UNCOUNTABLE = ("unit", "time", "code", "measure")  # by sense: "30 years" and "5 sales" may be anything
_FITTINGS = ("structure", "part", "product", "place", "vehicle")
_TERRITORIES = ("country", "region", "county", "settlement")
_LANDMARKS = tuple(kind for kind in KINDS if is_a(kind, "place"))
_SUBJECT = Slot("s")


class _Case(NamedTuple):
    """A heading and its value."""

    heading: Heading
    traits: Traits
    usage: Usage

    @property
    def words(self) -> Words:
        return self.heading.words

    def phrase(self, words: Words | None = None) -> NounPhrase | None:
        """The heading as a noun phrase. A graph's label that is typed with spaces is made of words, known or not."""
        if words is None:
            words = self.words[1:] if self.words[1:] and self.words[0] in ("has", "the") else self.words
        return noun_phrase(words, self.usage.column or "_" in self.heading.typed)

    def has(self, *traits: str) -> bool:
        return not self.traits.isdisjoint(traits)


def _slot(*marks: str) -> Slot:
    return Slot("o", marks=frozenset(marks))


def _owned(noun: NounPhrase, tail: Slot, before: str = "", verb: str = "be") -> Template:
    return Template(_SUBJECT, verb, before=before, tail=tail, noun=noun.text, of=GENITIVE, many=noun.plural)


def _has(before: str, tail: Slot | None = None, after: str = "") -> Template:
    return Template(_SUBJECT, "have", before=before, tail=tail, after=after and f" {after}")


def _clause(words: Words, tail: Slot | None) -> Template | None:
    """The words, which open with a finite verb, as they stand."""
    try:
        return parse_template(f"{{s}} {' '.join(words)} {tail or ''}")
    except InputError:
        return None


def _is_english(words: Words) -> bool:
    small = LINKS | DETERMINERS | _AUXILIARIES | {"and", "or", "not"}
    return all(word in small or pos(word) or is_noun(word) or word.istitle() or is_adjective(word) for word in words)


def _object(case: _Case) -> Slot:
    """The slot after a verb or a preposition."""
    if case.has("prose", "clause", "remark"):
        return _slot("quoted")
    if case.has("measure"):
        return _slot("number")
    return _slot("code") if case.has("number") else _slot("date") if case.has("date") else _slot()


# A yes or a no.


def _asked(case: _Case) -> Template | None:
    """ "has garden", "is vegan", "accepts cards", "can swim"."""
    first, rest = _SINGULAR.get(case.words[0], case.words[0]), case.words[1:]
    if not rest or not (first in _AUXILIARIES or is_verb(first)):
        return None
    if (first in ("is", "was") and _is_a_quality(rest, case)) or _follows_an_auxiliary(first, rest):
        return _clause((first, *rest), None)
    inverted = first in ("is", "was") and rest[1:] and is_adjective(rest[-1])  # "is quantity decimal"
    noun = None if inverted or first in _MODALS else case.phrase(rest)
    return _clause((first, *noun.indefinite.split()), None) if noun and noun.simple else None


def _follows_an_auxiliary(auxiliary: str, words: Words) -> bool:
    verb = form(words[0]) == "base" if auxiliary in _MODALS else auxiliary == "has" and is_past(words[0])
    return verb and words[-1] not in LINKS and _is_english(words)


def _is_a_quality(words: Words, case: _Case) -> bool:
    """ "vegan", "family friendly", "in stock", "sold individually"."""
    if words[0] in ("in", "on", "for", "under"):
        return case.phrase(words[1:]) is not None
    if is_past(words[0]):
        return all(map(is_adverb, words[1:])) and is_participle(words[0])
    if words[1:] and is_adverb(words[0]):
        return _is_a_quality(words[1:], case)
    if words[1:]:
        return len(words) == 2 and is_noun(words[0]) and words[1] in dictionary.listed("headings", "compounding")
    thing = sense(words[0]) in KINDS and sense(words[0]) != "person"  # a "pickup" needs an article
    return is_adjective(words[0]) and not (is_adverb(words[0]) or thing)


def _allowed(case: _Case) -> Template | None:
    """ "pets allowed" is "allows pets"."""
    noun, verb = case.phrase(case.words[:-1]), lemma(case.words[-1])
    if not (noun and noun.simple and is_past(case.words[-1])):
        return None
    return (
        Template(_SUBJECT, verb, before=noun.indefinite) if verb in dictionary.listed("headings", "granting") else None
    )


def _quality(case: _Case) -> Template | None:
    stands = _is_a_quality(case.words, case) and not (is_past(case.words[0]) and _is_intransitive(case.words[0]))
    return Template(_SUBJECT, "be", before=" ".join(case.words)) if stands else None


def _feature(case: _Case) -> Template | None:
    """A place has a "garden", and a person is a "home owner"."""
    if not (noun := case.phrase()) or not noun.simple:
        return None
    if noun.sense in ("person", "role") and case.usage.subject == "person" and not noun.plural:
        return Template(_SUBJECT, "be", before=noun.indefinite)
    if noun.sense == "place" and case.usage.subject in _TERRITORIES and not noun.plural:
        return None  # a town may be a "capital" or a "port", or have one
    fitted = noun.sense in _FITTINGS and (noun.plural or is_a(case.usage.subject, "place"))
    return _has(noun.indefinite) if fitted else None


# Verbs.


def _sentence(case: _Case) -> Template | None:
    """ "was a crew member of", "will open in"."""
    first, rest = _SINGULAR.get(case.words[0], case.words[0]), case.words[1:]
    opens = first in _AUXILIARIES and _is_english(rest)
    complete = bool(rest) and (rest[-1] in LINKS or is_past(rest[-1]) or first not in ("is", "was", "has", "had"))
    if not opens or not (complete or (not rest and not case.usage.column)):
        return None
    if first in ("is", "was") and rest[-1:] == ("of",) and (noun := case.phrase(rest[:-1])):
        rest = (*noun.indefinite.split(), "of") if noun.head != "part" else rest
    return _clause((first, *rest), _object(case))


def _happened(case: _Case) -> Template | None:
    """ "date added", "last updated", "year built": a participle with a date."""
    words = tuple(word for word in case.words if word not in ("date", "year", "on", "at", "in"))
    if not (words and is_past(words[-1]) and all(map(is_adverb, words[:-1]))) or not case.has("date"):
        return None
    if case.has("number") and {"date", "year", "in"}.isdisjoint(case.words):
        return None  # 1976 may be how many were employed
    acts = _is_intransitive(words[-1]) or _acts(words[-1], case.usage.subject) or not is_participle(words[-1])
    return _clause((*words, "on") if acts else ("was", *words, "on"), _slot("date"))


def _passive(case: _Case) -> Template | None:
    """ "inspected by", "named after", "first described in"."""
    words = case.words
    at = next((at for at, word in enumerate(words) if not is_adverb(word)), 0)
    if not (words[at + 1 :] and is_past(words[at]) and words[-1] in LINKS and _is_english(words)) or case.has("remark"):
        return None
    if words[at + 1] not in LINKS and not is_adverb(words[at + 1]):
        return _clause(words, _object(case)) if not case.usage.column else None  # "played football for"
    return _clause((*_auxiliary(words[at], words[-1], case), *words), _object(case))


def _active(case: _Case) -> Template | None:
    """ "reports to", and in a graph "audits", "founded" or, of a plural, "make"."""
    adverbs = case.words[:1] if case.words[1:] and is_adverb(case.words[0]) and is_verb(case.words[1]) else ()
    first, rest = case.words[len(adverbs)], case.words[len(adverbs) + 1 :]
    graph = not case.usage.column
    if form(first) == "base" and case.usage.plural and graph and is_verb(present := inflect(first, "present")):
        first = present
    return _clause((*adverbs, first, *rest), _object(case)) if _is_finite(first, rest, case) else None


def _is_finite(first: str, rest: Words, case: _Case) -> bool:
    graph, nominal = not case.usage.column, "noun" in pos(first)
    linked, alone = _leads_to_an_object(rest), not rest and (graph or not nominal)
    bare = case.has("number") and not case.has("measure")
    if case.has("remark") or (bare and (alone or nominal or not graph)):  # "points for 389"
        return False
    if form(first) == "present":
        return (linked and graph) or ((linked or alone) and is_verb(first))
    return is_past(first) and alone and graph and case.has("entity")


def _leads_to_an_object(words: Words) -> bool:
    return bool(words) and words[-1] in LINKS and (words[-1] != "of" or "the" in words) and _is_english(words)


def _with_its_sort(case: _Case) -> Template | None:
    """A graph's term may end by saying what its object is: "contains settlement", "located in time zone"."""
    words = case.words
    if case.usage.column or not case.has("entity") or not words[1:]:
        return None
    at = max((at + 1 for at, word in enumerate(words) if word in LINKS), default=1)
    verbal = is_verb(words[0]) or ((is_past(words[0]) or words[0] in LINKS) and words[at - 1] in LINKS and at < 4)
    noun = case.phrase(words[at + (words[at : at + 1] == ("the",)) :])
    if not (verbal and noun and not noun.plural and _is_english(words[:at])) or words[at - 1] == "of":
        return None
    opening = () if is_verb(words[0]) else ("is",) if words[0] in LINKS else _auxiliary(words[0], words[at - 1], case)
    return _clause((*opening, *words[:at], "the", noun.text), _slot("code"))


def _auxiliary(participle: str, link: str, case: _Case) -> Words:
    """Nothing where the subject does it."""
    acts = link != "by" and (_is_intransitive(participle) or _acts(participle, case.usage.subject))
    if acts or not is_participle(participle):
        return ()
    return ("is",) if "state" in dictionary.verb(lemma(participle)) else ("was",)


def _relation(case: _Case) -> Template | None:
    """ "parent of", "lyrics by", "famous for"."""
    words = case.words
    if not words[1:] or words[-1] not in LINKS or case.has("remark"):
        return None
    noun, link = case.phrase(words[:-1]), words[-1]
    if noun and not noun.plural and (link == "of" or (noun.sense in ("person", "role") and link in ("in", "at"))):
        return _clause(("is", *(noun.text if noun.head == "part" else noun.indefinite).split(), link), _object(case))
    linking = ("by",) if case.usage.column else ("by", "at", "on")
    if noun and noun.simple and case.has("entity") and link in linking and not is_participle(noun.head):
        return _clause(("has", *noun.indefinite.split(), link), _object(case))
    # "operational from" does not tell that it still is.
    hedge = ("recorded", "as") if case.usage.column and case.has("date") and link in ("from", "to", "until") else ()
    return _clause(("is", *hedge, *words), _object(case)) if _describes(words, not case.usage.column) else None


def _describes(words: Words, graph: bool) -> bool:
    unlisted = graph and not pos(words[0]) and words[0].endswith("ed")  # "innervated by"
    if len(words) == 2 and (unlisted or (is_adjective(words[0]) and not is_noun(words[0]))):
        return True
    return graph and words[0] in LINKS and _is_english(words)  # "in answer to"


def _is_intransitive(participle: str) -> bool:
    return "intransitive" in dictionary.verb(lemma(participle))


def _acts(participle: str, subject: str) -> bool:
    """Whether the subject did it, and did not have it done: a person "trained at", a volcano "erupted on"."""
    doers = {"person": "people-do", "": ""}.get(subject, "things-do")
    return doers in dictionary.verb(lemma(participle))


# Nouns.


def _hedged(case: _Case) -> Template | None:
    """Words that name nothing, or a measure that is given twice, are only "given as"."""
    if not (noun := case.phrase()) or not case.has("remark", "prose", "clause", "rival"):
        return None
    if case.has("rival"):
        return _owned(noun, _slot("number"), "given as")
    return _owned(noun, _slot("quoted"), "" if noun.sense == "text" and not noun.plural else "given as")


def _count(case: _Case) -> Template | None:
    """ "number of berths", "berths". A column's "berth count" stays a count of its own name: it may be of anything."""
    if not case.has("whole") or (case.usage.column and case.words[-1] == "count"):
        return None
    if things := counted(case.words):
        noun = case.phrase(things)
        return _has("", _slot("number"), noun.text) if noun and noun.plural else None
    total = bool(case.words[1:]) and case.words[0] == "total"
    noun = case.phrase(case.words[1:] if total else None)
    if not (noun and noun.plural and noun.counted) or case.has("year", "bits") or _may_be_no_count(noun, case):
        return None
    return _has("a total of" * total, _slot("number"), noun.text)


def _may_be_no_count(noun: NounPhrase, case: _Case) -> bool:
    """ "average ratings", "users rated"; and a country's "doctors" are as often a rate, or in thousands."""
    measured = any(sense(word) == "measure" and word != "total" for word in case.words)
    doers = is_past(case.words[-1]) and noun.sense in ("person", "role")
    statistic = case.usage.column and case.usage.subject in _TERRITORIES and noun.sense not in _LANDMARKS
    return measured or doers or statistic or noun.sense in (*_UNCOUNTABLE, "substance")


def _measure(case: _Case) -> Template | None:
    """ "deck width", and with a unit, "sugar"."""
    if not (noun := case.phrase()):
        return None
    if is_measure(noun.head):
        slot = _slot("number")
        if noun.plural and case.has("whole"):
            return _owned(noun, slot, "given as")  # 5 "losses" may be so many or so much
        return _has(f"{noun.measured} of", slot) if noun.simple else _owned(noun, slot)
    placed = noun.sense in KINDS and is_a(noun.sense, "place")
    if not case.has("measure") or (placed and not case.has("money")):  # "city mpg" measures no city
        return None
    stuff = noun.sense in ("substance", "food") and noun.simple and not case.has("money", "duration")
    if stuff and not noun.counted and case.heading.unit != "%":
        return _has("", _slot("number"), f"of {noun.text}")
    return _owned(noun, _slot("number"), "" if noun.sense in _LABELLED else "given as")


def _label(case: _Case) -> Template | None:
    """A number that is not known to be a quantity, under a noun that can have one for its value."""
    if not (noun := case.phrase()) or noun.sense == "unit":
        return None
    if case.has("year") and case.heading.timing == "year":
        return _owned(noun, _slot("date"))
    numbered = noun.sense == "time" or noun.head in dictionary.listed("headings", "numbered")
    if noun.simple and not (numbered or noun.sense == "code" or case.usage.column or noun.plural or case.has("listed")):
        return _has(f"{noun.measured} of", _slot("code"))
    whole = case.has("whole") and not noun.plural and noun.head != "date"
    if noun.sense == "code" or case.has("listed") or ((numbered or noun.sense == "attribute") and whole):
        return _owned(noun, _slot("code"))
    return None if case.usage.column else _owned(noun, _slot("code"), "given as" * noun.plural)


def _attribute(case: _Case) -> Template | None:
    """ "meeting place", "battles"."""
    if not (noun := case.phrase()) or (len(case.words) == 1 and is_verb(noun.head)):
        return None
    names = (
        case.has("linked")
        or not case.usage.column
        or noun.sense == "role"
        or (noun.sense in KINDS and is_named(noun.sense))
    )
    if case.usage.column and _needs_quotes(noun, case):
        slot = _slot("quoted")
    elif case.has("date") and noun.sense != "code":
        slot = _slot("date")
    else:
        slot = _slot() if names and case.has("entity") else _slot("code")
    if noun.plural and noun.counted and noun.sense not in _UNCOUNTABLE and not case.has("listed", "commas"):
        # In a graph, other statements may give more. A cell is all that there is.
        return _owned(noun, slot, "given as") if case.usage.column else _owned(noun, slot, verb="include")
    return _owned(noun, slot)


def _needs_quotes(noun: NounPhrase, case: _Case) -> bool:
    """Whether a cell would be read as part of our sentence: a list, a participle, a count noun with no article."""
    if case.has("commas"):
        return not case.has("geographic", "date")
    if noun.sense == "text" and case.has("phrase"):
        return True
    return case.has("fragment") or (
        case.has("noun") and not case.has("namelike", "date") and not noun.plural and noun.sense != "attribute"
    )


class _Shape(NamedTuple):
    values: tuple[ValueType, ...]
    build: Callable[[_Case], Template | None]
    of_a_record: bool = False  # it only says what its subject has


# The first that fits is taken.
_SHAPES = (
    _Shape(("boolean",), _asked),
    _Shape(("boolean",), _allowed),
    _Shape(("boolean",), _quality),
    _Shape(("boolean",), _feature),
    _Shape(("number", "date"), _happened),
    _Shape(("number", "date", "text"), _sentence),
    _Shape(("date", "text"), _passive),
    _Shape(("number", "date", "text"), _active),
    _Shape(("date", "text"), _relation),
    _Shape(("text",), _with_its_sort),
    _Shape(("number", "text"), _hedged, of_a_record=True),
    _Shape(("number",), _count, of_a_record=True),
    _Shape(("number",), _measure, of_a_record=True),
    _Shape(("number",), _label, of_a_record=True),
    _Shape(("date", "text"), _attribute, of_a_record=True),
)


def guess(heading: Heading, traits: Traits, usage: Usage) -> Template | None:
    """The wording of the first shape that the heading and its value have."""
    if heading.words[-1] == "by" and "minus" in traits:
        return None  # what "grows by" -8% does not grow
    if heading.prefixed and re.fullmatch(r"[A-Z]+_?\d{3,}|P\d+", heading.typed):
        return None  # a vocabulary's number for a term is no word
    case, value = _Case(heading, traits, usage), type_of(traits)
    shapes = (each for each in _SHAPES if value in each.values and (each.of_a_record or usage.subject != "record"))
    return next(filter(None, (each.build(case) for each in shapes)), None)
