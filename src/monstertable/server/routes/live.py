"""The WebSocket."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from ...engine.errors import InvalidInput
from ..audience import Watcher
from ..errors import Refusal, Unrecognised
from ..match import Caller
from ..schema import Hello
from ..storage import StorageError
from ..tokens import hashed
from ..wire import parse
from .context import server_of
from .refusals import status_of

HELLO_SECONDS = 30
HEARTBEAT_SECONDS = 5.0
router = APIRouter(prefix="/api")


@router.websocket("/games/{id}/live")
async def follow_game(id: str, socket: WebSocket) -> None:
    """A refusal closes the socket with 4000 plus the HTTP status, and the reason."""
    await socket.accept()
    with suppress(WebSocketDisconnect, RuntimeError):  # the other end has gone
        try:
            await _follow(id, socket)
        except (Refusal, InvalidInput, StorageError, TimeoutError) as error:
            await close(socket, error)


async def _follow(game_id: str, socket: WebSocket) -> None:
    server = server_of(socket)
    first = await asyncio.wait_for(socket.receive(), HELLO_SECONDS)
    if first["type"] == "websocket.disconnect":
        return
    table = await server.tables.get(game_id)
    hello = parse(first.get("bytes") or (first.get("text") or "").encode(), Hello)
    watcher = Watcher(Caller(None if hello.token is None else hashed(hello.token), None), hello.room)

    def cut_off() -> None:
        watcher.refusal = Unrecognised("This device has been cut off from another. Open a new recovery link.")
        table.audience.dismiss(watcher)
        watcher.outbox.put_nowait(None)

    with server.devices.connected(hashed(socket.cookies.get(server.cookie, "")), cut_off):
        watcher.caller = watcher.caller._replace(visitor=await server.visitor(socket))
        sender = asyncio.create_task(_send(socket, watcher, HEARTBEAT_SECONDS if hello.heartbeat else None))
        try:
            await table.watch(watcher)
            while (await socket.receive())["type"] != "websocket.disconnect":
                server.rates.socket.spend(id(watcher))
        finally:
            sender.cancel()
            await table.unwatch(watcher)


async def _send(socket: WebSocket, watcher: Watcher, heartbeat: float | None) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while True:
            try:
                async with asyncio.timeout(heartbeat):
                    message = await watcher.outbox.get()
            except TimeoutError:
                await socket.send_text("{}")
                continue
            if message is None or watcher.refusal:
                return await close(socket, watcher.refusal)
            await socket.send_text(message.decode())
            watcher.backlog -= len(message)


async def close(socket: WebSocket, error: Exception | None) -> None:
    if error is None or isinstance(error, StorageError):
        await socket.close(1013, "Connect again to catch up.")
    else:
        status = 422 if isinstance(error, TimeoutError) else status_of(error)
        await socket.close(4000 + status, str(error).encode(errors="replace")[:120].decode(errors="ignore"))
