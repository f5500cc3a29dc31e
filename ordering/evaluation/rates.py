"""Where the original falls among the other orders of its items."""

from collections.abc import Sequence
from math import factorial, sqrt
from statistics import NormalDist

import numpy as np

from ordering.evaluation.distributions import Distribution
from ordering.evaluation.paths import Paths
from ordering.evaluation.results import CONFIDENCE, Histogram, Rates

MOST_BINS = 48
MOST_RANKED = 170  # items; a rank among more orders than they have is too large for a JSON number


def rates(paths: Paths, found: Distribution, original: Sequence[int]) -> Rates:
    """Better and Equal for an original that has this cost."""
    key = paths.key(original)
    better = int(found.counts[found.keys < key].sum())
    equal = int(found.counts[found.keys == key].sum()) - found.exact  # the original is no other order
    others = int(found.counts.sum()) - found.exact
    # One division, so that equal rates under two metrics are a tie.
    error_rate = 50 * (2 * better + equal) / others
    rank: float | None = better + 1
    if not found.exact:
        estimable = paths.size <= MOST_RANKED
        rank = float(f"{1 + better / others * factorial(paths.size):.3g}") if estimable else None
    interval = None if found.exact else wilson(error_rate / 100, others)
    return Rates(100 * better / others, 100 * equal / others, error_rate, found.exact, others, interval, rank)


def wilson(share: float, count: int) -> tuple[float, float]:
    """Wilson's score interval, in percent. Ties count a half and so vary less: it errs on the wide side."""
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    centre, scale = share + z * z / (2 * count), 100 / (1 + z * z / count)
    margin = z * sqrt(share * (1 - share) / count + (z / (2 * count)) ** 2)
    return max(0, min(100 * share, scale * (centre - margin))), min(100, max(100 * share, scale * (centre + margin)))


def histogram(paths: Paths, found: Distribution, original: int, optimal: int) -> Histogram:
    """The shares of the orders by their cost at the first level, given the original's and the optimum's."""
    costs = paths.leading(found.keys)
    low, high = min(int(costs[0]), original, optimal), max(int(costs[-1]), original, optimal)
    width = (high - low) // MOST_BINS + 1
    counts = np.bincount((costs - low) // width, found.counts, minlength=(high - low) // width + 1)
    shares = tuple((counts / counts.sum()).tolist())
    return Histogram(shares, (original - low) // width, (optimal - low) // width, low, high)
