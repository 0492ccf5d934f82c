"""Starting, reading and playing games."""

import asyncio

import msgspec
from fastapi import APIRouter, Request, Response
from msgspec.structs import replace

from ...engine import record
from ...engine.errors import IllegalMove
from ...engine.files import decode
from .. import limits, playing, seating
from ..errors import Conflict, Damaged, Forbidden, NotFound, TooMany
from ..match import Caller, Match
from ..presenting import replay_of, replay_of_record, state_for
from ..schema import Created, Done, GameState, Move, NewGame, Replay, SeatPosition, Summaries, Undo
from ..wire import parse, receive, reply, shapes
from ..workers.pool import Asker
from .context import At, Body, Server, TheServer, Visitor, address_of, asker_of, server_of
from .help import described

router = APIRouter(prefix="/api")


@router.post("/games", **shapes(Created, NewGame))
async def create_game(request: Request, body: Body, server: TheServer) -> Response:
    """Returns a token for each seat that a person plays. A guest's token is its invitation."""
    visitor = await server.visitor(request)
    host = visitor or address_of(request)
    await check_room_for_game(server, request, host)
    match, tokens = await server.pool.slow.run(Asker(host), _seated, body, host, visitor)
    await server.tables.add(match)
    return reply(Created(match.id, tokens))


@router.get("/games", **shapes(Summaries))
async def list_my_games(visitor: Visitor, server: TheServer) -> Response:
    games = await asyncio.to_thread(server.storage.games.of, visitor)
    deadlines = await server.tables.deadlines(visitor)
    return reply(Summaries([replace(game, deadline=deadlines.get(game.id)) for game in games]))


@router.get("/games/{id}", **shapes(GameState))
async def read_game(at: At, seat: int | None = None, offers: bool = False) -> Response:
    """The game as your seat may know it. `offers` describes a Rampage decision for a screen."""
    game, state = await at.table.glance(lambda now: (now.game, state_for(now, at.seat(now, seat))))
    if offers and state.decision and state.decision.options is not None:
        decision = await described(at, game, state.decision)
        return reply(replace(state, decision=msgspec.Raw(decision)))
    return reply(state)


@router.delete("/games/{id}", **shapes(Done))
async def remove_game(id: str, visitor: Visitor, server: TheServer) -> Response:
    """Takes a game off your list. It is deleted once it is on nobody's."""
    found = await asyncio.to_thread(server.storage.games.members, id)
    if found is None or visitor not in found[0]:
        raise NotFound("You have no such game.")
    members, finished = found
    if members == {visitor}:
        await server.tables.delete(id)
    elif finished or not await _plays_on(server, id, visitor):
        await asyncio.to_thread(server.storage.games.leave, id, visitor)
    else:
        raise Conflict("Others are still playing this game. Concede it first.")
    return reply(Done())


@router.post("/games/{id}/moves", **shapes(GameState, Move))
async def play_move(at: At) -> Response:
    """Replies once the move is stored. Bots move afterwards."""
    at.server.rates.moves.spend((at.table.match.id, at.caller))
    move = parse(at.body, Move)

    async def change(match: Match) -> Match:
        playing.decision_of(match, at.seats(match), move.number)
        return await playing.played(at.referee, match, move.move, by_hand=True)

    async with at.table.arrivals:
        return reply(await at.table.rework(change, lambda now: state_for(now, at.seat(now, None))))


@router.post("/games/{id}/undo", **shapes(GameState, Undo))
async def undo_move(at: At) -> Response:
    """Takes back your last move, and any bot's reply."""
    at.server.rates.moves.spend((at.table.match.id, at.caller))
    number = parse(at.body, Undo).number
    return reply(
        await at.table.change(
            lambda now: playing.undone(now, at.seats(now), number),
            lambda now: state_for(now, at.seat(now, None)),
        )
    )


@router.post("/games/{id}/concession", **shapes(Done))
async def concede(at: At, seat: int | None = None) -> Response:
    """Gives up, whoever's decision it is."""
    await at.table.rework(
        lambda now: playing.conceded(at.referee, now, at.own_seat(now, seat)), lambda _: None
    )
    return reply(Done())


@router.post("/games/{id}/rematch", **shapes(Created))
async def start_rematch(request: Request, at: At) -> Response:
    """The same set-up, people and tokens. Whoever asks second joins the first one's."""
    match = at.table.match
    if not at.seats(match) and at.caller.visitor != match.host:
        raise Forbidden("Only a player or the host can ask for a rematch.")
    if match.game.result is None:
        raise IllegalMove("The game is not over yet.")
    if match.league:
        raise Conflict("A league game has no rematch.")
    games = at.server.storage.games
    await check_room_for_game(at.server, request, match.host)
    game = await at.server.pool.slow.run(at.asker, seating.start, match.setup)

    def change(now: Match) -> Match:
        if now.rematch and games.members(now.rematch):
            return now
        games.save(again := seating.rematch_of(now, game), None)
        return replace(now, rematch=again.id)

    rematch = await at.table.change(change, lambda now: str(now.rematch))
    (await at.server.tables.get(rematch)).drive()
    return reply(Created(rematch, []))


@router.get("/games/{id}/record", **shapes(None))
async def read_record(at: At) -> Response:
    """While the game runs, its secrets and dice are left out."""
    return Response(
        await at.table.read(lambda now: now.game.to_json(public=True)), media_type="application/json"
    )


@router.get("/games/{id}/position", **shapes(SeatPosition))
async def read_position(at: At, seat: int | None = None) -> Response:
    """The record as your seat may know it: with its own secrets, and no other's or the dice."""

    def look(now: Match) -> bytes:
        known = record.encode(now.game.to_record(public=True, seat=now.sight(at.seat(now, seat))))
        return msgspec.json.encode({"number": now.number, "record": msgspec.Raw(known)})

    return Response(await at.table.read(look), media_type="application/json")


@router.get("/games/{id}/replay", **shapes(Replay))
async def read_replay(at: At) -> Response:
    return reply(await at.table.read(lambda now: replay_of(now.game)))


@router.post("/replays", **shapes(Replay))
async def open_record(request: Request) -> Response:
    """The replay of the record that is the body. No rule is run on it, and nothing is stored."""
    body = await receive(request, limits.RECORD_BYTES)
    return await server_of(request).pool.slow.run(await asker_of(request), _replay, body)


def _seated(body: bytes, host: str, visitor: str | None) -> tuple[Match, list[str | None]]:
    return seating.seated(parse(body, NewGame), host, visitor)


def _replay(body: bytes) -> Response:
    return reply(replay_of_record(decode(body, "The file"), "The file"))


async def _plays_on(server: Server, game_id: str, visitor: str) -> bool:
    try:
        table = await server.tables.get(game_id)
    except Damaged:
        return False
    return await table.read(lambda now: any(map(now.game.in_play, now.held_by(Caller(None, visitor)))))


async def check_room_for_game(server: Server, request: Request, host: str) -> None:
    server.rates.games.spend(address_of(request))
    most = limits.GAMES_AN_ADDRESS if host.startswith("address") else limits.GAMES_A_VISITOR
    if await asyncio.to_thread(server.storage.games.unfinished, host) >= most:
        raise TooMany(f"You have {most} unfinished games. Finish or remove one first.")
