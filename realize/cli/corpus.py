"""What the commands that measure or fit a corpus share."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from realize.cli.output import BAD_INPUT, Output, progress
from realize.readers import Reading

if TYPE_CHECKING:
    from ordering import Document
    from ordering.corpora.webnlg import Entry

factors = click.option(
    "--factor",
    "factors",
    metavar="NAME,...",
    multiple=True,
    callback=lambda _, __, values: tuple(name.strip() for value in values for name in value.split(",")),
    help="Fit only these factors; repeatable.  [default: all]",
)


def with_mentions(paths: Sequence[str], reading: Reading, out: Output) -> list["Document | Entry"]:
    """The good documents of a corpus. If all are bad, the command ends."""
    from realize.evaluation.corpus import read_corpus

    corpus = list(out.good(progress(read_corpus(paths, reading))))
    if out.failed and not corpus:
        raise click.exceptions.Exit(BAD_INPUT)
    return corpus


def provenance(reading: Reading) -> dict[str, str]:
    """The settings that decide a corpus's mentions and roles, for a signature."""
    return {"utterance": reading.settings.utterance, "passives": reading.settings.passives}


def public_name(path: str) -> str:
    """The end of a path: a model or a profile is shared, and the rest tells only of its maker's machine."""
    return "/".join(Path(path).parts[-2:]).lstrip("/")
