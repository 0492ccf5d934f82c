"""Games at a real table. Whoever has a game's id is at that table, and may do all that anyone there may."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec
from fastapi import APIRouter, Request, Response, WebSocket, WebSocketDisconnect

from ...engine.decision import Json, Result
from ...engine.real.forms import Ask, Intent, Number, Reply, Slip
from ...league.games import setup_of
from ...rampage.model.design import Design
from ...rampage.real.kit import Kit
from .. import limits
from ..errors import Conflict, Refusal
from ..experience import grown, namesake
from ..real import umpires
from ..schema import Done, Summaries, Undo, View
from ..storage import StorageError
from ..storage.real_games import LoggedStep, RealGame
from ..tokens import new_id
from ..wire import parse, reply, shapes
from ..workers.pool import Asker
from .catalogue import Rulebooks, rulebooks
from .context import Body, Server, TheServer, Visitor, address_of, server_of
from .live import HEARTBEAT_SECONDS, close

LATEST_STEPS = 12
router = APIRouter(prefix="/api/real-games")


class RealState(msgspec.Struct):
    id: str
    title: str
    number: int
    view: View
    ask: Ask | None
    result: Result | None
    numbers: list[Number]
    real_dice: bool
    can_undo: bool
    log: list[LoggedStep]  # its last few steps
    credited: list[int]  # the monsters whose experience has been given


class RealLog(msgspec.Struct):
    steps: list[LoggedStep]


class RealReply(msgspec.Struct, forbid_unknown_fields=True):
    number: int  # of the step that it follows, so that two phones, or two taps, answer a question once
    reply: Reply


class RealIntent(msgspec.Struct, forbid_unknown_fields=True):
    number: int
    intent: Intent


class RealCredit(msgspec.Struct, forbid_unknown_fields=True):
    monster: int


@router.post("", **shapes(RealState, umpires.NewRealGame))
async def start_real_game(
    request: Request, body: Body, visitor: Visitor, server: TheServer, league: str = ""
) -> Response:
    """With `league`, it is your next game there, with that league's monsters, rules and map."""
    server.rates.games.spend(address_of(request))
    fixed = await asyncio.to_thread(_league_setup, server, league, visitor) if league else None
    begun, game_id = await server.pool.slow.run(Asker(visitor), umpires.begin, body, fixed), new_id()
    await asyncio.to_thread(server.storage.real_games.add, game_id, visitor, *begun)
    return reply(await _state(server, game_id))


@router.get("", **shapes(Summaries))
def list_my_real_games(visitor: Visitor, server: TheServer) -> Response:
    return reply(Summaries(server.storage.real_games.of(visitor)))


@router.get("/{id}", **shapes(RealState))
async def read_real_game(id: str, server: TheServer) -> Response:
    return reply(await _state(server, id))


@router.put("/{id}/members", **shapes(RealState))
async def join_real_game(id: str, visitor: Visitor, server: TheServer) -> Response:
    """Puts it on your list."""
    with suppress(StorageError):  # the game can still be read
        await asyncio.to_thread(server.storage.real_games.join, id, visitor)
    return reply(await _state(server, id))


@router.delete("/{id}", **shapes(Done))
async def leave_real_game(id: str, visitor: Visitor, server: TheServer) -> Response:
    """Takes it off your list. It is deleted once it is on nobody's."""
    await asyncio.to_thread(server.storage.real_games.leave, id, visitor)
    server.real_tables.ring(id)
    return reply(Done())


@router.get("/{id}/log", **shapes(RealLog))
def read_real_log(id: str, server: TheServer) -> Response:
    return reply(RealLog(server.storage.real_games.load(id, limits.STEPS_A_REAL_GAME + 1).log))


@router.post("/{id}/replies", **shapes(RealState, RealReply))
async def answer_the_referee(id: str, request: Request, body: Body, server: TheServer) -> Response:
    """An answer to what is asked, a correction, or a change of dice."""
    given = parse(body, RealReply)
    game = await _as_of(server, id, given.number)
    asker = Asker(address_of(request), id)
    stop = await server.pool.quick.run(asker, umpires.answer, game.game, game.setup, game.frame, given.reply)
    await asyncio.to_thread(server.storage.real_games.advance, id, given.number, stop)
    return await _changed(server, id)


@router.post("/{id}/slips", **shapes(Slip, RealIntent))
async def fill_in_slip(id: str, request: Request, body: Body, server: TheServer) -> Response:
    """What an action would cost, need and ask. Nothing is played."""
    given = parse(body, RealIntent)
    game, asker = await _as_of(server, id, given.number), Asker(address_of(request), id)
    return reply(
        await server.pool.quick.run(asker, umpires.slip, game.game, game.setup, game.frame, given.intent)
    )


