"""Knockback, and the crash that may end it."""

from __future__ import annotations

from dataclasses import dataclass

from ...field.obstacle_map import Contact, Solid
from ...model.battlefield import Point
from ...model.state import Figure
from ..core.action import Trigger
from ..core.events import CrashEvent, StatusEvent
from ..core.hooks import Rule
from ..core.motion import Knockback, Shift, Trip
from ..core.rolls import Roll
from ..core.table import Table
from ..decisions.reactions import react
from ..dice import roll
from ..movement.forced import away, knockdown_check, slide
from ..movement.profile import fixed, forced_profile
from ..movement.travel import travel
from .damage import wound


@dataclass
class Knocked(Trigger):
    """A figure is about to be knocked back."""

    knockback: Knockback
    answered: bool = False  # a reaction sets this, to be the only one

    def open_to(self, table: Table, figure: Figure) -> bool:
        return table.present(figure) and not self.answered

    def subjects(self) -> list[Figure]:
        return [self.knockback.figure]

    def prompt(self, table: Table) -> str:
        return f'{self.knockback.figure.name} is about to be knocked back {self.knockback.inches:g}".'


def knockback_path(table: Table, knockback: Knockback) -> tuple[Trip, Contact | None]:
    """Pure. Where a knockback would end, and what it would hit."""
    profile = forced_profile(table, knockback.figure, knockback.passes)
    profile.girth = None  # squeezing takes a will of its own
    return slide(table, profile, knockback.direction, knockback.inches)


def knock_back(table: Table, knockback: Knockback) -> None:
    figure = knockback.figure
    if not table.present(figure):
        return
    pushed = knockback.inches > 0
    table.modify(Rule.modify_knockback, figure, knockback)
    if knockback.vetoed or fixed(table, figure):
        return
    if knockback.inches > 0:
        react(table, Knocked(knockback))
        if not table.present(figure):
            return
        trip, met = knockback_path(table, knockback)
        if table.real:
            met = table.real.collision(knockback)
        trip.by, trip.cause, outer = knockback.by, knockback.cause, table.unharmed
        table.unharmed = figure if knockback.harmless else outer
        arrived = travel(table, trip, "is knocked back", Shift.KNOCKED_BACK)
        table.unharmed = outer
        if arrived and met:
            _crash(table, knockback, met)
    elif pushed:
        table.log(StatusEvent(f"{figure.name} is not moved.", figure=figure.id))
    if knockback.checks:
        knockdown_check(table, figure)


def knock_back_from(
    table: Table, figure: Figure, origin: Point, by: Figure | None, extra: float = 0, cause: str = ""
) -> None:
    """Knocks a figure back 1d10 inches, plus `extra`, straight away from `origin`."""
    if table.present(figure):
        inches = roll(table, by, Roll.DISTANCE, f"for how far {figure.name} is knocked back") + extra
        knock_back(table, Knockback(figure, inches, away(origin, figure), by, cause=cause))


def _crash(table: Table, knockback: Knockback, met: Contact) -> None:
    figure, by, obstacle, settings = knockback.figure, knockback.by, met.obstacle, table.settings
    if obstacle is None or obstacle.solid is Solid.BARRIER:
        return
    table.log(
        CrashEvent(f"{figure.name} crashes into {obstacle.name}.", figure=figure.id, target=obstacle.id)
    )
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
