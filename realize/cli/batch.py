"""One function over a stream of documents: here, in worker processes, or on a Dask cluster.

>>> list(Workers().map(len, ["ab", InputError("empty"), "c"]))
[2, InputError('empty', None, None), 1]
"""

import pickle
import sys
import time
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sized
from contextlib import contextmanager, suppress
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from ordering.errors import FactflowError, InputError, OptionError
from realize.cli import signals
from realize.cli.output import progress

if TYPE_CHECKING:
    from concurrent.futures import Future

T = TypeVar("T")
R = TypeVar("R")

CHUNK_SECONDS = 0.2  # long enough to hide the cost of sending a chunk, short enough to share the work evenly
CHUNK_LIMIT = 256
CHUNKS_A_WORKER = 4  # under way at once; this bounds memory
CONNECT_SECONDS = 10
WINDOWS_JOBS = 61  # the most that a process pool takes there


class Workers(NamedTuple):
    """Who does the work: `jobs` processes, or the Dask cluster whose scheduler is at `cluster`."""

    jobs: int = 1
    cluster: str | None = None

    def map(self, work: Callable[[T], R], inputs: Iterable[T | InputError]) -> Iterator[R | InputError]:
        """`work` of each input, in order and as a stream. An InputError, given or raised, is a result.

        With one job, each input is answered before the next is read. With more, `work` must pickle.
        """
        total = len(inputs) if isinstance(inputs, Sized) else None
        if self.cluster is None and self.jobs == 1:
            return progress((_attempt(work, each) for each in inputs), total)
        return progress(self._spread(work, iter(inputs)), total)

    def _spread(self, work: Callable[[T], R], inputs: Iterator[T | InputError]) -> Iterator[R | InputError]:
        with _cluster(self.cluster) if self.cluster else _processes(self.jobs) as pool:
            pending: deque[Future[_Chunk]] = deque()
            pickled, size = pickle.dumps(work), 1
            while True:
                while len(pending) < CHUNKS_A_WORKER * pool.size and (chunk := list(islice(inputs, size))):
                    pending.append(pool.submit(_do_chunk, pickled, chunk))
                if not pending:
                    return
                done = pool.result(pending.popleft())
                fitting = int(len(done.results) * CHUNK_SECONDS / max(done.seconds, 1e-6))
                size = max(1, min(fitting, 2 * size, CHUNK_LIMIT))
                for message in done.warnings:
                    warnings.warn(message, stacklevel=1)
                yield from done.results


class _Chunk(NamedTuple):
    results: list[Any]
    warnings: list[str]
    seconds: float


class _Pool(NamedTuple):
    submit: Callable[..., "Future[_Chunk]"]
    size: int
    connected: Callable[[], bool] = lambda: True

    def result(self, future: "Future[_Chunk]") -> _Chunk:
        """Wait, but not for ever: Dask may never settle a future whose scheduler has gone."""
        while self.connected():
            with suppress(TimeoutError):
                return future.result(timeout=1)
        raise ConnectionError


def _attempt(work: Callable[[T], R], each: T | InputError) -> R | InputError:
    if isinstance(each, InputError):
        return each
    try:
        return work(each)
    except InputError as error:
        return error


# A worker keeps the function between chunks, and with it the warm caches of the lexicon and model inside.
_unpickled = lru_cache(maxsize=4)(pickle.loads)


def _do_chunk(pickled: bytes, chunk: list[Any]) -> _Chunk:
    work = _unpickled(pickled)
    start = time.perf_counter()
    with warnings.catch_warnings(record=True) as caught:
        results = [_attempt(work, each) for each in chunk]
    return _Chunk(results, [str(each.message) for each in caught], time.perf_counter() - start)


@contextmanager
def _processes(jobs: int) -> Iterator[_Pool]:
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import active_children

    if sys.platform == "win32":
        jobs = min(jobs, WINDOWS_JOBS)
    with ProcessPoolExecutor(jobs, initializer=signals.follow_parent) as executor:
        try:
            yield _Pool(signals.held()(executor.submit), jobs)  # submitting is what starts the workers
        except BrokenExecutor:
            raise FactflowError("a worker process died, perhaps for lack of memory; try fewer --jobs") from None
        except BaseException:
            for worker in active_children():  # or leaving would wait for the chunks under way
                worker.terminate()
            raise


@contextmanager
def _cluster(address: str) -> Iterator[_Pool]:
    try:
        from distributed import Client, KilledWorker
        from distributed.client import ClosedClientError
    except ImportError:
        raise OptionError('--cluster needs Dask: run pip install ".[cluster]" in factflow\'s folder') from None
    from concurrent.futures import CancelledError
    from importlib.metadata import version
    from logging import CRITICAL, getLogger

    getLogger("distributed.client").setLevel(CRITICAL)  # it logs tracebacks for what is reported below

    try:
        client: Any = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise OptionError(f"no Dask scheduler answers at {address}: {error}") from None
    with client:
        ours = version("factflow")
        for worker, theirs in client.run(version, "factflow", on_error="return").items():
            if theirs != ours:
                raise OptionError(f"the worker at {worker} lacks factflow {ours}: install it there")
        threads = sum(client.nthreads().values())
        if not threads:
            warnings.warn(f"waiting for a worker to join {address}", stacklevel=1)
        try:
            yield _Pool(client.get_executor(pure=False).submit, max(threads, 2), lambda: client.status == "running")
        except (CancelledError, ClosedClientError, ConnectionError):
            raise FactflowError(f"the scheduler at {address} has stopped, or cancelled the work") from None
        except KilledWorker:
            raise FactflowError(f"the workers of {address} keep dying, perhaps for lack of memory") from None
