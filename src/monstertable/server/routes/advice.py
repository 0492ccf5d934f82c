"""Hints while a game runs, and the winning chances once it is over."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple
from weakref import WeakKeyDictionary

import msgspec
from fastapi import APIRouter, Request, Response

from ...bots import compiling
from ...bots.levels import bot
from ...bots.monstropot.advice import Chances
from ...engine import record
from ...engine.dice import derive_seed
from ...engine.errors import InvalidInput
from ...engine.files import decode
from ...engine.game import Game
from ...games import as_recorded
from .. import limits, thinking
from ..adapters import adapter
from ..errors import Conflict, Forbidden, OutOfTime
from ..playing import decision_of
from ..schema import Pointer
from ..wire import receive, reply, shapes
from .context import At, Place, address_of, asker_of, server_of

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
router = APIRouter(prefix="/api")
FILE = "The file"
HASTY = "This is only a first impression: the computer is still warming up, and will soon look deeper."


class Hinted(msgspec.Struct):
    number: int
    move: str
    reason: str
    pointer: Pointer | None


class Fortunes(msgspec.Struct):
    chances: list[Chances]


_chances: WeakKeyDictionary[Game, Fortunes] = WeakKeyDictionary()  # a finished game never changes


@router.get("/games/{id}/hint", **shapes(Hinted))
async def read_hint(request: Request, at: At) -> Response:
    """A good move and its reason, for the seat that decides. Asking again gives the same one."""
    spend(request, at)
    match = at.table.match
    if match.league:
        raise Forbidden("A league game has no hints.")
    sample = match.sample(derive_seed(decision_of(match, at.seats(match), None).number, "hint"))
    return reply(await advise(at, _hinted, match.number, sample.without_past()))


@router.get("/games/{id}/chances", **shapes(Fortunes))
async def read_chances(request: Request, at: At) -> Response:
    """How each seat's chance of winning went in a finished game of Monstropot."""
    spend(request, at)
    game = at.table.match.game
    review = adapter(game).review()
    if game.result is None:
        raise Conflict("The winning chances would give secrets away until the game is over.")
    if game not in _chances:
        _chances[game] = await advise(at, _reviewed, review, await at.table.read(lambda _: game.copy()))
    return reply(_chances[game])


@router.post("/replays/chances", **shapes(Fortunes))
async def review_record(request: Request) -> Response:
    """The same for the record that is the body. Nothing is stored."""
    server = server_of(request)
    server.rates.advice.spend(await server.visitor(request) or address_of(request))
    body, seconds = await receive(request, limits.RECORD_BYTES), thinking.SECONDS + thinking.KERNEL_SECONDS
    return reply(await server.pool.slow.run(await asker_of(request), _reviewed_record, body, seconds=seconds))


def spend(request: Request, at: Place) -> None:
    at.server.rates.advice.spend(at.caller.visitor or at.caller.token_hash or address_of(request))


async def advise(at: Place, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    seconds = thinking.SECONDS + thinking.KERNEL_SECONDS
    return await at.server.pool.slow.run(at.asker, work, *arguments, seconds=seconds)


def _reviewed(review: Callable[[Game], list[Chances]], game: Game) -> Fortunes:
    if not compiling.ready(thinking.KERNEL_SECONDS):
        raise OutOfTime("The computer is still warming up. Try again.")
    return Fortunes(review(game))


def _reviewed_record(body: bytes) -> Fortunes:
    game = as_recorded(record.decode(decode(body, FILE), FILE), FILE)
    try:
        return _reviewed(adapter(game).review(), game)
    except (ArithmeticError, AttributeError, LookupError, TypeError) as error:
        raise InvalidInput(f"{FILE}: the record is damaged: its moves cannot be gone over.") from error


def _hinted(number: int, sample: Game) -> Hinted:
    seed = derive_seed(sample.number, "advice")
    if compiling.ready(thinking.KERNEL_SECONDS):
        move, reason = adapter(sample.copy()).hint(seed)
    else:
        move, reason = bot("normal", seed).choose(sample.copy()), HASTY
    return Hinted(number, move, reason, adapter(sample).pointer(move))
