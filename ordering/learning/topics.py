"""The topics of a fact set: each subject with its facts, under the fact that introduces it.

>>> from ordering.discourse import Statement
>>> facts = [Statement("Leeds", "country", "England"), Statement("Ada", "birthPlace", "Leeds")]
>>> [(topic.subject, topic.depth) for topic in Topics(facts).by_subject.values()]
[('Leeds', 1), ('Ada', 0)]
"""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

from ordering.dates import sortable
from ordering.discourse import Statement
from ordering.learning.predicates import OUTLINE, gist_of

_SUBJECT = attrgetter("subject")


@dataclass(slots=True, eq=False)
class Topic:
    """A subject, the indices of its facts, and its place in the forest."""

    subject: str
    facts: list[int]
    time: str = ""  # the earliest of its dates
    event: bool = False  # it has a date that is neither its origin nor its end
    parent: "Topic | None" = None
    depth: int = -1  # until it is placed
    size: int = 0  # its facts and those of the topics under it
    start: int = 0  # the topics under it start between this and `start + size`

    def holds(self, other: "Topic") -> bool:
        """Whether `other` is this topic or one under it."""
        return self.start <= other.start < self.start + self.size


class Topics:
    """A forest that spans the subjects. It depends on the facts alone, never on their order.

    `lead` is the topic that the text is about, where one is given or stands out.
    """

    def __init__(self, facts: Sequence[Statement], about: str | None = None) -> None:
        self.facts = facts
        self.gists = [*map(gist_of, facts)]
        self.times = [""] * len(facts)
        self.by_subject: dict[str, Topic] = {}
        self.of_subject: list[Topic] = []
        self.of_object: list[Topic | None] = [None] * len(facts)
        for i, fact in enumerate(facts):
            if not (topic := self.by_subject.get(fact.subject)):
                topic = self.by_subject[fact.subject] = Topic(fact.subject, [])
            topic.facts.append(i)
            self.of_subject.append(topic)
            if self.gists[i].kind == "date" and not isinstance(fact.object, str):
                self.times[i] = date = sortable(fact.object.text)
                topic.time = min(topic.time or date, date)
                topic.event |= self.gists[i].group not in ("origin", "end")
        self.roots: list[Topic] = []
        self.lead: Topic | None
        if len(self.by_subject) == 1:  # the commonest case has no forest to work out
            self.lead = only = self.of_subject[0]
            only.depth, only.size = 0, len(facts)
            self.roots.append(only)
        else:
            self.lead = self._plant(self._link(), about)

    def _link(self) -> dict[Topic, set[Topic]]:
        """Find the topic of each object, and return the topics that point to each."""
        pointers: dict[Topic, set[Topic]] = {}
        for i, fact in enumerate(self.facts):
            target = self.by_subject.get(fact.object) if isinstance(fact.object, str) else None
            if target and target is not self.of_subject[i]:
                self.of_object[i] = target
                pointers.setdefault(target, set()).add(self.of_subject[i])
                if target.event:  # a fact that points to an event takes its date
                    self.times[i] = target.time
        return pointers

    def _plant(self, pointers: dict[Topic, set[Topic]], about: str | None) -> Topic | None:
        """Grow the trees, from the lead first, then from what nothing points to, then from what cycles leave."""
        ranked = sorted(self.by_subject.values(), key=lambda topic: (-len(topic.facts), topic.subject))
        sources = [topic for topic in ranked if topic not in pointers]
        lead = hub = ranked[0] if ranked and len(pointers.get(ranked[0], ())) > 1 else None
        if about is not None:
            mentioning = (topic for topic in ranked if any(self.facts[i].object == about for i in topic.facts))
            lead = self.by_subject.get(about) or next(mentioning, hub)
        for root in [lead, *sources, *ranked]:
            if root and root.depth < 0:
                self._grow(root)
        if lead or not self.roots:
            return lead
        first, *others = self.roots
        return None if others and len(first.facts) < 2 * len(others[0].facts) else first

    def _grow(self, root: Topic) -> None:
        """Put every topic not yet placed under the nearest one that mentions it."""
        root.depth, root.start = 0, self.roots[-1].start + self.roots[-1].size if self.roots else 0
        self.roots.append(root)
        tree = [root]
        for topic in tree:
            topic.size = len(topic.facts)
            found = []
            for i in topic.facts:
                if (child := self.of_object[i]) and child.depth < 0:
                    child.parent, child.depth = topic, topic.depth + 1
                    found.append(child)
            if found:
                tree += sorted(found, key=_SUBJECT)
        for topic in reversed(tree):
            if topic.parent:
                topic.start = topic.parent.size  # from the parent's start, for now
                topic.parent.size += topic.size
        for topic in tree:
            if topic.parent:
                topic.start += topic.parent.start

    def sketch(self, topic: Topic, listed: bool) -> list[int]:
        """A topic's facts roughly as a long text has them: by class and predicate, with dates in time order.

        If `listed`, the members of a list go by their ranks.
        """

        def key(i: int) -> tuple[int, str, str, float, str]:
            gist, target, fact = self.gists[i], self.of_object[i], self.facts[i]
            rank = next((tie.rank for tie in fact.manner.ties if tie.kind == "list"), 0) if listed else 0
            return (OUTLINE.index(gist.group), gist.predicate, target.time if target else "", rank, str(fact.object))

        facts = sorted(topic.facts, key=key)
        dated = iter(sorted((i for i in facts if self.times[i]), key=self.times.__getitem__))
        return [next(dated) if self.times[i] else i for i in facts]

    def article(self, listed: bool) -> list[Topic]:
        """The topics in the order of an article.

        A topic is followed by those that it introduces. When a tree is done, the next is the one that mentions
        what was said most recently, but dated trees go in time order.
        """
        waiting = set(self.roots)
        dated = sorted((root for root in self.roots if root.time), key=lambda root: root.time)[::-1]
        mentioning: dict[object, list[Topic]] = {}
        for root in reversed(self.roots):
            for i in root.facts:
                if isinstance(entity := self.facts[i].object, str):
                    mentioning.setdefault(entity, []).append(root)
        order: list[Topic] = []
        linked = self.roots[::-1]  # a stack of candidates for the next tree
        while waiting:
            if (root := linked.pop()) not in waiting:
                continue
            if root.time and root is not self.lead:
                linked.append(root)
                while (root := dated.pop()) not in waiting:
                    pass
            waiting.remove(root)
            stack = [root]
            while stack:
                order.append(topic := stack.pop())
                facts = self.sketch(topic, listed)
                for entity in topic.subject, *(self.facts[i].object for i in facts):
                    linked += mentioning.pop(entity, ())
                mentioned = dict.fromkeys(self.of_object[i] for i in facts)
                stack += [child for child in reversed(mentioned) if child and child.parent is topic]
        return order
