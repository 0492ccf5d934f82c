"""Adds what a finished game's monsters earned to their keepers' copies in the workshop."""

import msgspec

from ..rampage.game.rampage import Rampage
from ..rampage.model.design import Design
from .sitting import Sitting
from .storage import Storage


def credit(sitting: Sitting, storage: Storage) -> None:
    """A kept monster is known by its name. One that played twice in a game earns for the first only."""
    game = sitting.game
    if not isinstance(game, Rampage):
        return
    earned: dict[tuple[str, str], int] = {}
    for figure in game.view(None)["figures"]:
        if figure["experience"] and (visitor := sitting.seats[figure["seat"]].visitor):
            earned.setdefault((visitor, figure["name"]), figure["experience"])
    for (visitor, name), points in earned.items():
        kept = (
            (item, msgspec.json.decode(body, type=Design))
            for item, body in storage.belongings.of(visitor, "monsters")
        )
        namesakes = [(item, design) for item, design in kept if design.name == name]
        played = [each for each in namesakes if each[1] in game.battle.designs]
        for item, design in (played or namesakes)[:1]:
            grown = msgspec.structs.replace(design, experience=design.experience + points)
            storage.belongings.replace(visitor, "monsters", item, msgspec.json.encode(grown))
