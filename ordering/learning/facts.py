"""The features of facts: the graph's shape, predicates with their words and classes, kinds of value, and time.

>>> from ordering.discourse import Statement
>>> from ordering.learning.cues import features_of
>>> view = FactView([Statement("Ada", "deathPlace", "York"), Statement("Ada", "birthPlace", "Leeds")])
>>> any(END_FIRST in features_of(cue) for cue in view.before(0, 1))
True
"""

from collections.abc import Sequence
from typing import NamedTuple

from ordering.discourse import Statement
from ordering.learning.cues import MAX_PAIRWISE, Cue, Features, flags
from ordering.learning.predicates import OUTLINE, UNKNOWN, Gist, later
from ordering.learning.topics import Topic, Topics

SHORT = 7  # the most facts that a text of WebNLG has; a longer text is laid out as an article

OFF_TOPIC = "first: not about the topic"
BACK_IN_TIME = "before: a later date, then an earlier"
END_FIRST = "before: class=end, then class=origin"
OFF_LEAD = "first: article, not about the main subject"
UNINTRODUCED = "before: article, a topic, then what introduces it"
TOPIC_CHANGE = "after: article, another subject"
SAME_PREDICATE = "after: article, same predicate"
SHARED_WORD = "after: article, predicates share a word"
SAME_CLASS = "after: article, class=same"
OFF_OUTLINE = "before: article, class=later, then class=earlier"

# What short texts cannot teach, as costs on the scale of fitted weights.
CONVENTIONS = {
    OFF_TOPIC: 5000.0,
    OFF_LEAD: 1000.0,
    TOPIC_CHANGE: 1000.0,
    UNINTRODUCED: 1000.0,
    BACK_IN_TIME: 200.0,
    END_FIRST: 200.0,
    SAME_PREDICATE: -40.0,
    OFF_OUTLINE: 10.0,
    SHARED_WORD: -5.0,
    SAME_CLASS: -5.0,
}


class Shape(NamedTuple):
    """Where a fact stands in the graph, in small counts."""

    depth: int  # of its subject
    siblings: int  # other facts of its subject
    branch: int  # facts that elaborate its object


class FactView:
    """The cues of a fact set. They read statements alone, so they hold however a fact's CF list is ranked."""

    def __init__(self, facts: Sequence[Statement], about: str | None = None) -> None:
        self.topics = topics = Topics(facts, about)
        self.pairwise = len(facts) <= MAX_PAIRWISE
        self.article = len(facts) > SHORT
        self._facts, self._gists = facts, topics.gists
        self._subjects, self._objects = topics.of_subject, topics.of_object
        self._about = about if any(about in (fact.subject, fact.object) for fact in facts) else None
        self._shapes = [
            Shape(min(subject.depth, 2), min(len(subject.facts) - 1, 2), min(target.size, 3) if target else 0)
            for subject, target in zip(self._subjects, self._objects, strict=True)
        ]
        # A fact that points to an event takes the event's date.
        self._times = [
            target.time if target and target.event else date
            for date, target in zip(topics.dates, self._objects, strict=True)
        ]

    def first(self, i: int) -> list[Cue]:
        cues: list[Cue] = [(_placed, "first", self._gists[i], self._shapes[i])]
        about, fact, lead = self._about, self._facts[i], self.topics.lead
        if about is None:
            if self.article and lead and lead is not self._subjects[i]:
                cues.append((_convention, OFF_LEAD))
        elif about != (fact.subject if about in self.topics.by_subject else fact.object):
            cues.append((_convention, OFF_TOPIC))
        return cues

    def last(self, i: int) -> list[Cue]:
        return [(_placed, "last", self._gists[i], self._shapes[i])]

    def after(self, i: int, j: int) -> list[Cue]:
        relation, a, b = self._relation(i, j), self._gists[i], self._gists[j]
        if self.article and relation != "siblings":
            return [(_convention, TOPIC_CHANGE)]
        return [
            (_shapes, "after", relation, self._shapes[i], self._shapes[j]),
            (_neighbours, relation, a, b, self.article),
        ]

    def before(self, i: int, j: int) -> list[Cue]:
        s, t = self._subjects[i], self._subjects[j]
        cues: list[Cue] = []
        if s is t or not self.article:
            relation, a, b = self._relation(i, j), self._gists[i], self._gists[j]
            cues += (
                (_shapes, "before", relation, self._shapes[i], self._shapes[j]),
                (_placed, "before", a, self._shapes[i]),
                (_sequence, relation, a, b, self.article, bool(self._times[i] and self._times[j])),
            )
        elif t.holds(s):
            cues.append((_convention, UNINTRODUCED))
        if self._later(i, j) if s is t else self._times[i] and self._times[j] and self._later_topic(s, t):
            cues.append((_convention, BACK_IN_TIME))
        return cues

    def sketch(self, topic: Topic) -> list[int]:
        """A topic's facts roughly as the conventions would have them: by class and predicate, dates in time order."""

        def key(i: int) -> tuple[int, str, str]:
            gist, target = self._gists[i], self._objects[i]
            return OUTLINE.index(gist.group), gist.predicate, target.time if target else ""

        facts = sorted(topic.facts, key=key)
        dated = iter(sorted((i for i in facts if self._times[i]), key=self._times.__getitem__))
        return [next(dated) if self._times[i] else i for i in facts]

    def _relation(self, i: int, j: int) -> str:
        s, t = self._subjects[i], self._subjects[j]
        if s is t:
            return "siblings"
        from_i, from_j = self._objects[i], self._objects[j]
        if from_i is t:
            return "down the chain"
        if from_j is s:
            return "up the chain"
        if self._gists[i].kind == "entity" and self._facts[i].object == self._facts[j].object:
            return "same object"
        if from_i and from_i.holds(t):
            return "far down the chain"
        if from_j and from_j.holds(s):
            return "far up the chain"
        return (
            "cousins"
            if s.depth == t.depth
            else "to a deeper branch"
            if s.depth < t.depth
            else "to a higher branch"
        )

    def _later(self, i: int, j: int) -> bool:
        """Of two facts of one subject. Objects of one predicate, such as an author's books, go by their own dates."""
        a, b = self._objects[i], self._objects[j]
        if a and b and self._gists[i] == self._gists[j]:
            return later(a.time, b.time)
        return later(self._times[i], self._times[j])

    def _later_topic(self, s: Topic, t: Topic) -> bool:
        """Of two topics side by side: events under one parent, or trees of which neither leads."""
        peers = s.event and t.event if s.parent else self.topics.lead not in (s, t)
        return s.parent is t.parent and peers and later(s.time, t.time)