@router.post("/{id}/undo", **shapes(RealState, Undo))
async def undo_real_step(id: str, body: Body, server: TheServer) -> Response:
    number = parse(body, Undo).number
    await _as_of(server, id, number)
    await asyncio.to_thread(server.storage.real_games.undo, id, number)
    return await _changed(server, id)


@router.post("/{id}/experience", **shapes(RealState, RealCredit))
async def take_experience(id: str, body: Body, visitor: Visitor, server: TheServer) -> Response:
    """Adds what a monster earned to your monster of that name, once. If you have none, you get a copy."""
    monster, game = (
        parse(body, RealCredit).monster,
        await asyncio.to_thread(server.storage.real_games.load, id),
    )
    figures = game.frame.scene.view.get("figures", [])
    points = next((each["experience"] for each in figures if each["monster"] == monster), None)
    if points is None:
        raise Conflict("A monster earns experience when a battle with the Experience option ends.")
    played = await server.pool.quick.run(Asker(visitor, id), umpires.design, game.game, game.setup, monster)
    await asyncio.to_thread(_credit, server, id, visitor, monster, played, points)
    return await _changed(server, id)


@router.get("/{id}/kit", **shapes(Kit))
async def read_kit(id: str, request: Request, server: TheServer) -> Response:
    """What to print for this battle. Lengths are in inches."""
    game = await asyncio.to_thread(server.storage.real_games.load, id)
    return reply(
        await server.pool.slow.run(
            Asker(address_of(request), id), umpires.kit, game.game, game.setup, game.frame
        )
    )


@router.get("/{id}/rules", **shapes(Rulebooks))
async def read_real_rules(id: str, request: Request, server: TheServer) -> Response:
    """The rulebooks, with this game's house values."""
    game = await asyncio.to_thread(server.storage.real_games.load, id)
    return await server.pool.slow.run(Asker(address_of(request), id), _rules, game.game, game.setup)


@router.websocket("/{id}/live")
async def follow_real_game(id: str, socket: WebSocket) -> None:
    """Sends the state at once and after each change, and `{}` after each five seconds of silence."""
    await socket.accept()
    sender = asyncio.create_task(_send(id, socket))
    try:
        while (await socket.receive())["type"] != "websocket.disconnect":
            server_of(socket).rates.socket.spend(sender.get_name())
    except Refusal as refusal:
        await close(socket, refusal)
    finally:
        sender.cancel()


async def _send(game_id: str, socket: WebSocket) -> None:
    server = server_of(socket)
    with suppress(WebSocketDisconnect, RuntimeError):  # the other end has gone
        try:
            with server.real_tables.listen(game_id) as bell:
                while True:
                    with suppress(TimeoutError):
                        await asyncio.wait_for(bell.wait(), HEARTBEAT_SECONDS)
                    rung = bell.is_set()
                    bell.clear()
                    await socket.send_text(
                        msgspec.json.encode(await _state(server, game_id) if rung else {}).decode()
                    )
        except (Refusal, StorageError) as error:
            await close(socket, error)


async def _state(server: Server, game_id: str) -> RealState:
    game = await asyncio.to_thread(server.storage.real_games.load, game_id, LATEST_STEPS)
    scene = game.frame.scene
    view: Any = scene.view  # as it was stored
    return RealState(
        game_id,
        game.title,
        game.number,
        view,
        scene.ask,
        scene.result,
        scene.numbers,
        scene.real_dice,
        game.can_undo,
        game.log,
        game.credited,
    )


async def _as_of(server: Server, game_id: str, number: int) -> RealGame:
    server.rates.moves.spend(game_id)
    game = await asyncio.to_thread(server.storage.real_games.load, game_id)
    if game.number != number:
        raise Conflict("The game has moved on since then.")
    return game


async def _changed(server: Server, game_id: str) -> Response:
    server.real_tables.ring(game_id)
    return reply(await _state(server, game_id))


def _rules(game: str, setup: bytes) -> Response:
    return reply(rulebooks(umpires.ruleset(game, setup)))


def _league_setup(server: Server, league_id: str, visitor: str) -> Json:
    league = server.storage.leagues.load(league_id).league
    me = league.entry_of(visitor)
    if me is None or (pairing := league.fixture_of(me.id)) is None:
        raise Conflict("You have no game to play in that league now.")
    if league.players[pairing.opponent(me.id)].owner is None:
        raise Conflict("A game against the computer is played online.")
    return setup_of(league, pairing)


def _credit(server: Server, game_id: str, visitor: str, monster: int, played: Design, points: int) -> None:
    games, library = server.storage.real_games, server.storage.library
    if not games.credit(game_id, monster, given=True):
        return
    try:
        if item := namesake(library, visitor, played.name, played.__eq__):
            library.amend(visitor, "monsters", item, partial(grown, points))
        else:
            library.add(visitor, "monsters", [grown(points, msgspec.json.encode(played))])
    except Exception:
        games.credit(game_id, monster, given=False)
        raise
