"""Keeps other websites from driving this server. Where a request comes from never earns it any trust."""

import ipaddress
import socket
from collections.abc import Iterable
from urllib.parse import urlsplit

from fastapi.responses import JSONResponse
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


class Guard:
    """The Host check defeats DNS rebinding, which needs a name; so an IP address is always accepted."""

    def __init__(self, app: ASGIApp, names: Iterable[str]) -> None:
        self._app = app
        machine = socket.gethostname().lower()
        self._public = {name.lower() for name in names}
        self._names = {"localhost", machine, f"{machine}.local", *self._public}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(HEADERS)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        refusal = self._refusal(Headers(scope=scope)) if scope["type"] != "lifespan" else None
        if refusal is None:
            await self._app(scope, receive, with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            await JSONResponse({"detail": refusal}, 403)(scope, receive, with_headers)

    def _refusal(self, headers: Headers) -> str | None:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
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


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
