"""Advice for people: a hint with its reason, and how the winning chances went in a finished game."""

from ...engine.game import Game
from ..base import Hint
from .hard import HardBot
from .reasons import reason
from .review import Chances, chances

__all__ = ["Chances", "chances", "hint"]


def hint(game: Game, seed: int) -> Hint:
    """What `hard` would play, from what the deciding seat may know."""
    move = HardBot(seed).choose(game)
    return Hint(move, reason(game, move))
