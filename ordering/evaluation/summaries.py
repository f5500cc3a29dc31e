"""The figures for a whole corpus: Tables 7 and 8 of Karamanis et al. (2009), and the measures of later work."""

from collections import Counter
from collections.abc import Iterable, Sequence

from ordering.centering import RULE_2, steps
from ordering.discourse import Item
from ordering.evaluation.agreement import Agreement
from ordering.evaluation.results import (
    CONFIDENCE,
    PREDICTIONS,
    Interval,
    Means,
    SignTest,
    Summary,
    Transitions,
    Trial,
    mean_of,
)

RESAMPLES = 2000


def summary(trials: Sequence[Trial], metric: str, seed: int) -> Summary:
    outcomes = [trial.metrics[metric] for trial in trials]
    rates = [outcome.rates for outcome in outcomes if outcome.rates]
    errors, means = [each.error_rate for each in rates], [outcome.mean_over_originals for outcome in outcomes]
    return Summary(
        error_rate=mean_of(errors),
        interval=_bootstrap(errors, seed),
        exact=sum(each.exact for each in rates),
        proved=sum(outcome.status == "optimal" for outcome in outcomes),
        transitions=transitions(trial.arranged(trial.metrics[metric].order) for trial in trials),
        ranking_accuracy=mean_of(each.ranking_accuracy for each in rates),
        tau_interval=_bootstrap([outcome.tau for outcome in outcomes], seed),
        mean_over_originals=Means(*(mean_of(getattr(each, name) for each in means) for name in Means._fields)),
        **{name: mean_of(getattr(outcome.best, name) for outcome in outcomes) for name in Agreement._fields},
    )


def sign_test(trials: Sequence[Trial], baseline: str, metric: str) -> SignTest:
    from scipy.stats import binomtest

    by_order = metric == PREDICTIONS
    pairs = list(zip(_faults(trials, baseline, by_order), _faults(trials, metric, by_order), strict=True))
    lower, greater = sum(a < b for a, b in pairs), sum(a > b for a, b in pairs)
    p = float(binomtest(lower, lower + greater).pvalue) if lower + greater else 1.0
    return SignTest(baseline, metric, lower, greater, len(pairs) - lower - greater, p)


def transitions(texts: Iterable[Sequence[Item]]) -> Transitions:
    counts = Counter(step.transition for items in texts for step in steps(items))
    return {transition: counts[transition] for transition in (*RULE_2, "NOCB")}


def _faults(trials: Sequence[Trial], metric: str, by_order: bool) -> list[float]:
    outcomes = (trial.metrics[metric] for trial in trials)
    if by_order:
        return [100 - outcome.best.rouge_s for outcome in outcomes]
    return [outcome.rates.error_rate for outcome in outcomes if outcome.rates]


def _bootstrap(values: Sequence[float], seed: int) -> Interval | None:
    """The percentile interval of the mean."""
    if len(values) < 2:
        return None
    import numpy as np

    generator = np.random.default_rng(seed)
    population = np.array(values)
    means = [generator.choice(population, len(values)).mean() for _ in range(RESAMPLES)]
    low, high = np.quantile(means, [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2])
    return float(low), float(high)
