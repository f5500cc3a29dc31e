"""`factflow learn salience`: fit a profile to a corpus's pronouns and subjects."""

from dataclasses import replace

import click

from realize.cli import corpus, options
from realize.cli.output import Output, tell
from realize.readers import Reading


@click.command(
    epilog=options.examples(
        "factflow learn salience corpora/gum -o gum.toml",
        "factflow learn salience corpora/pcc --factor ref_top_s,pron_ana",
    )
)
@options.corpora
@corpus.factors
@click.option("--credit", metavar="TEXT", help="The corpus's origin and licence, to record in the profile.")
@options.corpus_reading
@options.output
def command(
    paths: tuple[str, ...], factors: tuple[str, ...], credit: str | None, reading: Reading, out: Output
) -> None:
    """Fit a salience profile to people's referring forms and subjects, for use with --profile.

    The corpus is CoNLL-U with coreference, MMAX2, GREC, or WebNLG with its references.
    """
    from realize.evaluation.form_choice import learn_profile
    from realize.evaluation.references import as_documents
    from realize.salience.profile_file import to_toml

    documents = corpus.with_mentions(paths, reading, out)
    profile = learn_profile(documents, factors)
    names = ", ".join(corpus.public_name(path) for path in paths if path != "-")
    out.write(to_toml(replace(profile, description=f"Fitted to {names or 'standard input'}. {credit or ''}".strip())))
    kept = len(profile.hearer_weights) + len(profile.speaker_weights)
    tell(f"documents: {len(as_documents(documents)):,}; factors kept: {kept}")
