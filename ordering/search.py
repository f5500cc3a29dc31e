"""The best order of a document under a metric.

>>> result = order([["torc", "ring"], ["museum", "Leeds"], ["torc", "museum"]], metric="kp")
>>> result.order, result.score, result.status
(('2', '1', '3'), 1, 'optimal')
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from math import isclose
from os import PathLike
from typing import Any, Literal, NamedTuple

from ordering.centering import Score, score_to_json
from ordering.constraints import UNCONSTRAINED
from ordering.costs import CF, CostTable
from ordering.discourse import Document, Item
from ordering.errors import InputError, OptionError, suggestion
from ordering.given import GivenCosts
from ordering.inputs import as_document, known_topic, parsed
from ordering.metrics import METRICS, Metric
from ordering.notebook import html_table
from ordering.solvers import NO_RULES, Candidate, Deadline, Rules, Settings, Solution, lower_bound, settle, solve

METRIC_NAMES = (*METRICS, "learned", "costs")
Status = Literal["optimal", "feasible"]
_settings = lru_cache(maxsize=16, typed=True)(Settings)  # checked once for a whole batch


class Alternative(NamedTuple):
    """A runner-up. It is `optimal` when proved that no order left off the list scores better."""

    order: tuple[str, ...]
    score: Score
    cfs: tuple[CF, ...]
    status: Status

    def to_json(self) -> dict[str, Any]:
        return {"order": list(self.order), "score": score_to_json(self.score), "status": self.status}


@dataclass(frozen=True, slots=True)
class Result:
    """An order of item ids. No order scores better than `bound`, and `optimal` means that this one is proved best."""

    id: str
    metric: str
    order: tuple[str, ...]
    score: Score
    bound: Score
    status: Status
    cfs: tuple[CF, ...]  # along `order`; they differ from the items' own only under `joint`
    alternatives: tuple[Alternative, ...] | None = None  # the next best, when more than one order was asked for

    def to_json(self) -> dict[str, Any]:
        fields = {
            "id": self.id,
            "metric": self.metric,
            "order": list(self.order),
            "score": score_to_json(self.score),
            "bound": score_to_json(self.bound),
            "status": self.status,
        }
        if self.alternatives is None:
            return fields
        return fields | {"alternatives": [each.to_json() for each in self.alternatives]}

    def _repr_html_(self) -> str:
        caption = f"{self.id}: {self.status}, bound {self.bound}"
        orders = [(each.score, each.order) for each in self.alternatives or ()]
        rows = ([score, " → ".join(order)] for score, order in [(self.score, self.order), *orders])
        return html_table(caption, [self.metric, "order"], rows)


def order(
    document: Any,
    *,
    metric: str | Metric | None = None,
    model: str | PathLike[str] | Metric | None = None,
    solver: str = "auto",
    time_limit: float = 10,
    seed: int = 0,
    top: int = 1,
    joint: bool = False,
    topic: str | None = None,
    first: str | None = None,
    last: str | None = None,
    before: Iterable[Sequence[str]] = (),
    adjacent: Iterable[Sequence[str]] = (),
    together: Iterable[Sequence[str]] = (),
    ties: Metric | None = None,
) -> Result:
    """Order a Document, a dict with `items` or `facts`, or a list of CF lists.

    `topic`, `first` and `last` replace the document's own; the other constraints add to them. `top` asks for that many
    orders in all. With `joint`, each item takes whichever of its CF list and its `alternatives` serves the order best.
    Among orders that score the same, a short search prefers those that are better under the metric `ties`.
    """
    settings = _settings(solver, time_limit, seed, top, joint)
    checked = as_document(document)
    if topic is not None:
        checked = replace(checked, topic=known_topic(topic, checked.items))
    if first is not None or last is not None or before or adjacent or together:
        constraints = checked.constraints.adding(first, last, before, adjacent, together)
        checked = replace(checked, constraints=constraints)
    chosen = resolve_metric(metric, model, checked)
    if chosen.name in METRICS:
        checked = parsed(checked)
    if len(checked.items) == 1 and top == 1 and not joint and checked.constraints == UNCONSTRAINED:
        (item,), score = checked.items, chosen.score(checked.items)  # the only order needs no table
        return Result(checked.id, chosen.name, (item.id,), score, score, "optimal", (item.cf,))
    solution = _solve(checked, chosen, settings, ties)
    best, *others = [
        _scored(candidate, checked.items, chosen, "optimal" if rank < solution.ranked else "feasible")
        for rank, candidate in enumerate(solution.candidates)
    ]
    return Result(
        checked.id,
        chosen.name,
        best.order,
        best.score,
        best.score if solution.proved else chosen.from_cost(solution.bound, len(checked.items)),
        best.status,
        best.cfs,
        tuple(others) if top > 1 else None,
    )


def as_given(
    document: Document, *, metric: str | Metric | None = None, model: str | PathLike[str] | Metric | None = None
) -> Result:
    """The result for the order that the items have, with a bound that takes next to no search."""
    rules, items = rules_of(document), document.items
    if not rules.allow(range(len(items))):
        raise InputError("the order that is to be kept breaks the constraints")
    chosen = resolve_metric(metric, model, document)
    cfs = tuple([item.cf for item in items])
    if len(items) < 2:
        score = chosen.score(items)
        return Result(document.id, chosen.name, document.ids, score, score, "optimal", cfs)
    table = chosen.compile(document)
    given = Candidate(table.cost(range(len(items))), tuple(range(len(items))), cfs)
    least = lower_bound(table, rules)
    kept = _scored(given, items, chosen, "optimal" if given.cost == least else "feasible")
    bound = kept.score if given.cost == least else chosen.from_cost(least, len(items))
    return Result(document.id, chosen.name, kept.order, kept.score, bound, kept.status, cfs)


def _solve(document: Document, metric: Metric, settings: Settings, ties: Metric | None) -> Solution:
    deadline = Deadline(settings.time_limit)
    rules = rules_of(document, deadline)
    table = metric.compile(document)
    if settings.joint and any(item.alternatives for item in document.items):
        table = replace(table, alternatives=tuple(item.alternatives for item in document.items))
    solution = solve(table, rules, settings, _draft(metric, document, table), deadline)
    if ties is None or deadline.passed:
        return solution
    lower = ties.compile(document)
    return settle(solution, table, lower.levels, rules, _draft(ties, document, lower), settings.seed, deadline)


def _draft(metric: Metric, document: Document, table: CostTable) -> Sequence[int] | None:
    return metric.draft(document, table) if hasattr(metric, "draft") else None


def rules_of(document: Document, deadline: Deadline | None = None) -> Rules:
    """The document's constraints by item index, or an error that names a smallest set that cannot all hold."""
    if document.constraints == UNCONSTRAINED:
        return NO_RULES
    from ordering.solvers.conflicts import check

    rules = Rules.of(document.constraints, document.ids)
    check(rules, document.ids, deadline or Deadline(Settings().time_limit))
    return rules


