"""What the facts show to have become of an entity, and so whether it is told of in the past."""

from collections.abc import Iterator
from typing import Literal

from ordering.values import FALSE
from realize.meaning.claims import Claim
from realize.meaning.kinds import is_a
from realize.meaning.vocabulary import Fate, Vocabulary

Lifetime = Literal["", "ended", "retired", "cancelled"]

_OUTLAST_BURIAL = ("product", "place", "work")


def fates_shown(claim: Claim, vocabulary: Vocabulary) -> Iterator[Fate]:
    """Those of a claim's subject. A hedged end counts, since the past claims less than the present does."""
    sense, past = claim.sense, claim.time in ("past", "long past")
    if sense.subject == "person" and claim.held == "long past":
        yield "historical"
    if not _is_in_force(claim):
        return
    if sense.ends and _has_happened(claim):
        yield "retired" if sense.ends == "work" else "died" if sense.subject == "person" else "ended"
    elif sense.gives == "status" and (fate := vocabulary.fate(claim.words)):
        yield fate
    if claim.time and (sense.dates or claim.construal.heading.purpose == "when"):
        yield "over" if past else "ahead"
    if claim.time == "long past" and sense.subject == "person":
        yield "historical"


def _is_in_force(claim: Claim) -> bool:
    """Not if it is denied, still to come, or a state that has lapsed: closed until 1990, or formerly."""
    scope = claim.fact.scope
    denied = scope.negated != (claim.fact.object == FALSE)
    lapsed = "date" not in claim.construal.traits and (scope.until or (claim.is_over and not scope.when))
    return denied == (claim.sense.ends == "if false") and not lapsed and claim.held != "future"


def _has_happened(claim: Claim) -> bool:
    """A date that has come, a yes, or a name. Neither a count nor a remark such as "still alive" shows an end."""
    traits = claim.construal.traits
    if "date" in traits:
        return claim.time != "future"
    return traits.isdisjoint(("number", "remark", "doubtful", "negative"))


def lifetime(kind: str, fates: frozenset[Fate]) -> Lifetime:
    if not fates or kind == "record":
        return ""
    if kind == "event" and "cancelled" in fates:
        return "cancelled"
    ending = {
        "ended": True,
        "died": not any(is_a(kind, each) for each in _OUTLAST_BURIAL),
        "extinct": not is_a(kind, "place"),
        "historical": kind == "person",
        "over": kind == "event" and "ahead" not in fates,
    }
    if any(ending.get(fate) for fate in fates):
        return "ended"
    return "retired" if kind == "person" and "retired" in fates else ""
