"""The linear relaxation of a network's cheapest connected flow, solved by GLOP with cuts added as they are broken."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import ceil, gcd, inf

from ortools.graph.python.max_flow import SimpleMaxFlow
from ortools.linear_solver.pywraplp import Constraint, Solver

from ordering.graph import components, holders
from ordering.solvers.network import END, START, Cost, Network
from ordering.solvers.problem import Deadline

TOLERANCE = 1e-5
_GRAIN = 1000  # maximum flows need whole numbers
# GLOP cannot be interrupted, so it works in short spells, and without presolve it resumes from its last basis.
_GLOP = "use_preprocessing:false use_scaling:false use_dual_simplex:true max_number_of_iterations:1000"

Limits = Mapping[int, tuple[int, int]]  # the least and the most flow on some arcs


class Stopped(Exception):
    """The time ran out, or GLOP could not solve the problem."""


class Relaxation:
    def __init__(self, network: Network, deadline: Deadline) -> None:
        self.network, self._deadline = network, deadline
        self.flows: list[float] = []  # of the last optimum
        self._solver = Solver.CreateSolver("GLOP")
        self._solver.SetSolverSpecificParametersAsString(_GLOP)
        arcs = network.arcs
        self._variables = [self._solver.NumVar(0, arc.capacity, "") for arc in arcs]
        self._limits: Limits = {}
        self._into = holders([arc.head] for arc in arcs)
        self._nodes = holders([entity] for entity in network.entities)
        self._visits: list[list[int]] = [[] for _ in network.classes]
        balances: list[Counter[int]] = [Counter() for _ in network.entities]
        for a, arc in enumerate(arcs):
            balances[arc.head][a] += 1
            balances[arc.tail][a] -= 1
            if arc.form is not None:
                self._visits[network.forms[arc.form].group].append(a)
        for balance in balances:
            self._row(balance, 0, 0)
        for visits, members in zip(self._visits, network.classes, strict=True):
            self._row(dict.fromkeys(visits, 1), len(members), len(members))
        self._row({0: 1}, 1, inf)
        self._limit_breaks()
        columns = list(zip(*(arc.cost for arc in arcs), strict=True))
        self._units = [gcd(*column) or 1 for column in columns]
        self._objectives = [
            {a: cost // unit for a, cost in enumerate(column) if cost}
            for column, unit in zip(columns, self._units, strict=True)
        ]
        self._caps = [self._row(objective, -inf, inf) for objective in self._objectives[:-1]]
        self._level: int | None = None

    def restrict(self, limits: Limits) -> None:
        """Replace the limits on single arcs."""
        for a in self._limits.keys() | limits.keys():
            if limits.get(a) != self._limits.get(a):
                self._variables[a].SetBounds(*limits.get(a, (0, self.network.arcs[a].capacity)))
        self._limits = limits

    def least(self, earlier: Cost, thorough: bool) -> int | None:
        """A bound on the next level among orders that cost at most `earlier` at those above; None if there is none.

        Cuts come from the flow's components and, if `thorough`, from minimum cuts.
        """
        level, spare = len(earlier), self.network.arcs[0].cost
        for k, cap in enumerate(self._caps):
            cap.SetUb((earlier[k] + spare[k]) // self._units[k] if k < level else inf)
        objective = self._solver.Objective()
        if level != self._level:
            self._level = level
            objective.Clear()
            for a, cost in self._objectives[level].items():
                objective.SetCoefficient(self._variables[a], cost)
        while self._solve():
            value = objective.Value()
            self.flows = [variable.solution_value() for variable in self._variables]
            if not (self._cut(self._islands()) or (thorough and self._cut(self._peninsulas()))):
                return ceil(value - TOLERANCE * (10 + abs(value) / 100)) * self._units[level] - spare[level]
        return None

    def _solve(self) -> bool:
        while not self._deadline.passed:
            self._solver.SetTimeLimit(ceil(1000 * min(self._deadline.left, 1e6)) + 1)
            status = self._solver.Solve()
            if status in (Solver.OPTIMAL, Solver.INFEASIBLE):
                return bool(status == Solver.OPTIMAL)
            if status not in (Solver.FEASIBLE, Solver.NOT_SOLVED):
                break
        raise Stopped

    def _row(self, terms: Mapping[int, int], least: float, most: float) -> Constraint:
        row = self._solver.Constraint(least, most)
        for a, coefficient in terms.items():
            if coefficient:
                row.SetCoefficient(self._variables[a], coefficient)
        return row

    def _limit_breaks(self) -> None:
        """At most one side of a NOCB mentions any one entity. It matters where a NOCB is cheaper than a link."""
        if not self.network.tempting_breaks:
            return
        sides: dict[str, dict[int, int]] = defaultdict(lambda: {0: -1})
        for a, arc in enumerate(self.network.arcs):
            if arc.form is not None and (count := (arc.tail == START) + (arc.head == END)):
                for entity in self.network.forms[arc.form].shared:
                    sides[entity][a] = count
        for terms in sides.values():
            self._row(terms, -inf, 1)

    def _support(self) -> list[tuple[int, int, float]]:
        pairs = zip(self.network.arcs, self.flows, strict=True)
        return [(arc.tail, arc.head, flow) for arc, flow in pairs if flow > TOLERANCE]

    def _islands(self) -> Iterator[set[int]]:
        """The nodes of each circulation that never meets START, with the idle nodes of the same entities."""
        edges = [(tail, head) for tail, head, _ in self._support()]
        busy = {node for edge in edges for node in edge}
        for component in components(edges):
            island = {node for k in component for node in edges[k]}
            if START not in island:
                entities = {self.network.entities[node] for node in island}
                yield island.union(node for e in entities for node in self._nodes[e] if node not in busy)

    def _peninsulas(self) -> Iterator[set[int]]:
        """The nodes of entities that all together get less than a whole flow, though some item needs one of them."""
        number = {entity: k for k, entity in enumerate(self._nodes)}
        entities, sink = list(number), len(number)
        capacities: dict[tuple[int, int], float] = defaultdict(float)
        for tail, head, flow in self._support():
            capacities[number[self.network.entities[tail]], number[self.network.entities[head]]] += flow
        graph = SimpleMaxFlow()
        for (tail, head), capacity in capacities.items():
            graph.add_arc_with_capacity(tail, head, round(_GRAIN * capacity))
        drains = {entity: graph.add_arc_with_capacity(k, sink, 0) for entity, k in number.items()}
        seen = set()
        for form in self.network.forms:
            if self._deadline.passed:
                return
            outlets = [drains[entity] for entity in form.shared if entity in drains]
            for outlet in outlets:
                graph.set_arc_capacity(outlet, _GRAIN)
            graph.solve(number[None], sink)
            if graph.optimal_flow() < 0.99 * _GRAIN:
                side = frozenset(graph.get_sink_side_min_cut()) - {sink}
                if side not in seen:
                    seen.add(side)
                    yield {node for k in side for node in self._nodes[entities[k]]}
            for outlet in outlets:
                graph.set_arc_capacity(outlet, 0)

    def _cut(self, regions: Iterable[set[int]]) -> bool:
        """Demand a flow into each region unless the class that uses it most keeps out. Say if any demand is new."""
        arcs, forms, flows = self.network.arcs, self.network.forms, self.flows
        added = False
        for region in regions:
            inward = sorted(a for node in region for a in self._into.get(node, ()))
            entering = [a for a in inward if arcs[a].tail not in region]
            inflow = sum(flows[a] for a in entering)
            groups = sorted({forms[f].group for a in inward if (f := arcs[a].form) is not None})
            outside = {group: self._outside(group, region) for group in groups}

            def shortfall(group: int) -> tuple[float, int]:
                count = len(self.network.classes[group])
                lack = count * (1 - inflow) - sum(flows[a] for a in outside[group])
                return round(min(lack, 1), 4), -len(outside[group])

            group = max(groups, key=shortfall, default=None)
            if group is not None and shortfall(group)[0] > 0.01:
                count = len(self.network.classes[group])
                self._row(dict.fromkeys(entering, count) | dict.fromkeys(outside[group], 1), count, inf)
                added = True
        return added

    def _outside(self, group: int, region: set[int]) -> Sequence[int]:
        arcs = self.network.arcs
        return [a for a in self._visits[group] if arcs[a].tail not in region and arcs[a].head not in region]
