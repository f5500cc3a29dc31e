"""Work in another process, which stops when it is cancelled and ends with the server."""

import os
import signal
import time
from collections.abc import Callable
from functools import cache
from threading import Thread
from typing import TypeVar

from anyio import BrokenWorkerProcess, CapacityLimiter, to_process

from realize.server.limits import RefusalError

T = TypeVar("T")


async def in_worker(work: Callable[[], T], limiter: CapacityLimiter) -> T:
    try:
        return await to_process.run_sync(_run, work, os.getpid(), cancellable=True, limiter=limiter)
    except BrokenWorkerProcess:
        raise RefusalError(503, "the worker process died, perhaps for lack of memory") from None


def _run(work: Callable[[], T], server: int) -> T:
    _follow(server)
    return work()


@cache
def _follow(server: int) -> None:
    """Ctrl-C is for the server, which stops its workers. If it is killed, only an idle one would notice."""

    def watch() -> None:
        while os.getppid() == server:
            time.sleep(0.5)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if os.name == "posix":  # on Windows an orphan keeps its parent's id, which may be a launcher's
        Thread(target=watch, daemon=True).start()
