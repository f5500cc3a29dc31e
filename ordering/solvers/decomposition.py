"""Many small components, solved a few at a time. Between them, every join is a true NOCB.

Inside one, a break is taken to be possible anywhere, since another component's run can go there. So the sum of their
optima is a bound, and it is met unless the other runs are too few.
"""

from collections.abc import Iterator

from ordering.costs import Cost, CostTable, Link
from ordering.graph import components, mentioned
from ordering.solvers.bounds import simple_bound
from ordering.solvers.network import Run, build_network
from ordering.solvers.problem import NO_RULES, Deadline

_BATCH = 40  # items: fewer are not worth a linear program of their own
_MAX_SHARE = 0.25  # of all items in one batch; a larger one may need more separators than the rest can give
_MAX_ARCS = 10_000


def solve_apart(table: CostTable, deadline: Deadline) -> tuple[Cost, list[Run]] | None:
    """A bound and runs that may meet it, for a table of centering alone; None unless it falls into small parts."""
    batches = list(_batches(table))
    if max(map(len, batches)) > _MAX_SHARE * len(table.cfs):
        return None
    costs: list[Cost] = [tuple(level.link[Link.NOCB] for level in table.levels)] * (len(batches) - 1)
    runs: list[Run] = []
    for batch in batches:
        alternatives = tuple(table.choices(i)[1:] for i in batch)
        bound, found = _solve(CostTable(tuple(table.cfs[i] for i in batch), table.levels, alternatives), deadline)
        costs.append(bound)
        runs += ([(batch[i], choice) for i, choice in run] for run in found)
    return tuple(map(sum, zip(*costs, strict=True))), runs


def _batches(table: CostTable) -> Iterator[list[int]]:
    batch: list[int] = []
    for component in components(mentioned(table)):
        if len(batch) >= _BATCH:
            yield batch
            batch = []
        batch += sorted(component)
    yield batch


def _solve(table: CostTable, deadline: Deadline) -> tuple[Cost, list[Run]]:
    bound, runs = simple_bound(table), [[(i, 0) for i in range(len(table.cfs))]]
    network = None if deadline.passed else build_network(table, NO_RULES, _MAX_ARCS)
    if network is None:
        return bound, runs
    from ordering.solvers.branching import branch_and_cut
    from ordering.solvers.relaxation import Relaxation

    costs = [table.cost(range(len(table.cfs)))]
    for progress in branch_and_cut(Relaxation(network, deadline, limit_breaks=False), lambda: costs[-1]):
        if len(progress.bound) == len(bound):
            bound = max(bound, progress.bound)
        if progress.flows is not None:
            costs.append(progress.cost)
            runs = network.runs(progress.flows)
    return bound, runs
