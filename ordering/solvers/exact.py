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

from ordering.costs import Matrix
from ordering.graph import Twins
from ordering.solvers.assignment import potentials
from ordering.solvers.prices import Prices
from ordering.solvers.problem import Rules

Path = tuple[int, ...]
_Arc = tuple[int, int, int, str | None, int]  # the next node, its item's bit, price, CB, price with a shift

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
    prices: Prices, rules: Rules, top: int, give_up: Callable[[int], bool] | None = None
) -> list[Path] | None:
    """The cheapest paths, ties in input order, or None once `give_up(states visited)` is true.

    Paths that differ only by interchangeable items, or only in CF lists, count as one.
    """
    size, items = prices.size, prices.items
    arcs, closing = _reduced_arcs(prices)
    needs = _needs(prices, rules, break_symmetry=top > 1 or size > _TINY)
    groups = [sum(1 << item for item in set(group)) for group in rules.runs]
    half = size // 2
    lower, debts = (1 << half) - 1, _debts(prices, half)
    found: list[Path] = []
    reached: dict[object, set[Path]] = {}
    heap: list[tuple[int, Path, int, str | None]] = [(0, (), (1 << size) - 1, None)]
    while heap and len(found) < top:
        cost, path, left, cb = heappop(heap)
        earlier = reached.setdefault((left, path[-1:], cb) if left else None, set())
        if len(earlier) >= top:
            continue
        order = path if len(items) == size else tuple(items[v] for v in path)
        if order in earlier:
            continue
        earlier.add(order)
        if not left:
            found.append(path)
            continue
        if give_up and give_up(len(reached)):
            return None
        allowed = left
        for group in groups:
            if 0 != group & left != group:  # begun, so it must be finished
                allowed &= group
        for w, bit, price, next_cb, shifted in arcs[path[-1] if path else -1]:
            if allowed & bit and not needs[w] & left:
                rest = left ^ bit
                total = cost + (price if cb is None or cb == next_cb else shifted)
                if not rest:
                    total += closing[w]
                elif debts:
                    low, high = debts[items[w]]
                    total += low[rest & lower] + high[rest >> half]
                heappush(heap, (total, (*path, w), rest, next_cb))
    return found


def _reduced_arcs(prices: Prices) -> tuple[list[list[_Arc]], list[int]]:
    """The arcs out of each node and, last, out of the start; and the price of closing with each node.

    No price is negative, and every whole path's has dropped by the same amount.
    """
    size, items, level = prices.size, prices.items, prices.level
    unit = _unit(prices)
    steps = [[(w, *prices.step(v, w)) for w, j in enumerate(items) if i != j] for v, i in enumerate(items)]
    steps.append([(w, 0 if level.first is None else level.first[j], None, 0) for w, j in enumerate(items)])
    last = [0 if level.last is None else level.last[i] for i in range(size)]
    tails = [*items, size]
    least: list[dict[int, int]] = [{size: price} for price in last] + [{}]
    for i, row in zip(tails, steps, strict=True):
        cheapest = least[i]
        for w, price, _, shift in row:
            low = price + shift if shift < 0 else price
            if low < cheapest.get(j := items[w], low + 1):
                cheapest[j] = low
    out, into = potentials(least, optimal=size > _TINY)
    shifts = any(level.shift)
    arcs = []
    for i, row in zip(tails, steps, strict=True):
        reduced = []
        for w, price, cb, shift in row:
            price = (price - out[i] - into[j := items[w]]) * unit + (w >= size)
            reduced.append((w, 1 << j, price, cb if shifts else None, price + shift * unit))
        arcs.append(reduced)
    return arcs, [(last[i] - out[i] - into[size]) * unit for i in items]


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


def _debts(prices: Prices, half: int) -> list[tuple[list[int], list[int]]]:
    """By item, what it costs to go before a set of others, looked up by the set's lower and upper bits."""
    before: Matrix | None = prices.level.before
    if before is None:
        return []
    unit, items = _unit(prices), range(prices.size)
    rows = ([max(before[i][j] - before[j][i], 0) * unit for j in items] for i in items)
    return [(_subset_sums(row[:half]), _subset_sums(row[half:])) for row in rows]


def _subset_sums(values: Sequence[int]) -> list[int]:
    sums = [0]
    for value in values:
        sums += [total + value for total in sums] if value else sums
    return sums
