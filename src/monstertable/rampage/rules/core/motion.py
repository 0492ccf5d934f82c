"""A move and a knockback, as hooks are handed them."""

from __future__ import annotations

import math
from collections.abc import Callable
from enum import Enum, auto
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from ...field.geometry import EPSILON, GRAIN, between, rounded
from ...field.obstacle_map import Solid
from ...field.shapes import Circle, Shape
from ...model.battlefield import Point
from ...model.state import Figure, Target
from .stats import Stat

if TYPE_CHECKING:
    from .table import Table

NOTHING: frozenset[Solid] = frozenset()

SCENERY = frozenset((Solid.BUILDING, Solid.TERRAIN))

EVERYTHING = SCENERY | {Solid.FIGURE}


class Height(Enum):
    """Where a figure is while it moves."""

    UNDERGROUND = auto()  # it comes up where the move ends
    GROUND = auto()  # it treads on what lies in its path
    FLOATING = auto()  # off the ground, but not flying
    LEAPING = auto()  # it comes down where the move ends
    FLYING = auto()


_ALOFT = Height.FLYING, Height.FLOATING


class MoveProfile(msgspec.Struct, eq=False):
    figure: Figure
    pace: float = 0.0  # inches for each point of Distance
    inches: float = 0.0  # inches that do not depend on Distance
    share: float = 1.0  # of the allowance that is left for moving
    running: bool = False
    forced: bool = False  # something else moves it, so it pays nothing for terrain
    height: Height = Height.GROUND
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
    top_pace: float = math.inf  # a limit that holds whatever adds to the pace
    refusal: str | None = None  # why it cannot move in this way

    @property
    def flying(self) -> bool:
        return self.height is Height.FLYING

    @property
    def treads(self) -> bool:
        return self.height is Height.GROUND

    def clear_everything(self, height: Height) -> None:
        """It goes over or under all that is on the table."""
        self.height, self.crosses = height, EVERYTHING

    def take_off(self) -> None:
        self.clear_everything(Height.FLYING)

    def allowance(self, table: Table) -> float:
        pace = self.pace
        if pace and self.height in _ALOFT:
            pace += table.settings.flight_bonus
        return (min(pace, self.top_pace) * table.stat(self.figure, Stat.DISTANCE) + self.inches) * self.share


class Shift(Enum):
    MOVED = auto()  # by itself
    PUSHED = auto()
    KNOCKED_BACK = auto()
    KNOCKED_DOWN = auto()
    LANDED = auto()
    RESIZED = auto()
    PLACED = auto()
    REMOVED = auto()


class Encounter(NamedTuple):
    distance: float  # inches along the path
    warning: str  # for the preview
    happen: Callable[[], object]
    worth: float = 0.0  # to the mover, in wounds
    attack: tuple[str, Target] | None = None  # of one that the mover makes: its slug and target


class Trip(msgspec.Struct, eq=False):
    profile: MoveProfile
    path: list[Point]  # its start first
    extra: tuple[Encounter, ...] = ()  # those that the action itself brings
    by: Figure | None = None  # who pushed it, and is credited with what it suffers on the way
    cause: str = ""  # the slug of the rule that pushed it, if that rule has to know
    gone: float = 0.0  # how far along the path it has got
    halted: bool = False  # an encounter may set this
    limit: float = math.inf  # or this, to end it at a later distance along the path

    @property
    def figure(self) -> Figure:
        return self.profile.figure

    @property
    def length(self) -> float:
        return sum(math.dist(a, b) for a, b in pairwise(self.path))

    def first_within(self, shape: Shape, inches: float) -> float | None:
        """How far along the path the figure's centre first comes within `inches` of `shape`."""
        gone = 0.0
        for a, b in pairwise(self.path):
            share = shape.contact(a, b, inches)
            if share is not None:
                return gone + share * math.dist(a, b)
            gone += math.dist(a, b)
        return None

    def first_in_range(self, shape: Shape, inches: float) -> float | None:
        """Where its base comes within `inches` of `shape`: a hair inside if it can, to survive rounding."""
        inches += self.figure.radius
        inside = self.first_within(shape, inches - GRAIN)
        return self.first_within(shape, inches + EPSILON) if inside is None else inside

    def first_over(self, point: Point) -> float | None:
        """Where its base first covers `point`."""
        return self.first_in_range(Circle(point, 0), 0)

    def point(self, distance: float) -> Point:
        return self.part(0, distance)[-1]

    def part(self, start: float, end: float) -> list[Point]:
        """The path between two distances along it. If there is none of it there, just its end."""
        points, gone = [], 0.0
        for a, b in pairwise(self.path):
            length = math.dist(a, b)
            if length and gone <= end and gone + length >= start:
                shares = max(0.0, (start - gone) / length), min(1.0, (end - gone) / length)
                points += [rounded(between(a, b, share)) for share in shares]
            gone += length
        points = points or [self.path[-1]]
        return [point for index, point in enumerate(points) if not index or point != points[index - 1]]


class Knockback(msgspec.Struct, eq=False):
    figure: Figure
    inches: float
    direction: float
    by: Figure | None  # who is credited with the damage
    passes: tuple[str, ...] = ()  # figures that it goes over
    cause: str = ""  # as for a trip
    thrown: bool = False
    vetoed: bool = False
    harmless: bool = False  # to the figure itself
    checks: bool = True  # a knockdown check follows
    building_wounds: int = 0  # added to the die, for a building that it hits