def _convention(name: str) -> Features:
    return {name: 1.0}


def _placed(slot: str, gist: Gist, shape: Shape) -> Features:
    """One fact as the first, as the last, or as the earlier of two."""
    branching = "elaborated" if shape.branch else "leaf"
    return flags(
        slot,
        f"depth={shape.depth}",
        f"branch={shape.branch}",
        f"depth={shape.depth}, branch={shape.branch}",
        f"depth={shape.depth}, siblings={shape.siblings}, {branching}",
        f"kind={gist.kind}",
        f"class={gist.group}",
        f"class={gist.group}, {branching}",
        f"predicate={gist.predicate}",
        *(f"word={word}" for word in gist.predicate.split()),
    )


def _shapes(slot: str, relation: str, a: Shape, b: Shape) -> Features:
    first, second = ("elaborated" if shape.branch else "leaf" for shape in (a, b))
    names = [relation, f"{relation}, {first}, then {second}"]
    if relation == "siblings" and a.branch and b.branch and a.branch != b.branch:
        names.append(f"siblings, the {'smaller' if a.branch < b.branch else 'larger'} branch first")
    return flags(slot, *names)


def _coarse(relation: str) -> str:
    return relation if relation in ("siblings", "down the chain", "up the chain") else "apart"


def _neighbours(relation: str, a: Gist, b: Gist, article: bool) -> Features:
    relation = _coarse(relation)
    same_predicate = a.predicate == b.predicate
    shared_word = not set(a.predicate.split()).isdisjoint(b.predicate.split())
    same_class = a.group == b.group != UNKNOWN
    names = [
        f"predicate={a.predicate}, then predicate={b.predicate}",
        f"from predicate={a.predicate}",
        f"to predicate={b.predicate}",
        f"from class={a.group}",
        f"to class={b.group}",
        f"kind={a.kind}, then kind={b.kind}",
    ]
    if same_predicate or shared_word:
        names.append("same predicate" if same_predicate else "predicates share a word")
    if same_class and not same_predicate:
        names += "class=same", f"both class={a.group}"
    features = flags("after", *(f"{relation}, {name}" for name in names))
    if article:
        held = {SAME_PREDICATE: same_predicate, SHARED_WORD: shared_word, SAME_CLASS: same_class}
        features |= {name: 1.0 for name, holds in held.items() if holds}
    return features


def _sequence(relation: str, a: Gist, b: Gist, article: bool, dated: bool) -> Features:
    features = flags("before", f"{_coarse(relation)}, predicate={a.predicate}, then predicate={b.predicate}")
    if relation == "siblings" and not dated:  # between two dates, time decides
        if (a.group, b.group) == ("end", "origin"):
            features[END_FIRST] = 1.0
        if article and OUTLINE.index(a.group) > OUTLINE.index(b.group):
            features[OFF_OUTLINE] = 1.0
    return features
