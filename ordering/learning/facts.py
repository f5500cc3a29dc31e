"""The features of facts: the graph's shape, predicates with their words and classes, kinds of value, and time.

>>> from ordering.discourse import Statement
>>> from ordering.learning.cues import features_of
>>> view = FactView([Statement("Ada", "deathPlace", "York"), Statement("Ada", "birthPlace", "Leeds")])
>>> any(END_FIRST in features_of(cue) for cue in view.before(0, 1))
True
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ordering.discourse import Statement
from ordering.learning.cues import MAX_PAIRWISE, Cue, Features, flags
from ordering.learning.predicates import OUTLINE, UNKNOWN, Gist, later
from ordering.learning.topics import Topic, Topics
from ordering.values import Value

SHORT = 7  # the most facts that a text of WebNLG has; a longer text is laid out as an article

OFF_TOPIC = "first: not about the topic"
TOPIC_LATE = "before: another tree, then the topic's"
BACK_IN_TIME = "before: a later date, then an earlier"
END_FIRST = "before: class=end, then class=origin"
END_EARLY = "before: class=end, then an earlier class"
REFERENCE_EARLY = "before: class=reference, then another class"
TYPE_LATE = "before: another fact, then a type or occupation of class=identity"
OFF_LEAD = "first: article, not the main subject"
UNINTRODUCED = "before: article, a subject, then what introduces it"
TOPIC_CHANGE = "after: article, another subject"
TOPIC_SKIP = "after: article, a subject out of turn"
SAME_PREDICATE = "after: article, same predicate"
SHARED_WORD = "after: article, predicates share a word"
SAME_CLASS = "after: article, class=same"
OFF_OUTLINE = "before: article, class=later, then class=earlier"

# What readers expect and a corpus of short texts cannot teach, as costs on the scale of fitted weights.
CONVENTIONS = {
    OFF_TOPIC: 100_000.0,
    OFF_LEAD: 1000.0,
    TOPIC_CHANGE: 1000.0,
    UNINTRODUCED: 1000.0,
    BACK_IN_TIME: 200.0,
    END_FIRST: 200.0,
    TOPIC_SKIP: 100.0,
    SAME_PREDICATE: -40.0,
    OFF_OUTLINE: 10.0,
    SHARED_WORD: -5.0,
    SAME_CLASS: -5.0,
    TOPIC_LATE: 5.0,
    TYPE_LATE: 4.0,
    END_EARLY: 2.0,
    REFERENCE_EARLY: 0.5,
}


class Shape(NamedTuple):
    """Where a fact stands in the graph, in small counts."""

    depth: int  # of its subject
    siblings: int  # other facts of its subject
    branch: int  # facts that elaborate its object


@lru_cache(maxsize=1024)
def _shape(depth: int, siblings: int, branch: int) -> Shape:
    return Shape(min(depth, 2), min(siblings, 2), min(branch, 3))


class FactView:
    """The cues of a fact set. They read statements alone, so they hold however a fact's CF list is ranked."""

    def __init__(self, facts: Sequence[Statement], about: str | None = None) -> None:
        self.topics = topics = Topics(facts, about)
        self.pairwise = len(facts) <= MAX_PAIRWISE
        self._article = len(facts) > SHORT
        # Each topic's turn in an article; a short text is none.
        self.turns = {topic: turn for turn, topic in enumerate(topics.article())} if self._article else {}
        self._facts, self._gists, self._times = facts, topics.gists, topics.times
        self._subjects, self._objects = topics.of_subject, topics.of_object
        self._dated = any(self._times)
        self._about = about if about and any(about in (fact.subject, fact.object) for fact in facts) else None
        self._shapes = [
            _shape(subject.depth, len(subject.facts) - 1, target.size if target else 0)
            for subject, target in zip(self._subjects, self._objects, strict=True)
        ]

    def first(self, i: int) -> list[Cue]:
        cues: list[Cue] = [(_placed, "first", self._gists[i], self._shapes[i])]
        about, fact = self._about, self._facts[i]
        if about is None:
            if self.turns.get(self._subjects[i]):
                cues.append((_convention, OFF_LEAD))
        elif about != (fact.subject if about in self.topics.by_subject else fact.object):
            cues.append((_convention, OFF_TOPIC))
        return cues

    def last(self, i: int) -> list[Cue]:
        return [(_placed, "last", self._gists[i], self._shapes[i])]

    def after(self, i: int, j: int) -> list[Cue]:
        s, t = self._subjects[i], self._subjects[j]
        if self._article and s is not t:
            skip = [] if self.turns[s] + 1 == self.turns[t] else [(_convention, TOPIC_SKIP)]
            return [(_convention, TOPIC_CHANGE), *skip]
        relation = "siblings" if s is t else self._relation(i, j)
        return [
            (_shapes, "after", relation, self._shapes[i], self._shapes[j]),
            (_neighbours, relation, self._gists[i], self._gists[j], self._article),
        ]

    def before(self, i: int, j: int) -> list[Cue]:
        s, t = self._subjects[i], self._subjects[j]
        dated = bool(self._dated and self._times[i] and self._times[j])
        cues: list[Cue]
        if s is t or not self._article:
            relation = "siblings" if s is t else self._relation(i, j)
            a, b, shape = self._gists[i], self._gists[j], self._shapes[i]
            cues = [
                (_shapes, "before", relation, shape, self._shapes[j]),
                (_placed, "before", a, shape),
                (_sequence, relation, a, b, self._article, dated),
            ]
            if s is t and a.predicate == b.predicate:
                cues.append((_lengths, a.kind, _length(self._facts[i].object) > _length(self._facts[j].object)))
            elif self._about and (lead := self.topics.lead) and lead.holds(t) and not lead.holds(s):
                cues.append((_convention, TOPIC_LATE))
        else:
            cues = [(_convention, UNINTRODUCED)] if t.holds(s) else []
        if self._dated and (self._later(i, j) if s is t else dated and self._later_topic(s, t)):
            cues.append((_convention, BACK_IN_TIME))
        return cues

    def _relation(self, i: int, j: int) -> str:
        """Of facts with different subjects."""
        s, t = self._subjects[i], self._subjects[j]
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
        return "cousins" if s.depth == t.depth else "to a deeper branch" if s.depth < t.depth else "to a higher branch"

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
    """One fact as the first, as the last, or as the earlier of two.

    Facts with no wording have weights of their own: shared ones would credit each predicate with what its verb
    explains, and only the verb carries over to new predicates.
    """
    branching = "elaborated" if shape.branch else "leaf"
    names = [
        f"depth={shape.depth}",
        f"branch={shape.branch}",
        f"depth={shape.depth}, branch={shape.branch}",
        f"depth={shape.depth}, siblings={shape.siblings}, {branching}",
        f"kind={gist.kind}",
        f"class={gist.group}",
        f"class={gist.group}, {branching}",
        f"predicate={gist.predicate}",
        *[f"word={word}" for word in gist.predicate.split()],
    ]
    if gist.verb:
        return flags(slot, f"verb={gist.verb}", *names)
    return flags(slot, *(f"no wording, {name}" for name in names))


