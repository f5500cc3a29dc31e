"""The options that commands share, as decorators. Some hand several options to the command as one value."""

import math
import os
from collections.abc import Callable
from functools import partial, wraps
from pathlib import Path
from typing import Any

import click

from ordering.corpora import Settings
from ordering.errors import OptionError
from ordering.search import METRIC_NAMES
from ordering.solvers import SOLVERS
from realize.cli.batch import Workers
from realize.cli.output import open_output
from realize.readers import FORMATS, Reading
from realize.readers.formats import has_known_extension, texts_in
from realize.report.markup import MARKUPS
from realize.salience.profiles import shipped_names

Function = Callable[..., Any]
Decorator = Callable[[Function], Function]

METRIC = click.Choice(METRIC_NAMES, case_sensitive=False)
EXISTING_FILE = click.Path(exists=True, dir_okay=False)


def examples(*calls: str) -> str:
    """The end of a command's help."""
    return "\n  ".join(["\b\nExamples:" if len(calls) > 1 else "\b\nExample:", *calls])


def bundle(name: str, build: Function, **options: Decorator) -> Decorator:
    """Options that reach the command as one argument, `name`: what `build` makes of those that were given."""

    def decorate(command: Function) -> Function:
        @wraps(command)
        def bundled(**values: Any) -> Any:
            given = {key: value for key in options if (value := values.pop(key)) not in (None, ())}
            return command(**values, **{name: build(**given)})

        for option in reversed(options.values()):
            option(bundled)
        return bundled

    return decorate


def _new_file(ctx: click.Context, option: click.Parameter, name: str | None) -> Path | None:
    """Refuse now what would fail, or destroy an input, at the end of a long run."""
    if name is None or (option.name == "output_path" and name in ("-", "/dev/stdout")):
        return None
    if name == "-":
        raise click.BadParameter("a page needs a file")
    path = Path(name)
    if not path.parent.is_dir():
        raise click.BadParameter(f"there is no folder {str(path.parent)!r}")
    if path.is_file() and any(_is_read(path, Path(each), ctx) for each in _named_inputs(ctx.params)):
        raise click.BadParameter(f"{name!r} is also an input")
    if any(isinstance(other, Path) and other.resolve() == path.resolve() for other in ctx.params.values()):
        raise click.BadParameter("-o and --report name the same file")
    return path


def _named_inputs(params: dict[str, Any]) -> list[str]:
    """These options are eager, so they are known whatever their place in the call."""
    settings = (params.get(name) for name in ("model", "predictions", "profile", "about", "dictionary"))
    return [*params.get("paths", ()), *params.get("lexicon", ()), *(each for each in settings if isinstance(each, str))]


def _is_read(file: Path, given: Path, ctx: click.Context) -> bool:
    if given.is_dir():
        prose = any(each.name == "split" for each in ctx.command.params)
        texts = texts_in(given, ctx.params.get("format")) if prose else []
        inside = file.resolve().is_relative_to(given.resolve())
        return (inside and has_known_extension(file)) or any(map(file.samefile, texts))
    return given.exists() and given.samefile(file)


def output(command: Function) -> Function:
    """Add `-o FILE`. The command gets `out`, an open Output, and exits with 1 if it reported a bad input."""

    @click.option(
        "-o",
        "--output",
        "output_path",
        type=click.Path(dir_okay=False, allow_dash=True, readable=False, writable=True),
        callback=_new_file,
        help="Write to FILE, replacing it only when the run has finished.",
    )
    @wraps(command)
    def writing(output_path: Path | None, **values: Any) -> None:
        with open_output(output_path) as out:
            command(**values, out=out)

    return writing


inputs = click.argument("paths", metavar="INPUT...", nargs=-1, required=True, is_eager=True)
corpora = click.argument("paths", metavar="CORPUS...", nargs=-1, required=True, is_eager=True)
as_json = click.option("--json", "as_json", is_flag=True, help="Write JSON, one object a line.")
report = click.option(
    "--report",
    metavar="FILE.html",
    type=click.Path(dir_okay=False, readable=False, writable=True),
    callback=_new_file,
    help="Also write a self-contained page that explains the result.",
)


