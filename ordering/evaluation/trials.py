"""One document: the order that each metric finds without seeing the original, and how the two compare."""

import warnings
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from ordering.constraints import Constraints
from ordering.costs import CostTable
from ordering.discourse import Document
from ordering.errors import InputError
from ordering.evaluation.agreement import agreement, best_and_mean
from ordering.evaluation.results import Outcome, Trial
from ordering.given import GivenCosts
from ordering.metrics import Metric
from ordering.search import order, resolve_metric
from ordering.solvers import Settings

MOST_RATED = 2_000  # items; rates need a table of every pair

Order = tuple[str, ...]


class _Blind(NamedTuple):
    """A document that has lost its order: its items are shuffled, and their ids are their new indices."""

    document: Document
    ids: Order  # what they were
    first: int | None

    def indices(self, ids: Order) -> list[int]:
        index = {name: position for position, name in enumerate(self.ids)}
        return [index[name] for name in ids]


class _Solved(NamedTuple):
    metric: Metric
    table: CostTable
    outcome: Outcome


def trial(document: Document, metrics: Mapping[str, Metric], search: Settings, samples: int, keep_first: bool) -> Trial:
    """Raises InputError for a document that has no other order to compare its original with."""
    originals, first = _originals(document, keep_first)
    if samples and len(document.items) > MOST_RATED:
        raise InputError(f"more than {MOST_RATED:,} items, the limit for rates; 0 samples leaves them out")
    blind, seed = _blinded(document, first, search.seed)
    solved = [_solve(blind, originals, metric, search) for metric in metrics.values()]
    rated = samples and solved
    outcomes = _rate(blind, originals, solved, samples, seed) if rated else (each.outcome for each in solved)
    by_id = {item.id: replace(item, mentions=()) for item in document.items}
    items = tuple(by_id[name] for name in originals[0])
    return Trial(document.id, items, dict(zip(metrics, outcomes, strict=True)), originals=tuple(originals))


def for_document(metric: Metric, document: Document) -> Metric:
    """A study's metric as one document has it: about its topic, or with its own costs."""
    return resolve_metric("costs" if isinstance(metric, GivenCosts) else metric, None, document)


def _originals(document: Document, keep_first: bool) -> tuple[list[Order], str | None]:
    """People's orders, and the item that stays first in them and in all others."""
    if len(document.items) < 2:
        raise InputError("fewer than two items")
    originals = [document.ids] if document.originals is None else list(document.originals)
    if not originals:
        raise InputError("nobody's order has all its items")
    if any(sorted(original) != sorted(document.ids) for original in originals):
        raise InputError("an original is not an order of its items")
    if document.constraints._replace(first=None) != Constraints():
        warnings.warn("an evaluation ignores all constraints but 'first'", stacklevel=2)
    first = document.constraints.first or (originals[0][0] if keep_first else None)
    if first is None:
        return originals, None
    if len(document.items) == 2:
        raise InputError("only two items, and the first is kept in place")
    originals = [original for original in originals if original[0] == first]
    if not originals:
        raise InputError(f"the original does not open with {first!r}, as its constraints demand")
    return originals, first


def _blinded(document: Document, first: str | None, seed: int) -> tuple[_Blind, int]:
    """Also a seed for sampling. Both depend on what the document holds, not on its order or neighbours."""
    content = {item.id: ascii((item.cf, item.text, item.statement and item.statement[:3])) for item in document.items}
    items = sorted(document.items, key=lambda item: content[item.id])
    generator = Random(ascii((seed, document.id, sorted(content.values()))))
    generator.shuffle(items)
    ids = tuple(item.id for item in items)
    index = None if first is None else ids.index(first)
    renamed = tuple(replace(item, id=str(position)) for position, item in enumerate(items))
    constraints = Constraints(first=None if index is None else str(index))
    names = {old: new.id for old, new in zip(ids, renamed, strict=True)}
    costs = document.costs and tuple(it._replace(ids=tuple([names[each] for each in it.ids])) for it in document.costs)
    blind = _Blind(Document(document.id, renamed, constraints, document.topic, costs=costs), ids, index)
    return blind, generator.getrandbits(63)


def _solve(blind: _Blind, originals: Sequence[Order], metric: Metric, search: Settings) -> _Solved:
    metric = for_document(metric, blind.document)
    table = metric.compile(blind.document)
    result = order(blind.document, metric=metric, solver=search.solver, time_limit=search.time_limit, seed=search.seed)
    produced = tuple(blind.ids[int(name)] for name in result.order)
    best = min(originals, key=lambda each: (table.cost(blind.indices(each)), -agreement(produced, each).tau))
    score = metric.score([blind.document.items[index] for index in blind.indices(best)])
    outcome = Outcome(score, result.score, result.status, best, produced, *best_and_mean(produced, originals))
    return _Solved(metric, table, outcome)


def _rate(
    blind: _Blind, originals: Sequence[Order], solved: Sequence[_Solved], samples: int, seed: int
) -> Iterator[Outcome]:
    # These import NumPy, which `import ordering` must not.
    from ordering.evaluation.distributions import distributions
    from ordering.evaluation.paths import Paths
    from ordering.evaluation.rates import histogram, rates

    tables = [Paths.of(each.table, blind.first) for each in solved]
    for (metric, table, outcome), paths, found in zip(
        solved, tables, distributions(tables, samples, seed), strict=True
    ):
        original, optimal = (table.cost(blind.indices(ids)) for ids in (outcome.original_order, outcome.order))
        bins = histogram(paths, found, original[0], optimal[0])
        ends = (metric.from_cost((int(end), *optimal[1:]), len(blind.ids)) for end in (bins.best, bins.worst))
        best, worst = (score[0] if isinstance(score, tuple) else score for score in ends)
        each = {ids: rates(paths, found, table.cost(blind.indices(ids))) for ids in set(originals)}
        yield outcome._replace(
            rates=each[outcome.original_order],
            each_rates=tuple([each[ids] for ids in originals]),
            histogram=bins._replace(best=best, worst=worst),
        )
