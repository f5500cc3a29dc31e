"""Tasks under way in worker processes, which the page asks after."""

import asyncio
import logging
import secrets
import shutil
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from anyio import CapacityLimiter

from ordering.errors import FactflowError
from realize.server.limits import RefusalError
from realize.server.workbench import tasks
from realize.server.workbench.tasks import Progress, StoppedError, Task
from realize.server.workers import in_worker

_WORKERS, _MOST_RUNNING, _MOST_KEPT = 3, 16, 32

Then = Callable[[dict[str, Any]], Awaitable[object]]


@dataclass
class Job:
    id: str
    topic: tuple[str, str]  # its project and its kind: a new job stops an older one on the same
    progress: Progress
    total: int
    file: str  # the name of what it writes
    outcome: dict[str, Any] = field(default_factory=dict)  # `result` or `error`, once it has ended
    task: "asyncio.Task[None] | None" = None

    def to_json(self) -> dict[str, Any]:
        return {"id": self.id, "done": self.progress.read(), "total": self.total, **self.outcome}


class Jobs:
    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}
        self._running: set[asyncio.Task[None]] = set()
        self._folder = TemporaryDirectory(prefix="factflow-", ignore_cleanup_errors=True)
        self.workers = CapacityLimiter(_WORKERS)

    def start(self, topic: tuple[str, str], task: Task, total: int, file: str = "", then: Then | None = None) -> Job:
        ended = [each for each in self._jobs.values() if each.outcome][:-_MOST_KEPT]
        for each in (*ended, *(each for each in self._jobs.values() if each.topic == topic and not each.outcome)):
            self.stop(each.id)
        if sum(not each.outcome for each in self._jobs.values()) >= _MOST_RUNNING:
            raise RefusalError(503, f"{_MOST_RUNNING} jobs are under way already; try again later")
        folder = Path(self._folder.name, key := secrets.token_hex(8))
        folder.mkdir(parents=True)
        self._jobs[key] = job = Job(key, topic, Progress(folder), total, file)
        job.task = asyncio.create_task(self._run(job, task, then))
        self._running.add(job.task)
        job.task.add_done_callback(self._running.discard)
        return job

    def get(self, key: str) -> Job:
        if key not in self._jobs:
            raise RefusalError(404, "that job was stopped")
        return self._jobs[key]

    def stop(self, key: str) -> None:
        """A worker that counts rows stops by itself, and stays warm. One that waits for an assistant is killed."""
        if job := self._jobs.pop(key, None):
            shutil.rmtree(job.progress.folder, ignore_errors=True)
            if job.task and job.topic[1] == "ask":
                job.task.cancel()

    async def _run(self, job: Job, task: Task, then: Then | None) -> None:
        try:
            result = await in_worker(partial(tasks.run, task, job.progress), self.workers)
            if then and job.id in self._jobs:
                await then(result)
            job.outcome = {"result": result}
        except (FactflowError, OSError, StoppedError) as error:
            job.outcome = {"error": str(error)}
        except RefusalError as error:
            job.outcome = {"error": error.cause}
        except Exception as error:
            logging.getLogger(__name__).exception("a job failed")
            job.outcome = {"error": f"a bug in factflow, {error!r}"}
