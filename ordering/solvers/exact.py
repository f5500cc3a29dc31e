"""Exact search for small inputs, in plain Python.

It is the subset DP over (items left, last item, its CB), visited cheapest first. Prices are first reduced by what
every order must pay, so that most states are never reached.

>>> from ordering.costs import CostTable, Level
>>> table = CostTable((("a",), ("b",), ("a", "b")), (Level(link=(1, 0, 0, 0, 0)),))
>>> best_paths(Prices(table), Rules(), top=2)
[(0, 2, 1), (1, 2, 0)]
"""

from collections.abc import Callable, Sequence
from heapq import heappop, heappush
from itertools import combinations, permutations
from math import inf

from ordering.graph import Twins
from ordering.solvers.prices import Prices
from ordering.solvers.problem import Rules
from ordering.solvers.reduction import Reduction, reduced

Path = tuple[int, ...]
# The next node, its item's bit, the price, the CB, the price with a shift, and the clusters left with their tolls.
_Arc = tuple[int, int, int, str | None, int, list[tuple[int, int]]]

_TINY = 6  # up to here, preparing a search well costs more than it saves


def best_permutation(prices: Prices) -> Path:
    """The first of the cheapest orders, by trying them all."""
    level, items = prices.level, range(prices.size)
    before, first, last = level.before, level.first, level.last
    steps = [[prices.step(i, j) if i != j else (0, None, 0) for j in items] for i in items]

    def price(order: Path) -> int:
        i, cb = order[0], None
        total = (0 if first is None else first[i]) + (0 if last is None else last[order[-1]])
        for j in order[1:]:
            step, next_cb, shift = steps[i][j]
            total += step if cb is None or cb == next_cb else step + shift
            i, cb = j, next_cb
        if before is not None:
            for i, j in combinations(order, 2):
                total += before[i][j]
        return total

    return min(permutations(items), key=price)


def best_paths(
    prices: Prices, rules: Rules, top: int, give_up: Callable[[int], bool] | None = None, known: Path = ()
) -> list[Path] | None:
    """The cheapest paths, ties in input order, or None once `give_up(states visited)` is true.

    Paths that differ only by interchangeable items, or only in CF lists, count as one. None is wanted that costs more
    than a `known` path.
    """
    size = prices.size
    reduction, unit = reduced(prices, rules, thorough=size > _TINY), _unit(prices)
    ceiling = (prices.total(known) - reduction.paid + 1) * unit if known else inf
    arcs = _Arcs(prices, reduction, ceiling)
    needs = _needs(prices, rules, break_symmetry=top > 1 or size > _TINY)
    groups, debts = _groups(rules), _debts(prices, reduction)
    found: list[Path] = []
    reached = _Reached(prices, top)
    # An entry's price holds its last item's debts to the rest, but for a `credit` that the next step may hold.
    heap: list[tuple[int, Path, int, str | None, int]] = [(0, (), (1 << size) - 1, None, 0)]
    while heap and len(found) < top:
        cost, path, left, cb, credit = heappop(heap)
        if not reached.admits(path, left, cb):
            continue
        if not left:
            found.append(path)
            continue
        if give_up and give_up(len(reached)):
            return None
        allowed = _allowed(left, groups) if groups else left
        for w, bit, price, next_cb, shifted, tolls in arcs[path[-1] if path else -1]:
            if allowed & bit and not needs[w] & left:
                rest, owing = left ^ bit, debts[w]
                debt, most = owing[rest & owing.creditors]
                total = cost + credit + debt + (price if cb is None or cb == next_cb else shifted)
                for cluster, toll in tolls:
                    if rest & cluster:  # it is left unfinished
                        total += toll
                if not rest:
                    total += arcs.closing[w]
                if total < ceiling:
                    heappush(heap, (total, (*path, w), rest, next_cb, most))
    return found


class _Reached(dict[object, set[Path]]):
    """The orders by which each state was reached. Only the first `top` can lead to the best."""

    def __init__(self, prices: Prices, top: int) -> None:
        self._items, self._top = prices.items if len(prices.items) > prices.size else None, top

    def admits(self, path: Path, left: int, cb: str | None) -> bool:
        earlier = self.setdefault((left, path[-1:], cb) if left else None, set())
        order = tuple(map(self._items.__getitem__, path)) if self._items else path
        if len(earlier) >= self._top or order in earlier:
            return False
        earlier.add(order)
        return True


def _groups(rules: Rules) -> list[int]:
    return [sum(1 << item for item in set(group)) for group in rules.runs]


def _allowed(left: int, groups: Sequence[int]) -> int:
    allowed = left
    for group in groups:
        if 0 != group & left != group:  # begun, so it must be finished
            allowed &= group
    return allowed


class _Arcs(dict[int, list[_Arc]]):
    """The arcs out of each node, and at -1 out of the start, without their debts. None leads past the ceiling."""

    def __init__(self, prices: Prices, reduction: Reduction, ceiling: float) -> None:
        self._prices, self._reduction, self._ceiling = prices, reduction, ceiling
        self.closing = [reduction.steps[i].get(prices.size, 0) * _unit(prices) for i in prices.items]

    def __missing__(self, v: int) -> list[_Arc]:
        prices, (_, least, steps, debts, clusters) = self._prices, self._reduction
        size, unit, shifts = prices.size, _unit(prices), any(prices.level.shift)
        i = size if v < 0 else prices.items[v]
        within = [(each.items, each.toll * unit) for each in clusters if each.items >> i & 1]
        arcs = self[v] = []
        for w, j in enumerate(prices.items):
            if steps[i].get(j, inf) * unit < self._ceiling:
                price, cb, shift = (least[i][j], None, 0) if v < 0 else prices.step(v, w)
                price += steps[i][j] - least[i][j] - (debts[i][j] if debts and v >= 0 else 0)
                price = price * unit + (w >= size)
                tolls = [each for each in within if not each[0] >> j & 1] if within else within
                arcs.append((w, 1 << j, price, cb if shifts else None, price + shift * unit, tolls))
        return arcs


class _Debts(dict[int, tuple[int, int]]):
    """What an item owes for going before a set of its creditors: all but the largest debt, and the largest."""

    def __init__(self, row: Sequence[int], unit: int) -> None:
        self._row, self._unit = row, unit
        self.creditors = sum([1 << j for j, debt in enumerate(row) if debt])
        self[0] = 0, 0

    def __missing__(self, bits: int) -> tuple[int, int]:
        highest = bits.bit_length() - 1
        (others, most), debt = self[bits ^ 1 << highest], self._row[highest] * self._unit
        self[bits] = found = (others + most, debt) if debt > most else (others + debt, most)
        return found


def _debts(prices: Prices, reduction: Reduction) -> list[_Debts]:
    """By node."""
    unit = _unit(prices)
    owed = [_Debts(row, unit) for row in reduction.debts or [[]] * prices.size]
    return [owed[item] for item in prices.items]


def _unit(prices: Prices) -> int:
    """Room below the prices for a count of alternative CF lists, so that of equal paths the plainest wins."""
    return 1 if len(prices.items) == prices.size else prices.size + 1


def _needs(prices: Prices, rules: Rules, break_symmetry: bool) -> list[int]:
    """By node, the set of items that must come before it."""
    pairs = rules.precedences(range(prices.size))
    if break_symmetry:
        pairs += Twins(prices.table, rules.items).pairs()
    needs = [0] * prices.size
    for a, b in pairs:
        needs[b] |= 1 << a
    return [needs[item] for item in prices.items]