def resolve_metric(
    metric: str | Metric | None, model: str | PathLike[str] | Metric | None, document: Document
) -> Metric:
    """The metric asked for. By default: the model, the document's costs, `learned` for facts, or else `nocb`."""
    if metric == "costs" or (metric is None and model is None and document.costs is not None):
        if document.costs is None:
            raise InputError("the metric 'costs' needs a document with 'costs'")
        return GivenCosts(document.costs)
    if metric is None:
        has_facts = any(item.statement for item in document.items)
        metric = "learned" if model is not None or has_facts else "nocb"
    chosen = _named(metric, model) if isinstance(metric, str) else metric
    if document.topic is not None and hasattr(chosen, "about"):
        chosen = chosen.about(document.topic)
    return chosen


def _named(metric: str, model: str | PathLike[str] | Metric | None) -> Metric:
    if metric in METRICS:
        return METRICS[metric]
    if metric != "learned":
        raise OptionError(f"unknown metric {metric!r}{suggestion(metric, METRIC_NAMES)}")
    if model is None:
        return _shipped_model()
    if not isinstance(model, str | PathLike):
        return model
    from ordering.learning.models import load_model

    return load_model(model)


@cache
def _shipped_model() -> Metric:
    from ordering.learning.models import shipped_model

    return shipped_model()


def _scored(candidate: Candidate, items: Sequence[Item], metric: Metric, status: Status) -> Alternative:
    """Score a solver's answer again by the metric's plain definition."""
    _, indices, cfs = candidate
    said = [items[i] if items[i].cf == cfs[i] else replace(items[i], cf=cfs[i]) for i in indices]
    expected = metric.from_cost(candidate.cost, len(items))
    score = metric.score(said)
    if score != expected and not _close(score, expected):
        raise OptionError(f"metric {metric.name!r} scores an order {score}, but its cost table says {expected}")
    return Alternative(tuple([item.id for item in said]), score, tuple([item.cf for item in said]), status)


def _close(a: Score, b: Score) -> bool:
    if isinstance(a, tuple) or isinstance(b, tuple):
        return isinstance(a, tuple) and isinstance(b, tuple) and len(a) == len(b) and all(map(_close, a, b))
    return isclose(a, b, abs_tol=1e-6)
