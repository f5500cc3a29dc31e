"""The `factflow` command: finds each subcommand, and turns every failure into one line and an exit code."""

import gc
import os
import sys
import warnings
from collections.abc import Mapping
from importlib import import_module
from typing import Any

import click

from ordering.errors import FactflowError, OptionError, suggestion
from realize.cli.options import examples
from realize.cli.output import BAD_INPUT, INTERRUPTED, WRONG_CALL, tell
from realize.cli.signals import exit_on_signal


class Commands(click.Group):
    """A group whose commands are imported when called, each as `command` from its module of this package."""

    def __init__(self, name: str, modules: Mapping[str, str], **settings: Any) -> None:
        super().__init__(name, **settings)
        self.modules = modules

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*self.modules, *self.commands]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.modules:
            return super().get_command(ctx, cmd_name)
        command: click.Command = import_module(f"realize.cli.{self.modules[cmd_name]}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, known = args[0], self.list_commands(ctx)
        if name not in known and not ctx.resilient_parsing and (hint := suggestion(name, known)):
            ctx.fail(f"No such command {name!r}{hint}")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with warnings.catch_warnings():
                warnings.showwarning = lambda message, *_: tell(f"warning: {message}")
                return super().invoke(ctx)
        except FactflowError as error:
            tell(f"error: {error}")
            ctx.exit(WRONG_CALL if isinstance(error, OptionError) else BAD_INPUT)
        except BrokenPipeError:
            # Python flushes standard output once more as it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(0)
        except OSError as error:
            tell(f"error: {error.filename}: {error.strerror}" if error.filename else f"error: {error}")
            ctx.exit(BAD_INPUT)
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)


evaluate = Commands(
    "evaluate",
    {"order": "evaluate_order", "forms": "evaluate_forms", "salience": "evaluate_salience", "text": "evaluate_text"},
    help="Measure the product against people's choices in a corpus.",
    epilog=examples("factflow evaluate order corpora/gum --metric nocb --metric bfp"),
)

learn = Commands(
    "learn",
    {"order": "learn_order", "salience": "learn_salience"},
    help="Fit weights to a corpus.",
    epilog=examples("factflow learn order corpora/webnlg/train -o model.json"),
)

factflow = Commands(
    "factflow",
    {
        "generate": "generate",
        "plan": "plan",
        "order": "order",
        "analyze": "analyze",
        "lexicon": "lexicon",
        "schema": "schema",
        "serve": "serve",
    },
    commands=[evaluate, learn],
    help="Turn facts into a coherent, faithful English text.",
    epilog=examples("factflow generate data/museum.json", "factflow generate --help"),
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
click.version_option(package_name="factflow", message="%(package)s %(version)s")(factflow)


def main() -> None:
    """Run the command with the process's arguments."""
    gc.freeze()  # what the imports made lives to the end, so the collector need not go through it again
    with exit_on_signal():
        factflow(prog_name="factflow")
