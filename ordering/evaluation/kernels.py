"""The two inner loops, compiled by numba. Importing this takes half a second, so small inputs do not."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar, cast

import numpy as np
from numba import njit
from numpy.typing import NDArray

from ordering.evaluation.paths import NO_CB, Integers

P = ParamSpec("P")
R = TypeVar("R")


def _compiled(function: Callable[P, R]) -> Callable[P, R]:
    try:
        compiled = njit(function, cache=True, nogil=True)
    except RuntimeError:  # no folder for the cache is writable
        compiled = njit(function, nogil=True)
    return cast("Callable[P, R]", compiled)


@_compiled
def extend(
    counts: NDArray[np.signedinteger],
    subsets: Integers,
    row_of: Integers,
    states: Integers,
    arrival: Integers,
    departure: Integers,
    moved: Integers,
    extended: NDArray[np.signedinteger],
) -> None:
    """Add one more item to every path counted so far.

    `counts[subset's row, state, key]` are the paths through a subset. Item i has the states from `states[i]`
    up to `states[i + 1]`, one for each CB that it can have, the first for none. A step from i to j arrives in
    the state `arrival[i, j]`, and keeps the CB of the state `departure[i, j]`. It takes a key to
    `moved[i, j, shifted, key]`.
    """
    size, keys = len(states) - 1, counts.shape[2]
    found, totals, outside = np.empty(keys, np.uint64), np.empty(keys, np.int64), np.empty(size, np.uint64)
    for row, subset in enumerate(subsets):
        free = 0
        for j in range(size):
            outside[free] = j
            free += ~subset >> j & 1
        for i in range(size):
            if not subset >> i & 1:
                continue
            # Most keys have no path, and listing the others first spares the inner loops a branch.
            count = 0
            for key in range(keys):
                total = 0
                for state in range(np.uint64(states[i]), np.uint64(states[i + 1])):
                    total += counts[row, state, key]
                found[count], totals[count] = key, total
                count += total != 0
            no_cb = np.uint64(states[i])
            for at in range(free):
                j = outside[at]
                into, arrived = np.uint64(row_of[subset | 1 << np.int64(j)]), np.uint64(arrival[i, j])
                kept = np.uint64(departure[i, j])
                if states[i + 1] == states[i] + 1 or arrived == states[j]:  # without two CBs, no shift
                    for n in range(count):
                        extended[into, arrived, np.uint64(moved[i, j, 0, found[n]])] += totals[n]
                    continue
                for n in range(count):
                    plain = counts[row, no_cb, found[n]] + counts[row, kept, found[n]] * (kept != no_cb)
                    extended[into, arrived, np.uint64(moved[i, j, 0, found[n]])] += plain
                    extended[into, arrived, np.uint64(moved[i, j, 1, found[n]])] += totals[n] - plain


@_compiled
def sample(cb: Integers, step: Integers, last: Integers, before: Integers, seed: int, keys: Integers) -> None:
    """Fill `keys[metric, n]` with the key of the nth random order, for four metrics.

    The metric is the last axis of `step` and `last`, so that a step's four costs are read together, and the
    first of `before`, which may have fewer. The generator is SplitMix64, written out so that a seed gives
    the same orders with any NumPy.
    """
    size = np.uint64(len(last))
    one, half = (np.uint64(1), np.uint64(32))  # unsigned throughout, as numba checks signed indices for wrapping
    links, steps = cb.ravel(), step.reshape(-1, 4)
    order, draws = np.arange(len(last)).astype(np.uint64), np.empty(size, np.uint64)
    state = np.uint64(seed)
    for n in range(keys.shape[1]):
        for position in range(size):
            state += np.uint64(0x9E3779B97F4A7C15)
            bits = (state ^ state >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
            bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
            draws[position] = position + ((bits >> half) * (size - position) >> half)
        previous, previous_cb = size, NO_CB
        a = b = c = d = 0
        for position in range(size):  # Fisher and Yates, scoring each item as it is placed
            item = order[draws[position]]
            order[draws[position]], order[position] = order[position], item
            arc = previous * size + item
            at = arc << one | np.uint64((previous_cb != NO_CB) & (previous_cb != links[arc]))
            a, b, c, d = a + steps[at, 0], b + steps[at, 1], c + steps[at, 2], d + steps[at, 3]
            previous, previous_cb = item, links[arc]
        for metric, key in enumerate((a, b, c, d)):
            keys[metric, n] = key + last[previous, metric]
        for metric in range(len(before)):
            key = 0
            for later in range(size):
                for earlier in range(later):
                    key += before[metric, order[earlier], order[later]]
            keys[metric, n] += key