def _shapes(slot: str, relation: str, a: Shape, b: Shape) -> Features:
    first, second = ("elaborated" if shape.branch else "leaf" for shape in (a, b))
    names = [relation, f"{relation}, {first}, then {second}"]
    if relation == "siblings" and a.branch and b.branch and a.branch != b.branch:
        names.append(f"siblings, the {'smaller' if a.branch < b.branch else 'larger'} branch first")
    return flags(slot, *names)


def _length(thing: str | Value) -> int:
    return len(thing if isinstance(thing, str) else thing.text)


def _lengths(kind: str, longer_first: bool) -> Features:
    return flags("before", f"same predicate, kind={kind}, the longer object first") if longer_first else {}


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
    features = {f"after: {relation}, {name}": 1.0 for name in names}
    if article:
        features |= _holding({SAME_PREDICATE: same_predicate, SHARED_WORD: shared_word, SAME_CLASS: same_class})
    return features


def _sequence(relation: str, a: Gist, b: Gist, article: bool, dated: bool) -> Features:
    """One fact anywhere before another. Between two dates time decides, not the outline."""
    features = flags("before", f"{_coarse(relation)}, predicate={a.predicate}, then predicate={b.predicate}")
    if relation == "siblings" and b.defines and not a.defines:
        features[TYPE_LATE] = 1.0
    if relation == "siblings" and not dated and OUTLINE.index(a.group) > OUTLINE.index(b.group):
        features |= _holding(
            {
                OFF_OUTLINE: article,
                END_FIRST: (a.group, b.group) == ("end", "origin"),
                END_EARLY: a.group == "end",
                REFERENCE_EARLY: a.group == "reference",
            }
        )
    return features


def _holding(conventions: dict[str, bool]) -> dict[str, float]:
    return {name: 1.0 for name, holds in conventions.items() if holds}
