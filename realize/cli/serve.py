"""`factflow serve`: the workbench and the HTTP service."""

import os
import socket
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from ordering.errors import OptionError
from realize.cli import options, planning
from realize.cli.output import tell
from realize.cli.signals import hang_up_after
from realize.readers import Reading

if TYPE_CHECKING:
    from realize.authoring import Assistant

_EXTRA = ("anyio", "platformdirs", "pydantic", "starlette", "tomlkit", "uvicorn")


@click.command(
    epilog=options.examples(
        "factflow serve",
        "factflow serve data/cottages.csv --lexicon data/cottages.toml",
        "FACTFLOW_TOKEN=secret factflow serve --host 0.0.0.0 --no-workbench",
    )
)
@click.argument("path", metavar="[INPUT]", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes a free one.")
@click.option("--token", envvar="FACTFLOW_TOKEN", help="What clients must show; needed off loopback.  [FACTFLOW_TOKEN]")
@click.option("--allow-host", "names", metavar="NAME", multiple=True, help="Another name that the server goes by.")
@click.option(
    "--state",
    metavar="FOLDER",
    type=click.Path(file_okay=False, path_type=Path),
    envvar="FACTFLOW_STATE",
    help="Where the workbench keeps its files and edits.  [default: your data folder]",
)
@click.option("--workbench/--no-workbench", default=True, help="Without it there is only the service.")
@options.assistant
@planning.locale
@options.solving
@planning.choices
@options.reading
@options.parser
def command(
    path: Path | None,
    host: str,
    port: int,
    token: str | None,
    names: tuple[str, ...],
    state: Path | None,
    workbench: bool,
    assistant: "Assistant | None",
    locale: str | None,
    search: dict[str, Any],
    choices: dict[str, Any],
    reading: Reading,
    parser: str | None,
) -> None:
    """Serve a workbench for the browser, and the commands over HTTP.

    The workbench opens INPUT, if it is given, and can save to the --lexicon. The other options hold for both, unless
    a request gives its own.
    """
    if not all(map(find_spec, _EXTRA)):
        raise OptionError('`serve` needs its extra: run pip install ".[serve]" in factflow\'s folder')
    import uvicorn

    from realize.server.app import create_app
    from realize.server.guard import Access
    from realize.server.workbench.bench import Launch
    from realize.server.workbench.routes import workbench_routes

    access, lexicons = Access(host, names, token or ""), [*map(Path, choices.get("lexicon", ()))]
    if path and not workbench:
        raise OptionError("INPUT is for the workbench")
    if workbench and lexicons[1:]:
        raise OptionError("the workbench edits one lexicon; join the files, or give --no-workbench")
    settings = planning.loaded(**search, **choices, locale=locale)
    keywords = {name: value for name in (*search, *choices, "locale") if (value := getattr(settings, name)) is not None}
    routes = []
    if workbench:
        folder, lexicon = state or _own_folder(bool(token)), next(iter(lexicons), None)
        flags = _typed({*search, *choices, "locale", *vars(Reading)} - {"lexicon"})
        routes = workbench_routes(folder, path, lexicon, Launch(keywords, reading, flags, assistant, parser))
    app = create_app(keywords | reading.notation._asdict() | {"parser": parser}, access, routes)
    with _listening(host, port) as listener:
        shown = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        tell(f"Serving on http://{f'[{shown}]' if ':' in shown else shown}:{listener.getsockname()[1]}/ until Ctrl-C")
        config = uvicorn.Config(app, log_level="warning", ws="none", server_header=False, timeout_graceful_shutdown=2)
        server = uvicorn.Server(config)
        with hang_up_after(lambda: setattr(server, "should_exit", True)):
            server.run([listener])


def _typed(names: set[str]) -> dict[str, list[str]]:
    """Those of these options that were given, as words for another command."""
    context, flags = click.get_current_context(), {}
    for option in context.command.params:
        name = option.name or ""
        if name in names and context.get_parameter_source(name) is ParameterSource.COMMANDLINE:
            value = context.params[name]
            flag = option.secondary_opts[0] if value is False else option.opts[-1]
            flags[name] = [flag] if isinstance(value, bool) else [flag, str(value)]
    return flags


def _own_folder(shared: bool) -> Path:
    """Those who have a server's token are not shown the files that its owner opened in private."""
    from platformdirs import user_data_path

    return user_data_path("factflow", appauthor=False) / ("shared" if shared else "workbench")


def _listening(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise OptionError(f"cannot listen on {host}, port {port}: {cause}; try another --port or --host") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each answer waits 40 ms for its second packet
    return listener
