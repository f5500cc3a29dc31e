"""From a cost table and rules to the best orders.

>>> from ordering.costs import Level
>>> solution = solve(CostTable((("a",), ("b",), ("a", "b")), (Level(link=(1, 0, 0, 0, 0)),)), Rules(last=0))
>>> solution.best.order, solution.bound, solution.proved
((1, 2, 0), (0,), True)
"""

from collections.abc import Sequence

from ordering.costs import Cost, CostTable, Level
from ordering.graph import Twins
from ordering.solvers.arrangement import arrange
from ordering.solvers.bounds import best_bound, simple_bound
from ordering.solvers.exact import Path, best_paths, best_permutation
from ordering.solvers.prices import Prices
from ordering.solvers.problem import NO_RULES, PROVED, SOLVERS, Candidate, Deadline, Rules, Settings, Solution

__all__ = [
    "NO_RULES",
    "PROVED",
    "SOLVERS",
    "Candidate",
    "Deadline",
    "Rules",
    "Settings",
    "Solution",
    "improve",
    "lower_bound",
    "settle",
    "solve",
]

_ENUMERATED = 4  # items
_ALWAYS_EXACT = 8
_MAX_EXACT, _MAX_DRAFTED = 20, 64  # the most for which the exact search is tried, without a draft and with one
_WORK, _LITTLE_WORK = 600_000, 60_000  # states times items; the first takes about as long as importing CP-SAT
_DEFAULTS = Settings()


def solve(
    table: CostTable,
    rules: Rules = NO_RULES,
    settings: Settings = _DEFAULTS,
    draft: Sequence[int] | None = None,
    deadline: Deadline | None = None,
) -> Solution:
    """The best orders under rules that can all hold. A `draft` is a good order to start from."""
    prices, size = Prices(table), len(table.cfs)
    single = settings.solver == "auto" and settings.top == 1 and not table.alternatives
    if size < 2 or (single and rules == NO_RULES and size <= _ENUMERATED):
        best = prices.candidate(best_permutation(prices) if size > 1 else range(size))
        return Solution((best,), best.cost, 1)
    deadline = deadline or Deadline(settings.time_limit)
    known = _kept(draft, rules) if draft else ()
    if known and single and (best := prices.candidate(known)).cost == simple_bound(table):
        return Solution((best,), best.cost, 1)
    if settings.solver == "auto" and size <= _most_for_exact(prices, rules, settings, bool(draft)):
        work = _WORK if size <= PROVED else _WORK // (3 * settings.top)
        if paths := _within(work, prices, rules, settings.top, deadline, known if settings.top == 1 else ()):
            found = tuple(map(prices.candidate, paths))
            return Solution(found, found[0].cost, len(found))
    from ordering.solvers.staged import Search

    return Search(prices, rules, settings, deadline).run(draft)


def improve(table: CostTable, rules: Rules, order: Sequence[int], seed: int, deadline: Deadline) -> Sequence[int]:
    """The best order that a little work finds, in plain Python. It is no worse than this one, which keeps the rules."""
    prices, size = Prices(table), len(order)
    if size < 2 or deadline.passed:
        return order
    if size <= PROVED and (paths := _within(_LITTLE_WORK, prices, rules, 1, deadline, tuple(order))):
        return paths[0]
    from ordering.solvers.local import Walk

    walk = Walk(prices, rules, seed)
    walk.start(order)
    return [order, *walk.improve(min(40 * size, 20_000), deadline)][-1]


def settle(
    solution: Solution,
    table: CostTable,
    lower: Sequence[Level],
    rules: Rules,
    draft: Sequence[int] | None,
    seed: int,
    deadline: Deadline,
) -> Solution:
    """The solution with a best order that costs no more, and as little as can quickly be found at `lower` levels."""
    best, *others = solution.candidates
    both = CostTable(best.cfs, (*table.levels, *lower))
    starts = [best.order, _kept(draft, rules)] if draft else [best.order]
    if len(best.order) <= _ALWAYS_EXACT:
        starts = starts[:1]
    order = tuple(min((improve(both, rules, each, seed, deadline) for each in starts), key=both.cost))
    settled = Candidate(table.cost(order, best.cfs), order, best.cfs)
    if others:  # if it was among them, the two change places
        twins = Twins(table, rules.items)
        others = [best if twins.in_order(each.order) == twins.in_order(order) else each for each in others]
    return Solution((settled, *others), solution.bound, max(solution.ranked, settled.cost == solution.bound))


def lower_bound(table: CostTable, rules: Rules) -> Cost:
    """A cost that no order beats, found with next to no search. For a few items it is the best order's."""
    return solve(table, rules).bound if len(table.cfs) <= _ALWAYS_EXACT else best_bound(Prices(table), rules)


def _kept(order: Sequence[int], rules: Rules) -> Path:
    return tuple(order if rules == NO_RULES else arrange(order, rules) or ())


def _most_for_exact(prices: Prices, rules: Rules, settings: Settings, drafted: bool) -> int:
    if drafted:
        return _MAX_DRAFTED
    # Past a few items the flow relaxation is quicker, but it knows only centering; the rest would wait for CP-SAT.
    return _MAX_EXACT if prices.level.by_item or rules != NO_RULES or settings.top > 1 else _ALWAYS_EXACT


def _within(work: int, prices: Prices, rules: Rules, top: int, deadline: Deadline, known: Path) -> list[Path] | None:
    """The exact search, unless it would take more work or time than there is."""
    size = prices.size

    def give_up(states: int) -> bool:
        return (size > _ALWAYS_EXACT and states * size > work * top) or (states > 100 and deadline.passed)

    return None if size > PROVED and deadline.passed else best_paths(prices, rules, top, give_up, known)
