"""Keeps one address's large replies, such as long games' records, to a share of the serving process."""

from asyncio import sleep

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from . import limits


class Pacing:
    """A large reply is held back while its address is over its allowance. Others never wait."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._allowance = limits.Rate("bytes", limits.LARGE_REPLIES_AT_ONCE, limits.LARGE_REPLIES_A_SECOND)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def paced(message: Message) -> None:
            size = len(message.get("body") or message.get("text") or "")
            if size > limits.LARGE_REPLY_BYTES:
                await sleep(self._allowance.borrow((scope.get("client") or [""])[0], size))
            await send(message)

        await self._app(scope, receive, paced if scope.get("path", "").startswith("/api/") else send)
