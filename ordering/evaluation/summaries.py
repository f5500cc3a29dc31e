"""Rank correlation, and the figures for a whole corpus: Tables 7 and 8 of Karamanis et al. (2009).

>>> kendall_tau("abcd", "abdc")
0.6666666666666667
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from math import comb, fsum

from ordering.centering import RULE_2, steps
from ordering.discourse import Item
from ordering.evaluation.results import CONFIDENCE, Interval, SignTest, Summary, Transitions, Trial

RESAMPLES = 2000


def kendall_tau(order: Sequence[str], original: Sequence[str]) -> float:
    """1 for the same order, -1 for its reverse."""
    place = {item: position for position, item in enumerate(original)}
    swapped = sum(a > b for a, b in combinations([place[item] for item in order], 2))
    return 1 - 2 * swapped / comb(len(order), 2)


def summary(trials: Sequence[Trial], metric: str, seed: int) -> Summary:
    outcomes = [trial.metrics[metric] for trial in trials]
    errors = _error_rates(trials, metric)
    return Summary(
        error_rate=_mean(errors),
        interval=_bootstrap(errors, seed) if len(errors) > 1 else None,
        tau=_mean([outcome.tau for outcome in outcomes]),
        accuracy=_mean([100 * outcome.match for outcome in outcomes]),
        exact=sum(outcome.rates.exact for outcome in outcomes if outcome.rates),
        proved=sum(outcome.status == "optimal" for outcome in outcomes),
        transitions=transitions(trial.arranged(trial.metrics[metric].order) for trial in trials),
    )


def sign_test(trials: Sequence[Trial], baseline: str, metric: str) -> SignTest:
    from scipy.stats import binomtest

    pairs = list(zip(_error_rates(trials, baseline), _error_rates(trials, metric), strict=True))
    lower, greater = sum(a < b for a, b in pairs), sum(a > b for a, b in pairs)
    p = float(binomtest(lower, lower + greater).pvalue) if lower + greater else 1.0
    return SignTest(baseline, metric, lower, greater, len(pairs) - lower - greater, p)


def transitions(texts: Iterable[Sequence[Item]]) -> Transitions:
    counts = Counter(step.transition for items in texts for step in steps(items))
    return {transition: counts[transition] for transition in (*RULE_2, "NOCB")}


def _error_rates(trials: Sequence[Trial], metric: str) -> list[float]:
    return [rates.error_rate for trial in trials if (rates := trial.metrics[metric].rates)]


def _mean(values: Sequence[float]) -> float | None:
    return fsum(values) / len(values) if values else None


def _bootstrap(values: Sequence[float], seed: int) -> Interval:
    """The percentile interval of the mean."""
    import numpy as np

    generator = np.random.default_rng(seed)
    population = np.array(values)
    means = [generator.choice(population, len(values)).mean() for _ in range(RESAMPLES)]
    low, high = np.quantile(means, [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2])
    return float(low), float(high)
