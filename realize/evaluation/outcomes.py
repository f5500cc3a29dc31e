"""How well predictions of a yes-or-no choice agree with what people chose.

>>> judge(np.array([True, True, False, False]), np.array([True, False, False, False]))[:4]
(0.75, 0.5, 1.0, 0.6666666666666666)
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from scipy.stats import chi2_contingency

from realize.salience.observations import Mask


class Outcome(NamedTuple):
    """Precision, recall and F1 are those of a yes."""

    accuracy: float
    precision: float
    recall: float
    f1: float
    p: float  # that the accuracy differs from the baseline by chance, by the chi-squared test
    threshold: float | None = None


class Task(NamedTuple):
    """One kind of choice, and named ways of predicting it, in named groups."""

    size: int
    baseline: float | None  # the accuracy of always taking the commoner choice
    groups: Mapping[str, Mapping[str, Outcome]]

    def to_json(self) -> dict[str, Any]:
        groups = {
            group: {
                name: {key: value for key, value in outcome._asdict().items() if value is not None}
                for name, outcome in outcomes.items()
            }
            for group, outcomes in self.groups.items()
        }
        return {"count": self.size, "baseline": self.baseline, **groups}


def task(chosen: Mask, **groups: Mapping[str, Outcome]) -> Task:
    return Task(len(chosen), _commoner(chosen) / len(chosen) if len(chosen) else None, groups)


def judge(predicted: Mask, chosen: Mask, threshold: float | None = None) -> Outcome:
    size, right, baseline = len(chosen), int((predicted == chosen).sum()), _commoner(chosen)
    hits, said, wanted = (int(each.sum()) for each in (predicted & chosen, predicted, chosen))
    counts = [[right, size - right], [baseline, size - baseline]]
    p = 1.0 if right == baseline else float(chi2_contingency(counts).pvalue)
    return Outcome(
        right / size, hits / (said or 1), hits / (wanted or 1), 2 * hits / (said + wanted or 1), p, threshold
    )


def _commoner(chosen: Mask) -> int:
    return int(max(np.count_nonzero(chosen), np.count_nonzero(~chosen)))
