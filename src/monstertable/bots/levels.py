"""Bots by name."""

from collections.abc import Callable

from ..engine.errors import InvalidInput, unknown
from ..engine.game import Game
from . import monstropot, rampage
from .base import Bot, RandomBot

_Maker = Callable[[int | None], Bot]
LEVELS: dict[str, dict[str, _Maker]] = {
    "random": {"monstropot": RandomBot, "rampage": RandomBot},
    "normal": {"monstropot": monstropot.NormalBot, "rampage": rampage.NormalBot},
}


class _EitherGame:
    def __init__(self, makers: dict[str, _Maker], seed: int | None) -> None:
        self._bots = {game: make(seed) for game, make in makers.items()}

    def choose(self, game: Game) -> str:
        return self._bots[game._name].choose(game)


def bot(name: str = "normal", seed: int | None = None) -> Bot:
    """A computer player for either game. The same `seed` makes the same choices."""
    if name not in LEVELS:
        raise InvalidInput(unknown("bot", str(name), LEVELS))
    return _EitherGame(LEVELS[name], seed)
