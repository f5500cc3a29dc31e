"""A metric as weights on named features. A weight is a cost, so the best order has the lowest sum.

>>> from ordering.discourse import Document, Item
>>> model = Model("mine", (Weights({"nocb": 2.5, "cheapness": 1}),))
>>> document = Document("torc", (Item("a", ("torc", "ring")), Item("b", ("ring",)), Item("c", ("Leeds",))))
>>> model.score(document.items), model.compile(document).cost([0, 1, 2])
(3.5, (3500,))
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import floor, inf
from typing import Any, cast

from ordering.centering import Score
from ordering.costs import CF, ByLink, CostTable, Level, Matrix, OnDemand
from ordering.discourse import Document, Item
from ordering.learning import principles
from ordering.learning.cues import MAX_PAIRWISE, SLOTS, Cue, View, cues_along, features_of
from ordering.learning.facts import ASIDE_APART, CONVENTIONS, SHORT, FactView
from ordering.learning.sentences import NO_WORDS, SentenceView, Vocabulary, paired_words
from ordering.solvers import NO_RULES, PROVED, Deadline, improve

UNIT = 1000  # cost tables count thousandths of a weight
_MAX_KEPT = 100_000  # costs of cues
_MAX_POLISHED = 60  # facts of one topic that are searched; more are only sorted

Viewer = Callable[[Sequence[Item], str | None], View]
_PairCues = Callable[[int, int], Iterable[Cue]]


def view_of(
    items: Sequence[Item], topic: str | None = None, vocabulary: Vocabulary = NO_WORDS, asides: bool = True
) -> FactView | SentenceView:
    """The view that fitted weights take: of facts where every item has a statement, else of sentences."""
    facts = [item.statement for item in items if item.statement]
    return FactView(facts, topic, asides) if len(facts) == len(items) else SentenceView(items, vocabulary)


def _in_weights(cost: int) -> float:
    return cost / UNIT if cost % UNIT else cost // UNIT


class _Costs(dict[Cue, int]):
    """The cost of each cue, worked out when it is first met."""

    def __init__(self, weights: Mapping[str, float]) -> None:
        self._weights = weights

    def __missing__(self, cue: Cue) -> int:
        if len(self) >= _MAX_KEPT:
            self.clear()
        weights = self._weights
        weighted = [weights[name] * value for name, value in features_of(cue).items() if name in weights]
        cost = self[cue] = round(UNIT * sum(weighted))
        return cost


class Weights:
    """One level of a metric: a weight for each feature, and the view that gives the features."""

    def __init__(
        self, values: Mapping[str, float], viewer: Viewer | None = None, function_words: frozenset[str] | None = None
    ) -> None:
        self.values = values
        self.vocabulary = Vocabulary(paired_words(values), function_words)
        self.viewer = viewer or partial(view_of, vocabulary=self.vocabulary, asides=ASIDE_APART in values)
        self._cost = _Costs(values).__getitem__
        self._slots = {slot for slot in SLOTS if any(name.startswith(slot) for name in values)}
        self.centering = {name: round(UNIT * values[name]) for name in principles.CENTERING if name in values}
        self._link, self._shift = self._by_link("link"), self._by_link("shift")

    def __reduce__(self) -> tuple[Any, ...]:
        return Weights, (self.values, self.viewer, self.vocabulary.function_words)  # workers are sent no kept costs

    def _by_link(self, part: str) -> ByLink:
        rows = [(getattr(principles.CENTERING[name], part), cost) for name, cost in self.centering.items()]
        return cast(ByLink, tuple(sum(row[kind] * cost for row, cost in rows) for kind in range(5)))

    def total(self, cues: Iterable[Cue]) -> int:
        return sum(map(self._cost, cues))

    def score(self, items: Sequence[Item], topic: str | None) -> int:
        """The cost of the items in this order."""
        total = self.total(cues_along(self.viewer(items, topic), len(items), self._slots))
        for name in principles.incurred(items) if len(items) > 1 else ():
            total += self.centering.get(name, 0)
        return total

    def level(self, view: View, among: Sequence[int], cfs: Sequence[CF]) -> Level:
        """The costs of some items of a view, numbered as in `among`, whose CF lists are `cfs`."""
        cost, slots = self._cost, self._slots
        dense = view.pairwise or len(among) <= MAX_PAIRWISE
        after = None
        if "after" in slots:
            after = self._matrix(view.after, among) if dense else self._on_demand(view, among, cfs)
        return Level(
            self._link,
            self._shift,
            after,
            self._matrix(view.before, among) if dense and "before" in slots else None,
            [sum(map(cost, view.first(i))) for i in among] if "first" in slots else None,
            [sum(map(cost, view.last(i))) for i in among] if "last" in slots else None,
        )

    def _matrix(self, cues: _PairCues, among: Sequence[int]) -> Matrix:
        cost, rows = self._cost, []
        for i in among:  # plain loops: on a few items, setting up a comprehension costs more than it saves
            row = []
            for j in among:
                total = 0
                if i != j:
                    for cue in cues(i, j):
                        total += cost(cue)
                row.append(total)
            rows.append(row)
        return rows

    def _on_demand(self, view: View, among: Sequence[int], cfs: Sequence[CF]) -> Matrix:
        def least_steps() -> int:
            gains = (each for name, each in self.values.items() if each < 0 and name.startswith("after"))
            repeats = 2 * max(map(len, cfs)) + 1  # a role transition counts once for each entity of a pair
            least = repeats * sum(floor(UNIT * each) for each in gains)
            return view.least_steps(self.total, least) if isinstance(view, FactView) else least * (len(among) - 1)

        return OnDemand(lambda i, j: self.total(view.after(among[i], among[j])), len(among), least_steps)


@dataclass(frozen=True, slots=True)
class Model:
    """A fitted or hand-written metric: levels of weights, compared one after the other."""

    name: str
    levels: tuple[Weights, ...]
    topic: str | None = None

    def about(self, topic: str | None) -> "Model":
        """The same model, for a text about `topic`."""
        return replace(self, topic=topic)

    def compile(self, document: Document) -> CostTable:
        items = document.items
        cfs, among = tuple([item.cf for item in items]), range(len(items))
        levels = [each.level(each.viewer(items, self.topic), among, cfs) for each in self.levels]
        return CostTable(cfs, tuple(levels))

    def score(self, items: Sequence[Item]) -> Score:
        return self.from_cost(tuple([each.score(items, self.topic) for each in self.levels]), len(items))

    def from_cost(self, cost: tuple[int, ...], size: int) -> Score:
        return _in_weights(cost[0]) if len(cost) == 1 else tuple(map(_in_weights, cost))

    def draft(self, document: Document, table: CostTable) -> list[int] | None:
        """A long fact set laid out as an article, with each account ordered by this model."""
        if len(document.items) <= SHORT or any(each.centering for each in self.levels[:-1]):
            return None
        views = [each.viewer(document.items, self.topic) for each in self.levels]
        if not isinstance(facts := views[-1], FactView):
            return None

        def arrange(among: list[int]) -> Sequence[int]:
            if len(table.cfs) <= PROVED or not 1 < len(among) <= _MAX_POLISHED or len(among) == len(table.cfs):
                return among
            cfs = tuple(table.cfs[i] for i in among)
            levels = tuple(each.level(view, among, cfs) for each, view in zip(self.levels, views, strict=True))
            found = improve(CostTable(cfs, levels), NO_RULES, range(len(among)), 0, Deadline(inf))
            return [among[k] for k in found]

        return [i for account in facts.accounts.sketches() for i in arrange(account)]


CONVENTIONAL = Model("conventions", (Weights(CONVENTIONS | {"nocb": 1}),))  # for facts, with no fitted weight