def _reading(prose: bool = False, **given: Any) -> Reading:
    if given.get("format") == "markdown" and prose:
        raise OptionError("Markdown is --format text, in a file whose name ends in .md")
    if given.get("format") in MARKUPS and not (prose and given["format"] == "text"):
        reads = "; only analyze, order, evaluate order and learn order read plain text" * (given["format"] == "text")
        raise OptionError(f"--format is the input's; `generate` writes {given['format']} with --to{reads}")
    settings = {key: given.pop(key) for key in (*_CORPUS, *_TEXT) if key in given}
    return Reading(**given, settings=Settings(**settings), prose=prose)


_FILES = {
    "format": click.option(
        "--format", metavar="NAME", is_eager=True, help=f"One of {', '.join(FORMATS)}.  [default: by extension]"
    ),
    "encoding": click.option("--encoding", metavar="NAME", help="For input with no byte-order mark.  [default: utf-8]"),
    "dates": click.option("--dates", type=click.Choice(["dmy", "mdy"]), help="How to read a date such as 03/04/1962."),
    "decimal": click.option(
        "--decimal", type=click.Choice([".", ","]), help="The decimal mark of a number such as 1,250."
    ),
    "sheet": click.option("--sheet", metavar="NAME", help="Read only this sheet of a workbook."),
    "hidden": click.option("--hidden", is_flag=True, help="Read a workbook's hidden rows and columns too."),
    "records": click.option("--records", metavar="PATH", help="Where a JSON file's records lie, such as data.items."),
    "table": click.option("--table", metavar="NAME", help="The table or view of a SQLite database."),
    "query": click.option("--query", metavar="SQL", help="Read the rows that this gives from a SQLite database."),
    "name_column": click.option(
        "--name-column", metavar="HEADER", help="The column that names each row of a wide sheet."
    ),
    "dictionary": click.option(
        "--dictionary", type=EXISTING_FILE, is_eager=True, help="Frictionless or CSVW metadata for a table's columns."
    ),
    "topic": click.option("--topic", metavar="ENTITY", help="Whom or what the text is about."),
    "each": click.option("--each", metavar="TYPE", help="Cut a graph into one document for each entity of TYPE."),
    "depth": click.option(
        "--depth", metavar="N", type=click.IntRange(min=1), help="Keep the facts within N steps of the topic."
    ),
}
_CORPUS = {
    "utterance": click.option(
        "--utterance",
        type=click.Choice(["sentence", "clause"]),
        help="A corpus's unit of analysis.  [default: sentence]",
    ),
    "ranking": click.option(
        "--ranking",
        type=click.Choice(["role", "position", "information"]),
        help="What ranks a corpus's CF lists.  [default: role]",
    ),
    "passives": click.option(
        "--passives",
        type=click.Choice(["surface", "underlying"]),
        help="Which roles of a corpus's passives count.  [default: surface]",
    ),
    "keep_first": click.option("--keep-first", is_flag=True, help="Keep the first item in its place."),
    "bridging": click.option("--bridging", is_flag=True, help="Count the bridging links that a corpus marks."),
}
_TEXT = {
    "split": click.option(
        "--split",
        type=click.Choice(["sentence", "line", "paragraph"]),
        help="What an item of plain text is.  [default: sentence]",
    ),
    "parser": click.option(
        "--parser", metavar="NAME", help="A spaCy pipeline's name or path, or none.  [default: by the text's language]"
    ),
}
parser = _TEXT["parser"]
reading = bundle("reading", _reading, **_FILES)
corpus_reading = bundle("reading", _reading, **_FILES, **_CORPUS)
text_reading = bundle("reading", partial(_reading, True), **_FILES, **_CORPUS, **_TEXT)


def _seconds(_: click.Context, __: click.Parameter, seconds: float) -> float:
    if not 0 < seconds < math.inf:
        raise click.BadParameter("must be a number of seconds above 0")
    return seconds


