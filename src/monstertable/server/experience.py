"""Adds what a finished game's monsters earned to their keepers' copies in the workshop."""

import msgspec

from ..rampage.model.design import Design
from .adapters import adapter
from .match import Match
from .storage import Storage


def credit(match: Match, storage: Storage) -> None:
    """A kept monster is known by its name. One that played twice in a game earns for the first only."""
    game = adapter(match.game)
    earned: dict[tuple[str, str], int] = {}
    for seat, name, points in game.earnings():
        if visitor := match.seats[seat].visitor:
            earned.setdefault((visitor, name), points)
    for (visitor, name), points in earned.items():
        kept = (
            (item, msgspec.json.decode(body, type=Design))
            for item, body in storage.library.of(visitor, "monsters")
        )
        namesakes = [(item, design) for item, design in kept if design.name == name]
        played = [each for each in namesakes if game.played_with(each[1])]
        for item, design in (played or namesakes)[:1]:
            grown = msgspec.structs.replace(design, experience=design.experience + points)
            storage.library.replace(visitor, "monsters", item, msgspec.json.encode(grown))
