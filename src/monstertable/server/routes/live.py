"""The WebSocket."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from ...engine.errors import InvalidInput
from ..audience import Watcher
from ..errors import Refusal
from ..match import Caller
from ..schema import Hello
from ..tokens import hashed
from ..wire import parse
from .context import server_of
from .refusals import status_of

HELLO_SECONDS = 30
router = APIRouter(prefix="/api")


@router.websocket("/games/{id}/live")
async def follow_game(id: str, socket: WebSocket) -> None:
    """A refusal closes the socket with 4000 plus the HTTP status, and the reason."""
    await socket.accept()
    with suppress(WebSocketDisconnect, RuntimeError):  # the other end has gone
        try:
            await _follow(id, socket)
        except (Refusal, InvalidInput, TimeoutError) as error:
            status = 422 if isinstance(error, TimeoutError) else status_of(error)
            await socket.close(
                4000 + status, str(error).encode(errors="replace")[:120].decode(errors="ignore")
            )


async def _follow(game_id: str, socket: WebSocket) -> None:
    server = server_of(socket)
    first = await asyncio.wait_for(socket.receive(), HELLO_SECONDS)
    if first["type"] == "websocket.disconnect":
        return
    table = await server.tables.get(game_id)
    hello = parse(first.get("bytes") or (first.get("text") or "").encode(), Hello)
    caller = Caller(None if hello.token is None else hashed(hello.token), await server.visitor(socket))
    watcher = Watcher(caller, hello.room)
    sender = asyncio.create_task(_send(socket, watcher))
    try:
        await table.watch(watcher)
        while (await socket.receive())["type"] != "websocket.disconnect":
            server.rates.socket.spend(id(watcher))
    finally:
        sender.cancel()
        await table.unwatch(watcher)


async def _send(socket: WebSocket, watcher: Watcher) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while message := await watcher.outbox.get():
            await socket.send_text(message.decode())
            watcher.backlog -= len(message)
        await socket.close(1013, "Connect again to catch up.")
