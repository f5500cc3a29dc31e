"""An order as a flow through CBs, for tables that cost nothing but centering.

A node is a CB, and an arc is a visit to an item: in by one CB and out by the next. Items that link alike share their
arcs, so a hub of a thousand items costs a few arcs, not a million. A NOCB is a trip from END back to START.

Every order is a connected flow of the same cost, so the cheapest such flow is a bound. The converse fails only where
the runs between NOCBs cannot be joined without linking by accident.

>>> network = build_network(CostTable((("a", "x"), ("a", "y"), ("b",)), (Level(link=(1, 0, 0, 0, 0)),)), Rules(), 99)
>>> network.classes, len(network.arcs)
([[0, 1], [2]], 6)
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ordering.costs import Cost, CostTable, Level, Link
from ordering.graph import holders, shapes
from ordering.solvers.problem import Rules

START, END = 0, 1
Run = list[tuple[int, int]]  # linked items, each with its choice of CF list
_Ways = list[tuple[int, Cost]]  # nodes, each with the cost of going by it


class Arc(NamedTuple):
    tail: int
    head: int
    cost: Cost
    capacity: int
    form: int | None = None  # what it visits


class Form(NamedTuple):
    """A class of items under one choice of CF list."""

    group: int  # the class
    choice: int
    cp: str | None  # None where no link can be salient or cheap through it
    shared: tuple[str, ...]


@dataclass
class Network:
    """Arc 0 leads from END to START, once for each run, so a flow pays for one NOCB more than its order has."""

    classes: list[list[int]]
    forms: list[Form]
    blind: bool  # whether a run costs the same backwards
    arcs: list[Arc] = field(default_factory=list)
    entities: list[str | None] = field(default_factory=lambda: [None, None])  # the CB of each node

    def add_node(self, entity: str) -> int:
        self.entities.append(entity)
        return len(self.entities) - 1

    def runs(self, flows: Sequence[int]) -> list[Run]:
        """A connected flow as runs, by an Euler tour."""
        unused: dict[int, list[Arc]] = defaultdict(list)
        for arc, flow in zip(self.arcs, flows, strict=True):
            unused[arc.tail] += [arc] * flow
        stack, tour = [unused[END].pop()], []
        while stack:
            if onward := unused[stack[-1].head]:
                stack.append(onward.pop())
            else:
                tour.append(stack.pop())
        members = [iter(items) for items in self.classes]
        runs: list[Run] = []
        for arc in reversed(tour):
            if arc.tail == END:
                runs.append([])
            elif arc.form is not None:
                form = self.forms[arc.form]
                runs[-1].append((next(members[form.group]), form.choice))
        return runs


class _Hub(NamedTuple):
    """The way onwards by one CB. It leads only to forms for which this would truly be the CB."""

    entity: str
    barred: frozenset[int]  # forms that share a higher entity with the item left
    salience: Cost  # paid on top by a form whose CP the entity is


def build_network(table: CostTable, rules: Rules, max_arcs: float) -> Network | None:
    """The network, or None if it would be larger than `max_arcs`. Of the rules it keeps `first` and `last`."""
    levels, free = table.levels, (0,) * len(table.levels)
    blind = all(level.rank_blind for level in levels)
    network = _classes(table, blind, apart=(rules.first, rules.last))
    if sum((len(form.shared) + 1) ** 2 for form in network.forms) > max_arcs:
        return None
    index = {entity: frozenset(found) for entity, found in holders(f.shared for f in network.forms).items()}
    hubs: dict[_Hub, int] = {}
    feeds: dict[tuple[int, str], _Ways] = defaultdict(list)

    def hub_node(hub: _Hub) -> int:
        if hub not in hubs:
            hubs[hub] = network.add_node(hub.entity)
            for f in sorted(index[hub.entity] - hub.barred):
                feeds[f, hub.entity].append((hubs[hub], hub.salience if network.forms[f].cp == hub.entity else free))
        return hubs[hub]

    exits: list[dict[str, _Ways]] = []  # by form and CB: without a shift, and with one
    budget = max_arcs
    for f, form in enumerate(network.forms):
        exits.append({})
        for entity, barred in _ways_on(network, f, index, blind):
            known = len(hubs)
            costs = (_link_costs(levels, entity == form.cp, shifted) for shifted in (False, True))
            exits[f][entity] = [(hub_node(_Hub(entity, barred, salience)), cost) for cost, salience in costs]
            budget -= (len(hubs) - known) * len(index[entity])
        if budget < 0:
            return None

    network.arcs.append(Arc(END, START, tuple(level.link[Link.NOCB] for level in levels), len(table.cfs)))
    _add_visits(network, rules, feeds, exits, free)
    return network if len(network.arcs) <= max_arcs else None


def _add_visits(
    network: Network, rules: Rules, feeds: dict[tuple[int, str], _Ways], exits: list[dict[str, _Ways]], free: Cost
) -> None:
    """An arc from each way into a form to each way out of it."""
    arcs = network.arcs
    for f, form in enumerate(network.forms):
        members = network.classes[form.group]
        for cb in (None,) if rules.first == members[0] else (None, *form.shared):
            ways_in = [(START, free)] if cb is None else feeds[f, cb]
            if cb is not None and len(ways_in) > 1:  # gather them, or each would need its own ways out
                port = network.add_node(cb)
                arcs += (Arc(hub, port, cost, len(members)) for hub, cost in ways_in)
                ways_in = [(port, free)]
            ways_out = [(END, free)]
            if rules.last != members[0]:
                ways_out += (ways[cb not in (None, entity)] for entity, ways in exits[f].items())
            arcs += (
                Arc(tail, head, tuple(map(int.__add__, paid, cost)), len(members), f)
                for tail, paid in ways_in
                for head, cost in ways_out
            )


def _classes(table: CostTable, blind: bool, apart: Sequence[int | None]) -> Network:
    by_item = shapes(table)
    if blind:
        by_item = [tuple((None, *sorted(e for e in cf if e is not None)) for cf in cfs) for cfs in by_item]
    classes = list(holders([i if i in apart else shape] for i, shape in enumerate(by_item)).values())
    forms = [
        Form(group, choice, cf[0] if cf else None, tuple(e for e in cf if e is not None))
        for group, members in enumerate(classes)
        for choice, cf in enumerate(by_item[members[0]])
    ]
    return Network(classes, forms, blind)


def _ways_on(
    network: Network, f: int, index: dict[str, frozenset[int]], blind: bool
) -> Iterator[tuple[str, frozenset[int]]]:
    """The CBs that can follow form f, each with the forms that it cannot lead to."""
    form = network.forms[f]
    alone = {f} if len(network.classes[form.group]) == 1 else set()
    for rank, entity in enumerate(form.shared):
        higher = () if blind else form.shared[:rank]
        barred = frozenset().union(*(index[entity] & index[other] for other in higher)) - alone
        if len(barred) + len(alone) < len(index[entity]):
            yield entity, barred


def _link_costs(levels: Sequence[Level], cheap: bool, shifted: bool) -> tuple[Cost, Cost]:
    """The cost of a link that is not salient, and what a salient one costs more."""
    plain, salient = (Link.CHEAP, Link.BOTH) if cheap else (Link.NEITHER, Link.SALIENT)
    low, high = ([level.link[kind] + shifted * level.shift[kind] for level in levels] for kind in (plain, salient))
    return tuple(low), tuple(b - a for a, b in zip(low, high, strict=True))
