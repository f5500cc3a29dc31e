"""The linear relaxation of a network's cheapest connected flow, solved by GLOP with cuts added as they are broken."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from math import ceil, gcd, inf

from ortools.graph.python.max_flow import SimpleMaxFlow
from ortools.linear_solver.linear_solver_pb2 import MPSolutionResponse
from ortools.linear_solver.pywraplp import Constraint, Solver

from ordering.costs import Cost
from ordering.graph import components, holders
from ordering.solvers.network import END, START, Network
from ordering.solvers.parity import odd_borders
from ordering.solvers.problem import Deadline

TOLERANCE = 1e-5
_FEW = 6  # classes, up to which an entity is guarded from the start
_GRAIN = 1000  # maximum flows need whole numbers
# GLOP cannot be interrupted, so it works in short spells, and without presolve it resumes from its last basis.
_GLOP = "use_preprocessing:false use_scaling:false max_number_of_iterations:1000"

Limits = Mapping[int, tuple[int, int]]  # the least and the most flow on some arcs
_Support = list[tuple[int, int, float]]  # the tail, head and flow of each arc in use


class Stopped(Exception):
    """The time ran out, or GLOP could not solve the problem."""


class Relaxation:
    def __init__(self, network: Network, deadline: Deadline, limit_breaks: bool) -> None:
        self.network, self._deadline = network, deadline
        self.flows: list[float] = []  # of the last optimum
        self._solver = Solver.CreateSolver("GLOP")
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
        if limit_breaks:
            self._limit_breaks()
        self._guard_small_entities()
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
        dual = self._level in (None, level)  # a new objective leaves the basis feasible; a new limit, optimal
        if level != self._level:
            self._level = level
            objective.Clear()
            for a, cost in self._objectives[level].items():
                objective.SetCoefficient(self._variables[a], cost)
        while self._solve(dual):
            dual = True
            self._solver.FillSolutionResponseProto(response := MPSolutionResponse())
            value, self.flows = float(response.objective_value), list(response.variable_value)
            pairs = zip(self.network.arcs, self.flows, strict=True)
            support = [(arc.tail, arc.head, flow) for arc, flow in pairs if flow > TOLERANCE]
            if self._cut(self._islands(support)):
                continue
            thin = thorough and any(flow < 1 - TOLERANCE for _, _, flow in support)
            if not (thin and self._cut(self._peninsulas(support))):
                return ceil(value - TOLERANCE * (10 + abs(value) / 100)) * self._units[level] - spare[level]
        return None

    def cut_halves(self) -> bool:
        """Add the cuts of parity that the last optimum breaks, and say whether there were any."""
        cuts = list(odd_borders(self.network, self.flows)) if self.network.blind else []
        for terms, least in cuts:
            self._row(terms, least, inf)
        return bool(cuts)

    def _solve(self, dual: bool) -> bool:
        self._solver.SetSolverSpecificParametersAsString(f"{_GLOP} use_dual_simplex:{str(dual).lower()}")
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

    def _guard_small_entities(self) -> None:
        for entity, nodes in self._nodes.items():
            entering, avoiding = self._border(set(nodes)) if entity is not None else ([], {})
            if len(avoiding) <= _FEW:  # most of these would be needed, at a round of solving each
                for k, visits in avoiding.items():
                    self._guard(entering, k, visits)

    def _limit_breaks(self) -> None:
        """At most one side of a NOCB mentions any one entity. It matters where a NOCB is cheaper than a link."""
        sides: dict[str, dict[int, int]] = defaultdict(lambda: {0: -1})
        for a, arc in enumerate(self.network.arcs):
            if arc.form is not None and (count := (arc.tail == START) + (arc.head == END)):
                for entity in self.network.forms[arc.form].shared:
                    sides[entity][a] = count
        for terms in sides.values():
            self._row(terms, -inf, 1)

    def _islands(self, support: _Support) -> Iterator[set[int]]:
        """The nodes of each circulation that never meets START, with the idle nodes of the same entities."""
        edges = [(tail, head) for tail, head, _ in support]
        busy = {node for edge in edges for node in edge}
        for component in components(edges):
            island = {node for k in component for node in edges[k]}
            if START not in island:
                entities = {self.network.entities[node] for node in island}
                yield island.union(node for e in entities for node in self._nodes[e] if node not in busy)

    def _peninsulas(self, support: _Support) -> Iterator[set[int]]:
        """The nodes of entities that all together get less than a whole flow, though some item needs one of them."""
        number = {entity: k for k, entity in enumerate(self._nodes)}
        entities, sink = list(number), len(number)
        capacities: dict[tuple[int, int], float] = defaultdict(float)
        for tail, head, flow in support:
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
        """Guard each region that the flow uses more than it enters, and say whether there was one."""
        flows, classes = self.flows, self.network.classes
        added = False
        for region in regions:
            entering, avoiding = self._border(region)
            lack = 1 - sum(flows[a] for a in entering)
            gaps = {k: len(classes[k]) * lack - sum(flows[a] for a in arcs) for k, arcs in avoiding.items()}
            if broken := [k for k, gap in gaps.items() if gap > 0.01]:
                k = max(broken, key=lambda k: (round(min(gaps[k], 1), 3), -len(avoiding[k])))
                self._guard(entering, k, avoiding[k])
                added = True
        return added

    def _border(self, region: set[int]) -> tuple[list[int], dict[int, list[int]]]:
        """The arcs that enter a region and, for each class with a visit inside it, the visits that never touch it."""
        arcs, forms = self.network.arcs, self.network.forms
        inward = sorted(a for node in region for a in self._into.get(node, ()))
        inside = (arcs[a].form for a in inward if arcs[a].tail in region)
        avoiding = {
            k: [a for a in self._visits[k] if arcs[a].tail not in region and arcs[a].head not in region]
            for k in dict.fromkeys(forms[f].group for f in inside if f is not None)
        }
        return [a for a in inward if arcs[a].tail not in region], avoiding

    def _guard(self, entering: list[int], k: int, avoiding: list[int]) -> None:
        """Either the flow enters a region, or every item of class k keeps out of it."""
        count = len(self.network.classes[k])
        self._row(dict.fromkeys(entering, count) | dict.fromkeys(avoiding, 1), count, inf)
