"""`factflow evaluate forms`: the planner's referring forms against people's."""

from typing import TYPE_CHECKING

import click

from realize.cli import corpus, options
from realize.cli.batch import Workers
from realize.cli.output import Output
from realize.cli.tables import Cell, table
from realize.readers import Reading

if TYPE_CHECKING:
    from realize.evaluation.form_choice import FormScores


@click.command(
    epilog=options.examples(
        "factflow evaluate forms corpora/grec --folds 10",
        "factflow evaluate forms corpora/gum --profile centering --json",
    )
)
@options.corpora
@options.profile
@click.option(
    "--folds",
    metavar="N",
    type=click.IntRange(2, 100),
    help="Fit the profile anew to the corpus, cross-validated over N groups of documents.",
)
@options.seed
@options.corpus_reading
@options.workers
@options.as_json
@options.output
def command(
    paths: tuple[str, ...],
    profile: str | None,
    folds: int | None,
    seed: int,
    reading: Reading,
    workers: Workers,
    as_json: bool,
    out: Output,
) -> None:
    """Score the planner's choice among pronoun, name and description.

    It is given the paragraphs, sentences and roles of people's texts, and chooses every form itself. The corpus
    is GREC, CoNLL-U with coreference, MMAX2, or WebNLG with its references.
    """
    from realize.evaluation.form_choice import evaluate_forms
    from realize.salience import load_profile

    own = load_profile(profile)
    documents = corpus.with_mentions(paths, reading, out)
    provenance = corpus.provenance(reading)
    scores = evaluate_forms(documents, profile=own, folds=folds, seed=seed, provenance=provenance, map=workers.map)
    if as_json:
        out.json(scores.to_json())
    else:
        out.write(_summary(scores))


def _summary(scores: "FormScores") -> str:
    confusion, f1 = scores.confusion, scores.f1
    rows: list[list[Cell]] = [
        [sort, *row.values(), f"{f1[sort]:.3f}" if sort in f1 else None] for sort, row in confusion.items()
    ]
    return (
        f"Accuracy {scores.accuracy:.3f}, macro F1 {scores.macro_f1:.3f}, over {scores.pairs.total():,} mentions\n"
        f"With salience held constant: {scores.baselines['constant']:.3f}\n"
        f"With a name once a paragraph, and else a pronoun: {scores.baselines['paragraph']:.3f}\n\n"
        f"{table(['people / planner', *confusion, 'F1'], rows)}\n\n"
        f"Documents: {scores.documents:,}\nSignature: {scores.signature}"
    )
