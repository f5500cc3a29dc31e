"""`factflow evaluate salience`: which factors predict a corpus's pronouns and subjects."""

from pathlib import Path

import click

from realize.cli import corpus, options
from realize.cli.batch import Workers
from realize.cli.output import Output
from realize.cli.tables import table
from realize.readers import Reading
from realize.report.saving import save


@click.command(
    epilog=options.examples(
        "factflow evaluate salience corpora/pcc --report pcc.html",
        "factflow evaluate salience corpora/webnlg/dev --profile house.toml --all-mentions",
    )
)
@options.corpora
@options.profile
@corpus.factors
@click.option("--all-mentions", is_flag=True, help="Predict first mentions too.")
@click.option(
    "--folds",
    metavar="N",
    type=click.IntRange(2, 100),
    default=10,
    show_default=True,
    help="Cross-validate over N groups of documents.",
)
@options.seed
@options.corpus_reading
@options.workers
@options.as_json
@options.report
@options.output
def command(
    paths: tuple[str, ...],
    profile: str | None,
    factors: tuple[str, ...],
    all_mentions: bool,
    folds: int,
    seed: int,
    reading: Reading,
    workers: Workers,
    as_json: bool,
    report: Path | None,
    out: Output,
) -> None:
    """Measure how well salience predicts people's pronouns and subjects.

    The corpus is CoNLL-U with coreference, MMAX2, GREC, or WebNLG with its references, where the generator's own
    choices are measured too. --profile is tested beside the shipped ones, and gives the mean scores in place
    of chiarcos.
    """
    from realize.evaluation.salience import evaluate_salience
    from realize.report import salience
    from realize.salience import load_profile

    own = load_profile(profile) if profile else None
    documents = corpus.with_mentions(paths, reading, out)
    evaluation = evaluate_salience(
        documents,
        profile=own,
        factors=factors,
        all_mentions=all_mentions,
        folds=folds,
        seed=seed,
        provenance=corpus.provenance(reading),
        map=workers.map,
    )
    if as_json:
        out.json(evaluation.to_json())
    else:
        blocks = [
            f"{each.title}\n{table(each.header, each.rows) if each.rows else 'too few to tell'}"
            for each in salience.tables(evaluation).values()
        ]
        closing = f"Documents: {evaluation.documents:,}\nSignature: {evaluation.signature}"
        out.write("\n\n".join([*blocks, closing]))
    if report:
        save(report, salience.page(evaluation))
