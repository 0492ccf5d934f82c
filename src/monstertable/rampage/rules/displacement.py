"""Pushes, knockback and knockdown."""

from __future__ import annotations

from dataclasses import dataclass

import msgspec

from ..field.course import Contact, Solid
from ..field.geometry import EPSILON, bearing, between, toward
from ..model.battlefield import Point
from ..model.state import Figure
from .actions import Moment
from .damage import wound
from .dice import Roll, check, roll
from .gaits import NOTHING, Gait, adapted, course_of
from .hooks import Rule
from .stats import Stat
from .table import Table
from .trips import Shift, Trip, shifted, travel
from .uses import react


class Knockback(msgspec.Struct, eq=False):
    figure: Figure
    inches: float
    direction: float
    by: Figure | None  # who is credited with the damage
    passes: tuple[str, ...] = ()  # figures that it goes over
    thrown: bool = False
    vetoed: bool = False
    harmless: bool = False  # to the figure itself
    checks: bool = True  # a knockdown check follows
    building_wounds: int = 0  # added to the die, for a building that it hits


@dataclass
class Knocked(Moment):
    """A figure is about to be knocked back."""

    knockback: Knockback
    answered: bool = False  # a reaction sets this, to be the only one

    def open_to(self, table: Table, figure: Figure) -> bool:
        return table.present(figure) and not self.answered

    def subjects(self) -> list[Figure]:
        return [self.knockback.figure]

    def prompt(self, table: Table) -> str:
        return f'{self.knockback.figure.name} is about to be knocked back {self.knockback.inches:g}".'


def away(origin: Point, figure: Figure) -> float:
    """The direction straight away from `origin`; backwards, for a figure that is right on it."""
    return bearing(origin, figure.at) if origin != figure.at else figure.facing + 180


def slide(table: Table, gait: Gait, direction: float, inches: float) -> tuple[Trip, Contact | None]:
    """Pure. A straight path that ends at the first obstacle, and that obstacle. Even a flier stops there."""
    start = gait.figure.at
    course = course_of(table, msgspec.structs.replace(gait, crosses=NOTHING))
    # What it stands on or in does not hold it back.
    room = course.girth - EPSILON
    course.walls = [w for w in course.walls if w.solid is Solid.BARRIER or w.shape.distance(start) >= room]
    end = toward(start, direction, inches)
    met = course.contact(start, end, EPSILON) if inches > 0 else None
    if met:
        end = between(start, end, met.share)
    course.solids = course.walls
    return Trip(gait, [start, course.last_clear(start, end) or start]), met


def knockback_path(table: Table, knockback: Knockback) -> tuple[Trip, Contact | None]:
    """Pure. Where a knockback would end, and what it would hit."""
    gait = adapted(table, Gait(knockback.figure, forced=True, passes=knockback.passes))
    gait.girth = None  # squeezing takes a will of its own
    return slide(table, gait, knockback.direction, knockback.inches)


def knock_back(table: Table, knockback: Knockback) -> None:
    figure = knockback.figure
    if not table.present(figure):
        return
    pushed = knockback.inches > 0
    for rule, me in table.listening(Rule.knocking_back, figure):
        rule.knocking_back(table, me, knockback)
    if knockback.vetoed:
        return
    if knockback.inches > 0:
        react(table, Knocked(knockback))
        if not table.present(figure):
            return
        trip, met = knockback_path(table, knockback)
        trip.by = knockback.by
        if travel(table, trip, "is knocked back", Shift.KNOCKED_BACK) and met:
            _crash(table, knockback, met)
    elif pushed:
        table.log("status", f"{figure.name} is not moved.", figure=figure.id)
    if knockback.checks:
        knockdown_check(table, figure)


def knock_back_from(table: Table, figure: Figure, origin: Point, by: Figure | None, extra: float = 0) -> None:
    """Knocks a figure back 1d10 inches, plus `extra`, straight away from `origin`."""
    if table.present(figure):
        inches = roll(table, by, Roll.DISTANCE, f"for how far {figure.name} is knocked back") + extra
        knock_back(table, Knockback(figure, inches, away(origin, figure), by))


def can_fall(table: Table, figure: Figure) -> bool:
    if figure.prone or not table.present(figure):
        return False
    return not any(rule.stays_up(table, me, figure) for rule, me in table.listening(Rule.stays_up, figure))


def knockdown_check(table: Table, figure: Figure) -> None:
    if can_fall(table, figure) and not check(table, figure, Stat.DEXTERITY, "to stay up"):
        knock_down(table, figure)


def knock_down(table: Table, figure: Figure) -> None:
    if can_fall(table, figure):
        figure.prone, figure.flying = True, False
        table.log("knockdown", f"{figure.name} is knocked down.", figure=figure.id)
        shifted(table, figure, Shift.KNOCKED_DOWN)


def _crash(table: Table, knockback: Knockback, met: Contact) -> None:
    figure, by, obstacle, settings = knockback.figure, knockback.by, met.obstacle, table.settings
    if obstacle is None or obstacle.solid is Solid.BARRIER:
        return
    table.log("crash", f"{figure.name} crashes into {obstacle.name}.", figure=figure.id, target=obstacle.id)
    suffered = {
        Solid.FIGURE: settings.crash_figure_wounds,
        Solid.BUILDING: settings.crash_building_wounds,
        Solid.TERRAIN: settings.crash_terrain_wounds,
    }
    if not knockback.harmless:
        wound(table, figure, suffered[obstacle.solid], by, "the crash")
    if obstacle.solid is Solid.FIGURE:
        wound(table, table.figure(obstacle.id), settings.crash_figure_wounds, by, "the crash")
    elif obstacle.solid is Solid.BUILDING:
        wounds = roll(
            table, by, Roll.COUNT, f"for wounds to {obstacle.name}", sides=settings.crash_building_die
        )
        building = table.battle.field.buildings[int(obstacle.id[1:])]
        wound(table, building, wounds + knockback.building_wounds, by, "the crash")
