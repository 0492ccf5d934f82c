"""What a bot is."""

import random
from collections.abc import Callable
from typing import NamedTuple, Protocol

from ..engine.decision import Decision
from ..engine.errors import IllegalMove
from ..engine.game import Game


class Bot(Protocol):
    def choose(self, game: Game) -> str: ...


Maker = Callable[[int | None], Bot]  # from a seed


class Hint(NamedTuple):
    move: str
    reason: str


def open_decision(game: Game) -> Decision:
    if game.decision is None:
        raise IllegalMove("The game is over.")
    return game.decision


class RandomBot:
    """Takes any listed option, all equally likely."""

    def __init__(self, seed: int | None) -> None:
        self._random = random.Random(seed)

    def choose(self, game: Game) -> str:
        return self._random.choice(open_decision(game).options)
