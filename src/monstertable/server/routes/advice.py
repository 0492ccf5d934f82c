"""Hints while a game runs, and the winning chances once it is over."""

from functools import partial
from weakref import WeakKeyDictionary

import msgspec
from fastapi import APIRouter, Request, Response

from ...bots import compiling
from ...bots.levels import bot
from ...bots.monstropot.advice import Chances
from ...engine.dice import derive_seed
from ...engine.game import Game
from ..adapters import adapter
from ..errors import Conflict
from ..match import Match
from ..playing import decision_of
from ..schema import Pointer
from ..wire import reply, shapes
from .context import At, Place, address_of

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

    def look(match: Match) -> tuple[int, Game]:
        asked = decision_of(match, at.seats(match), None)
        return match.number, match.sample(derive_seed(asked.number, "hint"))

    number, sample = await at.table.read(look)
    return reply(await at.server.tables.thinker.advise(partial(_hinted, number, sample)))


@router.get("/chances", **shapes(Fortunes))
async def read_chances(request: Request, at: At) -> Response:
    """How each seat's chance of winning went in a finished game of Monstropot."""
    _spend(request, at)
    game = at.table.match.game
    review = adapter(game).review()
    if game.result is None:
        raise Conflict("The winning chances would give secrets away until the game is over.")
    if game not in _chances:
        own = await at.table.read(lambda _: game.copy())

        def work() -> None:  # it keeps its answer even if it is too late for this request
            if game not in _chances:
                _chances[game] = Fortunes(review(own))

        await at.server.tables.thinker.advise(work, compiled=True)
    return reply(_chances[game])


def _spend(request: Request, at: Place) -> None:
    at.server.rates.advice.spend(at.caller.visitor or at.caller.token_hash or address_of(request))


def _hinted(number: int, sample: Game) -> Hinted:
    seed = derive_seed(sample.number, "advice")
    if compiling.ready():
        move, reason = adapter(sample.copy()).hint(seed)
    else:
        move, reason = bot("normal", seed).choose(sample.copy()), HASTY
    return Hinted(number, move, reason, adapter(sample).pointer(move))
