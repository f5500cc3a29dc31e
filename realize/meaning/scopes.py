"""Whether a fact with a scope holds now, is over or is still to come."""

from typing import Literal

from ordering.values import Value
from realize.facts import Scope
from realize.meaning.clock import Clock, Time
from realize.meaning.senses import Sense
from realize.meaning.traits import traits_of
from realize.meaning.vocabulary import Vocabulary

Held = Literal[Time, "since"]  # "since": it has begun, and no end is stated

_NO_END = frozenset({"recurring", "time", "geographic"})  # open until June, until 17:00, or from Cork to Lima


def without_open_end(scope: Scope, vocabulary: Vocabulary) -> Scope:
    """ "present" and the year 9999 are what people and programs write where there is no end."""
    until = scope.until
    endless = until and (until.text.startswith("9999") or "ongoing" in traits_of(until, vocabulary))
    return scope._replace(until=None) if endless else scope


def held(scope: Scope, clock: Clock, vocabulary: Vocabulary) -> Held:
    """An end that no calendar can place, such as "an unknown date", is taken to have come."""
    start, until, when = (clock.time(vocabulary.span(each)) if each else "" for each in scope[:3])
    if "future" in (start, when):
        return "future"
    if scope.qualifier and "bygone" in traits_of(scope.qualifier, vocabulary):
        return "past"
    if scope.until:
        placed = vocabulary.span(scope.until) or not _NO_END.isdisjoint(traits_of(scope.until, vocabulary))
        return "past" if not placed else "" if until == "future" else until
    if scope.when:
        return when
    return "since" if scope.start and vocabulary.span(scope.start) else ""


def held_by_remark(words: str, sense: Sense, clock: Clock, vocabulary: Vocabulary) -> Held:
    """The past, if an object's own brackets end its relation: "Brill (until 2019)", "Ben Roe (1991–1999)"."""
    if not words.endswith(")"):
        return ""
    remark = words[:-1].rpartition("(")[2]
    traits = traits_of(remark or "-", vocabulary)
    ends = "ending" in traits or (sense.during and "period" in traits)  # a painter's years are not a picture's
    return "past" if ends and clock.time(vocabulary.span(Value("text", remark))).endswith("past") else ""


def moment(scope: Scope, vocabulary: Vocabulary) -> float | None:
    """A number by which dated facts go in order of time."""
    for at, time in enumerate((scope.start, scope.when, scope.until)):
        if time and (span := vocabulary.span(time)):
            parts = sum(part / 32**place for place, part in enumerate(span.first))
            return parts - (at == 2) / 32**3  # what ended then comes before what began then
    return None
