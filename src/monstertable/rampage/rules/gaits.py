"""How a figure moves: how far, over what, and at what cost."""

from __future__ import annotations

import msgspec

from ..field.course import Course, Obstacle, Solid
from ..field.shapes import Circle
from ..model.state import Figure
from .hooks import Rule
from .stats import Stat
from .table import Table

NOTHING: frozenset[Solid] = frozenset()
EVERYTHING = frozenset((Solid.FIGURE, Solid.BUILDING, Solid.TERRAIN))


class Gait(msgspec.Struct, eq=False):
    figure: Figure
    pace: float = 0.0  # inches for each point of Distance
    inches: float = 0.0  # inches that do not depend on Distance
    share: float = 1.0  # of the allowance that is left for moving
    running: bool = False
    forced: bool = False  # it is pushed or placed, and pays nothing for terrain
    grounded: bool = True  # it treads on what lies in its path
    straight: bool = False  # one leg only
    girth: float | None = None  # the radius that has to pass, if not its base's
    crosses: frozenset[Solid] = NOTHING
    stops_on: frozenset[Solid] = NOTHING
    passes: tuple[str, ...] = ()  # figures that are not in its way
    rates: dict[str, float] = {}  # by terrain, where an inch costs it something else
    open_rate: float = 1.0

    def allowance(self, table: Table) -> float:
        return (self.pace * table.stat(self.figure, Stat.DISTANCE) + self.inches) * self.share


def adapted(table: Table, gait: Gait) -> Gait:
    """The gait as the figure's hooks leave it."""
    for rule, me in table.listening(Rule.moving, gait.figure):
        rule.moving(table, me, gait)
    return gait


def course_of(table: Table, gait: Gait) -> Course:
    figure, ground = gait.figure, table.ground
    obstacles = ground.obstacles + [
        Obstacle(Circle(other.at, other.radius), Solid.FIGURE, other.name, other.id)
        for other in table.figures()
        if other is not figure and not other.inside and other.id not in gait.passes
    ]
    for rule, me in table.listening(Rule.fences, figure):
        obstacles += rule.fences(table, me, figure)
    walls = [o for o in obstacles if o.solid not in gait.crosses] if gait.crosses else obstacles
    solids = [o for o in obstacles if o.solid not in gait.stops_on] if gait.stops_on else obstacles
    course = Course(table.battle.field.size, figure.radius, gait.girth or figure.radius, walls, solids)
    if gait.grounded and not gait.forced:
        course.open_cost = gait.open_rate
        course.zones = [
            (patch.shape, rate)
            for patch in ground.patches
            if (rate := gait.rates.get(patch.piece.kind, patch.terrain.rate)) != gait.open_rate
        ]
    return course


def footing(table: Table, figure: Figure) -> Course:
    """Where a figure may be put down."""
    return course_of(table, adapted(table, Gait(figure, forced=True)))
