"""The trial of plain text, whose pronouns were linked by reading the original order."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from ordering.discourse import Document
from ordering.evaluation.results import Outcome, Trial
from ordering.evaluation.trials import for_document
from ordering.metrics import Metric

_SCORES = ("original", "optimal", "status", "original_order", "rates", "each_rates", "histogram")


def text_trial(document: Document, metrics: Mapping[str, Metric], attempt: Callable[[Document, bool], Trial]) -> Trial:
    """Scores and rates count the pronouns, as the paper's do. The orders, and all that measures them, do not.

    `attempt` makes the trial of a document, with or without rates.
    """
    parse = document.parse
    assert parse
    linked = replace(document, items=parse.items)
    rated = attempt(linked, True)._replace(parser=parse.parser)
    if parse.items == document.items:
        return rated
    blind = attempt(document, False)

    def merged(name: str, outcome: Outcome) -> Outcome:
        scores = {key: getattr(rated.metrics[name], key) for key in _SCORES}
        metric = for_document(metrics[name], document)
        by_id = {item.id: item for item in parse.items}
        return outcome._replace(**scores, produced=metric.score([by_id[each] for each in outcome.order]))

    return rated._replace(metrics={name: merged(name, outcome) for name, outcome in blind.metrics.items()})
