"""Adds what a finished game's monsters earned to their keepers' copies in the workshop."""

import logging
from collections.abc import Callable
from functools import partial

import msgspec

from ..rampage.model.design import Design
from ..rampage.monsters.lines import MAX_EXPERIENCE
from .adapters import adapter
from .match import Match
from .storage import Storage, StorageError
from .storage.library import Library

log = logging.getLogger(__name__)


def credit(match: Match, storage: Storage) -> None:
    """A kept monster is known by its name. One that played twice in a game earns for the first only."""
    game = adapter(match.game)
    earned: dict[tuple[str, str], int] = {}
    for seat, name, points in game.earnings():
        if visitor := match.seats[seat].visitor:
            earned.setdefault((visitor, name), points)
    for (visitor, name), points in earned.items():
        if item := namesake(storage.library, visitor, name, game.played_with):
            try:
                storage.library.amend(visitor, "monsters", item, partial(grown, points))
            except StorageError as error:  # the game's last move is stored, and its players must hear of it
                log.error("Monster %s has not got its %s experience. %s", item, points, error)


def namesake(library: Library, visitor: str, name: str, played: Callable[[Design], bool]) -> str | None:
    """The id of a kept monster of that name: the very one that played, if there are several."""
    kept = (
        (each.id, msgspec.json.decode(each.body, type=Design)) for each in library.of(visitor, "monsters")
    )
    namesakes = [(item, design) for item, design in kept if design.name == name]
    return min(namesakes, key=lambda each: not played(each[1]))[0] if namesakes else None


def grown(points: int, body: bytes) -> bytes:
    """Experience stops at its limit, or a win would make the monster illegal."""
    design = msgspec.json.decode(body, type=Design)
    experience = max(design.experience, min(design.experience + points, MAX_EXPERIENCE))
    return msgspec.json.encode(msgspec.structs.replace(design, experience=experience))
