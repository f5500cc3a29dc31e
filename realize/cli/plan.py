"""`factflow plan`: order, sentences, roles and referring forms, with no English."""

from functools import partial
from typing import Any

import click

from realize import Options, plan
from realize.cli import options, planning
from realize.cli.batch import Workers
from realize.cli.documents import Batch, Source
from realize.cli.explanation import explanation
from realize.cli.output import Output, json_line
from realize.readers import Reading


@click.command(
    epilog=options.examples(
        "factflow plan data/items.json --keep-order",
        "factflow plan data/biography.json --neutral --explain",
        "factflow plan - --format jsonl",
    )
)
@options.inputs
@options.output
@planning.explain
@click.option("--json", "as_json", is_flag=True, help="Write JSON Lines even with --explain.")
@click.option("--neutral", is_flag=True, help="Plan facts for any language: a whole clause each.")
@options.search
@planning.choices
@options.corpus_reading
@options.workers
def command(
    paths: tuple[str, ...],
    out: Output,
    explain: bool,
    as_json: bool,
    neutral: bool,
    search: dict[str, Any],
    choices: dict[str, Any],
    reading: Reading,
    workers: Workers,
) -> None:
    """Plan order, sentences, roles and referring forms, as JSON Lines.

    INPUT is a file or a folder of facts or items. With -, each line of standard input is answered before the
    next is read.
    """
    as_json = as_json or not explain
    settings = planning.loaded(**search, **choices, neutral=neutral)
    work = partial(_answer, settings, explain, as_json)
    for answer in Batch(paths, reading, workers, settings.loaded_lexicon).answers(work, out, as_json):
        out.write(answer, apart=not as_json)


def _answer(settings: Options, explain: bool, as_json: bool, source: Source) -> str:
    fields = plan(source, settings).to_json(explain)
    return json_line(fields) if as_json else explanation(fields)
