"""Results as small HTML tables, which a notebook shows through their `_repr_html_`."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ordering.centering import Analysis
    from ordering.evaluation import Evaluation
    from ordering.search import Result


def html_table(caption: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A table in the notebook's own style. Users' text stays text."""
    body = "".join(_row("td", row) for row in rows)
    return f"<table><caption>{escape(caption)}</caption><thead>{_row('th', header)}</thead>{body}</table>"


def analysis_html(analysis: "Analysis") -> str:
    scores = ", ".join(f"{name} {score}" for name, score in analysis.scores.items())
    rows = (
        [item.id, ", ".join(item.cf), cb, transition, ", ".join(violations).lower(), item.text]
        for item, cb, transition, violations in analysis.steps
    )
    return html_table(f"{analysis.id}: {scores}", ["id", "CF", "CB", "transition", "violates", ""], rows)


def result_html(result: "Result") -> str:
    caption = f"{result.id}: {result.status}, bound {result.bound}"
    orders = [(each.score, each.order) for each in result.alternatives or ()]
    rows = ([score, " → ".join(order)] for score, order in [(result.score, result.order), *orders])
    return html_table(caption, [result.metric, "order"], rows)


def evaluation_html(evaluation: "Evaluation") -> str:
    caption = f"{len(evaluation.documents)} evaluated, {len(evaluation.skipped)} skipped"
    rows = (
        [name, *(mean and round(mean, 2) for mean in (each.error_rate, each.tau, each.accuracy))]
        for name, each in evaluation.summary.items()
    )
    return html_table(caption, ["metric", "error rate %", "tau", "accuracy %"], rows)


def _row(tag: str, cells: Sequence[object]) -> str:
    texts = ("" if cell is None else escape(str(cell)) for cell in cells)
    return "<tr>" + "".join(f'<{tag} style="text-align: left">{text}</{tag}>' for text in texts) + "</tr>"
