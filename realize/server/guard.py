"""Who may ask: a known host name, no other site's page, and the token if there is one."""

import hmac
from asyncio import CancelledError
from dataclasses import dataclass
from hashlib import sha256
from ipaddress import ip_address
from urllib.parse import parse_qs, urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ordering.errors import OptionError
from realize.report.pages import render
from realize.server.limits import RefusalError

_LONGEST_FORM = 4096  # bytes
_HEADERS = {
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-store",
    "content-security-policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
}


def is_loopback(host: str) -> bool:
    return ip_address(host).is_loopback if _is_address(host) else host.lower() == "localhost"


def _is_address(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True


@dataclass(frozen=True)
class Access:
    """The address that the server listens on, the other names that it goes by, and its token."""

    host: str = "127.0.0.1"
    names: tuple[str, ...] = ()
    token: str = ""

    def __post_init__(self) -> None:
        if not self.token and not all(map(is_loopback, (self.host, *self.names))):
            raise OptionError("other machines could reach this server, so it needs a token: set FACTFLOW_TOKEN")

    def knows(self, host: str) -> bool:
        """Another site can point its own name at this machine, but cannot take over an address."""
        named = host in map(str.lower, (self.host, *self.names))
        return named or is_loopback(host) or (_is_address(host) and not is_loopback(self.host))


class Guard:
    """Middleware that lets only those requests through."""

    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app, self._access = app, access
        self._pass = sha256(b"cookie " + access.token.encode()).hexdigest()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = False

        async def with_headers(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request = Request(scope, receive)
        answer = self._foreign(request) or await self._unknown(request) or self._app
        try:
            return await answer(scope, receive, with_headers)
        except CancelledError:  # only a server that is stopping cancels a request
            return None if started else await _error(503, "the server is stopping")(scope, receive, with_headers)

    def _foreign(self, request: Request) -> Response | None:
        host, origin = request.headers.get("host", "").lower(), request.headers.get("origin")
        try:
            address = urlsplit(f"//{host}")
            known = "@" not in host and address.port != 0 and self._access.knows(address.hostname or "")
        except ValueError:
            known = False
        if not known:
            return _error(403, f"this server does not go by {host!r}; start it with --allow-host to add a name")
        # A link to the page is harmless. A browser sends no Origin with an image or a script, but says whose it is.
        elsewhere = request.headers.get("sec-fetch-site") in ("cross-site", "same-site") and not _is_page(request)
        if elsewhere or (origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}")):
            return _error(403, "a page of another site may not call this server")
        return None

    async def _unknown(self, request: Request) -> Response | None:
        token = self._access.token
        if not token or request.scope["path"] == "/health":
            return None
        cookie = f"factflow-{request.url.port or 0}"  # cookies go to every port of a host
        typed = await _typed_token(request)
        if typed is not None and _same(typed.strip(), token):
            entry = RedirectResponse(".", 303)
            entry.set_cookie(cookie, self._pass, httponly=True, secure=request.url.scheme == "https")
            return entry
        scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
        bearer = bearer.encode("latin-1").decode(errors="replace")  # as it was sent
        if (scheme.lower() == "bearer" and _same(bearer, token)) or _same(request.cookies.get(cookie, ""), self._pass):
            return None
        if typed is not None or _is_page(request):
            policy = _HEADERS["content-security-policy"] + "; style-src 'unsafe-inline'"
            refusal: Response = HTMLResponse(render("token.html", wrong=typed is not None), 401)
            refusal.headers["content-security-policy"] = policy
        else:
            refusal = _error(401, "send the server's token in the header Authorization: Bearer TOKEN")
        refusal.headers["www-authenticate"] = "Bearer"
        return refusal


def _is_page(request: Request) -> bool:
    return request.method == "GET" and request.scope["path"] == "/"


async def _typed_token(request: Request) -> str | None:
    """What the form of the page sends. It is posted, so that no history or log has it."""
    if (request.method, request.scope["path"]) != ("POST", "/"):
        return None
    try:
        return parse_qs((await body_of(request, _LONGEST_FORM)).decode("latin-1")).get("token", [""])[0]
    except (RefusalError, ClientDisconnect):
        return ""


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(), secret.encode())


def _error(status: int, cause: str) -> Response:
    return JSONResponse({"error": cause}, status)


async def body_of(request: Request, limit: int) -> bytes:
    """A request's body, which is refused as soon as it is known to be too large."""
    refusal = RefusalError(413, f"larger than the limit of {limit // 2**20} MiB")
    if int(request.headers.get("content-length", 0)) > limit:
        raise refusal
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise refusal
    return bytes(body)
