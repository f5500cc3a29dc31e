"""One exchange with a server that speaks the OpenAI chat protocol. The key goes to that server and nowhere else."""

import json
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from http.client import HTTPException, HTTPResponse
from typing import Any
from urllib import request
from urllib.error import HTTPError
from urllib.parse import urlsplit

from ordering.errors import InputError, OptionError

TIME_LIMIT = 300.0  # seconds for each answer
_LONGEST_REPLY = 4_000_000  # bytes
_HINTS = {
    401: "set FACTFLOW_API_KEY to a key that it accepts",
    403: "set FACTFLOW_API_KEY to a key that it accepts",
    404: "check the model's name, and the URL, which usually ends in /v1",
    429: "too many requests, or no quota left; try again later",
}


@dataclass(frozen=True)
class Assistant:
    url: str  # to which /chat/completions is added
    model: str
    key: str = field(default="", repr=False)
    time_limit: float = TIME_LIMIT

    def __post_init__(self) -> None:
        try:
            parts = urlsplit(self.url)
            valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            valid = False
        if not valid or "@" in parts.netloc:
            raise OptionError("an assistant's URL is like http://localhost:11434/v1, with no user or password")
        if not (self.key.isascii() and self.key.isprintable()):
            raise OptionError("FACTFLOW_API_KEY has a character that no key has")

    def answer(self, messages: Sequence[dict[str, str]]) -> str:
        """The reply to a conversation. InputError says why there is none."""
        try:
            return self._hidden(_content(self._post({"model": self.model, "messages": messages})))
        except InputError as error:
            raise InputError(f"the assistant {self._hidden(error.cause)}") from None

    def _post(self, body: dict[str, Any]) -> bytes:
        parts = urlsplit(self.url)
        path = f"{parts.path.rstrip('/').removesuffix('/chat/completions')}/chat/completions"
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {self.key}"} if self.key else {})
        call = request.Request(parts._replace(path=path).geturl(), json.dumps(body).encode(), headers)
        deadline = time.monotonic() + self.time_limit
        try:
            try:
                with _opener().open(call, timeout=self.time_limit) as response:
                    return _read(response, deadline)
            except HTTPError as error:
                raise InputError(_refusal(error, self._hidden(error.read(4096).decode(errors="replace")))) from None
        except (OSError, HTTPException, UnicodeError) as error:
            reason = getattr(error, "reason", error)
            if isinstance(reason, TimeoutError):
                raise InputError(f"timed out after {self.time_limit:g} s; see --assistant-timeout") from None
            verb = "broke off its answer" if isinstance(reason, HTTPException) else "cannot be reached"
            raise InputError(f"{verb}: {reason}") from None

    def _hidden(self, text: str) -> str:
        """A server may echo the key. One too short to be secret is a placeholder, and may be any word."""
        return text.replace(self.key, "[key]") if len(self.key) > 5 else text


def _opener() -> request.OpenerDirector:
    """It follows no redirect, and takes a proxy only for HTTPS, which hides the request from it."""
    opener, proxies = request.OpenerDirector(), request.getproxies()
    for handler in (
        request.ProxyHandler({"https": proxies["https"]} if "https" in proxies else {}),
        request.HTTPHandler(),
        request.HTTPSHandler(),
        request.HTTPDefaultErrorHandler(),
        request.HTTPErrorProcessor(),
    ):
        opener.add_handler(handler)
    return opener


def _read(response: HTTPResponse, deadline: float) -> bytes:
    body = b""
    while chunk := response.read1(2**16):
        body += chunk
        if time.monotonic() > deadline:
            raise TimeoutError
        if len(body) > _LONGEST_REPLY:
            raise InputError(f"sent more than {_LONGEST_REPLY:,} bytes")
    return body


def _refusal(error: HTTPError, body: str) -> str:
    try:
        said = str(json.loads(body)["error"]["message"])
    except (ValueError, LookupError, TypeError, RecursionError):
        said = body
    hint = "a redirect is not followed; give the final URL" if error.code < 400 else _HINTS.get(error.code, "")
    if wait := error.headers.get("Retry-After"):
        hint += f" (Retry-After: {wait})"
    return ": ".join(filter(None, (f"answered {error.code}", hint.strip(), " ".join(said.split())[:300])))


def _content(body: bytes) -> str:
    try:
        choice = json.loads(body)["choices"][0]
        content, ending = choice["message"].get("content"), choice.get("finish_reason")
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise InputError("gave an answer that is empty, cut off, or no chat completion; check the URL") from None
    if ending == "length":
        raise InputError("was cut off at its length limit; raise that, or send less with --sample-rows")
    if ending == "content_filter":
        raise InputError("was cut off by its content filter")
    if not isinstance(content, str) or not content.strip():
        raise InputError("gave an empty answer")
    return content
