"""The features of facts: the graph's shape, predicates with their words and classes, kinds of value, and time.

>>> from ordering.discourse import Statement
>>> from ordering.learning.cues import features_of
>>> view = FactView([Statement("Ada", "deathPlace", "York"), Statement("Ada", "birthPlace", "Leeds")])
>>> any(END_FIRST in features_of(cue) for cue in view.before(0, 1))
True
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ordering.costs import CostTable, Level
from ordering.discourse import Statement
from ordering.graph import holders
from ordering.learning.accounts import Accounts, Ties
from ordering.learning.cues import MAX_PAIRWISE, Cue, Features, flags
from ordering.learning.predicates import OUTLINE, UNKNOWN, Gist, later
from ordering.learning.topics import Topics
from ordering.solvers import NO_RULES, lower_bound
from ordering.values import Value

SHORT = 7  # the most facts that a text of WebNLG has; a longer text is laid out as an article
_MAX_SORTS = 300  # of fact in one account, up to which a bound weighs every pair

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
ASIDE_APART = "after: article, an aside apart from what brings it up"
NAMELESS_APART = "after: a nameless subject apart from what brings it up"
SUBJECT_EARLY = "before: a subject, then what introduces it"
LINK_LATE = "before: another fact, then what links its subject to the topic"
DEFINITION_LATE = "before: another fact, then what its subject is"
DEFINITION_OFF = "before: article or topic, another fact, then what its subject is"
OFF_ROOT = "first: a subject that one with three facts or more brings up"
RECITAL_EARLY = "before: a recital, then another fact"
STAGE_BACK = "before: a later stage of a life, then an earlier"
LIST_BACK = "after: tie=list, out of turn"
TAG_NEXT = "after: down the chain, to a tag"

# What readers expect and a corpus of short texts cannot teach, as costs on the scale of fitted weights.
CONVENTIONS = {
    OFF_TOPIC: 100_000.0,
    OFF_LEAD: 1000.0,
    TOPIC_CHANGE: 1000.0,
    UNINTRODUCED: 1000.0,
    RECITAL_EARLY: 500.0,
    LINK_LATE: 300.0,
    BACK_IN_TIME: 200.0,
    END_FIRST: 200.0,
    TOPIC_SKIP: 100.0,
    ASIDE_APART: 100.0,
    NAMELESS_APART: 100.0,
    DEFINITION_OFF: 50.0,
    SAME_PREDICATE: -40.0,
    STAGE_BACK: 30.0,
    OFF_ROOT: 10.0,
    OFF_OUTLINE: 10.0,
    SHARED_WORD: -5.0,
    SAME_CLASS: -5.0,
    TOPIC_LATE: 5.0,
    TYPE_LATE: 4.0,
    DEFINITION_LATE: 2.0,
    SUBJECT_EARLY: 2.0,
    TAG_NEXT: -2.0,
    END_EARLY: 2.0,
    REFERENCE_EARLY: 0.5,
    "after: tie=repeat": -600.0,
    "after: tie=list": -40.0,
    "after: tie=subjects": -30.0,
    "after: tie=address": -2.0,
    "after: tie=series": -20.0,
    "after: tie=clause": -2.0,
    "after: article, tie=list": -150.0,
    "after: article, tie=subjects": -120.0,
    "after: article, tie=clause": -150.0,
    "after: article, tie=series": -100.0,
    "after: article, tie=alike": -3.0,
    LIST_BACK: 10.0,
    "before: same predicate, kind=text, the longer object first": 0.0,
    "before: tie=list, out of turn": 20.0,
    "before: tie=address, out of turn": 20.0,
    "before: tie=series, out of turn": 2.0,
    "before: article, tie=series, out of turn": 20.0,
    "before: tie=clause, out of turn": 1.0,
    "before: article, tie=clause, out of turn": 20.0,
    "before: article, tie=alike, out of turn": 2.0,
}


_Cost = Callable[[Iterable[Cue]], int]


class Shape(NamedTuple):
    """Where a fact stands in the graph, in small counts."""

    depth: int  # of its subject
    siblings: int  # other facts of its subject
    branch: int  # facts that elaborate its object


class _Part(NamedTuple):
    """What a fact does in the account of its subject."""

    links: bool  # its object is the topic, and nothing else brings its subject up
    defines: bool
    closes: bool
    stage: int


@lru_cache(maxsize=1024)
def _shape(depth: int, siblings: int, branch: int) -> Shape:
    return Shape(min(depth, 2), min(siblings, 2), min(branch, 3))


class FactView:
    """The cues of a fact set. They read statements alone, so they hold however a fact's CF list is ranked.

    Without `asides`, each subject of an article has an account of its own.
    """

    def __init__(self, facts: Sequence[Statement], about: str | None = None, asides: bool = True) -> None:
        self.topics = topics = Topics(facts, about)
        self.pairwise = len(facts) <= MAX_PAIRWISE
        self._article = len(facts) > SHORT
        self._facts, self._gists, self._times = facts, topics.gists, topics.times
        self._subjects, self._objects = topics.of_subject, topics.of_object
        self._dated = any(self._times)
        self._about = about if about and any(about in (fact.subject, fact.object) for fact in facts) else None
        self._shapes = [
            _shape(subject.depth, len(subject.facts) - 1, target.size if target else 0)
            for subject, target in zip(self._subjects, self._objects, strict=True)
        ]
        self._ties = Ties(facts)
        self._parts = [*map(self._part, range(len(facts)))]
        if self._article:
            self.accounts = Accounts(topics, self._ties, asides)

    def first(self, i: int) -> list[Cue]:
        cues: list[Cue] = [(_placed, "first", self._gists[i], self._shapes[i])]
        about, fact = self._about, self._facts[i]
        if about is None:
            if self._article and self.accounts.turns[i]:
                cues.append((_convention, OFF_LEAD))
            elif not self._article and (parent := self._subjects[i].parent) and len(parent.facts) > 2:
                cues.append((_convention, OFF_ROOT))
        elif about != (fact.subject if about in self.topics.by_subject else fact.object):
            cues.append((_convention, OFF_TOPIC))
        return cues

    def last(self, i: int) -> list[Cue]:
        return [(_placed, "last", self._gists[i], self._shapes[i])]

    def after(self, i: int, j: int) -> list[Cue]:
        s, t = self._subjects[i], self._subjects[j]
        cues: list[Cue] = []
        if self._article and (skip := self.accounts.turns[j] - self.accounts.turns[i]):
            return [(_convention, TOPIC_CHANGE)] if skip == 1 else [*_OUT_OF_TURN]
        if s is t or not self._article:
            relation = "siblings" if s is t else self._relation(i, j)
            cues += (
                (_shapes, "after", relation, self._shapes[i], self._shapes[j]),
                (_neighbours, relation, self._gists[i], self._gists[j], self._article),
            )
        if s is not t:
            cues += self._arrival(i, j)
        if i in self._ties.near[j]:
            kinds = self._ties.between(i, j)
            cues += [(_tied, kind, self._article) for kind in kinds] + [_LIST_BACK] * kinds.get("list", False)
        return cues

    def before(self, i: int, j: int) -> list[Cue]:
        s, t = self._subjects[i], self._subjects[j]
        if s is t:
            cues = self._of_one_subject(i, j)
        else:
            cues = self._in_article(i, j) if self._article else self._in_short_text(i, j)
        if i in self._ties.near[j]:
            cues += [(_out_of_turn, kind, self._article) for kind, late in self._ties.between(i, j).items() if late]
        return cues

    def least_steps(self, cost: _Cost, floor: int) -> int:
        """What the steps of an article cost at least, if none costs less than `floor`. Each account must be left."""
        leaving = min(cost(_OUT_OF_TURN[:1]), cost(_OUT_OF_TURN))
        total = -leaving
        for account in self.accounts.sketches():
            if len(account) > MAX_PAIRWISE:
                total += leaving + self._least_arrivals(account, cost, min(floor, leaving), leaving)
                continue
            # A step may also be made by way of another account.
            steps = [[min(cost(self.after(i, j)), leaving) if i != j else 0 for j in account] for i in account]
            total += leaving + lower_bound(CostTable(((),) * len(account), (Level(after=steps),)), NO_RULES)[0]
        return total

    def _least_arrivals(self, account: list[int], cost: _Cost, floor: int, ceiling: int) -> int:
        """Facts of one sort cost the same to arrive at, but for their ranks, so two of them can stand for all."""
        traits = zip(self._subjects, self._objects, self._gists, self._shapes, self._ties.of, strict=True)
        keys = [
            (subject, target if target in self.accounts.asides else None, *rest) for subject, target, *rest in traits
        ]
        sorts = [[account[k] for k in places] for places in holders([keys[i]] for i in account).values()]
        if len(sorts) > _MAX_SORTS:
            return floor * (len(account) - 1)
        samples, back = [i for sort in sorts for i in sort[:2]], min(0, cost([_LIST_BACK]))
        steps = []
        for j, *others in sorts:
            arrivals = (cost(cue for cue in self.after(i, j) if cue != _LIST_BACK) + back for i in samples if i != j)
            steps += [min([ceiling, *arrivals])] * (1 + len(others))
        return sum(steps) - max(steps)

    def _part(self, i: int) -> _Part:
        fact, subject = self._facts[i], self._subjects[i]
        links = fact.object == self._about and not subject.parent and subject is not self.topics.lead
        return _Part(links, fact.manner.defines, fact.manner.closes, fact.manner.stage)

    def _arrival(self, i: int, j: int) -> list[Cue]:
        """For a step to another subject, within an account."""
        t, manner = self._subjects[j], self._facts[j].manner
        if self._objects[i] is t:
            return [(_convention, TAG_NEXT)] if manner.tag else []
        if not t.parent or t.holds(self._subjects[i]):
            return []
        if self._article:
            return [(_convention, ASIDE_APART)] if t in self.accounts.asides else []
        return [(_convention, NAMELESS_APART)] if manner.nameless else []

    def _pair(self, relation: str, i: int, j: int) -> list[Cue]:
        shape, dated = self._shapes[i], bool(self._dated and self._times[i] and self._times[j])
        return [
            (_shapes, "before", relation, shape, self._shapes[j]),
            (_placed, "before", self._gists[i], shape),
            (_sequence, relation, self._gists[i], self._gists[j], self._article, dated),
        ]

    def _of_one_subject(self, i: int, j: int) -> list[Cue]:
        cues, gist, times = self._pair("siblings", i, j), self._gists[i], self._times
        if gist.predicate == self._gists[j].predicate:
            cues.append((_lengths, gist.kind, _length(self._facts[i].object) > _length(self._facts[j].object)))
        if self._parts[i] != self._parts[j]:
            told_apart = later(times[i], times[j]) or later(times[j], times[i]) if times[i] and times[j] else False
            cues.append((_parts, self._parts[i], self._parts[j], told_apart, self._article or bool(self._about)))
        if self._dated and self._later(i, j):
            cues.append((_convention, BACK_IN_TIME))
        return cues

    def _in_short_text(self, i: int, j: int) -> list[Cue]:
        s, t, lead = self._subjects[i], self._subjects[j], self.topics.lead
        cues = self._pair(self._relation(i, j), i, j)
        if self._about and lead and lead.holds(t) and not lead.holds(s):
            cues.append((_convention, TOPIC_LATE))
        if self._objects[j] is s and s.parent is t:
            cues.append((_convention, SUBJECT_EARLY))
        if self._dated and self._later_topic(i, j):
            cues.append((_convention, BACK_IN_TIME))
        return cues

    def _in_article(self, i: int, j: int) -> list[Cue]:
        cues: list[Cue] = [(_convention, UNINTRODUCED)] if self.accounts.introduces(j, i) else []
        if self._dated and self._later_topic(i, j):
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

    def _later_topic(self, i: int, j: int) -> bool:
        """Of dated facts of two topics side by side: events under one parent, or trees of which neither leads."""
        s, t = self._subjects[i], self._subjects[j]
        if not (self._times[i] and self._times[j]) or s.parent is not t.parent:
            return False
        return (s.event and t.event if s.parent else self.topics.lead not in (s, t)) and later(s.time, t.time)


def _convention(name: str) -> Features:
    return {name: 1.0}


_LIST_BACK: Cue = (_convention, LIST_BACK)
_OUT_OF_TURN: tuple[Cue, ...] = ((_convention, TOPIC_CHANGE), (_convention, TOPIC_SKIP))


def _tied(kind: str, article: bool) -> Features:
    return flags("after", f"tie={kind}", *[f"article, tie={kind}"] * article)


def _out_of_turn(kind: str, article: bool) -> Features:
    return flags("before", f"tie={kind}, out of turn", *[f"article, tie={kind}, out of turn"] * article)


def _parts(a: _Part, b: _Part, told_apart: bool, firm: bool) -> Features:
    """One fact anywhere before another of its subject. Their stages count unless their dates tell them apart."""
    late = b.defines and not (a.defines or a.links)
    return _holding(
        {
            LINK_LATE: b.links and not a.links,
            DEFINITION_LATE: late,
            DEFINITION_OFF: late and firm,
            RECITAL_EARLY: a.closes and not b.closes,
            STAGE_BACK: a.stage > b.stage > 0 and not told_apart,
        }
    )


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
