"""The search for inputs that the exact DP does not finish: cheap stages first, until an order meets the bound.

1. Greedy construction and local search (`local`). A long fact set that comes with a draft gets no more than this.
2. For costs of centering alone: rotations under `nocb` (`rotation`), small components apart (`decomposition`), and
   branch and cut on a flow through CBs (`network`). Where long CF lists make that slow, a bound from `lagrange`.
3. The whole DP for a few items (`exact`), then CP-SAT (`cpsat`), which holds every cost and every rule.

Each stage has a budget of work, not of time, so whatever ends before the deadline is the same on every run.
"""

from bisect import insort
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from operator import attrgetter

from ordering.costs import Cost, Link
from ordering.graph import Twins
from ordering.solvers.arrangement import arrange
from ordering.solvers.bounds import best_bound, simple_bound, step_costs
from ordering.solvers.decomposition import solve_apart
from ordering.solvers.exact import best_paths
from ordering.solvers.local import Walk, construct, join
from ordering.solvers.network import Run, build_network
from ordering.solvers.prices import Prices
from ordering.solvers.problem import NO_RULES, PROVED, Candidate, Deadline, Rules, Settings, Solution
from ordering.solvers.rotation import Cover

_MAX_CIRCUIT = 300  # nodes: the model has an arc for every pair
_ARCS_A_SECOND = 3000  # a network with more than this for each second allowed would not give a bound in time
_SLOW_DIVE = 2000  # arcs, above which local search takes turns with branch and cut: either may win
_SLOW_ROOT = 40  # arcs an item, above which the network's first bound may be long in coming
_TURN = 20  # steps of branch and cut
_MAX_PAIRED = 1500  # items, up to which the link of every pair is held
_MAX_SUBSETS = 11  # items, up to which the whole DP is quicker than importing CP-SAT
_PLAIN_CIRCUIT = 30  # items, up to which `cpsat` proves its answer with no bound from another stage
_PAIRS_SECONDS = 0.5  # below this, the time would go on importing NumPy and listing the pairs
_CIRCUIT_SECONDS = 1.5  # below this, `auto` would spend its time on importing CP-SAT


