"""From a cost table and rules to the best orders.

>>> from ordering.costs import Level
>>> solution = solve(CostTable((("a",), ("b",), ("a", "b")), (Level(link=(1, 0, 0, 0, 0)),)), Rules(last=0))
>>> solution.best.order, solution.bound, solution.proved
((1, 2, 0), (0,), True)
"""

from collections.abc import Sequence

from ordering.costs import CostTable
from ordering.solvers.exact import best_paths, best_permutation
from ordering.solvers.prices import Prices
from ordering.solvers.problem import NO_RULES, SOLVERS, Candidate, Deadline, Rules, Settings, Solution

__all__ = ["NO_RULES", "SOLVERS", "Candidate", "Deadline", "Rules", "Settings", "Solution", "solve"]

_ENUMERATED = 4  # items
_ALWAYS_EXACT = 8
_MAX_EXACT = 20
_STATES, _STATES_WITH_DRAFT = 30_000, 1500  # about as long as importing CP-SAT, and as polishing a draft
_DEFAULTS = Settings()


def solve(
    table: CostTable,
    rules: Rules = NO_RULES,
    settings: Settings = _DEFAULTS,
    draft: Sequence[int] | None = None,
    deadline: Deadline | None = None,
) -> Solution:
    """The best orders under rules that can all hold. With a `draft`, `auto` stays quick and in plain Python."""
    prices, size = Prices(table), len(table.cfs)
    plain = settings.solver == "auto" and settings.top == 1 and rules == NO_RULES and not table.alternatives
    if size < 2 or (plain and size <= _ENUMERATED):
        best = prices.candidate(best_permutation(prices) if size > 1 else range(size))
        return Solution((best,), best.cost, 1)
    deadline = deadline or Deadline(settings.time_limit)
    # Past a few items the flow relaxation is quicker, but it knows only centering; the rest would wait for CP-SAT.
    general = prices.level.by_item or rules != NO_RULES or settings.top > 1
    if settings.solver == "auto" and size <= (_MAX_EXACT if general else _ALWAYS_EXACT):
        budget = (_STATES if draft is None else _STATES_WITH_DRAFT) * settings.top

        def give_up(states: int) -> bool:
            return (size > _ALWAYS_EXACT and states > budget) or (states > 100 and deadline.passed)

        if paths := best_paths(prices, rules, settings.top, give_up):
            found = tuple(map(prices.candidate, paths))
            return Solution(found, found[0].cost, len(found))
    from ordering.solvers.staged import Search

    return Search(prices, rules, settings, deadline).run(draft)
