"""`factflow order`: the best order under a metric."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import click

from ordering import Document, Result
from ordering.centering import score_text, steps
from realize.cli import options
from realize.cli.batch import Workers
from realize.cli.documents import Batch, Source
from realize.cli.output import Output, json_line
from realize.cli.tables import centering_table
from realize.readers import Reading
from realize.report.answers import as_items, ordered

if TYPE_CHECKING:
    from realize.wording.lexicon import Lexicon


@click.command(
    epilog=options.examples(
        "factflow order data/items.json --metric bfp", "factflow order data/museum.json --last 1 --top 3 --explain"
    )
)
@options.inputs
@options.as_json
@options.output
@click.option("--explain", is_flag=True, help="List the features of a learned metric that decided the order.")
@options.search
@options.lexicon
@options.corpus_reading
@options.workers
def command(
    paths: tuple[str, ...],
    as_json: bool,
    out: Output,
    explain: bool,
    search: dict[str, Any],
    lexicon: tuple[str, ...],
    reading: Reading,
    workers: Workers,
) -> None:
    """Find the best order under a metric.

    INPUT is a file or a folder of facts, items or an annotated corpus, or - for standard input.
    """
    from realize.options import load_lexicon

    wording = load_lexicon(lexicon) if lexicon else None
    work = _Ordering(search, wording, explain, as_json)
    for answer in Batch(paths, reading, workers, wording).answers(work, out, as_json):
        out.write(answer, apart=not as_json)


@dataclass(frozen=True)
class _Ordering:
    search: dict[str, Any]
    lexicon: "Lexicon | None"
    explain: bool
    as_json: bool

    def __call__(self, source: Source) -> str:
        answer = ordered(as_items(source, self.lexicon), self.search, self.explain)
        if self.as_json:
            return json_line(answer.to_json())
        why = ["", *answer.explanation.lines()] if answer.explanation else []
        return "\n".join([*_lines(answer.document, answer.result), *why])


def _lines(document: Document, result: Result) -> list[str]:
    items = {item.id: item for item in document.items}
    bound = "" if result.status == "optimal" else f", bound {score_text(result.bound)}"
    lines = [
        f"{result.id}: {result.metric} {score_text(result.score)}, {result.status}{bound}",
        centering_table(steps(items[each] for each in result.order)),
    ]
    for rank, other in enumerate(result.alternatives or (), 2):
        lines.append(f"alternative {rank}, {result.metric} {score_text(other.score)}: {', '.join(other.order)}")
    return lines
