"""`factflow learn order`: fit a metric to the original orders of a corpus."""

import json

import click

from ordering.learning.cues import FAMILIES
from realize.cli import options, output
from realize.cli.corpus import public_name
from realize.pipeline import read_documents
from realize.readers import Reading


@click.command(
    epilog=options.examples(
        "factflow learn order examples.jsonl -o house.json",
        "factflow learn order corpora/grids/news/train --start none -o news.json",
    )
)
@options.corpora
@options.text_reading
@options.lexicon
@click.option(
    "--start",
    metavar="shipped|none|FILE",
    default="shipped",
    show_default=True,
    help="The weights to start from and stay near.",
)
@click.option("--penalty", type=float, help="How near to stay: the L2 strength.  [default: by cross-validation]")
@click.option(
    "--without", type=click.Choice(list(FAMILIES)), multiple=True, help="Leave out these features; repeatable."
)
@click.option("--conventions", is_flag=True, help="Fix the conventions, such as time order, whatever the corpus does.")
@click.option("--credit", metavar="TEXT", help="The corpus's origin and licence, to record in the model.")
@options.seed
@options.output
def command(
    paths: tuple[str, ...],
    reading: Reading,
    lexicon: tuple[str, ...],
    start: str,
    penalty: float | None,
    without: tuple[str, ...],
    conventions: bool,
    credit: str | None,
    seed: int,
    out: output.Output,
) -> None:
    """Fit a metric to people's orders, for use with --model.

    Facts or items count as being in their original order. A few dozen documents can teach a house style.
    """
    from ordering.learning.fitting import learn
    from ordering.learning.models import load_model
    from realize.options import load_lexicon

    fit = learn(
        out.good(read_documents(paths, reading, load_lexicon(lexicon))),
        start=None if start == "none" else "shipped" if start == "shipped" else load_model(start),
        penalty=penalty,
        without=without,
        conventions=conventions,
        seed=seed,
    )
    record = fit.to_json()
    record["corpus"] = {"inputs": list(map(public_name, paths)), **({"credit": credit} if credit else {}), **fit.corpus}
    record["settings"] = {"start": public_name(start), "lexicon": list(map(public_name, lexicon)), **fit.settings}
    out.write(json.dumps(record, indent=1, ensure_ascii=False))
    output.tell(
        f"fitted {len(fit.weights):,} weights on {fit.corpus['documents']:,} documents"
        f" ({fit.corpus['skipped']:,} skipped), with penalty {fit.settings['penalty']:g}"
    )
