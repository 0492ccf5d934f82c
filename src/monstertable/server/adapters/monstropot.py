"""Monstropot on the server."""

from collections.abc import Callable

from ...bots.monstropot import advice
from ...monstropot.game import Monstropot
from .base import Adapter


class MonstropotAdapter(Adapter[Monstropot]):
    def hint(self, seed: int) -> tuple[str, str]:
        return advice.hint(self.game, seed)

    def review(self) -> Callable[[Monstropot], list[advice.Chances]]:
        return advice.chances
