import re
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest


@pytest.fixture(scope="session")
def serving(root, tmp_path_factory):
    """Runs `factflow serve` on a free port of loopback, and gives its address. It must stop cleanly and in silence."""

    @contextmanager
    def serve(*arguments):
        usual = ("--port", "0", "--state", tmp_path_factory.mktemp("state"))
        call = [sys.executable, "-m", "realize", "serve", *map(str, (*usual, *arguments))]
        with subprocess.Popen(call, cwd=root, stderr=subprocess.PIPE, encoding="utf-8") as server:
            try:
                line = server.stderr.readline()
                yield re.fullmatch(r"Serving on (\S+)/ until Ctrl-C\n", line)[1]
            finally:
                server.send_signal(signal.SIGTERM)
                log = server.communicate(timeout=20)[1]
        assert "Traceback" not in log, log

    return serve
