"""The points that a summary may make: a fact, or the facts that would mislead if only some were said."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from math import log
from typing import NamedTuple

from ordering.values import Value
from realize.meaning.interpretation import Meaning
from realize.meaning.structures import Riders
from realize.summary.worth import Features, doubts, tier
from realize.wording.gathering import unplaced_repeats
from realize.wording.items import spoken_of
from realize.wording.worded import Worded

# The classes whose lists are taken to be complete.
_EXHAUSTIVE = ("origin", "structure", "measure", "people", "end", "unknown", "")
_LOOKED_THROUGH = 10_000  # characters of descriptions and qualifiers, for another mention of an object


class Point(NamedTuple):
    wordings: tuple[Worded, ...]
    size: int  # how many facts of the input it says
    features: Features
    pinned: bool  # a constraint names one of them

    @property
    def entities(self) -> frozenset[str]:
        return frozenset(entity for each in self.wordings for entity in each.cf)


def points_of(meaning: Meaning, wordings: Sequence[Worded], riders: Riders) -> list[Point]:
    """In the order of the input. Of facts that say the same, only the fullest makes a point."""
    named = meaning.source.constraints.ids
    repeats = {each.fact for each in unplaced_repeats(spoken_of(wordings, meaning), named, False)}
    groups: dict[Hashable, list[Worded]] = {}
    for each in wordings:
        if each.fact.id not in repeats:
            groups.setdefault(each.fact.id if _stands_alone(each) else _list_of(each), []).append(each)
    centre = meaning.source.topic or Counter(it for each in wordings for it in each.cf).most_common(1)[0][0]
    counts = Counter(map(predicate_of, wordings))
    passages = [
        it.claim.words for it in wordings if tier(it.claim.sense.key) == "describing" and it.fact.cf == (centre,)
    ]
    elsewhere = _spaced(" ".join((*passages, *(each.fact.scope.qualifier for each in wordings)))[:_LOOKED_THROUGH])
    classified = any(each.phrasing.frames[0].classifies and each.fact.subject == centre for each in wordings)
    latest = {predicate_of(each): _time(each) for each in sorted(wordings, key=_time)}
    points = []
    for group in groups.values():
        ids = [it.id for each in group for it in (each.fact, *each.also, *riders.get(each.fact.id, ()))]
        first = group[0]
        features = dict(_features(first, meaning, centre, classified))
        features["commonness"] = log(counts[predicate_of(first)])
        features["superseded"] = "" < _time(first) < latest[predicate_of(first)]
        features["echoed"] = isinstance(first.fact.object, str) and _spaced(first.claim.words) in elsewhere
        points.append(Point(tuple(group), len(ids), features, any(each in named for each in ids)))
    return points


def _spaced(text: str) -> str:
    """Its words with a space round each, so that one phrase is found in another only by whole words."""
    return " {} ".format(" ".join(re.findall(r"\w+", text.lower())))


def predicate_of(worded: Worded) -> Hashable:
    return worded.fact.subject, worded.claim.sense.key


def _list_of(worded: Worded) -> Hashable:
    """Values at different times make no list."""
    return predicate_of(worded), worded.fact.scope[:3]


def _time(worded: Worded) -> str:
    """When it last held, as far as that can be compared."""
    scope = worded.fact.scope
    time = scope.when or scope.until or scope.start
    return time.text.zfill(4) if time and time.kind in ("date", "number") else ""


def _stands_alone(worded: Worded) -> bool:
    """One can be "a novelist" among other things, but "was written by Ada" denies that there was a co-author."""
    frame, sense = worded.phrasing.frames[0], worded.claim.sense
    if sense.single or worded.is_recited:
        return False
    return frame.classifies or frame.verb == "include" or not (frame.noun or sense.group in _EXHAUSTIVE)


def _features(worded: Worded, meaning: Meaning, centre: str, classified: bool) -> Iterator[tuple[str, float]]:
    fact, sense, traits = worded.fact, worded.claim.sense, worded.claim.construal.traits
    value = fact.object.kind if isinstance(fact.object, Value) else "entity"
    place = "own" if fact.subject == centre else "incoming" if fact.object == centre else "further"
    nameless = isinstance(fact.object, str) and not meaning.things[fact.object].name
    # A description is wanted only where nothing else says what its subject is.
    rank = {"describing": "minor" if classified else "defining"}.get(tier(sense.key), tier(sense.key))
    flags = (
        f"class {sense.group}",
        f"value {'date' if 'date' in traits else 'prose' if 'prose' in traits else value}",
        f"wording {'shipped' if worded.source == 'own' else worded.source}",
        f"place {place}",
        f"tier {rank}" if place == "own" else "",
        f"predicate {sense.key}" if place == "own" and tier(sense.key) != "describing" else "",
        "hedged" * bool(fact.scope.qualifier),
        "doubted" * doubts(fact.scope.qualifier),
        "denied" * fact.scope.negated,
        "nameless" * nameless,
    )
    return ((flag, 1.0) for flag in flags if flag)
