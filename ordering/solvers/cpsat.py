"""The CP-SAT model: a circuit through every item and one depot, with all of the cost table and all rules."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import combinations, pairwise, permutations
from math import ceil, gcd
from typing import NamedTuple

from ortools.sat.python import cp_model
from ortools.sat.python.cp_model import IntVar, LinearExpr

from ordering.costs import Cost, Link
from ordering.graph import adjacency_graph
from ordering.solvers.prices import Prices
from ordering.solvers.problem import Deadline, Rules

_MAX_TRIANGLES = 40  # items, up to which costs of `before` are worth a clause for every three of them
_MAX_OBJECTIVE = 2**45  # CP-SAT's proofs have been seen to fail near 2^54


class Answer(NamedTuple):
    """The best path found, if any; a bound on the levels reached; and whether the search ran to its end."""

    path: list[int] | None
    bound: Cost
    complete: bool


class OutOfTime(Exception):
    """The model could not be built in time."""


class Circuit:
    """Nodes are those of `Prices`, and the depot comes after them. One that an item does not take loops on itself."""

    def __init__(self, prices: Prices, rules: Rules, deadline: Deadline) -> None:
        self._prices, self._deadline = prices, deadline
        self._model = cp_model.CpModel()
        self._depot = len(prices.items)
        self._arcs: dict[tuple[int, int], IntVar] = {}
        self._between: dict[tuple[int, int], list[IntVar]] = defaultdict(list)  # by items; the depot is `size`
        self._terms: list[tuple[IntVar, Cost]] = []
        self._offset: Cost = (0,) * len(prices.table.levels)
        self._positions: list[IntVar] = []
        self._ahead: dict[tuple[int, int], cp_model.LiteralT] = {}
        self._add_circuit(rules)
        self._add_before_costs()
        for group in map(set, rules.together):
            inside = [arc for pair in permutations(sorted(group), 2) for arc in self._between[pair]]
            self._model.add(LinearExpr.sum(inside) >= len(group) - 1)
        self.require(rules.before)

    def require(self, pairs: Iterable[tuple[int, int]]) -> None:
        """Keep the first item of each pair before the second."""
        for i, j in pairs:
            if self._ahead:
                self._model.add_bool_and(self._ahead[i, j])
            else:
                self._model.add(self._position(i) < self._position(j))

    def forbid(self, order: Sequence[int]) -> None:
        """Rule out one order of the items, whatever their CF lists."""
        steps = list(pairwise([self._prices.size, *order]))
        self._model.add(LinearExpr.sum([arc for step in steps for arc in self._between[step]]) < len(steps))

    def solve(self, hint: Sequence[int] | None, floor: Cost, seed: int, confirm: bool = False) -> Answer:
        """Minimise one level after another; no path costs less than `floor`. To `confirm` is to try the hint alone."""
        model = self._model.clone()
        path = None
        bound: list[int] = []
        variables = [variable for variable, _ in self._terms]
        for level, offset in enumerate(self._offset):
            weights = [cost[level] for _, cost in self._terms]
            unit = gcd(*weights) or 1
            if sum(map(abs, weights)) > _MAX_OBJECTIVE * unit:
                return Answer(path, tuple(bound), complete=False)
            objective = LinearExpr.weighted_sum(variables, [weight // unit for weight in weights])
            model.minimize(objective)
            if tuple(bound) == floor[:level]:
                model.add(objective >= -((offset - floor[level]) // unit))
            self._hint(model, path or hint)
            solver = _solver(seed, self._deadline)
            solver.parameters.fix_variables_to_their_hinted_value = confirm
            status = _run(solver, model)
            if status == cp_model.MODEL_INVALID:
                raise RuntimeError(f"invalid CP-SAT model: {model.validate()}")
            if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
                return Answer(path, tuple(bound), complete=status == cp_model.INFEASIBLE)
            path = self._path(solver)
            bound.append(ceil(solver.best_objective_bound - 1e-3) * unit + offset)
            if status != cp_model.OPTIMAL:
                return Answer(path, tuple(bound), complete=False)
            model.add(objective == solver.value(objective))
        return Answer(path, tuple(bound), complete=True)

    def _add_circuit(self, rules: Rules) -> None:
        prices, model, levels = self._prices, self._model, self._prices.table.levels
        graph = adjacency_graph(prices.cfs)
        items = [*prices.items, prices.size]
        possible = rules.steps(prices.size)
        arriving: list[dict[str | None, list[IntVar]]] = [defaultdict(list) for _ in items]
        leaving: list[dict[tuple[str, Cost], list[IntVar]]] = [defaultdict(list) for _ in items]
        shifts = [tuple(level.shift[kind] for level in levels) for kind in Link]
        for v, i in enumerate(items):
            self._check_time()
            for w, j in enumerate(items):
                if (i, j) in possible:
                    arc = self._arcs[v, w] = model.new_bool_var("")
                    self._between[i, j].append(arc)
                    edge = graph.get_edge_data(v, w, {"cb": None, "kind": Link.NOCB})
                    self._terms.append((arc, self._step_cost(i, j, edge["kind"])))
                    arriving[w][edge["cb"]].append(arc)
                    if edge["kind"] and any(shifts[edge["kind"]]):
                        leaving[v][edge["cb"], shifts[edge["kind"]]].append(arc)
        loops: list[tuple[int, int, IntVar]] = []
        for nodes in prices.nodes():
            if len(nodes) > 1:
                skipped = [model.new_bool_var("") for _ in nodes]
                model.add_exactly_one(~each for each in skipped)
                loops += zip(nodes, nodes, skipped, strict=True)
        model.add_circuit([*((v, w, arc) for (v, w), arc in self._arcs.items()), *loops])
        for into, out in zip(arriving, leaving, strict=True):
            self._add_shifts(into, out)

    def _step_cost(self, i: int, j: int, kind: Link) -> Cost:
        depot, levels = self._prices.size, self._prices.table.levels
        if i == depot:
            return tuple(0 if level.first is None else level.first[j] for level in levels)
        if j == depot:
            return tuple(0 if level.last is None else level.last[i] for level in levels)
        return tuple(level.link[kind] + (0 if level.after is None else level.after[i][j]) for level in levels)

    def _add_shifts(self, into: dict[str | None, list[IntVar]], out: dict[tuple[str, Cost], list[IntVar]]) -> None:
        """COHERENCE at one node: the CB that goes out is the one that came in, or the first of a run, or a shift."""
        model, total = self._model, LinearExpr.sum
        kept, shifted, fresh = defaultdict(list), defaultdict(list), []
        for (cb, cost), arcs in out.items():
            if into.keys() - {None, cb}:
                ways = keep, shift, start = [model.new_bool_var("") for _ in range(3)]
                model.add(total(ways) == total(arcs))
                self._terms.append((shift, cost))
                kept[cb].append(keep)
                shifted[cb].append(shift)
                fresh.append(start)
        for cb in kept:
            model.add(total(kept[cb]) <= total(into[cb]))
            model.add(total(shifted[cb] + into[cb] + into[None]) <= 1)
        model.add(total(fresh) <= total(into[None]))

    def _add_before_costs(self) -> None:
        model, size, levels = self._model, self._prices.size, self._prices.table.levels
        if all(level.before is None for level in levels):
            return
        for i, j in combinations(range(size), 2):
            self._check_time()
            forth, back = (
                [0 if level.before is None else level.before[a][b] for level in levels] for a, b in ((i, j), (j, i))
            )
            ahead = model.new_bool_var("")
            self._ahead[i, j], self._ahead[j, i] = ahead, ~ahead
            self._terms.append((ahead, tuple(a - b for a, b in zip(forth, back, strict=True))))
            self._offset = tuple(a + b for a, b in zip(self._offset, back, strict=True))
        for (i, j), literal in self._ahead.items():
            self._check_time()
            for step in (i, j), (size, i), (j, size):
                model.add(LinearExpr.sum(self._between[step]) <= literal)
            if size > _MAX_TRIANGLES:
                model.add(self._position(i) < self._position(j)).only_enforce_if(literal)
                continue
            for k in range(i + 1, size if i < j else 0):
                if k != j:
                    model.add_bool_or(~literal, self._ahead[k, j], self._ahead[i, k])

    def _position(self, item: int) -> IntVar:
        if not self._positions:
            size = self._prices.size
            positions = self._positions = [self._model.new_int_var(0, size - 1, "") for _ in range(size)]
            for (i, j), arcs in self._between.items():
                self._check_time()
                for arc in arcs if j < size else ():
                    self._model.add(positions[j] == (positions[i] + 1 if i < size else 0)).only_enforce_if(arc)
        return self._positions[item]

    def _hint(self, model: cp_model.CpModel, path: Sequence[int] | None) -> None:
        model.proto.clear_solution_hint()
        if path is not None:
            taken = set(pairwise([self._depot, *path, self._depot]))
            for step, arc in self._arcs.items():
                model.add_hint(arc, step in taken)

    def _path(self, solver: cp_model.CpSolver) -> list[int]:
        following = dict(step for step, arc in self._arcs.items() if solver.boolean_value(arc))
        path = [following[self._depot]]
        while following[path[-1]] != self._depot:
            path.append(following[path[-1]])
        return path

    def _check_time(self) -> None:
        if self._deadline.passed:
            raise OutOfTime


def _solver(seed: int, deadline: Deadline) -> cp_model.CpSolver:
    solver = cp_model.CpSolver()
    parameters = solver.parameters
    parameters.max_time_in_seconds = deadline.left
    parameters.random_seed = seed % 2**31
    parameters.num_workers = 1  # with more, ties differ from run to run
    parameters.catch_sigint_signal = False
    parameters.linearization_level = 2  # the circuit's cuts are what prove these models
    parameters.cp_model_probing_level = parameters.symmetry_level = 0
    return solver


def _run(solver: cp_model.CpSolver, model: cp_model.CpModel) -> cp_model.CpSolverStatus:
    """Solve in another thread, so that this one can hear Ctrl-C."""
    with ThreadPoolExecutor(1) as pool:
        search = pool.submit(solver.solve, model)
        try:
            return search.result()
        finally:
            while not search.done():  # a search that has not begun yet would miss a single call
                solver.stop_search()
                wait([search], timeout=0.02)
