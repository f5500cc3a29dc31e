"""`factflow lexicon`: a lexicon draft for the input's predicates."""

import click

from ordering.errors import InputError
from realize.cli import options
from realize.cli.output import Output
from realize.facts import FactSet
from realize.pipeline import read
from realize.readers import Reading


@click.command(
    epilog=options.examples("factflow lexicon data/plants.csv", "factflow lexicon data/plants.csv -o plants.toml")
)
@options.inputs
@options.lexicon
@options.output
@options.reading
def command(paths: tuple[str, ...], lexicon: tuple[str, ...], out: Output, reading: Reading) -> None:
    """Print a lexicon draft for the input's predicates, to be edited.

    INPUT is a file or a folder of facts, or - for standard input. Each entry has a sample sentence above it.
    Correct those that read badly, and pass the file to `generate` with --lexicon.
    """
    from realize import Options, generate
    from realize.wording.drafts import draft_lines, samples_of

    chosen = Options(lexicon=lexicon)
    language = chosen.loaded_lexicon.language
    samples = samples_of(
        (each for each in out.good(read(paths, reading, chosen.loaded_lexicon)) if isinstance(each, FactSet)), language
    )
    if not samples:
        raise InputError("the input has no facts, so there are no predicates to word")
    out.write("\n".join(draft_lines(samples, lambda sample: generate(sample, chosen), language)))
