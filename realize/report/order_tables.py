"""An evaluation of order as tables, and those as CSV and LaTeX.

>>> print(to_latex([Table("Sign tests", ["metric", "p"], [["my_model", Figure(0.04, "0.040")]])], "seed:0"))
% seed:0
\\begin{table}
  \\centering
  \\caption{Sign tests}
  \\begin{tabular}{lr}
    \\toprule
    metric & p \\\\
    \\midrule
    my\\_model & $0.040$ \\\\
    \\bottomrule
  \\end{tabular}
\\end{table}
"""

import csv
from collections.abc import Iterable, Mapping, Sequence
from io import StringIO
from typing import NamedTuple, Self

from ordering.centering import score_text
from ordering.evaluation import Evaluation
from ordering.evaluation.results import PREDICTIONS, Interval, Means, Outcome, Summary

Cell = str | float | None
Corpora = Mapping[str, Evaluation]  # by name; the whole is last, and has no name if it is alone

_FORMULA = ("=", "+", "-", "@", "\t", "\r")
_CSV_FIELDS = ("original", "optimal", "status", "better", "equal", "error_rate", "exact", "orders")
_LATEX = str.maketrans(
    {char: f"\\{char}" for char in "#$%&_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "|": r"\textbar{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "[": "{[}", "]": "{]}", "*": "{*}", "–": "--", "\n": " "}
)


class Figure(float):
    """A number that prints as it should be shown, and aligns as a number."""

    text: str

    def __new__(cls, value: float, text: str) -> Self:
        figure = super().__new__(cls, value)
        figure.text = text
        return figure

    def __str__(self) -> str:
        return self.text


class Table(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]

    def trimmed(self) -> "Table":
        """Without the columns that have nothing in them."""
        kept = [at for at in range(len(self.header)) if any(row[at] not in (None, "") for row in self.rows)]
        return Table(self.title, [self.header[at] for at in kept], [[r[at] for at in kept] for r in self.rows])


def corpus_tables(corpora: Corpora) -> list[Table]:
    """The centering paper's Tables 7 and 8, the measures of later work, and the counts of transitions."""
    tables = (means(corpora), measures(corpora), sign_tests(corpora), transitions(corpora))
    return [table.trimmed() for table in tables if table.rows]


def means(corpora: Corpora) -> Table:
    header = ["corpus", "metric", "error rate", "95% interval", "tau", "accuracy", "documents", "exact", "proved"]
    rows: list[Sequence[Cell]] = [
        [
            *(name, metric, fixed(mean.error_rate), _interval(mean.interval), fixed(mean.tau, 3)),
            *(fixed(mean.accuracy), len(corpus.documents), None if mean.error_rate is None else mean.exact),
            None if metric == PREDICTIONS else mean.proved,
        ]
        for name, corpus in corpora.items()
        for metric, mean in corpus.summary.items()
        if corpus.documents
    ]
    basis = ", each against the original that suits the metric best" if _has_several_originals(corpora) else ""
    return Table(f"Means over documents{basis}", header, rows)


def measures(corpora: Corpora) -> Table:
    """With a second row for each metric, if the choice among people's orders matters."""
    several = _has_several_originals(corpora)
    header = ["corpus", "metric", "originals", "error rate", "ranking", "tau", "95% interval"]
    rows: list[Sequence[Cell]] = []
    for name, corpus in corpora.items():
        for metric, best in corpus.summary.items() if corpus.documents else ():
            rows.append([name, metric, "best" * several, *_measures(best, several, best.tau_interval)])
            if several:
                rows.append([name, metric, "mean", *_measures(best.mean_over_originals, several, None)])
    basis = ", against the best original and as a mean over originals" if several else ""
    return Table(f"Measures of sentence ordering{basis}", [*header, "accuracy", "position", "LCS", "ROUGE-S"], rows)


def _measures(of: Summary | Means, with_error_rate: bool, interval: Interval | None) -> list[Cell]:
    rates = fixed(of.error_rate) if with_error_rate else None, fixed(of.ranking_accuracy)
    return [*rates, fixed(of.tau, 3), _interval(interval), *map(fixed, (of.accuracy, of.position, of.lcs, of.rouge_s))]


def _has_several_originals(corpora: Corpora) -> bool:
    return any(len(set(trial.originals)) > 1 for corpus in corpora.values() for trial in corpus.documents)


def sign_tests(corpora: Corpora) -> Table:
    tests = [(name, test) for name, corpus in corpora.items() if corpus.documents for test in corpus.sign_tests]
    mixed = any(test.measure != "error_rate" for _, test in tests)
    rows: list[Sequence[Cell]] = [
        [
            name,
            test.measure.replace("_", " ") * mixed,
            *test[:-1],
            p_value(test.p),
        ]
        for name, test in tests
    ]
    header = ["corpus", "measure", "baseline", "metric", "lower", "greater", "ties", "p"]
    return Table(
        f"Two-tailed sign tests of the baseline's {'measure' if mixed else 'error rate'} against each metric's",
        header,
        rows,
    )


def transitions(corpora: Corpora) -> Table:
    rows: list[Sequence[Cell]] = []
    for name, corpus in corpora.items():
        if corpus.documents:
            rows.append([name, "original", *corpus.transitions.values()])
            rows += [[name, metric, *mean.transitions.values()] for metric, mean in corpus.summary.items()]
    kinds = next(iter(corpora.values())).transitions
    return Table("Transitions in the originals and in each metric's orders", ["corpus", "order", *kinds], rows)


def documents(evaluation: Evaluation) -> Table:
    header = ["document", "items", "metric", "original", "optimum", "status", "better", "equal", "error rate"]
    rows = [
        [trial.id, len(trial.items), metric, *_outcome(outcome)]
        for trial in evaluation.documents
        for metric, outcome in trial.metrics.items()
    ]
    return Table("Documents", [*header, "rates", "rank", "tau", "match"], rows).trimmed()


def _outcome(outcome: Outcome) -> list[Cell]:
    rated: list[Cell] = [None] * 5
    if rates := outcome.rates:
        basis = "exact" if rates.exact else f"sampled, {_interval(rates.interval)}"
        rank = rates.rank and Figure(rates.rank, f"{rates.rank:,}" if rates.exact else f"~{rates.rank:.3g}")
        rated = [fixed(rates.better), fixed(rates.equal), fixed(rates.error_rate), basis, rank]
    scores = [None if each is None else score_text(each) for each in (outcome.original, outcome.optimal)]
    return [*scores, outcome.status, *rated, fixed(outcome.tau), "yes" if outcome.match else "no"]


def skipped(evaluation: Evaluation) -> Table:
    return Table("Skipped", ["document", "reason"], evaluation.skipped)


def fixed(value: float | None, digits: int = 2) -> Figure | None:
    return None if value is None else Figure(value, f"{value:z.{digits}f}")


def p_value(p: float) -> Figure:
    return Figure(p, "<0.001" if p < 0.001 else f"{p:.3f}")


def _interval(interval: Interval | None) -> str:
    return f"{interval[0]:.2f}{'–' if interval[0] >= 0 else ' to '}{interval[1]:.2f}" if interval else ""


def to_csv(evaluation: Evaluation) -> str:
    """A row for each document and metric, unrounded, and one for each document skipped."""
    sheet = StringIO()
    columns = ["id", "size", "metric", *_CSV_FIELDS, "low", "high", "rank", "tau", "match", "skipped", "signature"]
    columns += ["ranking_accuracy", "position", "lcs", "rouge_s", "originals", *(f"mean_{it}" for it in Means._fields)]
    writer = csv.DictWriter(sheet, columns, extrasaction="ignore")
    writer.writeheader()
    rows = [
        {
            "id": trial.id,
            "size": len(trial.items),
            "originals": len(trial.originals),
            "metric": metric,
            **outcome.to_json(),
        }
        for trial in evaluation.documents
        for metric, outcome in trial.metrics.items()
    ]
    for row in [*rows, *({"id": each.id, "skipped": each.reason} for each in evaluation.skipped)]:
        row["low"], row["high"] = row.get("interval") or (None, None)
        row["signature"] = evaluation.signature
        row |= {f"mean_{name}": value for name, value in row.get("mean_over_originals", {}).items()}
        writer.writerow({column: _inert(value) for column, value in row.items()})
    return sheet.getvalue()


def _inert(value: object) -> object:
    """Text that a spreadsheet would run as a formula gets the apostrophe that keeps it text."""
    return f"'{value}" if isinstance(value, str) and value.lstrip(" ").startswith(_FORMULA) else value


def to_latex(tables: Iterable[Table], signature: str) -> str:
    """Floats for the booktabs package, after the signature as a comment."""
    return f"% {' '.join(signature.split())}\n" + "\n\n".join(map(_float, tables))


def _float(table: Table) -> str:
    alignment = "".join(
        "l" if any(isinstance(cell, str) for cell in cells) else "r" for cells in zip(*table.rows, strict=True)
    )
    header, *rows = (" & ".join(map(_latex, row)) + r" \\" for row in (table.header, *table.rows))
    body = [f"    {line}" for line in (r"\toprule", header, r"\midrule", *rows, r"\bottomrule")]
    opening = [r"\begin{table}", r"  \centering", rf"  \caption{{{_latex(table.title)}}}"]
    return "\n".join([*opening, rf"  \begin{{tabular}}{{{alignment}}}", *body, r"  \end{tabular}", r"\end{table}"])


def _latex(cell: Cell) -> str:
    return "" if cell is None else cell.translate(_LATEX) if isinstance(cell, str) else f"${cell}$"
