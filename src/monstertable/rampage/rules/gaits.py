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
SCENERY = frozenset((Solid.BUILDING, Solid.TERRAIN))
EVERYTHING = SCENERY | {Solid.FIGURE}


class Gait(msgspec.Struct, eq=False):
    figure: Figure
    pace: float = 0.0  # inches for each point of Distance
    inches: float = 0.0  # inches that do not depend on Distance
    share: float = 1.0  # of the allowance that is left for moving
    running: bool = False
    forced: bool = False  # it is pushed or placed, and pays nothing for terrain
    grounded: bool = True  # it treads on what lies in its path
    flying: bool = False
    burrowing: bool = False
    earthbound: bool = False  # it does not take off, even if it could
    sure_footed: bool = False  # it pays nothing for terrain, though it treads on it
    straight: bool = False  # one leg only
    girth: float | None = None  # the radius that has to pass, if not its base's
    crosses: frozenset[Solid] = NOTHING
    stops_on: frozenset[Solid] = NOTHING
    passes: tuple[str, ...] = ()  # figures that are not in its way
    rates: dict[str, float] = {}  # by terrain, where an inch costs it something else
    open_rate: float = 1.0
    climb_rate: float = 1.0  # an inch over a building or blocking terrain, if it crosses them
    refusal: str | None = None  # why it cannot move in this way

    def clear_everything(self) -> None:
        """It goes over or under all that is on the table."""
        self.grounded, self.crosses = False, EVERYTHING

    def take_off(self) -> None:
        self.clear_everything()
        self.flying = True

    def allowance(self, table: Table) -> float:
        return (self.pace * table.stat(self.figure, Stat.DISTANCE) + self.inches) * self.share


def adapted(table: Table, gait: Gait) -> Gait:
    """The gait as the figure's hooks leave it."""
    for rule, me in table.listening(Rule.moving, gait.figure):
        rule.moving(table, me, gait)
    return gait


def flies(table: Table, figure: Figure) -> bool:
    """Whether it could take to the air now."""
    return adapted(table, Gait(figure)).flying


def darts(table: Table, figure: Figure) -> bool:
    return adapted(table, Gait(figure, running=True)).flying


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
    if gait.grounded and not gait.forced and not gait.sure_footed:
        course.open_cost = gait.open_rate
        zones = [
            (patch.shape, rate)
            for patch in ground.patches
            if (rate := gait.rates.get(patch.piece.kind, patch.terrain.rate)) > gait.open_rate
        ]
        if gait.climb_rate > gait.open_rate:
            zones += [(screen, gait.climb_rate) for screen in ground.screens]
        course.zones = zones
    return course


def footing(table: Table, figure: Figure) -> Course:
    """Where a figure may be put down."""
    return course_of(table, adapted(table, Gait(figure, forced=True)))
