"""The workbench's page, and the routes under /api that only that page calls."""

import tomllib
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from anyio import CapacityLimiter, to_thread
from pydantic import Field
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Route

from realize import authoring
from realize.readers.json_files import parse_json
from realize.report.pages import render
from realize.server.calls import json_bytes, text_of
from realize.server.guard import body_of
from realize.server.limits import MAX_BODY, MAX_UPLOAD, RefusalError
from realize.server.options import Strict, checked
from realize.server.service import JSON
from realize.server.workbench import sentences, tasks
from realize.server.workbench.bench import Bench, Edit, Launch, View
from realize.server.workbench.exports import EXTENSIONS
from realize.server.workbench.jobs import Jobs
from realize.server.workbench.projects import BLANK, Named, Project, Store, Version
from realize.server.workbench.sources import Setup, noted, source_for, source_of
from realize.server.workers import in_worker
from realize.wording.lexicon import read_origin

T = TypeVar("T")
M = TypeVar("M", bound=Strict)
_HERE = Path(__file__).parent
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".html": "text/html"}


class Look(Strict):
    view: View = View()
    edit: Edit | None = None


class Why(Strict):
    row: Annotated[int, Field(ge=0)]
    sentence: Annotated[int, Field(ge=1)]
    mention: int = 0


class Saving(Strict):
    overwrite: bool = False


class Brief(Strict):
    about: Annotated[str, Field(max_length=100_000)] = ""
    rows: Annotated[int, Field(ge=0, le=100)] = 5


class Order(Brief):
    kind: Literal["check", "download", "ask", "vet"]
    whole: bool = False
    form: Literal["text", "markdown", "html", "json", "csv", "xlsx"] = "text"
    headings: bool = False
    reply: str = ""


def workbench_routes(folder: Path, data: Path | None, lexicon: Path | None, launch: Launch) -> list[BaseRoute]:
    """A workbench that keeps its projects in `folder`. A `lexicon` is that of `data`, or else of each dropped file."""
    store = Store(folder, Named(data, lexicon) if data else None)
    if store.named:
        store.open_named(store.named)
    seed = read_origin(lexicon).text if lexicon and not data else BLANK
    return _Workbench(Bench(store, launch), seed, launch.assistant, launch.parser).routes()


