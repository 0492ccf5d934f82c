"""Another go at the move that cost a player most in a finished game of Monstropot."""

import msgspec
from fastapi import APIRouter, Request, Response

from ...bots import compiling
from ...monstropot.game import Monstropot
from ...puzzles import retry
from ...puzzles.retry import Mistake
from .. import thinking
from ..adapters import adapter
from ..errors import Conflict, OutOfTime
from ..match import Match, Seat
from ..schema import HUMAN, Created
from ..tokens import new_id
from ..wire import parse, reply, shapes
from .advice import advise, spend
from .context import At, Place
from .games import check_room_for_game

router = APIRouter(prefix="/api/games/{id}/retry")


class Retry(msgspec.Struct):
    mistake: Mistake | None  # None: no step cost much


class OtherMove(msgspec.Struct, forbid_unknown_fields=True):
    frame: int
    move: str


@router.get("", **shapes(Retry))
async def read_retry(request: Request, at: At, seat: int | None = None) -> Response:
    """Your costliest step, with an answer to each move that you could have made."""
    spend(request, at)
    own = at.own_seat(at.table.match, seat)
    return reply(await advise(at, _retry, await _finished(at), own))


@router.post("", **shapes(Created, OtherMove))
async def play_on(request: Request, at: At, seat: int | None = None) -> Response:
    """A new game against the computer, which goes on from another move."""
    match = at.table.match
    own, game = at.own_seat(match, seat), await _finished(at)
    other, mine = parse(at.body, OtherMove), match.seats[own]
    host = at.asker.visitor
    await check_room_for_game(at.server, request, host)
    seats = [Seat(each.player if each.player != HUMAN else "bot:normal") for each in match.seats]
    seats[own] = Seat(HUMAN, mine.token_hash, mine.visitor)
    again = Match(new_id(), await advise(at, _played_on, game, own, other), tuple(seats), host, match.setup)
    await at.server.tables.add(again)
    return reply(Created(again.id, []))


async def _finished(at: Place) -> Monstropot:
    game = await at.table.read(lambda now: now.game.copy())
    if not isinstance(game, Monstropot):
        raise Conflict("Only a move of Monstropot can be retried.")
    if game.result is None:
        raise Conflict("A move can be retried once the game is over.")
    return game


def _retry(game: Monstropot, seat: int) -> Retry:
    if not compiling.ready(thinking.KERNEL_SECONDS):
        raise OutOfTime("The computer is still warming up. Try again.")
    return Retry(retry.costliest(game, seat, adapter(game).surprises()))


def _played_on(game: Monstropot, seat: int, other: OtherMove) -> Monstropot:
    return retry.played_on(game, seat, adapter(game).surprises(), other.frame, other.move)
