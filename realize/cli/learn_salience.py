"""`factflow learn salience`: fit a profile to a corpus's pronouns and subjects."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from realize.cli import options
from realize.cli.output import Output, progress, tell

if TYPE_CHECKING:
    from realize.readers import Reading

factor_option = click.option(
    "--factor",
    "factors",
    metavar="NAME,...",
    multiple=True,
    callback=lambda _, __, values: tuple(name.strip() for value in values for name in value.split(",")),
    help="Fit only these factors; repeatable.  [default: all]",
)


@click.command(
    epilog=options.examples(
        "factflow learn salience corpora/gum -o gum.toml",
        "factflow learn salience corpora/pcc --factor ref_top_s,pron_ana",
    )
)
@options.corpora
@factor_option
@click.option("--credit", metavar="TEXT", help="The corpus's origin and licence, to record in the profile.")
@options.corpus_reading
@options.output
def command(
    paths: tuple[str, ...], factors: tuple[str, ...], credit: str | None, reading: "Reading", out: Output
) -> None:
    """Fit a salience profile to people's referring forms and subjects, for use with --profile.

    The corpus is CoNLL-U with coreference, MMAX2, GREC, or WebNLG with its references.
    """
    from realize.evaluation.corpus import read_corpus
    from realize.evaluation.form_choice import learn_profile
    from realize.evaluation.references import as_documents
    from realize.salience.profile_file import to_toml

    corpus = list(out.good(progress(read_corpus(paths, reading))))
    if out.failed and not corpus:
        return
    profile = learn_profile(corpus, factors)
    # A profile is shared, and the start of a path tells only of its maker's machine.
    names = ", ".join("/".join(Path(path).parts[-2:]).lstrip("/") for path in paths if path != "-")
    out.write(to_toml(replace(profile, description=f"Fitted to {names or 'standard input'}. {credit or ''}".strip())))
    kept = len(profile.hearer_weights) + len(profile.speaker_weights)
    tell(f"documents: {len(as_documents(corpus)):,}; factors kept: {kept}")