class _Workbench:
    def __init__(self, bench: Bench, seed: str, assistant: authoring.Assistant | None, parser: str | None) -> None:
        self._bench, self._store, self._seed, self._assistant = bench, bench.store, seed, assistant
        self._jobs, self._turn, self._parser = Jobs(), CapacityLimiter(1), parser
        self._samples = tomllib.loads((_HERE / "samples/index.toml").read_text("utf-8"))

    def routes(self) -> list[BaseRoute]:
        files = {f"/static/{path.name}": path for path in (_HERE / "static").iterdir()} | {"/": _HERE / "page.html"}
        contents = {route: (path.read_bytes(), _TYPES[path.suffix]) for route, path in files.items()}
        contents["/static/report.css"] = (render("base.css") + render("panels.css")).encode(), "text/css"
        calls: dict[str, Callable[[Request], Awaitable[object]]] = {
            "GET home": self._home,
            "POST files": self._upload,
            "POST samples/{name}": self._sample,
            "POST projects/{id}": partial(self._on_project, Look, self._look),
            "DELETE projects/{id}": lambda request: self._in_turn(self._store.forget, request.path_params["id"]),
            "POST projects/{id}/why": partial(self._on_project, Why, self._why),
            "POST projects/{id}/prompt": partial(self._on_project, Brief, self._prompt),
            "POST projects/{id}/save": partial(self._on_project, Saving, self._save),
            "POST projects/{id}/jobs": self._start,
            "GET jobs/{id}": self._job,
            "DELETE jobs/{id}": self._stop,
            "GET jobs/{id}/file": self._file,
            "POST sentences": self._sentences,
        }
        return [*(_static(route, *content) for route, content in contents.items()), *map(_api, calls, calls.values())]

    async def _in_turn(self, work: Callable[..., T], *arguments: Any) -> T:
        """One at a time, so that no edit overtakes another."""
        return await to_thread.run_sync(work, *arguments, limiter=self._turn)

    async def _on_project(self, shape: type[M], work: Callable[[Project, M], T], request: Request) -> T:
        fields = await _fields(shape, request)

        def quietly() -> T:
            with noted():  # a half-typed wording is no news for the terminal, and the check reports one that stays
                return work(self._store.get(request.path_params["id"]), fields)

        return await self._in_turn(quietly)

    async def _home(self, _: Request) -> object:
        recent = await self._in_turn(lambda: [*self._store.recent()])
        named, assistant = self._store.named, self._assistant
        return {
            "named": named and named.id,
            "recent": [{"id": each.id, "file": each.file, "time": time} for each, time in recent],
            "samples": [{"name": name, **each} for name, each in self._samples.items()],
            "assistant": assistant and assistant.model,
            "largest": MAX_UPLOAD,
            "sampled": tasks.SAMPLED,
        }

    async def _upload(self, request: Request) -> object:
        content, name = await body_of(request, MAX_UPLOAD), request.query_params.get("name", "")
        return {"id": (await self._in_turn(self._store.add, name, content, Version(self._seed, {}))).id}

    async def _sample(self, request: Request) -> object:
        if not (sample := self._samples.get(request.path_params["name"])):
            raise RefusalError(404, "there is no such sample")
        path = _HERE / "samples" / sample["file"]
        lexicon = path.with_suffix(".toml").read_text("utf-8") if path.with_suffix(".toml").exists() else BLANK
        first = Version(lexicon, sample.get("settings", {}))
        return {"id": (await self._in_turn(self._store.add, path.name, path.read_bytes(), first)).id}

    def _look(self, project: Project, look: Look) -> object:
        if look.edit:
            self._bench.edit(project, look.edit, look.view)
        return self._bench.state(project, look.view)

    def _why(self, project: Project, why: Why) -> object:
        return {"html": self._bench.why(project, why.row, why.sentence, why.mention)}

    def _prompt(self, project: Project, brief: Brief) -> object:
        setup, _ = self._bench.setup(project)
        survey = source_of(setup.input, "").survey
        return {"prompt": authoring.prompt(survey, setup.options(False), brief.about, brief.rows)}

    def _save(self, project: Project, saving: Saving) -> None:
        if mistake := self._bench.setup(project)[1]:
            raise mistake
        self._store.save_lexicon(project, project.version.lexicon, saving.overwrite)

    async def _start(self, request: Request) -> object:
        def prepare(project: Project, order: Order) -> tuple[Project, Order, Setup, int]:
            setup, _ = self._bench.setup(project)
            return project, order, setup, len(source_for(setup).sets)

        project, order, setup, total = await self._on_project(Order, prepare, request)
        start = partial(self._jobs.start, (project.id, order.kind))
        if order.kind == "download":
            name = f"{Path(project.file).stem}-texts{EXTENSIONS[order.form]}"
            return start(partial(tasks.download, setup, order.form, order.headings), total, name).to_json()
        if order.kind == "check":
            most = None if order.whole else tasks.SAMPLED
            return start(partial(tasks.check, setup, most), min(total, most or total)).to_json()
        if order.kind == "vet":
            task = partial(tasks.vet, setup, order.reply, order.about, order.rows)
        elif self._assistant:
            task = partial(tasks.ask, setup, self._assistant, order.about, order.rows)
        else:
            raise RefusalError(409, "the server was started without --assistant")
        return start(task, 0, then=partial(self._in_turn, self._adopt, project.id)).to_json()

    def _adopt(self, key: str, answer: dict[str, Any]) -> None:
        self._bench.edit(self._store.get(key), Edit(kind="toml", value=answer["lexicon"] + "\n"), View())

    async def _job(self, request: Request) -> object:
        return self._jobs.get(request.path_params["id"]).to_json()

    async def _stop(self, request: Request) -> None:
        self._jobs.stop(request.path_params["id"])

    async def _file(self, request: Request) -> object:
        job = self._jobs.get(request.path_params["id"])
        if not (job.file and "result" in job.outcome):
            raise RefusalError(404, "that job has written no file")
        return FileResponse(job.progress.folder / "file", filename=job.file, media_type="application/octet-stream")

    async def _sentences(self, request: Request) -> object:
        pasted = await _fields(sentences.Pasted, request)
        return await in_worker(partial(sentences.compared, pasted, self._parser), self._jobs.workers)


async def _fields(shape: type[M], request: Request) -> M:
    return checked(shape, parse_json(text_of(await body_of(request, MAX_BODY)), fraction=float), "key")


def _static(path: str, content: bytes, media_type: str) -> Route:
    async def endpoint(_: Request) -> Response:
        return Response(content, media_type=media_type)

    return Route(path, endpoint)


def _api(call: str, work: Callable[[Request], Awaitable[object]]) -> Route:
    async def endpoint(request: Request) -> Response:
        answer = await work(request)
        return answer if isinstance(answer, Response) else Response(json_bytes(answer), media_type=JSON)

    method, path = call.split()
    return Route(f"/api/{path}", endpoint, methods=[method])
