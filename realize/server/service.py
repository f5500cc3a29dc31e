"""The routes of the four commands. A request that may search gets a process, so that it holds up no other."""

from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any

from anyio import CapacityLimiter, fail_after, to_thread
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from realize.server.calls import COMMANDS, Call, read_call
from realize.server.guard import body_of
from realize.server.limits import GRACE_SECONDS, MAX_BODY, MAX_WAITING, SEARCHES, RefusalError
from realize.server.workers import in_worker

JSON = "application/json"
_THREADS = 4  # they share one core, so more would only take turns more often


class Service:
    def __init__(self, defaults: Mapping[str, Any]) -> None:
        self._defaults = defaults
        self._threads, self._searches = CapacityLimiter(_THREADS), CapacityLimiter(SEARCHES)
        self._processes = CapacityLimiter(SEARCHES)

    def routes(self) -> list[Route]:
        return [Route(f"/{name}", self._endpoint(name), methods=["POST"]) for name in COMMANDS]

    def _endpoint(self, command: str) -> Callable[[Request], Awaitable[Response]]:
        async def endpoint(request: Request) -> Response:
            work = partial(self._answer_if_quick, command, await body_of(request, MAX_BODY))
            answer = await to_thread.run_sync(work, limiter=self._threads)
            return Response(answer if isinstance(answer, bytes) else await self._search(answer), 200, None, JSON)

        return endpoint

    def _answer_if_quick(self, command: str, body: bytes) -> bytes | Call:
        call = read_call(command, body, self._defaults)
        return call.quick_answer() or call

    async def _search(self, call: Call) -> bytes:
        if self._searches.available_tokens < 1 and self._searches.statistics().tasks_waiting >= MAX_WAITING:
            raise RefusalError(503, f"{MAX_WAITING} large requests are waiting already; try again later")
        allowed = call.seconds + GRACE_SECONDS
        try:
            async with self._searches:  # the wait for a worker is not part of the time allowed
                with fail_after(allowed):
                    return await in_worker(call.answer, self._processes)
        except TimeoutError:
            raise RefusalError(503, f"no answer within {allowed:g} seconds; send fewer facts") from None
