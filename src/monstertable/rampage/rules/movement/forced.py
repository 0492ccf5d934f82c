"""Pushes and falls."""

from __future__ import annotations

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
from ..dice import check
from .profile import obstacle_map
from .travel import shifted


def away(origin: Point, figure: Figure) -> float:
    """The direction straight away from `origin`; backwards, for a figure that is right on it."""
    return bearing(origin, figure.at) if origin != figure.at else figure.facing + 180


def slide(table: Table, profile: MoveProfile, direction: float, inches: float) -> tuple[Trip, Contact | None]:
    """Pure. A straight path that ends at the first obstacle, and that obstacle. Even a flier stops there."""
    start = profile.figure.at
    obstacles = obstacle_map(table, msgspec.structs.replace(profile, crosses=NOTHING))
    # What it stands on or in does not hold it back.
    room = obstacles.girth - EPSILON
    obstacles.walls = [
        w for w in obstacles.walls if w.solid is Solid.BARRIER or w.shape.distance(start) >= room
    ]
    end = toward(start, direction, inches)
    met = obstacles.contact(start, end, EPSILON) if inches > 0 else None
    if met:
        end = between(start, end, met.share)
    obstacles.solids = obstacles.walls
    return Trip(profile, [start, obstacles.last_clear(start, end) or start]), met


def can_fall(table: Table, figure: Figure) -> bool:
    if figure.prone or not table.present(figure):
        return False
    return not table.collect(Rule.forbid_knockdown, figure, figure)


def knockdown_check(table: Table, figure: Figure) -> None:
    if can_fall(table, figure) and not check(table, figure, Stat.DEXTERITY, "to stay up"):
        knock_down(table, figure)


def knock_down(table: Table, figure: Figure) -> None:
    if can_fall(table, figure):
        figure.prone, figure.flying = True, False
        table.log(KnockdownEvent(f"{figure.name} is knocked down.", figure=figure.id))
        shifted(table, figure, Shift.KNOCKED_DOWN)
