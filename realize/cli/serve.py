"""`factflow serve`: the workbench and the HTTP service."""

import os
import socket
from importlib.util import find_spec
from typing import Any

import click

from ordering.errors import OptionError
from realize.cli import options, planning
from realize.cli.output import tell
from realize.readers import Reading

_EXTRA = ("anyio", "platformdirs", "pydantic", "starlette", "tomlkit", "uvicorn")


@click.command(
    epilog=options.examples(
        "factflow serve",
        "FACTFLOW_TOKEN=secret factflow serve --host 0.0.0.0 --lexicon data/ferries.toml",
    )
)
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes a free one.")
@click.option("--token", envvar="FACTFLOW_TOKEN", help="What clients must show; needed off loopback.  [FACTFLOW_TOKEN]")
@click.option("--allow-host", "names", metavar="NAME", multiple=True, help="Another name that the server goes by.")
@planning.locale
@options.solving
@planning.choices
@options.reading
def command(
    host: str,
    port: int,
    token: str | None,
    names: tuple[str, ...],
    locale: str | None,
    search: dict[str, Any],
    choices: dict[str, Any],
    reading: Reading,
) -> None:
    """Serve the workbench, and the commands over HTTP."""
    if not all(map(find_spec, _EXTRA)):
        raise OptionError('`serve` needs its extra: run pip install ".[serve]" in factflow\'s folder')
    import uvicorn

    from realize.server.app import create_app
    from realize.server.guard import Access

    access = Access(host, names, token or "")
    settings = planning.loaded(**search, **choices, locale=locale)
    given = {name: getattr(settings, name) for name in (*search, *choices, "locale")}
    defaults = {name: value for name, value in (given | reading.notation._asdict()).items() if value is not None}
    app = create_app(defaults, access)
    with _listening(host, port) as listener:
        shown = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        tell(f"Serving on http://{f'[{shown}]' if ':' in shown else shown}:{listener.getsockname()[1]}/ until Ctrl-C")
        config = uvicorn.Config(app, log_level="warning", ws="none", server_header=False, timeout_graceful_shutdown=2)
        uvicorn.Server(config).run([listener])


def _listening(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise OptionError(f"cannot listen on {host}, port {port}: {cause}; try another --port or --host") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each answer waits 40 ms for its second packet
    return listener
