"""From a cost table and rules to the best orders."""

from ordering.costs import CostTable
from ordering.errors import InputError
from ordering.solvers import exact
from ordering.solvers.problem import SOLVERS, Candidate, Rules, Settings, Solution

__all__ = ["SOLVERS", "Candidate", "Rules", "Settings", "Solution", "solve"]


def solve(table: CostTable, rules: Rules = Rules(), settings: Settings = Settings(), draft=None) -> Solution:
    if len(table.cfs) > 10:
        order = tuple(draft or range(len(table.cfs)))
        return Solution((Candidate(table.cost(order), order, table.cfs),), (-10**9,) * len(table.levels))
    found = exact.search(table, rules, settings.top)
    if not found:
        raise InputError("the constraints conflict")
    return Solution(tuple(found), found[0].cost)
