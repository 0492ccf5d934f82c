"""Runs a served game's rules: in a worker if their cost depends on the set-up or the move, and else here."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar, TypeVarTuple

from ..engine.game import Game
from ..games import resume
from .adapters import adapter
from .adapters.base import Answer
from .orders import note_answers
from .workers.pool import Asker, Pool

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class _Stop(NamedTuple):
    game: Game
    answers: list[Answer]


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
        return _continued(game, await self.examine(game, _played, move))

    async def concede(self, game: Game, seat: int) -> Game:
        return _continued(game, await self.examine(game, _conceded, seat))

    async def resume(self, game: Game) -> tuple[Game, bool]:
        """A stored game made ready to play, and whether today's rules have changed it."""
        stop, changed = await self.examine(game, _resumed)
        if not changed:
            return _continued(game, stop), False
        # Only then is its past needed, to tell which events are news.
        stop, _ = await self._pool.quick.run(self._asker, _resumed, game, patient=self._patient)
        note_answers(*stop)
        return stop.game, True


def _continued(game: Game, stop: _Stop) -> Game:
    note_answers(whole := game.followed_by(stop.game), stop.answers)
    return whole


def _played(game: Game, move: str) -> _Stop:
    game.play(move)
    return _Stop(game, adapter(game).answers())


def _conceded(game: Game, seat: int) -> _Stop:
    game.concede(seat)
    return _Stop(game, adapter(game).answers())


def _resumed(game: Game) -> tuple[_Stop, bool]:
    changed = resume(game, "This game")
    return _Stop(game, adapter(game).answers()), changed
