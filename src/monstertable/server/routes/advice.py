"""Hints while a game runs, and the winning chances once it is over."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple
from weakref import WeakKeyDictionary

import msgspec
from fastapi import APIRouter, Request, Response

from ...bots import compiling
from ...bots.levels import bot
from ...bots.monstropot.advice import Chances
from ...engine.dice import derive_seed
from ...engine.game import Game
from .. import thinking
from ..adapters import adapter
from ..errors import Conflict, OutOfTime
from ..playing import decision_of
from ..schema import Pointer
from ..wire import reply, shapes
from .context import At, Place, address_of

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
router = APIRouter(prefix="/api/games/{id}")
HASTY = "This is only a first impression: the computer is still warming up, and will soon look deeper."


class Hinted(msgspec.Struct):
    number: int
    move: str
    reason: str
    pointer: Pointer | None


class Fortunes(msgspec.Struct):
    chances: list[Chances]


_chances: WeakKeyDictionary[Game, Fortunes] = WeakKeyDictionary()  # a finished game never changes


@router.get("/hint", **shapes(Hinted))
async def read_hint(request: Request, at: At) -> Response:
    """A good move and its reason, for the seat that decides. Asking again gives the same one."""
    _spend(request, at)
    match = at.table.match
    sample = match.sample(derive_seed(decision_of(match, at.seats(match), None).number, "hint"))
    return reply(await _advise(at, _hinted, match.number, sample.without_past()))


@router.get("/chances", **shapes(Fortunes))
async def read_chances(request: Request, at: At) -> Response:
    """How each seat's chance of winning went in a finished game of Monstropot."""
    _spend(request, at)
    game = at.table.match.game
    review = adapter(game).review()
    if game.result is None:
        raise Conflict("The winning chances would give secrets away until the game is over.")
    if game not in _chances:
        _chances[game] = await _advise(at, _reviewed, review, await at.table.read(lambda _: game.copy()))
    return reply(_chances[game])


def _spend(request: Request, at: Place) -> None:
    at.server.rates.advice.spend(at.caller.visitor or at.caller.token_hash or address_of(request))


async def _advise(at: Place, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    seconds = thinking.SECONDS + thinking.KERNEL_SECONDS
    return await at.server.pool.slow.run(at.asker, work, *arguments, seconds=seconds)


def _reviewed(review: Callable[[Game], list[Chances]], game: Game) -> Fortunes:
    if not compiling.ready(thinking.KERNEL_SECONDS):
        raise OutOfTime("The computer is still warming up. Try again.")
    return Fortunes(review(game))


def _hinted(number: int, sample: Game) -> Hinted:
    seed = derive_seed(sample.number, "advice")
    if compiling.ready(thinking.KERNEL_SECONDS):
        move, reason = adapter(sample.copy()).hint(seed)
    else:
        move, reason = bot("normal", seed).choose(sample.copy()), HASTY
    return Hinted(number, move, reason, adapter(sample).pointer(move))
