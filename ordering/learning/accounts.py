"""Which facts belong side by side, and the accounts that a long text falls into.

An account is a subject's facts with its asides: the little that is said of a minor entity, right where it comes up.

>>> from ordering.discourse import Statement
>>> facts = [("Leeds", "country", "England"), ("Ada", "birthPlace", "Leeds"), ("Ada", "employer", "Brill")]
>>> statements = [Statement(*fact) for fact in facts]
>>> Accounts(Topics(statements), Ties(statements), asides=True).sketches()
[[1, 0, 2]]
"""

from collections.abc import Container, Hashable, Sequence

from ordering.discourse import Statement, TieKind
from ordering.learning.topics import Topic, Topics

# The most facts said in passing of an entity with a name, and of one that the reader could not be led back to.
_ASIDE, _LONG_ASIDE = 2, 8


class Ties:
    """The ties that two facts or more share."""

    def __init__(self, facts: Sequence[Statement]) -> None:
        found: dict[tuple[TieKind, Hashable], dict[int, float]] = {}
        for i, fact in enumerate(facts):
            for kind, key, rank in fact.manner.ties:
                found.setdefault((kind, key), {})[i] = rank
        self.groups = [(kind, ranks) for (kind, _), ranks in found.items() if len(ranks) > 1]
        self.of: list[tuple[int, ...]] = [()] * len(facts)  # each fact's groups
        for number, (_, ranks) in enumerate(self.groups):
            for i in ranks:
                self.of[i] += (number,)
        unions = {each: frozenset().union(*(self.groups[k][1] for k in each)) for each in set(self.of)}
        self.near: list[Container[int]] = [unions[each] for each in self.of]  # the facts tied to each

    def between(self, i: int, j: int) -> list[tuple[TieKind, bool]]:
        """The closest tie of two facts, if any, and whether the first ranks after the second in it."""
        shared = [(kind, ranks[i] > ranks[j]) for kind, ranks in map(self.groups.__getitem__, self.of[i]) if j in ranks]
        return shared[:1]


class Accounts:
    """`turns` gives, for each fact, the place of its account in the article."""

    def __init__(self, topics: Topics, ties: Ties, asides: bool) -> None:
        self._topics, self._ties = topics, ties
        self._article = topics.article()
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
        pending = [i for topic in self._article if topic not in self.asides for i in topics.sketch(topic)][::-1]
        while pending:
            if (i := pending.pop()) not in placed:
                placed.add(i)
                sketches[self.turns[i]].append(i)
                if (target := topics.of_object[i]) and target in self.asides and target.parent is topics.of_subject[i]:
                    pending += reversed(topics.sketch(target))
        return sketches

    def _fold(self) -> None:
        """An aside joins its parent's account. So does a fact that repeats, or lists its subject with, an earlier."""
        topics, owners = self._topics, self._owners
        listed = {topics.of_object[i] for kind, ranks in self._ties.groups if kind == "list" for i in ranks}
        holder: dict[Topic, Topic] = {}
        hosts: dict[int, Topic] = {}  # by group of tied facts
        for topic in self._article:
            most = _LONG_ASIDE if topics.facts[topic.facts[0]].manner.nameless else _ASIDE
            if topic.parent and (topic.parent in self.asides or (topic.size <= most and topic not in listed)):
                self.asides.add(topic)
            holder[topic] = holder[topic.parent] if topic.parent and topic in self.asides else topic
            for i in topic.facts:
                joins = ("repeat", "subjects") if topic.size == 1 and topic not in self.asides else ("repeat",)
                groups = [k for k in self._ties.of[i] if self._ties.groups[k][0] in joins]
                owners[i] = next((hosts[k] for k in groups if k in hosts), holder[topic])
                hosts |= dict.fromkeys(groups, owners[i])
