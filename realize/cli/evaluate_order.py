"""`factflow evaluate order`: optimal against original, for each document and for each corpus."""

import warnings
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click

from ordering.errors import InputError, OptionError
from realize.cli import options
from realize.cli.batch import Workers
from realize.cli.output import Output
from realize.cli.tables import table
from realize.report.saving import save

if TYPE_CHECKING:
    from ordering import Document
    from ordering.evaluation import Evaluation, Study
    from realize.readers import Reading
    from realize.report.order_tables import Corpora

ALL = "all"


class _Read(NamedTuple):
    path: str
    document: "Document | InputError"


@click.command(
    epilog=options.examples(
        "factflow evaluate order data/items.json",
        "factflow evaluate order corpora/grids/news corpora/grids/accs --summary --report grids.html",
        "factflow evaluate order corpora/webnlg/dev --metric learned --samples 0 --summary",
        "factflow evaluate order test.jsonl --predictions mine.jsonl --summary",
    )
)
@options.corpora
@options.metrics
@options.model
@click.option(
    "--predictions", type=options.EXISTING_FILE, is_eager=True, help="Score these orders too: one {id, order} a line."
)
@click.option(
    "--samples",
    metavar="N",
    type=click.IntRange(min=0),
    default=1_000_000,
    show_default=True,
    help="Orders to draw where they are too many to count; 0 leaves out all rates.",
)
@options.solver
@options.time_limit
@options.seed
@options.lexicon
@options.text_reading
@options.workers
@click.option("--summary", is_flag=True, help="Leave the rows of single documents out of the terminal's tables.")
@options.as_json
@click.option("--csv", "as_csv", is_flag=True, help="Write CSV, a row for each document and metric.")
@click.option("--latex", "as_latex", is_flag=True, help="Write the corpus's tables as LaTeX.")
@options.report
@options.output
def command(
    paths: tuple[str, ...],
    metrics: tuple[str, ...],
    model: str | None,
    predictions: str | None,
    samples: int,
    solver: str,
    time_limit: float,
    seed: int,
    lexicon: tuple[str, ...],
    reading: "Reading",
    workers: Workers,
    summary: bool,
    as_json: bool,
    as_csv: bool,
    as_latex: bool,
    report: Path | None,
    out: Output,
) -> None:
    """Measure how well metrics prefer people's orders.

    The metrics are by default nocb, cheap, kp and bfp. Of several corpora, each is also summed up alone.
    """
    from ordering.evaluation import Study
    from ordering.evaluation.study import choose_metrics
    from ordering.solvers import Settings
    from realize.readers.predictions import read_predictions
    from realize.report import order_tables

    if as_json + as_csv + as_latex > 1:
        raise OptionError("--json, --csv and --latex exclude each other")
    files = {"model": [model] if model else [], "predictions": [predictions] if predictions else [], "lexicon": lexicon}
    provenance = _provenance(files, reading)
    search = Settings(solver, time_limit, seed)
    orders = read_predictions(predictions, reading.encoding) if predictions else None
    chosen = choose_metrics(metrics, model)
    documents = list(_read(paths, reading, lexicon, out))
    if not metrics and (model or orders) and _lack_entities(documents):
        chosen = choose_metrics("learned", model) if model else {}  # centering has nothing to go by
    study = Study(chosen, search, samples, reading.settings.keep_first, provenance, bool(orders))

    corpora = _evaluate(study, documents, orders, paths, workers, out)
    *_, whole = corpora.values()
    if not whole.documents and not out.failed:
        warnings.warn("every document was skipped", stacklevel=1)
    if as_json:
        out.json(_json(corpora))
    elif as_csv:
        out.write(order_tables.to_csv(whole))
    elif as_latex:
        out.write(order_tables.to_latex(order_tables.corpus_tables(corpora), whole.signature))
    else:
        out.write(_terminal(corpora, whole, summary))
    if report:
        from realize.report.order import page

        save(report, page(corpora))


def _provenance(files: Mapping[str, Sequence[str]], reading: "Reading") -> dict[str, str]:
    """For the signature: a hash of each file, and how the corpus was read."""
    from ordering.evaluation.study import fingerprint

    settings = reading.settings
    found = {kind: ",".join(map(fingerprint, names)) for kind, names in files.items() if names}
    found |= {"utterance": settings.utterance, "ranking": settings.ranking, "passives": settings.passives}
    found |= {"bridging": "yes"} if settings.bridging else {}
    return found | ({"split": settings.split} if settings.split != "sentence" else {})


def _read(paths: Sequence[str], reading: "Reading", lexicon: Sequence[str], out: Output) -> Iterator[_Read]:
    from ordering.corpora import EmptyDocumentError
    from realize.options import load_lexicon
    from realize.pipeline import read_documents

    wording = load_lexicon(lexicon) if lexicon else None
    for path in paths:
        for document in read_documents([path], reading, wording):
            if isinstance(document, InputError) and not isinstance(document, EmptyDocumentError):
                out.error(document)
            yield _Read(path, document)


def _lack_entities(documents: Sequence[_Read]) -> bool:
    """Whether no parser could read the texts, or none was wanted."""
    items = [item for _, each in documents if not isinstance(each, InputError) for item in each.items]
    return any(item.bare for item in items) or not any(item.cf for item in items)


def _evaluate(
    study: "Study",
    documents: Sequence[_Read],
    orders: Mapping[str, object] | None,
    paths: Sequence[str],
    workers: Workers,
    out: Output,
) -> "Corpora":
    """The whole, after each path's part if there are several and each has more than one document."""
    from ordering.evaluation.predictions import with_predictions

    sources = [each.path for each in documents]
    attempts = list(workers.map(study.attempt, [each.document for each in documents]))
    if orders:
        tried, attempts = attempts, with_predictions(attempts, orders)
        for before, after in zip(tried, attempts, strict=True):
            if isinstance(after, InputError) and after is not before:
                out.error(after)
    if len(set(paths)) == 1 or any(sources.count(path) < 2 for path in paths):
        return {"": study.conclude(attempts)}
    parts = {
        f"./{path}" if path == ALL else path: study.conclude(
            each for source, each in zip(sources, attempts, strict=True) if source == path
        )
        for path in paths
    }
    return parts | {ALL: study.conclude(attempts)}


def _json(corpora: "Corpora") -> dict[str, object]:
    *parts, (_, whole) = corpora.items()
    return whole.to_json() | ({"corpora": {name: part.totals_to_json() for name, part in parts}} if parts else {})


def _terminal(corpora: "Corpora", whole: "Evaluation", summary: bool) -> str:
    from realize.report import order_tables

    tables = [] if summary else [order_tables.documents(whole), order_tables.skipped(whole)]
    tables += order_tables.corpus_tables(corpora)
    blocks = [f"{each.title}\n{table(each.header, each.rows)}" for each in tables if each.rows]
    counts = f"Documents: {len(whole.documents):,} evaluated, {len(whole.skipped):,} skipped"
    return "\n\n".join([*blocks, f"{counts}\nSignature: {whole.signature}"])
