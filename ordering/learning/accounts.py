"""Which facts belong side by side, and the accounts that a long text falls into.

An account is a subject's facts with its asides: the little that is said of a minor entity, right where it comes up.

>>> from ordering.discourse import Statement
>>> facts = [("Leeds", "country", "England"), ("Ada", "birthPlace", "Leeds"), ("Ada", "employer", "Brill")]
>>> statements = [Statement(*fact) for fact in facts]
>>> Accounts(Topics(statements), Ties(statements), asides=True).sketches()
[[1, 0, 2]]
"""

from collections.abc import Container, Hashable, Sequence
from operator import itemgetter

from ordering.discourse import Statement, TieKind
from ordering.learning.topics import Topic, Topics

# The most clauses said in passing of an entity with a name, and of one that the reader could not be led back to.
_ASIDE, _LONG_ASIDE = 2, 8


class Ties:
    """The ties that two facts or more share."""

    def __init__(self, facts: Sequence[Statement]) -> None:
        found: dict[tuple[TieKind, Hashable], dict[int, float]] = {}
        for i, fact in enumerate(facts):
            for kind, key, rank in fact.manner.ties:
                found.setdefault((kind, key), {})[i] = rank
        numbers = {tie: number for number, tie in enumerate(tie for tie, ranks in found.items() if len(ranks) > 1)}
        self.groups = [(tie[0], found[tie]) for tie in numbers]
        self.of: list[tuple[int, ...]] = [  # each fact's groups, the closest first
            tuple([numbers[tie[:2]] for tie in fact.manner.ties if tie[:2] in numbers]) for fact in facts
        ]
        unions = {each: frozenset().union(*(self.groups[k][1] for k in each)) for each in set(self.of)}
        self.near: list[Container[int]] = [unions[each] for each in self.of]  # the facts tied to each

    def between(self, i: int, j: int) -> dict[TieKind, bool]:
        """Each kind of tie that two facts have, and whether the first ranks after the second in it."""
        kinds: dict[TieKind, bool] = {}
        for kind, ranks in map(self.groups.__getitem__, self.of[i]):
            if j in ranks:
                kinds.setdefault(kind, ranks[i] > ranks[j])
        return kinds


class Accounts:
    """`turns` gives, for each fact, the place of its account in the article."""

    def __init__(self, topics: Topics, ties: Ties, asides: bool) -> None:
        self._topics, self._ties = topics, ties
        self._article = topics.article(listed=asides)
        self._owners: list[Topic] = list(topics.of_subject)  # by fact: the subject of its account
        self.asides: set[Topic] = set()
        if asides:
            self._fold()
        owning = set(self._owners)
        turns = {topic: turn for turn, topic in enumerate(each for each in self._article if each in owning)}
        self.turns = [turns[owner] for owner in self._owners]

    def introduces(self, i: int, j: int) -> bool:
        """Whether one fact must be said for the subject of another, which is not its own, to come up."""
        topics = self._topics
        if self.turns[i] != self.turns[j]:
            return self._owners[i].holds(self._owners[j])
        return (target := topics.of_object[i]) in self.asides and bool(target and target.holds(topics.of_subject[j]))

    def sketches(self) -> list[list[int]]:
        """The accounts in turn, each with its facts roughly in order."""
        topics = self._topics
        sketches: list[list[int]] = [[] for _ in range(max(self.turns) + 1)]
        placed: set[int] = set()
        pending = [i for topic in self._article if topic not in self.asides for i in self._sketch(topic)][::-1]
        while pending:
            if (i := pending.pop()) not in placed:
                placed.add(i)
                sketches[self.turns[i]].append(i)
                if (target := topics.of_object[i]) and target in self.asides and target.parent is topics.of_subject[i]:
                    pending += reversed(self._sketch(target))
        return sketches

    def _sketch(self, topic: Topic) -> list[int]:
        """The topic's own sketch, between its definitions and its recitals, with tied facts side by side."""
        facts, groups = self._topics.facts, self._ties.groups
        sketch = self._topics.sketch(topic, listed=True)
        runs = [[i] for i in sorted(sketch, key=lambda i: facts[i].manner.closes - facts[i].manner.defines)]
        for kind in ("repeat", "list", "address", "clause", "series"):
            joined: dict[object, list[tuple[float, list[int]]]] = {}
            for run in runs:
                ranks = ((k, groups[k][1][i]) for i in run for k in self._ties.of[i] if groups[k][0] == kind)
                group, rank = next(ranks, ((run[0],), 0))
                joined.setdefault(group, []).append((rank * (kind != "list"), run))
            runs = [[i for _, run in sorted(each, key=itemgetter(0)) for i in run] for each in joined.values()]
        return [i for run in runs for i in run]

    def _clauses(self) -> dict[Topic, int]:
        """How many clauses each topic takes, with those under it. Facts that make one list or clause count once."""
        sizes, groups = dict.fromkeys(self._article, 0), self._ties.groups
        for topic in reversed(self._article):
            met: set[int] = set()
            for i in topic.facts:
                joined = [k for k in self._ties.of[i] if groups[k][0] in ("repeat", "list", "clause")]
                sizes[topic] += met.isdisjoint(joined)
                met.update(joined)
            if topic.parent:
                sizes[topic.parent] += sizes[topic]
        return sizes

    def _fold(self) -> None:
        """An aside joins its parent's account. So does a fact that repeats, or lists its subject with, an earlier."""
        topics, owners = self._topics, self._owners
        listed = {topics.of_object[i] for kind, ranks in self._ties.groups if kind == "list" for i in ranks}
        sizes = self._clauses()
        holder: dict[Topic, Topic] = {}
        hosts: dict[int, Topic] = {}  # by group of tied facts
        for topic in self._article:
            most = _LONG_ASIDE if topics.facts[topic.facts[0]].manner.nameless else _ASIDE
            if topic.parent and (topic.parent in self.asides or (sizes[topic] <= most and topic not in listed)):
                self.asides.add(topic)
            holder[topic] = holder[topic.parent] if topic.parent and topic in self.asides else topic
            for i in topic.facts:
                joins = ("repeat", "subjects") if topic.size == 1 and topic not in self.asides else ("repeat",)
                groups = [k for k in self._ties.of[i] if self._ties.groups[k][0] in joins]
                owners[i] = next((hosts[k] for k in groups if k in hosts), holder[topic])
                hosts |= dict.fromkeys(groups, owners[i])
