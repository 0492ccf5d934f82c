"""All that the server does differently for one game and the other."""

from collections.abc import Callable
from typing import Any

from ...engine.game import Game
from .base import Adapter
from .monstropot import MonstropotAdapter
from .rampage import RampageAdapter

_ADAPTERS: dict[str, Callable[[Any], Adapter[Any]]] = {
    "monstropot": MonstropotAdapter,
    "rampage": RampageAdapter,
}


def adapter(game: Game) -> Adapter[Game]:
    return _ADAPTERS[game.name](game)
