"""What stands before the routes. Where a request comes from never earns it any trust."""

import asyncio
import ipaddress
import socket
from collections.abc import Iterable
from functools import lru_cache
from urllib.parse import urlsplit
from weakref import WeakValueDictionary

from fastapi.responses import JSONResponse
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .limits import LARGE_BODY_BYTES

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
_RAW_HEADERS = Headers(HEADERS).raw


class Guard:
    """Keeps other websites from driving this server.

    The Host check defeats DNS rebinding, which needs a name; so an IP address is always accepted.
    """

    def __init__(self, app: ASGIApp, names: Iterable[str]) -> None:
        self._app = app
        machine = socket.gethostname().lower()
        self._public = {name.lower() for name in names}
        self._names = {"localhost", machine, f"{machine}.local", *self._public}
        self._verdict = lru_cache(maxsize=64)(self._refusal)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = [*message["headers"], *_RAW_HEADERS]
                cached = any(name == b"cache-control" for name, _ in headers)
                message["headers"] = headers if cached else [*headers, (b"cache-control", b"no-store")]
            await send(message)

        refusal = None
        if scope["type"] != "lifespan":
            sent = Headers(scope=scope)
            refusal = self._verdict(sent.get("host", "").lower(), sent.get("origin"))
        if refusal is None:
            await self._app(scope, receive, with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            await JSONResponse({"detail": refusal}, 403)(scope, receive, with_headers)

    def _refusal(self, host: str, origin: str | None) -> str | None:
        try:
            name, source = urlsplit(f"//{host}").hostname or "", urlsplit((origin or "").lower())
            from_public = source.hostname in self._public and source.port is None
        except ValueError:
            return "The Host or Origin header is malformed."
        if name not in self._names and not _is_address(name):
            return "This server does not answer to that name. Its host can allow it with --allow-host."
        if origin is not None and source.netloc != host and not from_public:
            return "Requests from other websites are refused."
        return None


class OneLargeBody:
    """Leaves an address's further large bodies unread, on its side of the network, until their turn comes."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and _may_be_large(Headers(scope=scope)):
            turn = self._turns.setdefault((scope.get("client") or [""])[0], asyncio.Lock())
            async with turn:
                await self._app(scope, receive, send)
        else:
            await self._app(scope, receive, send)


def _may_be_large(headers: Headers) -> bool:
    length = headers.get("content-length", "")
    return int(length) > LARGE_BODY_BYTES if length.isdecimal() else "transfer-encoding" in headers


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
