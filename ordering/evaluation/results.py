"""What an evaluation finds, for each document and for a corpus. Rates and accuracies are percentages."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from ordering.centering import Score, Transition, score_to_json
from ordering.discourse import Item
from ordering.notebook import html_table
from ordering.search import Status

CONFIDENCE = 0.95  # of every interval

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


class Histogram(NamedTuple):
    """The share of the orders in each bin of the score, best first. A ranked score goes by its first part."""

    shares: tuple[float, ...]
    original: int  # its bin
    optimal: int
    best: float  # the scores at the two ends
    worst: float


class Outcome(NamedTuple):
    """One document under one metric. Of several people's orders, each figure takes the most favourable."""

    original: Score
    optimal: Score
    status: Status
    original_order: tuple[str, ...]
    order: tuple[str, ...]
    tau: float
    match: bool  # `order` is a person's
    rates: Rates | None = None  # None with no samples
    histogram: Histogram | None = None
    produced: Score | None = None  # the score of `order`, if the search for it could not count the pronouns

    def to_json(self) -> dict[str, Any]:
        rates = self.rates._asdict() if self.rates else dict.fromkeys(Rates._fields)
        return {
            "original": score_to_json(self.original),
            "optimal": score_to_json(self.optimal),
            "status": self.status,
            **_listed(rates),
            "tau": self.tau,
            "match": self.match,
            "order": list(self.order),
        }


class Trial(NamedTuple):
    """One document under every metric."""

    id: str
    items: tuple[Item, ...]  # in the first original's order
    metrics: Mapping[str, Outcome]
    parser: str = ""  # of plain text

    def arranged(self, order: Iterable[str]) -> list[Item]:
        by_id = {item.id: item for item in self.items}
        return [by_id[each] for each in order]

    def to_json(self) -> dict[str, Any]:
        metrics = {name: outcome.to_json() for name, outcome in self.metrics.items()}
        return {"id": self.id, "size": len(self.items), "metrics": metrics}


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


class SignTest(NamedTuple):
    """The documents in which the baseline's error rate is lower than the metric's, greater, and the same."""

    baseline: str
    metric: str
    lower: int
    greater: int
    ties: int
    p: float  # two-tailed, ties left out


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
            "summary": {name: _listed(summary._asdict()) for name, summary in self.summary.items()},
            "sign_tests": [test._asdict() for test in self.sign_tests],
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


def _listed(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: list(value) if isinstance(value, tuple) else value for name, value in fields.items()}
