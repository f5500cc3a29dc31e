"""`factflow analyze`: the centering table and all scores of the order given."""

from functools import partial
from itertools import pairwise
from textwrap import shorten

import click

from ordering import Analysis, analyze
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
@options.text_reading
@options.workers
def command(paths: tuple[str, ...], as_json: bool, out: Output, reading: Reading, workers: Workers) -> None:
    """Show the centering table and the scores of the order given.

    INPUT is a file or a folder of facts, items, plain text or an annotated corpus, or - for standard input.
    """
    for answer in Batch(paths, reading, workers).answers(partial(_answer, as_json), out, as_json):
        out.write(answer, apart=not as_json)


def _answer(as_json: bool, source: Source) -> str:
    document = as_items(source)
    analysis = analyze(document)
    if as_json:
        return json_line(analysis.to_json())
    scores = ", ".join(f"{name} {score_text(score)}" for name, score in analysis.scores.items())
    breaks = _breaks(analysis) if document.parse else []
    return "\n".join([f"{analysis.id}: {scores}", centering_table(analysis.steps), *breaks])


def _breaks(analysis: Analysis) -> list[str]:
    lines = [
        f"  {step.item.id} shares nothing with {before.item.id}: {shorten(step.item.text, 70, placeholder=' …')}"
        for before, step in pairwise(analysis.steps)
        if step.transition == "NOCB"
    ]
    return [f"The thread breaks at {', '.join(analysis.breaks)}:", *lines] if lines else ["The thread never breaks."]
