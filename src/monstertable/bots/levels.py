"""Bots by name."""

from pathlib import Path

from ..engine.errors import InvalidInput, unknown
from ..engine.game import Game
from . import monstropot, rampage
from .base import Bot, Maker
from .outside import OutsideBot

LEVELS: dict[str, dict[str, Maker]] = {
    level: {"monstropot": make, "rampage": rampage.LEVELS[level]}
    for level, make in monstropot.LEVELS.items()
    if level in rampage.LEVELS
}


class _EitherGame:
    def __init__(self, makers: dict[str, Maker], seed: int | None) -> None:
        self._bots = {game: make(seed) for game, make in makers.items()}

    def choose(self, game: Game) -> str:
        return self._bots[game.name].choose(game)


def bot(name: str = "normal", seed: int | None = None) -> Bot:
    """A computer player for either game. The same `seed` makes the same choices."""
    if name not in LEVELS:
        raise InvalidInput(unknown("bot", str(name), LEVELS))
    return _EitherGame(LEVELS[name], seed)


def entrant(name: str, seed: int, code_folder: Path | None) -> Bot:
    """A level, or a user's `module:Class`. With no `code_folder` nothing is imported, as HTTP requires."""
    if code_folder is not None and ":" in name:
        return OutsideBot(name, seed, code_folder)
    return bot(name, seed)
