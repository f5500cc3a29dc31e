"""What every order must pay, taken off the prices. The sum is a bound, and what is left guides the exact search.

Three things are taken in turn: the cheaper way round of each pair, a toll for each cluster of items that no order
can enter for nothing, and an assignment of a successor to each item.

>>> from ordering.costs import CostTable, Level
>>> two_pairs = [[0, 0, 7, 7], [0, 0, 7, 7], [7, 7, 0, 0], [7, 7, 0, 0]]
>>> reduced(Prices(CostTable(((),) * 4, (Level(after=two_pairs, first=[7] * 4),))), Rules()).paid
14
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from ordering.solvers.assignment import potentials
from ordering.solvers.prices import Prices
from ordering.solvers.problem import NO_RULES, Rules

Steps = list[dict[int, int]]  # by item and the next; the number after the last item's is the start, and the end


class Cluster(NamedTuple):
    """A set of items, as bits, and what is paid for each run of them after the first."""

    items: int
    toll: int


class Reduction(NamedTuple):
    """An order costs `paid`, and besides only its `steps`, its `debts` and the tolls. None of these is negative."""

    paid: int
    least: Steps  # each step's lowest price, whatever the CF lists and the CB
    steps: Steps
    debts: list[list[int]]  # [i][j]: i anywhere before j, but for what the step from i to j holds; empty if all are 0
    clusters: list[Cluster]


def reduced(prices: Prices, rules: Rules, thorough: bool = True) -> Reduction:
    """For rules that can hold. Unless `thorough`, only the cheapest way into and out of each item is taken off."""
    least = _least_prices(prices, rules)
    paid, debts = _debts(prices, rules)
    steps = _with_debts(least, debts) if debts else least
    clusters = []
    if thorough:  # the other way round, the assignment would use up the prices that keep clusters apart
        ways_in = [min([row[j] for row in steps if j in row]) for j in range(len(steps))]
        steps, paid = _lowered(steps, [0] * len(steps), ways_in), paid + sum(ways_in)
        clusters = _take_tolls(steps)
    out, into = potentials(steps, optimal=thorough)
    paid += sum(out) + sum(into) + sum([each.toll for each in clusters])
    return Reduction(paid, least, _lowered(steps, out, into), debts, clusters)


def _lowered(steps: Steps, out: list[int], into: list[int]) -> Steps:
    return [{j: price - spent - into[j] for j, price in row.items()} for row, spent in zip(steps, out, strict=True)]


def _least_prices(prices: Prices, rules: Rules) -> Steps:
    size, items, level = prices.size, prices.items, prices.level
    least: Steps = [{size: 0 if level.last is None else level.last[i]} for i in range(size)]
    least.append({j: 0 if level.first is None else level.first[j] for j in range(size)})
    for v, i in enumerate(items):
        row = least[i]
        for w, j in enumerate(items):
            if i != j:
                price, _, shift = prices.step(v, w)
                low = price + shift if shift < 0 else price
                if low < row.get(j, low + 1):
                    row[j] = low
    if rules == NO_RULES:
        return least
    possible = rules.steps(size)
    return [{j: price for j, price in row.items() if (i, j) in possible} for i, row in enumerate(least)]


def _debts(prices: Prices, rules: Rules) -> tuple[int, list[list[int]]]:
    """What the pairs cost at least, and what each costs more one way round. The rules settle some."""
    before, size = prices.level.before, prices.size
    if before is None:
        return 0, []
    fixed = set(rules.precedences(range(size)))
    paid, debts = 0, [[0] * size for _ in range(size)]
    for i, j in combinations(range(size), 2):
        forth, back = before[i][j], before[j][i]
        if fixed and ((i, j) in fixed or (j, i) in fixed):
            paid += forth if (i, j) in fixed else back
        elif forth > back:
            paid, debts[i][j] = paid + back, forth - back
        else:
            paid, debts[j][i] = paid + forth, back - forth
    return paid, debts


def _with_debts(least: Steps, debts: list[list[int]]) -> Steps:
    """A step from one item to another puts that pair in order too."""
    size = len(debts)
    rows = zip(least, debts, strict=False)
    return [*({j: price + (owed[j] if j < size else 0) for j, price in row.items()} for row, owed in rows), least[size]]


def _take_tolls(steps: Steps) -> list[Cluster]:
    """Lower the steps into one set after another until free steps lead everywhere: Wong's dual ascent."""
    size = len(steps)
    everything = (1 << size) - 1
    sources = [1 << j for j in range(size)]  # by item: those from which free steps lead to it

    def free(i: int, j: int) -> None:
        if not sources[j] >> i & 1:
            gained = sources[i]
            sources[:] = [each | gained if each >> j & 1 else each for each in sources]

    for i, row in enumerate(steps):
        for j, price in row.items():
            if not price:
                free(i, j)
    clusters = []
    while (closed := min(sources, key=int.bit_count)) != everything:
        inside = list(members(closed))
        entries = [(i, j) for i in members(everything ^ closed) for j in inside if j in steps[i]]
        toll = min([steps[i][j] for i, j in entries])
        for i, j in entries:
            steps[i][j] -= toll
            if not steps[i][j]:
                free(i, j)
        # A set that holds the start is entered as often as the rest is.
        clusters.append(Cluster(everything ^ closed if closed >> size - 1 else closed, toll))
    return clusters


def members(bits: int) -> Iterator[int]:
    while bits:
        yield (lowest := bits & -bits).bit_length() - 1
        bits ^= lowest
