"""The whole server as one ASGI application. Every failure is answered with `{"error": ...}`."""

from collections.abc import Mapping, Sequence
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route
from starlette.types import ASGIApp

from ordering.errors import FactflowError
from realize.server.calls import json_bytes
from realize.server.guard import Access, Guard
from realize.server.limits import RefusalError
from realize.server.openapi import openapi
from realize.server.service import JSON, Service


def create_app(defaults: Mapping[str, Any], access: Access, others: Sequence[BaseRoute] = ()) -> ASGIApp:
    """The service, with `defaults` as the options that a request leaves out, and any `others` routes beside it."""
    schema = openapi(bool(access.token))
    routes = [
        *Service(defaults).routes(),
        _constant("/health", {"status": "ok", "version": schema["info"]["version"]}),
        _constant("/openapi.json", schema),
        *others,
    ]
    failures = (FactflowError, RefusalError, HTTPException, ClientDisconnect, OSError, Exception)
    return Guard(Starlette(routes=routes, exception_handlers=dict.fromkeys(failures, _failed)), access)


def _constant(path: str, value: object) -> Route:
    body = json_bytes(value)

    async def endpoint(_: Request) -> Response:
        return Response(body, media_type=JSON)

    return Route(path, endpoint)


async def _failed(_: Request, error: Exception) -> Response:
    headers: Mapping[str, str] | None = None
    match error:
        case FactflowError():
            status, cause = 422, str(error)
        case RefusalError():
            status, cause = error.status, error.cause
        case HTTPException():
            status, cause, headers = error.status_code, error.detail.lower(), error.headers
        case ClientDisconnect():
            status, cause = 400, "the request was cut short"
        case OSError():
            status, cause = 500, ": ".join(map(str, filter(None, (error.filename, error.strerror or error))))
        case _:  # its traceback goes to the server's log
            status, cause = 500, f"a bug in factflow, {error!r}"
    return Response(json_bytes({"error": cause}), status, headers, JSON)
