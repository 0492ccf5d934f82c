"""Monstropot on the server."""

from collections.abc import Callable, Sequence

from ...bots.monstropot import advice
from ...engine.decision import Event
from ...monstropot.game import Monstropot
from ...monstropot.position import SURPRISE
from .base import Adapter

_PLAYBACK = {"push": 1.2, "decline": 1.2, "indigestion": 2.6, "surprise": 3.8}


class MonstropotAdapter(Adapter[Monstropot]):
    def hint(self, seed: int) -> tuple[str, str]:
        return advice.hint(self.game, seed)

    def playback_seconds(self, events: Sequence[Event]) -> float:
        return sum(_PLAYBACK.get(event.type, 0.7) for event in events)

    def review(self) -> Callable[[Monstropot], list[advice.Chances]]:
        return advice.chances

    def surprises(self) -> list[str]:
        game = self.game
        if game.result is None:
            return []
        laid_out = (
            [bottle for own in game.setup.position.bottles for bottle in own] if game.setup.position else []
        )
        marked = [square for event in game.log if event.type == "mark" for square in event.data["squares"]]
        return marked + [bottle.removesuffix(SURPRISE) for bottle in laid_out if bottle.endswith(SURPRISE)]
