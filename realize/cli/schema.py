"""`factflow schema`: the JSON Schemas, for hosts in other languages."""

import json

import click

from realize.cli import options
from realize.cli.output import Output
from realize.schemas import NAMES, load_schema


@click.command(epilog=options.examples("factflow schema plan -o plan.schema.json"))
@click.argument("name", type=click.Choice(NAMES))
@options.output
def command(name: str, out: Output) -> None:
    """Print the JSON Schema of the input or of a plan."""
    out.write(json.dumps(load_schema(name), indent=2))
