"""Starting, reading and playing games."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, HTTPException, Response, WebSocket, WebSocketDisconnect

from ...engine.errors import InvalidInput
from ..schema import Created, GameIds, GameState, Hello, Move, NewGame, Summaries
from ..table import Watcher
from ..tables import Tables
from ..wire import parse, reply, shapes
from .context import AllTables, At, Body

HELLO_SECONDS = 30
router = APIRouter(prefix="/api")


@router.post("/games", **shapes(Created, NewGame))
async def create_game(body: Body, tables: AllTables) -> Response:
    """Returns a token for each seat that a person plays."""
    return reply(await tables.create(parse(body, NewGame)))


@router.get("/games/{id}", **shapes(GameState))
async def read_game(at: At, offers: bool = False) -> Response:
    """The game as the token's seat may know it. `offers` describes a Rampage decision for a screen."""
    return reply(await at.table.state(at.seat, with_offers=offers))


@router.post("/games/{id}/moves", **shapes(GameState, Move))
async def play_move(at: At, body: Body) -> Response:
    """Replies once the move is stored. Bots move afterwards."""
    move = parse(body, Move)
    return reply(await at.table.move(at.seat, move.number, move.move))


@router.get("/games/{id}/record", **shapes(None))
async def read_record(at: At) -> Response:
    """While the game runs, its secrets and dice are left out."""
    return Response(
        await at.table.read(lambda game: game._record(public=True)), media_type="application/json"
    )


@router.post("/summaries", **shapes(Summaries, GameIds))
async def summarise_games(body: Body, tables: AllTables) -> Response:
    """A line on each of the games named that this server has."""
    return reply(Summaries(await asyncio.to_thread(tables.storage.summaries, parse(body, GameIds).ids)))


@router.websocket("/games/{id}/live")
async def follow_game(id: str, socket: WebSocket) -> None:
    """A refusal closes the socket with 4000 plus the HTTP status, and the reason."""
    tables: Tables = socket.app.state.tables
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            first = await asyncio.wait_for(socket.receive(), HELLO_SECONDS)
            if first["type"] == "websocket.disconnect":
                return
            table = await tables.get(id)
            hello = parse(first.get("bytes") or (first.get("text") or "").encode(), Hello)
            watcher = await table.watch(table.seat_of(hello.token))
        except (HTTPException, InvalidInput, TimeoutError) as error:
            status, reason = (
                (error.status_code, error.detail) if isinstance(error, HTTPException) else (422, error)
            )
            await socket.close(4000 + status, str(reason).encode()[:120].decode(errors="ignore"))
            return
        sender = asyncio.create_task(_send_updates(socket, watcher))
        try:
            while (await socket.receive())["type"] != "websocket.disconnect":
                pass
        finally:
            sender.cancel()
            table.unwatch(watcher)


async def _send_updates(socket: WebSocket, watcher: Watcher) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # the other end has gone
        while update := await watcher.updates.get():
            await socket.send_text(update.decode())
        await socket.close(1013, "Too far behind. Connect again to catch up.")
