"""The wordings that each source proposes for a fact, and the ranked constraints that choose among them."""

import warnings
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from realize.meaning.construals import Construal
from realize.meaning.kinds import lineage
from realize.meaning.traits import Traits, type_of
from realize.planning.optimality import Constraint, Tableau, evaluate
from realize.wording.entry import Entry, Wordings
from realize.wording.language import CONDITIONS, NAMED_AS, Source, Standing, Usage, Wording
from realize.wording.lexicon import Lexicon

_FOR_REMARKS = frozenset({"negative", "adjective", "adverb", "frequency"})
_AS_WORDS = frozenset({"text", "word"})  # the traits of a yes or a no that is said as typed


class Occasion(NamedTuple):
    """All that a fact's wording depends on. The facts of a column share a few of these."""

    predicate: str
    construal: Construal
    usage: Usage
    noun: str  # the head of its subject's type
    traits: Traits  # of its object, with an entity's kinds
    value: str = ""  # its object in lower case, if an entry has wordings for that very one
    standings: tuple[Standing, ...] = ()  # of the wordings of the user's entry, if some test or say other cells


class Candidate(NamedTuple):
    source: Source
    wordings: Wordings  # those that suit the fact, the usual one first; or, if none does, one that does not
    fits: bool = True
    as_words: bool = False  # it takes a yes or a no as a word, and not as an answer

    def __str__(self) -> str:
        return f"{self.source}: {self.wordings[0]}"


def _fits_value(candidate: Candidate, occasion: Occasion) -> int:
    return not candidate.fits


def _second_witness(candidate: Candidate, occasion: Occasion) -> int:
    return candidate.source == "shipped" and not occasion.construal.witnessed


def _fits_row(candidate: Candidate, occasion: Occasion) -> int:
    """A record was never born or built, and what once happened is not dated by its row's year."""
    wording, usage = candidate.wordings[0], occasion.usage
    unfit = (usage.subject == "record" and not wording.is_attribute) or (usage.dated and wording.is_event)
    return unfit and candidate.source in ("shipped", "guessed")


def _own_first(candidate: Candidate, occasion: Occasion) -> int:
    return candidate.source != "own"


def _known_sense(candidate: Candidate, occasion: Occasion) -> int:
    return candidate.source in ("guessed", "literal")


def _real_clause(candidate: Candidate, occasion: Occasion) -> int:
    return candidate.source == "literal"


WORDING_CONSTRAINTS: Mapping[str, Constraint[Candidate, Occasion]] = {
    "fits-value": _fits_value,
    "second-witness": _second_witness,
    "fits-row": _fits_row,
    "own-first": _own_first,
    "known-sense": _known_sense,
    "real-clause": _real_clause,
}


@lru_cache(maxsize=16384)
def choose_wording(occasion: Occasion, lexicon: Lexicon) -> Tableau[Candidate, Occasion]:
    return evaluate([*_candidates(occasion, lexicon)], occasion, WORDING_CONSTRAINTS)


def _candidates(occasion: Occasion, lexicon: Lexicon) -> Iterator[Candidate]:
    heading, language, traits = occasion.construal.heading, lexicon.language, occasion.traits
    own, shipped, _ = lexicon.find(occasion.predicate, type_of(occasion.construal.traits), occasion.usage.column)
    converse = own.converse if own else ()
    if own and (candidate := _from_entry(own, "own", occasion, converse)):
        if not (candidate.fits or occasion.standings) and own.say and not any(each.takes_object for each in own.say):
            cause = f"the wording of {occasion.predicate!r} has no {{o}}, so it serves only for true and false"
            warnings.warn(cause, stacklevel=1)
        yield candidate
    if shipped and (candidate := _from_entry(shipped, "shipped", occasion, converse or shipped.converse)):
        yield candidate
    if "doubtful" not in traits and (guess := language.guess(heading, traits, occasion.usage)):
        yield Candidate("guessed", (guess, *converse))
    yield Candidate("literal", (language.recital(heading if "linked" in traits else None, occasion.usage),))


def _from_entry(entry: Entry, source: Source, occasion: Occasion, converse: Wordings) -> Candidate | None:
    traits, strict = occasion.traits, source == "shipped"
    if "ownerless" in traits:
        return None
    for wording in entry.values.get(occasion.value, ()):
        met = traits - {"boolean"} if wording.takes_object else frozenset({"boolean"})
        if _suits(wording, occasion, met, False):
            return Candidate(source, (wording,), as_words=True)
    if not entry.say:
        return None
    if occasion.standings and not strict:
        return _first_open(entry, occasion)
    # A user's wording with a slot takes a yes or a no as it is typed, if none is without one.
    for met in (traits, _AS_WORDS) if "boolean" in traits and not strict else (traits,):
        if suited := tuple(each for each in entry.say if _suits(each, occasion, met, strict)):
            turned = (each for each in converse if _suits(each, occasion, met, strict))
            return Candidate(source, (*suited, *turned), as_words=met is _AS_WORDS)
    return Candidate(source, entry.say[-1:], fits=False)


def _first_open(entry: Entry, occasion: Occasion) -> Candidate:
    """Of wordings that depend on other cells, the first that can be used has no alternatives."""
    traits = occasion.traits
    for wording, standing in zip(entry.say, occasion.standings, strict=True):
        as_word = "boolean" in traits and wording.takes_object
        if standing in ("open", "telling"):
            return Candidate("own", (wording,), as_words=standing == "telling")
        if not standing and _suits(wording, occasion, _AS_WORDS if as_word else traits, False):
            return Candidate("own", (wording,), as_words=as_word)
    return Candidate("own", entry.say[-1:], fits=False)


def _suits(wording: Wording, occasion: Occasion, traits: Traits, strict: bool) -> bool:
    """Whether its conditions are met. A `strict` wording also takes no value that it does not foresee."""
    marks = wording.marks("o")
    if wording.takes_object == ("boolean" in traits) or not marks & CONDITIONS <= traits:
        return False
    return _suits_subject(wording.marks("s"), occasion) and (not strict or _foresees(marks, traits))


def _suits_subject(marks: frozenset[str], occasion: Occasion) -> bool:
    nouns = (mark.removeprefix(NAMED_AS).split("|") for mark in marks if mark.startswith(NAMED_AS))
    kinds = {"entity", *lineage(occasion.usage.subject), *["row"] * occasion.usage.column}
    return marks & CONDITIONS <= kinds and all(occasion.noun in each for each in nouns)


def _foresees(marks: frozenset[str], traits: Traits) -> bool:
    if not traits.isdisjoint(("doubtful", "rival")):
        return False
    if "quoted" in marks or "boolean" in traits:
        return True
    if not traits.isdisjoint(("prose", "remark")):
        return "remark" in traits and bool(marks & _FOR_REMARKS)
    typed = not marks.isdisjoint(("code", "date", "number")) or ("commas" not in traits and bool(marks & CONDITIONS))
    return typed or "plain" in traits
