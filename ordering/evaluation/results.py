"""What an evaluation finds, for each document and for a corpus. Rates and accuracies are percentages."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import fsum
from typing import Any, NamedTuple

from ordering.centering import Score, Transition, score_to_json
from ordering.discourse import Item
from ordering.evaluation.agreement import Agreement
from ordering.notebook import html_table
from ordering.search import Status

CONFIDENCE = 0.95  # of every interval
PREDICTIONS = "predictions"  # the name of outside orders among the metrics

Interval = tuple[float, float]
Transitions = Mapping[Transition, int]


class Rates(NamedTuple):
    """The orders that score better than the original and the same as it, of all others or of a sample."""

    better: float
    equal: float
    error_rate: float  # Better + Equal / 2
    exact: bool
    orders: int  # that the original was compared with
    interval: Interval | None  # of a sampled error rate
    rank: float | None  # 1 + the number of better orders; from a sample, an estimate

    @property
    def ranking_accuracy(self) -> float:
        """Barzilay and Lapata's: the other orders that score strictly worse than the original."""
        return max(0.0, 100 - self.better - self.equal)


class Histogram(NamedTuple):
    """The share of the orders in each bin of the score, best first. A ranked score goes by its first part."""

    shares: tuple[float, ...]
    original: int  # its bin
    optimal: int
    best: float  # the scores at the two ends
    worst: float


class Means(NamedTuple):
    """Figures averaged over people's orders, where the others take the one that suits the metric best."""

    error_rate: float | None
    ranking_accuracy: float | None
    tau: float | None
    accuracy: float | None
    position: float | None
    lcs: float | None
    rouge_s: float | None


class Outcome(NamedTuple):
    """One document under one metric, or an outside order of it, which has no scores.

    Of several people's orders, each figure takes the most favourable, but for `mean` and `each_rates`.
    """

    original: Score | None
    optimal: Score | None
    status: Status | None
    original_order: tuple[str, ...]
    order: tuple[str, ...]
    best: Agreement
    mean: Agreement
    rates: Rates | None = None  # None with no samples
    histogram: Histogram | None = None
    produced: Score | None = None  # the score of `order`, if the search for it could not count the pronouns
    each_rates: tuple[Rates, ...] = ()  # of every person's order

    @property
    def tau(self) -> float:
        return self.best.tau

    @property
    def match(self) -> bool:
        """Whether `order` is a person's."""
        return self.best.accuracy > 0

    @property
    def mean_over_originals(self) -> Means:
        errors, accuracies = ([getattr(each, name) for each in self.each_rates] for name in Means._fields[:2])
        return Means(mean_of(errors), mean_of(accuracies), *self.mean)

    def to_json(self) -> dict[str, Any]:
        rates = self.rates._asdict() if self.rates else dict.fromkeys(Rates._fields)
        return {
            "original": None if self.original is None else score_to_json(self.original),
            "optimal": None if self.optimal is None else score_to_json(self.optimal),
            "status": self.status,
            **_listed(rates),
            "ranking_accuracy": self.rates and self.rates.ranking_accuracy,
            "tau": self.tau,
            "match": self.match,
            "position": self.best.position,
            "lcs": self.best.lcs,
            "rouge_s": self.best.rouge_s,
            "mean_over_originals": self.mean_over_originals._asdict(),
            "order": list(self.order),
        }


class Trial(NamedTuple):
    """One document under every metric."""

    id: str
    items: tuple[Item, ...]  # in the first original's order
    metrics: Mapping[str, Outcome]
    parser: str = ""  # of plain text
    originals: tuple[tuple[str, ...], ...] = ()  # one for each person, so that an order may repeat

    def arranged(self, order: Iterable[str]) -> list[Item]:
        by_id = {item.id: item for item in self.items}
        return [by_id[each] for each in order]

    def to_json(self) -> dict[str, Any]:
        metrics = {name: outcome.to_json() for name, outcome in self.metrics.items()}
        return {"id": self.id, "size": len(self.items), "originals": len(self.originals), "metrics": metrics}


class Skipped(NamedTuple):
    """A document, or a file, that could not be used."""

    id: str
    reason: str


class Summary(NamedTuple):
    """One metric's means over documents; None where there is nothing to average."""

    error_rate: float | None
    interval: Interval | None  # by bootstrap over documents
    tau: float | None
    accuracy: float | None  # the documents whose order is a person's
    exact: int  # documents whose rates are exact
    proved: int  # documents whose optimum is proved
    transitions: Transitions  # in the metric's orders
    ranking_accuracy: float | None
    tau_interval: Interval | None
    position: float | None
    lcs: float | None
    rouge_s: float | None
    mean_over_originals: Means

    def to_json(self) -> dict[str, Any]:
        return _listed(self._asdict()) | {"mean_over_originals": self.mean_over_originals._asdict()}


class SignTest(NamedTuple):
    """The documents in which the baseline's `measure` is lower than the metric's, greater, and the same."""

    baseline: str
    metric: str
    lower: int
    greater: int
    ties: int
    p: float  # two-tailed, ties left out

    @property
    def measure(self) -> str:
        """An outside order has no error rate, so it goes by the pairs that it swaps, as tau does."""
        return "swapped_pairs" if self.metric == PREDICTIONS else "error_rate"


@dataclass(frozen=True, slots=True)
class Evaluation:
    """A corpus under several metrics. `signature` holds the settings that reproduce it."""

    documents: tuple[Trial, ...]
    summary: Mapping[str, Summary]
    sign_tests: tuple[SignTest, ...]
    transitions: Transitions  # in the originals
    skipped: tuple[Skipped, ...]
    signature: str

    def totals_to_json(self) -> dict[str, Any]:
        """The figures for the corpus as a whole."""
        return {
            "summary": {name: summary.to_json() for name, summary in self.summary.items()},
            "sign_tests": [test._asdict() | {"measure": test.measure} for test in self.sign_tests],
            "transitions": dict(self.transitions),
        }

    def to_json(self) -> dict[str, Any]:
        return {
            "documents": [trial.to_json() for trial in self.documents],
            **self.totals_to_json(),
            "skipped": [skipped._asdict() for skipped in self.skipped],
            "signature": self.signature,
        }

    def _repr_html_(self) -> str:
        caption = f"{len(self.documents)} evaluated, {len(self.skipped)} skipped"
        rows = (
            [name, *(mean and round(mean, 2) for mean in (each.error_rate, each.tau, each.accuracy))]
            for name, each in self.summary.items()
        )
        return html_table(caption, ["metric", "error rate %", "tau", "accuracy %"], rows)


def mean_of(values: Iterable[float | None]) -> float | None:
    """The mean of those that are there."""
    given = [each for each in values if each is not None]
    return fsum(given) / len(given) if given else None


def _listed(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: list(value) if isinstance(value, tuple) else value for name, value in fields.items()}
