"""The page of an evaluation of order: error rates, score distributions, and the orders side by side."""

from typing import Any, NamedTuple

from ordering.centering import Step, score_text, steps
from ordering.discourse import Item
from ordering.evaluation import Evaluation, Trial
from ordering.values import Value
from realize.report import order_tables
from realize.report.order_tables import Corpora
from realize.report.pages import render

MOST_DOCUMENTS = 1000  # shown one by one; a browser labours with more


class Line(NamedTuple):
    """An item in an order, with its place in the first original."""

    number: int
    text: str
    step: Step


def page(corpora: Corpora) -> str:
    """One self-contained HTML page."""
    whole = list(corpora.values())[-1]
    return render(
        "order.html",
        whole=whole,
        charts={name: rows for name, corpus in corpora.items() if (rows := _bars(corpus))},
        tables=order_tables.corpus_tables(corpora),
        skipped=order_tables.skipped(whole),
        trials=whole.documents[:MOST_DOCUMENTS],
        lines=_lines,
        originals=_originals,
        score=score_text,
    )


def _bars(corpus: Evaluation) -> list[dict[str, Any]]:
    return [
        {"label": metric, "value": mean.error_rate, "interval": mean.interval, "colour": colour % 8}
        for colour, (metric, mean) in enumerate(corpus.summary.items())
        if mean.error_rate is not None
    ]


def _originals(trial: Trial) -> dict[tuple[str, ...], list[int]]:
    """Each original that a metric was compared with, and those metrics by number."""
    originals: dict[tuple[str, ...], list[int]] = {}
    for number, outcome in enumerate(trial.metrics.values()):
        originals.setdefault(outcome.original_order, []).append(number)
    return originals


def _lines(trial: Trial, order: tuple[str, ...]) -> list[Line]:
    numbers = {item.id: number for number, item in enumerate(trial.items, 1)}
    return [Line(numbers[step.item.id], _text(step.item), step) for step in steps(trial.arranged(order))]


def _text(item: Item) -> str:
    if item.text or item.statement is None:
        return item.text
    subject, predicate, value, *_ = item.statement
    return f"{subject} · {predicate} · {f'{value.text} {value.unit}' if isinstance(value, Value) else value}"
