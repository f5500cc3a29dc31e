"""Orders that another system produced, scored beside the metrics' own."""

import warnings
from collections import Counter
from collections.abc import Mapping, Sequence

from ordering.errors import InputError, suggestion
from ordering.evaluation.agreement import agreement, best_and_mean
from ordering.evaluation.results import PREDICTIONS, Outcome, Skipped, Trial
from ordering.inputs import read_order

Attempt = Trial | Skipped | InputError


def with_predictions(attempts: Sequence[Attempt], orders: Mapping[str, object]) -> list[Attempt]:
    """Each trial with the outcome of its document's order. One with no sound order is left out for every metric."""
    tried = Counter(each.id for each in attempts if isinstance(each, Trial))
    known = {each.id for each in attempts if not isinstance(each, InputError)}
    if unknown := [name for name in orders if name not in known]:
        hint = suggestion(unknown[0], known) or (f"; ids look like {min(known)!r}" if known else "")
        if tried and known.isdisjoint(orders):
            raise InputError(f"no prediction names a document of the corpus: the first is for {unknown[0]!r}{hint}")
        warnings.warn(f"predictions for no document: {len(unknown):,}, such as {unknown[0]!r}{hint}", stacklevel=2)
    if missing := [name for name in tried if name not in orders]:
        warnings.warn(
            f"documents skipped for want of a prediction: {len(missing):,}, such as {missing[0]!r}", stacklevel=2
        )
    return [_predicted(each, orders, tried[each.id]) if isinstance(each, Trial) else each for each in attempts]


def _predicted(trial: Trial, orders: Mapping[str, object], namesakes: int) -> Attempt:
    if trial.id not in orders:
        return Skipped(trial.id, "no prediction")
    try:
        if namesakes > 1:
            raise InputError(f"{namesakes} documents have this id, so its prediction could be for any")
        order = read_order(orders[trial.id], dict.fromkeys(trial.originals[0]), "the prediction")
    except InputError as error:
        return error.at(place=trial.id)
    nearest = max(trial.originals, key=lambda original: agreement(order, original).tau)
    outcome = Outcome(None, None, None, nearest, order, *best_and_mean(order, trial.originals))
    return trial._replace(metrics={**trial.metrics, PREDICTIONS: outcome})
