"""How many orders have each cost: listed, counted over subsets of the items, or sampled.

>>> from ordering.costs import CostTable, Level
>>> table = CostTable((("a", "b"), ("c",), ("b", "c")), (Level(link=(1, 0, 0, 0, 0)),))
>>> [found] = distributions([Paths.of(table)], samples=1000, seed=0)
>>> found.keys.tolist(), found.counts.tolist(), found.exact
([0, 1], [2, 4], True)
"""

from collections.abc import Sequence
from math import comb, factorial
from random import Random
from typing import NamedTuple

import numpy as np

from ordering.evaluation.paths import NO_CB, Integers, Paths

ALWAYS_LISTED = 7  # items; listing their orders is quicker than loading the compiled loops
MOST_LISTED = 9
MOST_COUNTED = 20  # 21! would overflow
# Additions, by whether a change of CB costs: enough for any 16 items under nocb, and any 12 under bfp.
COUNTING_BUDGETS = {False: 32_000_000, True: 22_000_000}
LANES = 4  # metrics that the sampler scores at once
BATCH = 50_000_000  # look-ups in one call of the sampler, which cannot be interrupted
_LOST_CB = 2**62


class Distribution(NamedTuple):
    """The keys that occur, best first, and how many orders have each: of all orders, or of a sample."""

    keys: Integers
    counts: Integers
    exact: bool


def distributions(tables: Sequence[Paths], samples: int, seed: int) -> list[Distribution]:
    """The distribution under each metric: exact where that is cheap, and otherwise from one shared sample."""
    found = {index: known for index, paths in enumerate(tables) if (known := _exact(paths))}
    groups: dict[tuple[bytes, bool], list[int]] = {}
    for index, paths in enumerate(tables):
        if index not in found:
            groups.setdefault((paths.cb.tobytes(), paths.before is None), []).append(index)
    for group in groups.values():
        found.update(zip(group, sampled([tables[index] for index in group], samples, seed), strict=True))
    return [found[index] for index in range(len(tables))]


def _exact(paths: Paths) -> Distribution | None:
    if paths.size > ALWAYS_LISTED and (known := counted(paths)):
        return known
    return listed(paths) if paths.size <= MOST_LISTED else None


def listed(paths: Paths) -> Distribution:
    """Score every order."""
    orders = np.zeros((1, 0), np.int64)
    for item in range(paths.size):
        orders = np.vstack([np.insert(orders, position, item, axis=1) for position in range(item + 1)])
    return Distribution(*np.unique(paths.keys(orders), return_counts=True), exact=True)


def counted(paths: Paths) -> Distribution | None:
    """Count the paths by their items, their last item and its CB; None if that would take too long."""
    size = paths.size
    layers = _reachable_keys(paths)
    if layers is None:
        return None
    from ordering.evaluation.kernels import extend

    states, arrival, departure = _states(paths)
    subsets = np.arange(1 << size)
    lengths = sum(subsets >> item & 1 for item in range(size))
    row_of = np.zeros_like(subsets)
    current = 1 << np.arange(size)
    # Memory is what takes the time.
    width: type[np.signedinteger] = np.int32 if factorial(size - 1) < 2**31 else np.int64
    counts = np.zeros((size, states[-1], len(layers[0])), width)
    counts[range(size), arrival[size], np.searchsorted(layers[0], paths.step[size, :, 0])] = 1
    for length in range(1, size):
        following = subsets[lengths == length + 1]
        row_of[following] = range(len(following))
        moved = np.searchsorted(layers[length], paths.step[:size, :, :, None] + layers[length - 1])
        extended = np.zeros((len(following), states[-1], len(layers[length])), width)
        extend(counts, current, row_of, states, arrival, departure, moved, extended)
        counts, current = extended, following
    by_last_item = np.add.reduceat(counts[0], states[:-1], dtype=np.int64)
    return _tally(paths.last[:, None] + layers[-1], by_last_item, exact=True)


def _reachable_keys(paths: Paths) -> list[Integers] | None:
    """The keys that a path of one item, two items and so on could have, if they are few enough."""
    size, shifts, work = paths.size, paths.shifts, 0
    if paths.before is not None or size > MOST_COUNTED:
        return None
    steps, layers = np.unique(paths.step[:size]), [np.unique(paths.step[size, :, 0])]
    for length in range(1, size):
        work += comb(size, length) * length * (size - length) * len(layers[-1])
        if work > COUNTING_BUDGETS[shifts]:
            return None
        layers.append(np.unique(layers[-1][:, None] + steps))
    return layers


def _states(paths: Paths) -> tuple[Integers, Integers, Integers]:
    """Number the pairs of an item and a CB for `kernels.extend`. The fewer, the quicker."""
    size = paths.size
    cb = (paths.cb if paths.shifts else np.full_like(paths.cb, NO_CB)).tolist()

    def arriving(i: int, j: int) -> tuple[int, int]:
        """The CBs that no next item could keep are all alike."""
        keepable = (cb[j][k] for k in range(size) if k != i)
        return j, cb[i][j] if cb[i][j] == NO_CB or cb[i][j] in keepable else _LOST_CB

    arrivals = [[arriving(i, j) for j in range(size)] for i in range(size + 1)]
    pairs = sorted({(item, NO_CB) for item in range(size)}.union(*arrivals))
    number = {pair: state for state, pair in enumerate(pairs)}
    states = [number[item, NO_CB] for item in range(size)]
    arrival = [[number[pair] for pair in row] for row in arrivals]
    departure = [[number.get((i, each), states[i]) for each in cb[i]] for i in range(size)]
    return np.array([*states, len(pairs)]), np.array(arrival), np.array(departure)


def sampled(tables: Sequence[Paths], samples: int, seed: int) -> list[Distribution]:
    """Score the same random orders under tables that have the same CBs, and `before` costs in all or none."""
    from ordering.evaluation.kernels import sample

    if len(tables) > LANES:
        return sampled(tables[:LANES], samples, seed) + sampled(tables[LANES:], samples, seed)
    size, seeds = tables[0].size, Random(seed)
    lanes = [tables[lane % len(tables)] for lane in range(LANES)]
    step = np.stack([paths.step for paths in lanes], axis=-1)
    last = np.stack([paths.last for paths in lanes], axis=-1)
    before = np.array([paths.before for paths in tables if paths.before is not None], np.int64)
    before = before.reshape(-1, size, size)
    batch = min(BATCH // (size * size if len(before) else size), 2**18)
    parts: list[list[tuple[Integers, Integers]]] = [[] for _ in tables]
    for done in range(0, samples, batch):
        keys = np.empty((LANES, min(batch, samples - done)), np.int64)
        sample(tables[0].cb, step, last, before, seeds.getrandbits(63), keys)
        for part, row in zip(parts, keys, strict=False):
            part.append(np.unique(row, return_counts=True))
    return [_tally(*map(np.concatenate, zip(*part, strict=True)), exact=False) for part in parts]


def _tally(keys: Integers, counts: Integers, *, exact: bool) -> Distribution:
    """Add up the counts of equal keys."""
    distinct, inverse = np.unique(keys[counts > 0], return_inverse=True)
    totals = np.zeros_like(distinct)
    np.add.at(totals, inverse, counts[counts > 0])
    return Distribution(distinct, totals, exact)