metric = click.option(
    "--metric", type=METRIC, help="What makes an order good.  [default: costs if given, learned for facts, or nocb]"
)
metrics = click.option("--metric", "metrics", type=METRIC, multiple=True, help="A metric to test; repeatable.")
model = click.option("--model", type=EXISTING_FILE, is_eager=True, help="A learned or hand-written metric.")
solver = click.option(
    "--solver",
    type=click.Choice(SOLVERS),
    default="auto",
    show_default=True,
    help="cpsat builds the CP-SAT model even for a small input.",
)
time_limit = click.option(
    "--time-limit",
    metavar="SECONDS",
    type=float,
    callback=_seconds,
    default=10,
    show_default=True,
    help="For each document; then the best order so far is taken.",
)
seed = click.option(
    "--seed", metavar="N", type=click.IntRange(0, 2**31 - 1), default=0, help="Seeds every random choice.  [default: 0]"
)
lexicon = click.option(
    "--lexicon",
    type=EXISTING_FILE,
    multiple=True,
    is_eager=True,
    help="Your wording of predicates; repeatable, the last wins.",
)
profile = click.option(
    "--profile",
    metavar="NAME|FILE",
    is_eager=True,
    help=f"A salience profile: {', '.join(shipped_names())}, or your own.",
)


def _ids(_: click.Context, option: click.Parameter, values: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    groups = tuple(tuple(each.strip() for each in value.split(",")) for value in values)
    for value, group in zip(values, groups, strict=True):
        if not all(group) or len(group) < 2 or (len(group) > 2 and option.name != "together"):
            raise click.BadParameter(f"{value!r} is not of the form {option.metavar}")
    return groups


def _search(**given: Any) -> dict[str, Any]:
    """Keywords for `order` or `generate`. A model is loaded now, so that a bad one is one error."""
    if "model" in given:
        from ordering.learning.models import load_model

        if given.get("metric", "learned") != "learned":
            raise OptionError(f"--model is a metric of its own: leave out --metric {given['metric']}")
        given["model"] = load_model(given["model"])
    return given


_SOLVING = {"metric": metric, "model": model, "solver": solver, "time_limit": time_limit, "seed": seed}
solving = bundle("search", _search, **_SOLVING)
search = bundle(
    "search",
    _search,
    **_SOLVING,
    top=click.option("--top", metavar="K", type=click.IntRange(min=1), help="Give the K best distinct orders."),
    first=click.option("--first", metavar="ID", help="Open with this fact or item."),
    last=click.option("--last", metavar="ID", help="Close with this one."),
    before=click.option("--before", metavar="A,B", multiple=True, callback=_ids, help="A anywhere before B."),
    adjacent=click.option("--adjacent", metavar="A,B", multiple=True, callback=_ids, help="B directly after A."),
    together=click.option(
        "--together", metavar="A,B,...", multiple=True, callback=_ids, help="One unbroken run, in any order."
    ),
)


def _assistant(assistant_timeout: float, assistant: str = "", assistant_model: str = "") -> object:
    if bool(assistant) != bool(assistant_model):
        raise OptionError("--assistant and --assistant-model go together")
    if not assistant:
        return None
    from realize.authoring import Assistant

    return Assistant(assistant, assistant_model, os.environ.get("FACTFLOW_API_KEY", "").strip(), assistant_timeout)


assistant = bundle(
    "assistant",
    _assistant,
    assistant=click.option(
        "--assistant",
        metavar="URL",
        help="Ask URL/chat/completions for a lexicon, with any key in FACTFLOW_API_KEY, and check the answer.",
    ),
    assistant_model=click.option("--assistant-model", metavar="NAME", help="The model to ask there."),
    assistant_timeout=click.option(
        "--assistant-timeout",
        metavar="SECONDS",
        type=click.FloatRange(0, 86400, min_open=True),
        default=300,
        show_default=True,
        help="For each answer.",
    ),
)


def _workers(jobs: int = 1, cluster: str | None = None) -> Workers:
    if cluster and jobs > 1:
        raise OptionError("--jobs and --cluster exclude each other")
    return Workers(jobs, cluster)


workers = bundle(
    "workers",
    _workers,
    jobs=click.option(
        "-j", "--jobs", metavar="N", type=click.IntRange(1, 256), help="Work in N processes.  [default: 1]"
    ),
    cluster=click.option("--cluster", metavar="ADDRESS", help="Work on the Dask cluster with this scheduler."),
)
