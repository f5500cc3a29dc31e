"""`factflow analyze`: the centering table and all scores of the order given."""

from functools import partial

import click

from ordering import analyze
from ordering.centering import score_text
from realize.cli import options
from realize.cli.batch import Workers
from realize.cli.documents import Batch, Source
from realize.cli.output import Output, json_line
from realize.cli.tables import centering_table
from realize.readers import Reading
from realize.report.answers import as_items


@click.command(
    epilog=options.examples(
        "factflow analyze data/items.json", "factflow analyze corpora/gum --utterance clause --json"
    )
)
@options.inputs
@options.as_json
@options.output
@options.corpus_reading
@options.workers
def command(paths: tuple[str, ...], as_json: bool, out: Output, reading: Reading, workers: Workers) -> None:
    """Show the centering table and the scores of the order given.

    INPUT is a file or a folder of facts, items or an annotated corpus, or - for standard input.
    """
    for answer in Batch(paths, reading, workers).answers(partial(_answer, as_json), out, as_json):
        out.write(answer, apart=not as_json)


def _answer(as_json: bool, source: Source) -> str:
    analysis = analyze(as_items(source))
    if as_json:
        return json_line(analysis.to_json())
    scores = ", ".join(f"{name} {score_text(score)}" for name, score in analysis.scores.items())
    return f"{analysis.id}: {scores}\n{centering_table(analysis.steps)}"
