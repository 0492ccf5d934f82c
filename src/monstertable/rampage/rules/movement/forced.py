"""Pushes and falls, and moves that a rule makes a figure take."""

from __future__ import annotations

from itertools import pairwise

import msgspec

from ...field.geometry import EPSILON, bearing, between, toward
from ...field.obstacle_map import Contact, Solid
from ...model.battlefield import Point
from ...model.state import Figure
from ..core.events import KnockdownEvent
from ..core.hooks import Rule
from ..core.motion import NOTHING, MoveProfile, Shift, Trip
from ..core.stats import Stat
from ..core.table import Table
from ..decisions.legality import cannot_move
from ..dice import check
from .moves import stand
from .profile import modified, obstacle_map
from .travel import land, shifted, travel


def away(origin: Point, figure: Figure) -> float:
    """The direction straight away from `origin`; backwards, for a figure that is right on it."""
    return bearing(origin, figure.at) if origin != figure.at else figure.facing + 180


def slide(table: Table, profile: MoveProfile, direction: float, inches: float) -> tuple[Trip, Contact | None]:
    """Pure. A straight path that ends at the first obstacle, and that obstacle. Even a flier stops there."""
    start = profile.figure.at
    path = [start, toward(start, direction, inches)]
    return up_to_obstacle(table, msgspec.structs.replace(profile, crosses=NOTHING), path)


def up_to_obstacle(table: Table, profile: MoveProfile, path: list[Point]) -> tuple[Trip, Contact | None]:
    """Pure. As much of `path` as is clear, and what ends it."""
    obstacles, clear, met = obstacle_map(table, profile), path[:1], None
    # What it stands on or in does not hold it back.
    room = obstacles.girth - EPSILON
    walls = [w for w in obstacles.walls if w.solid is Solid.BARRIER or w.shape.distance(path[0]) >= room]
    obstacles.walls = obstacles.solids = walls
    for a, b in pairwise(path):
        met = obstacles.contact(a, b, EPSILON) if a != b else None
        clear.append(obstacles.last_clear(a, between(a, b, met.share) if met else b) or a)
        if met:
            break
    return Trip(profile, clear), met


def compelled_profile(table: Table, figure: Figure) -> MoveProfile | None:
    """Pure. The walk or flight of a figure that a rule makes move by itself, or None if it cannot."""
    if cannot_move(table, figure):
        return None
    share = 1 - table.settings.stand_share if figure.prone else 1.0
    for earthbound in (not figure.flying, False):  # it takes off only where it cannot walk
        profile = MoveProfile(figure, table.settings.walk_per_distance, share=share, earthbound=earthbound)
        if figure.flying:
            profile.take_off()
        if modified(table, profile).refusal is None:
            return profile
    return None


def compel(table: Table, trip: Trip, verb: str) -> None:
    """Makes a figure get up and go by itself."""
    stand(table, trip.figure)
    trip.figure.flying = trip.profile.flying
    travel(table, trip, verb, Shift.MOVED)


def can_fall(table: Table, figure: Figure) -> bool:
    if figure.prone or not table.present(figure):
        return False
    return not table.collect(Rule.forbid_knockdown, figure, figure)


def knockdown_check(table: Table, figure: Figure) -> None:
    if can_fall(table, figure) and not check(table, figure, Stat.DEXTERITY, "to stay up"):
        knock_down(table, figure)


def knock_down(table: Table, figure: Figure) -> None:
    if can_fall(table, figure):
        fall(table, figure, f"{figure.name} is knocked down.")


def fall(table: Table, figure: Figure, text: str) -> None:
    """Leaves a figure prone, whatever would keep it up."""
    was_flying, figure.prone, figure.flying = figure.flying, True, False
    table.log(KnockdownEvent(text, figure=figure.id))
    shifted(table, figure, Shift.KNOCKED_DOWN)
    if was_flying:
        land(table, figure)
