"""`factflow order`: the best order under a metric."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ordering.centering import score_text, steps
from realize.cli import options
from realize.cli.batch import Workers
from realize.cli.documents import Batch, Source
from realize.cli.output import Output, json_line, tell
from realize.cli.tables import centering_table
from realize.readers import Reading, list_files
from realize.readers.formats import InputFile
from realize.report.answers import Ordered, as_items, ordered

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
@options.text_reading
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

    INPUT is a file or a folder of facts, items, plain text or an annotated corpus, or - for standard input.
    """
    from realize.options import load_lexicon

    wording = load_lexicon(lexicon) if lexicon else None
    alone = len(paths) == 1 and _is_text_file(paths[0], reading)
    work = _Ordering(search, wording, explain, as_json, "\n\n" if reading.settings.split == "paragraph" else "\n")
    for heading, body in Batch(paths, reading, workers, wording).answers(work, out, as_json):
        if alone and heading:
            tell(heading)  # so that the output is the text and nothing else
        out.write(body if alone or not heading else f"{heading}\n{body}", apart=not as_json)


def _is_text_file(path: str, reading: Reading) -> bool:
    file = None if Path(path).is_dir() else next(list_files(path, reading))
    return isinstance(file, InputFile) and file.format == "text"


@dataclass(frozen=True)
class _Ordering:
    search: dict[str, Any]
    lexicon: "Lexicon | None"
    explain: bool
    as_json: bool
    separator: str  # between the items of a text

    def __call__(self, source: Source) -> tuple[str, str]:
        """A heading, if there is one, and the rest."""
        answer = ordered(as_items(source, self.lexicon), self.search, self.explain)
        if self.as_json:
            return "", json_line(answer.to_json())
        result = answer.result
        bound = "" if result.status == "optimal" else f", bound {score_text(result.bound)}"
        heading = f"{result.id}: {result.metric} {score_text(result.score)}, {result.status}{bound}"
        why = ["", *answer.explanation.lines()] if answer.explanation else []
        return heading, "\n".join([*self._orders(answer), *why])

    def _orders(self, answer: Ordered) -> Iterator[str]:
        result, items = answer.result, {item.id: item for item in answer.document.items}
        if answer.is_text:
            yield self.separator.join(answer.texts(result.order))
        else:
            yield centering_table(steps(items[each] for each in result.order))
        for rank, other in enumerate(result.alternatives or (), 2):
            line = f"alternative {rank}, {result.metric} {score_text(other.score)}: {', '.join(other.order)}"
            yield f"\n{line}\n{self.separator.join(answer.texts(other.order))}" if answer.is_text else line