class Search:
    def __init__(self, prices: Prices, rules: Rules, settings: Settings, deadline: Deadline) -> None:
        self._prices, self._rules, self._settings, self._deadline = prices, rules, settings, deadline
        self._walk = Walk(prices, rules, settings.seed)
        self._twins = Twins(prices.table, rules.items) if settings.top > 1 else None
        self._found: list[Candidate] = []
        self._bound = simple_bound(prices.table)
        self._ranked = 0  # how many of the orders found are proved to be the best few
        self._cover: Cover | None = None

    def run(self, draft: Sequence[int] | None) -> Solution:
        prices, size, cpsat = self._prices, self._prices.size, self._settings.solver == "cpsat"
        independent = cpsat and size <= _PLAIN_CIRCUIT
        self._walk.start(self._repaired(range(size)))
        self._offer(self._walk.path)
        if draft is not None or not self._proved:
            self._offer(self._repaired(draft or construct(prices, self._rules.first, self._deadline)))
        if prices.level.by_item and not (independent or self._deadline.passed):
            self._bound = best_bound(prices, self._rules)
        if draft is not None and not cpsat and size > PROVED:
            self._polish(min(40 * size, 20_000))
            self._add_neighbours()
            return self._solution()
        self._polish(min(5 * size, 1500))
        if not (prices.level.by_item or independent):
            self._rotate(2)
            self._search_parts()
            self._search_network()
        if not (cpsat or self._proved) and size <= _MAX_SUBSETS:
            self._search_subsets()
        self._polish(min(10 * size**2, 200 * size))
        self._add_neighbours()
        self._finish(cpsat)
        return self._solution()

    def _finish(self, cpsat: bool) -> None:
        """Spend what time is left on CP-SAT, or else on the walk."""
        wanted = cpsat or (not self._settled and self._deadline.left > _CIRCUIT_SECONDS)
        if wanted and len(self._prices.items) <= _MAX_CIRCUIT and not self._deadline.passed:
            self._search_circuit()
        else:
            self._polish(1000 * self._prices.size**2)

    @property
    def _best(self) -> Candidate:
        return self._found[0]

    @property
    def _proved(self) -> bool:
        return self._best.cost <= self._bound

    @property
    def _settled(self) -> bool:
        full = len(self._found) == self._settings.top
        return self._ranked == len(self._found) or (full and self._found[-1].cost <= self._bound)

    def _solution(self) -> Solution:
        if self._prices.table.alternatives:
            for k, candidate in enumerate(self._found):
                self._walk.start(self._prices.path(candidate))
                self._found[k] = self._prices.candidate(self._walk.plain())
            self._found.sort(key=attrgetter("cost"))
        ranked = max(self._ranked, sum(each.cost <= self._bound for each in self._found))
        return Solution(tuple(self._found), self._bound, ranked)

    def _repaired(self, path: Sequence[int]) -> Sequence[int]:
        if self._rules == NO_RULES:
            return path
        nodes = {self._prices.items[node]: node for node in path}
        order = arrange(list(nodes), self._rules)
        if order is None:
            raise ValueError("the rules conflict")
        return [nodes[item] for item in order]

    def _offer(self, path: Sequence[int]) -> bool:
        """Keep a path if it is among the best few distinct ones. False if it costs too much for that."""
        found, candidate = self._found, self._prices.candidate(path)
        if len(found) == self._settings.top and candidate.cost >= found[-1].cost:
            return False
        twin = next((other for other in found if self._alike(other.order, candidate.order)), None)
        if twin is None or candidate.cost < twin.cost:
            found[:] = (other for other in found if other is not twin)
            insort(found, candidate, key=attrgetter("cost"))
            del found[self._settings.top :]
        return True

    def _alike(self, one: Sequence[int], other: Sequence[int]) -> bool:
        twins = self._twins
        return twins is None or all(i == j or twins.label(i) == twins.label(j) for i, j in zip(one, other, strict=True))

    def _raise_bound(self, upper_levels: Cost) -> None:
        table = self._prices.table
        rest = (simple_bound(replace(table, levels=(level,)))[0] for level in table.levels[len(upper_levels) :])
        self._bound = max(self._bound, (*upper_levels, *rest))

    def _polish(self, moves: int, path: Sequence[int] | None = None, goal: Cost = ()) -> None:
        """Walk on from a path, or the best, until the moves run out or the best costs no more than the goal."""
        goal = max(goal, self._bound)
        if self._best.cost > goal and not self._deadline.passed:
            if path or self._prices.candidate(self._walk.path).cost != self._best.cost:
                self._walk.start(path or self._prices.path(self._best))  # else it keeps its drift across a plateau
            for better in self._walk.improve(moves, self._deadline):
                self._offer(better)
                if self._best.cost <= goal:
                    return

    def _add_neighbours(self) -> None:
        """Fill the runners-up with orders that are one move from the best ones."""
        expanded = set()
        reach = max(2000 // self._prices.size, 2)
        while self._twins and not self._settled and not self._deadline.passed:
            fresh = next((each for each in self._found if each.order not in expanded), None)
            if fresh is None:
                return
            expanded.add(fresh.order)
            self._walk.start(self._prices.path(fresh))
            for path in self._walk.neighbours(reach, self._deadline):
                if not self._alike(fresh.order, [self._prices.items[v] for v in path]) and not self._offer(path):
                    break

    def _rotate(self, rounds: int) -> None:
        """Join runs by rotations, where all that costs is a NOCB."""
        table = self._prices.table
        nocb, *links = step_costs(table.levels)
        if self._proved or len(set(links)) > 1 or nocb < links[0] or table.alternatives or self._rules != NO_RULES:
            return
        self._cover = cover = self._cover or Cover(table.cfs, self._best.order, self._settings.seed)
        for _ in range(rounds):
            if cover.shrink(20 * self._prices.size, self._deadline):
                self._offer([item for run in cover.runs for item in run])
            if self._proved:
                return

    def _search_pairs(self) -> None:
        """With long CF lists nearly any two items link: aim the walk at the rare good links, and bound by them."""
        table = self._prices.table
        if self._prices.size > _MAX_PAIRED or table.alternatives or self._prices.level.rank_blind:
            return
        if self._deadline.left < _PAIRS_SECONDS:
            return
        from ordering.solvers.lagrange import lower_bound
        from ordering.solvers.ports import Ports

        costs = self._prices.level.link
        self._walk.aim(Ports(table.cfs).neighbours([kind for kind in Link if costs[kind] < max(costs)]))
        self._polish(100 * self._prices.size)
        self._raise_bound((lower_bound(table.cfs, table.levels[0], self._best.cost[0], self._deadline),))

    def _search_parts(self) -> None:
        if not self._proved and (parts := solve_apart(self._prices.table, self._deadline)):
            bound, runs = parts
            self._raise_bound(bound)
            self._offer_runs(runs, bound)

    def _search_network(self) -> None:
        if self._proved or self._deadline.passed:
            return
        table = self._prices.table
        network = build_network(table, self._rules, _ARCS_A_SECOND * min(max(self._settings.time_limit, 3), 60))
        if network is None or len(network.arcs) > _SLOW_ROOT * self._prices.size + _SLOW_DIVE:
            self._search_pairs()
        if network is None or self._proved or self._deadline.passed:
            self._rotate(200)
            return
        from ordering.solvers.branching import branch_and_cut
        from ordering.solvers.relaxation import Relaxation

        nocb, *links = step_costs(table.levels)
        relaxation = Relaxation(network, self._deadline, limit_breaks=nocb < max(links))
        for step, progress in enumerate(branch_and_cut(relaxation, lambda: self._best.cost)):
            self._raise_bound(progress.bound)
            if step % _TURN == 0:
                self._rotate(20)
                if len(network.arcs) > _SLOW_DIVE and not self._cover:
                    self._polish(_TURN * len(network.arcs) // 4)  # about as long as those steps take
            if progress.flows is not None:
                self._offer_runs(network.runs(progress.flows), progress.cost)
            if self._proved:
                return

    def _offer_runs(self, runs: list[Run], goal: Cost) -> None:
        nodes = self._prices.nodes()
        path = self._repaired(
            join(self._prices, [[nodes[i][choice] for i, choice in run] for run in runs], self._rules)
        )
        self._offer(path)
        self._polish(min(100 * self._prices.size, 30_000), path, goal)

    def _search_subsets(self) -> None:
        if paths := best_paths(self._prices, self._rules, self._settings.top, lambda _: self._deadline.passed):
            self._found = [self._prices.candidate(path) for path in paths]
            self._bound, self._ranked = self._best.cost, len(paths)

    def _search_circuit(self) -> None:
        from ordering.solvers.cpsat import Circuit, OutOfTime

        prices, seed = self._prices, self._settings.seed
        with suppress(OutOfTime):
            circuit = Circuit(prices, self._rules, self._deadline)
            if self._settings.solver == "cpsat" or not self._proved:
                confirm = self._proved and prices.size > _PLAIN_CIRCUIT
                answer = circuit.solve(prices.path(self._best), self._bound, seed, confirm)
                self._raise_bound(answer.bound)
                if answer.path:
                    self._offer(answer.path)
                self._add_neighbours()
            if self._twins is None or self._settled or not self._proved:
                return
            circuit.require(self._twins.pairs())
            floor = self._bound
            while True:
                while self._ranked < len(self._found) and self._found[self._ranked].cost <= floor:
                    circuit.forbid(self._twins.in_order(self._found[self._ranked].order))
                    self._ranked += 1
                if self._ranked == self._settings.top:
                    return
                answer = circuit.solve(None, floor, seed)
                if answer.path:
                    self._offer(answer.path)
                if not (answer.path and answer.complete):
                    return
                floor = answer.bound
