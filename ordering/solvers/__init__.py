"""From a cost table and rules to the best orders.

>>> from ordering.costs import Level
>>> solution = solve(CostTable((("a",), ("b",), ("a", "b")), (Level(link=(1, 0, 0, 0, 0)),)), Rules(last=0))
>>> solution.best.order, solution.bound, solution.proved
((1, 2, 0), (0,), True)
"""

from collections.abc import Sequence

from ordering.costs import CostTable
from ordering.solvers.exact import best_paths
from ordering.solvers.prices import Prices
from ordering.solvers.problem import SOLVERS, Candidate, Deadline, Rules, Settings, Solution

__all__ = ["SOLVERS", "Candidate", "Deadline", "Rules", "Settings", "Solution", "solve"]

_ALWAYS_EXACT = 8  # items
_MAX_EXACT = 20
_NO_RULES, _DEFAULTS = Rules(), Settings()


def solve(
    table: CostTable,
    rules: Rules = _NO_RULES,
    settings: Settings = _DEFAULTS,
    draft: Sequence[int] | None = None,
    deadline: Deadline | None = None,
) -> Solution:
    """The best orders under rules that can all hold. With a `draft`, `auto` stays quick and in plain Python."""
    deadline = deadline or Deadline(settings.time_limit)
    prices, size = Prices(table), len(table.cfs)
    if size < 2:
        only = prices.candidate(range(size))
        return Solution((only,), only.cost, 1)
    # Past a few items the flow relaxation is quicker, but it knows only centering; the rest would wait for CP-SAT.
    general = prices.level.by_item or rules != _NO_RULES or settings.top > 1
    if settings.solver == "auto" and size <= (_MAX_EXACT if general else _ALWAYS_EXACT):
        budget = (30_000 if draft is None else 1500) * settings.top

        def give_up(states: int) -> bool:
            return (size > _ALWAYS_EXACT and states > budget) or (states > 100 and deadline.passed)

        if paths := best_paths(prices, rules, settings.top, give_up):
            found = tuple(map(prices.candidate, paths))
            return Solution(found, found[0].cost, len(found))
    from ordering.solvers.staged import Search

    return Search(prices, rules, settings, deadline).run(draft)
