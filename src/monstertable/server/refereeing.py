"""Runs a served game's rules: in a worker if their cost depends on the set-up or the move, and else here."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from ..engine.game import Game
from .adapters import adapter
from .workers.pool import Asker, Pool

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Referee:
    def __init__(self, pool: Pool, asker: Asker, *, patient: bool = False) -> None:
        self._pool, self._asker, self._patient = pool, asker, patient

    async def examine(self, game: Game, look: Callable[[Game, *Arguments], T], *arguments: *Arguments) -> T:
        """`look` is given a copy of the game, without its log or frames."""
        own = game.without_past()
        if not adapter(game).costly:
            return look(own, *arguments)
        return await self._pool.quick.run(self._asker, look, own, *arguments, patient=self._patient)

    async def play(self, game: Game, move: str) -> Game:
        """The game after the move. `game` stays as it is."""
        return game.followed_by(await self.examine(game, _played, move))

    async def concede(self, game: Game, seat: int) -> Game:
        return game.followed_by(await self.examine(game, _conceded, seat))


def _played(game: Game, move: str) -> Game:
    game.play(move)
    return game


def _conceded(game: Game, seat: int) -> Game:
    game.concede(seat)
    return game
