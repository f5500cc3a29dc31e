"""Picks points one at a time, each the one that adds most to those before it."""

from collections import Counter
from collections.abc import Hashable, Sequence

from realize.summary.points import Point, predicate_of
from realize.summary.worth import Weights, worth

# What a point's worth is multiplied by, given the points before it.
SAME_PREDICATE = 0.6  # for each with its subject and predicate
SAME_CLASS = 0.95  # for each with its class of predicate
SAID_ALREADY = 0.4  # if an object of its predicate is among their words: "a jazz singer who sings jazz"
SAME_CLAUSE = 1.4  # if it completes the clause of one: "died in Leeds" beside "died in 1990"
DEFINITION = 2.0  # if it is the first to say what the topic is
LENGTH = 0.25  # a list that must be said whole loses by this power of its length


def choose(points: Sequence[Point], room: int, weights: Weights, topic: str | None) -> list[Point]:
    """The pinned points, and the best that fit beside them. Each shares an entity with one before it, if any can."""
    chosen: list[Point] = []
    mentioned = {topic} if topic else set()
    uses: Counter[Hashable] = Counter()
    implied: set[Hashable] = set()
    defined = False
    marks = [_marks(each) for each in points]
    left = {at: worth(it.features, weights) / len(it.wordings) ** LENGTH for at, it in enumerate(points)}

    def gain(at: int) -> tuple[bool, bool, float]:
        predicate, group, clause, _ = marks[at]
        factor = SAME_PREDICATE ** uses[predicate] * SAME_CLASS ** uses[group]
        factor *= SAID_ALREADY if predicate in implied else 1
        factor *= DEFINITION if _defines(points[at]) and not defined else 1
        factor *= SAME_CLAUSE if clause and uses[clause] and not uses[predicate] else 1
        return points[at].pinned, not mentioned.isdisjoint(points[at].entities), left[at] * factor

    while left := {at: value for at, value in left.items() if points[at].size <= room}:
        del left[best := max(left, key=gain)]
        chosen.append(points[best])
        defined |= _defines(points[best])
        room -= points[best].size
        mentioned |= points[best].entities
        uses.update((*marks[best][:3], *marks[best][3]))
        implied |= {marks[at][0] for at in left if marks[at][3] and all(uses[each] for each in marks[at][3])}
    return chosen


def _defines(point: Point) -> bool:
    return "place own" in point.features and point.wordings[0].phrasing.frames[0].classifies


def _marks(point: Point) -> tuple[Hashable, Hashable, Hashable, list[str]]:
    """Its predicate, its class, any clause that it may share, and the words of an entity that it brings in."""
    first = point.wordings[0]
    fact, stem = first.fact, first.phrasing.frames[0].stem
    words = first.claim.words.lower().split() if isinstance(fact.object, str) else []
    return predicate_of(first), ("class", first.claim.sense.group), stem and ("clause", fact.subject, stem), words
