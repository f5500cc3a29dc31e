"""The options that `plan`, `generate` and `evaluate text` share, and how they become one `Options`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import click

from realize import Options
from realize.cli import options
from realize.options import load_lexicon
from realize.salience import load_profile

explain = click.option(
    "--explain", is_flag=True, help="Show each choice's salience scores and its tableau of constraints."
)
locale = click.option(
    "--locale",
    type=click.Choice(["uk", "us"], case_sensitive=False),
    help="British or American English.  [default: uk]",
)
choices = options.bundle(
    "choices",
    dict,
    keep_order=click.option("--keep-order", is_flag=True, help="Keep the order given."),
    joint=click.option("--joint", is_flag=True, help="Choose order and voice together, by default under bfp."),
    aggregate=click.option(
        "--aggregate", type=click.Choice(["auto", "none"]), help="none gives one fact a sentence.  [default: auto]"
    ),
    max_facts=click.option(
        "--max-facts", metavar="N", type=click.IntRange(min=1), help="Make a summary: say at most N facts."
    ),
    today=click.option("--today", metavar="DATE", help="The day that tenses go by, as 2030-01-31.  [default: today]"),
    profile=options.profile,
    lexicon=options.lexicon,
    shipped_lexicon=click.option(
        "--shipped-lexicon/--no-shipped-lexicon",
        default=True,
        help="Without it, all that --lexicon leaves out is guessed.",
    ),
)


def loaded(lexicon: Sequence[str] = (), profile: str | None = None, **given: Any) -> Options:
    """Options that hold their files' contents: a bad file is one error, and a cluster needs no copy of it."""
    settled = Options(
        lexicon=load_lexicon(lexicon, given["shipped_lexicon"]) if lexicon else None,
        profile=load_profile(profile),
        **{name: value for name, value in given.items() if value is not None},
    )
    _ = replace(settled).grammar  # checks the profile's ranking; on a copy, since a grammar does not pickle
    return settled
