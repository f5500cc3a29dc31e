"""How near one order is to another, by the measures of the literature on sentence ordering.

>>> agreement("bacd", "abcd")
Agreement(tau=0.6666666666666667, accuracy=0.0, position=50.0, lcs=75.0, rouge_s=83.33333333333333)
"""

from bisect import bisect_left, insort
from collections.abc import Sequence
from math import comb, fsum
from typing import NamedTuple


class Agreement(NamedTuple):
    """All but `tau` are percentages."""

    tau: float  # Kendall's: 1 for the same order, -1 for its reverse
    accuracy: float  # 100 for the same order, else 0
    position: float  # of the items, those in their original places
    lcs: float  # of the items, the longest subsequence that keeps its order
    rouge_s: float  # of the pairs, however far apart, those that keep their order


def agreement(order: Sequence[str], original: Sequence[str]) -> Agreement:
    """Of two orders of the same items, two or more."""
    index = {item: place for place, item in enumerate(original)}
    places, size, pairs = [index[item] for item in order], len(order), comb(len(order), 2)
    kept = 0
    earlier: list[int] = []
    ends: list[int] = []  # of a rising subsequence of each length, the lowest last place
    for place in places:
        kept += bisect_left(earlier, place)
        insort(earlier, place)
        length = bisect_left(ends, place)
        ends[length : length + 1] = [place]
    fixed = sum(place == at for at, place in enumerate(places))
    tau = 1 - 2 * (pairs - kept) / pairs
    return Agreement(tau, 100.0 * (fixed == size), 100 * fixed / size, 100 * len(ends) / size, 100 * kept / pairs)


def best_and_mean(order: Sequence[str], originals: Sequence[Sequence[str]]) -> tuple[Agreement, Agreement]:
    """Each measure against the original that is best for it, and its mean over them all."""
    columns = list(zip(*(agreement(order, original) for original in originals), strict=True))
    return Agreement(*map(max, columns)), Agreement(*(fsum(each) / len(each) for each in columns))
