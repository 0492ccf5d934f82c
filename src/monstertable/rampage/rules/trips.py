"""Takes a figure along a path, and lets what it meets take effect on the way."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import msgspec

from ..field.geometry import EPSILON, GRAIN, between, rounded, written
from ..field.shapes import Circle, Shape
from ..model.battlefield import Point
from ..model.state import Figure
from .actions import Moment
from .gaits import Gait, footing
from .hooks import Rule
from .questions import offered, unavailable
from .table import Table
from .uses import react

UNDER_FIRE = -0.3  # to a flier, in wounds


class Shift(Enum):
    MOVED = auto()  # by its own choice
    PUSHED = auto()
    KNOCKED_BACK = auto()
    KNOCKED_DOWN = auto()
    PLACED = auto()
    REMOVED = auto()


class Encounter(NamedTuple):
    distance: float  # inches along the path
    warning: str  # for the preview
    happen: Callable[[], object]
    worth: float = 0.0  # to the mover, in wounds


@dataclass
class FlownPast(Moment):
    """A flier has come within range of an enemy that watches the sky."""

    flier: Figure
    watcher: Figure

    def subjects(self) -> list[Figure]:
        return [self.watcher]

    def prompt(self, table: Table) -> str:
        return f"{self.flier.name} flies past {self.watcher.name}."

    def open_to(self, table: Table, figure: Figure) -> bool:
        return table.present(figure) and table.present(self.flier)


class Trip(msgspec.Struct, eq=False):
    gait: Gait
    path: list[Point]  # its start first
    extra: tuple[Encounter, ...] = ()  # those that the action itself brings
    by: Figure | None = None  # who pushed it, and is credited with what it suffers on the way
    halted: bool = False  # an encounter may set this
    limit: float = math.inf  # or this, to end it at a later distance along the path

    @property
    def figure(self) -> Figure:
        return self.gait.figure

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
        return (self.part(0, distance) or self.path)[-1]

    def part(self, start: float, end: float) -> list[Point]:
        """The path between two distances along it."""
        points, gone = [], 0.0
        for a, b in pairwise(self.path):
            length = math.dist(a, b)
            if length and gone <= end and gone + length >= start:
                shares = max(0.0, (start - gone) / length), min(1.0, (end - gone) / length)
                points += [rounded(between(a, b, share)) for share in shares]
            gone += length
        return [point for index, point in enumerate(points) if not index or point != points[index - 1]]


def encounters(table: Table, trip: Trip) -> list[Encounter]:
    """Pure. Everything that the path would meet, in order."""
    met = list(trip.extra)
    for rule, me in table.listening(Rule.along, trip.figure):
        met += rule.along(table, me, trip)
    patches = table.ground.patches
    for terrain in dict.fromkeys(patch.terrain for patch in patches):
        met += terrain.crossed(table, trip, [patch.shape for patch in patches if patch.terrain is terrain])
    if trip.gait.flying:
        met += _watchers(table, trip)
    return sorted(met, key=lambda encounter: encounter.distance)


def _watchers(table: Table, trip: Trip) -> Iterator[Encounter]:
    for enemy in table.enemies(trip.figure):
        for rule, me in table.listening(Rule.sky_watch, enemy):
            inches, moment = rule.sky_watch(table, me, enemy), FlownPast(trip.figure, enemy)
            if inches is None or all(unavailable(table, blank) for blank in offered(table, enemy, moment)):
                continue
            if (distance := trip.first_in_range(table.shape(enemy), inches)) is not None:
                warning = f"{enemy.name} may use {rule.name}"
                yield Encounter(distance, warning, partial(react, table, moment), UNDER_FIRE)


def travel(table: Table, trip: Trip, verb: str, how: Shift) -> bool:
    """Returns whether it got to the end. A figure that is knocked down or moved aside stops there."""
    figure, gone = trip.figure, 0.0

    def advance(distance: float) -> None:
        nonlocal gone
        part = trip.part(gone, distance)
        if len(part) > 1:
            figure.at = part[-1]
            text = f'{figure.name} {verb} {round(distance - gone, 1):g}" to {written(figure.at)}.'
            table.log("move", text, figure=figure.id, path=part, forced=trip.gait.forced)
        gone = distance

    figure.passing = True
    for encounter in encounters(table, trip):
        if encounter.distance > trip.limit:
            break
        advance(encounter.distance)
        spot, was_prone = figure.at, figure.prone
        encounter.happen()
        floored = figure.prone and not was_prone and not trip.gait.forced
        trip.halted |= floored or figure.at != spot or not table.present(figure)
        if trip.halted:
            break
    if not trip.halted:
        advance(min(trip.length, trip.limit))
    figure.passing = False
    if table.present(figure):
        settle(table, figure)
        shifted(table, figure, how)
    return not trip.halted and trip.limit >= trip.length


def settle(table: Table, figure: Figure) -> None:
    """Moves a figure that is somewhere it may not stand to the nearest clear spot."""
    if figure.inside or not table.present(figure):
        return
    course = footing(table, figure)
    if course.blocker(figure.at) and (spot := course.nearest_clear(figure.at)):
        text = f"{figure.name} goes to the nearest clear spot, {written(spot)}."
        table.log("move", text, figure=figure.id, path=[figure.at, spot], forced=True)
        figure.at = spot


def place(table: Table, figure: Figure, at: Point, text: str) -> None:
    """Puts a figure down at the clear spot nearest `at`, crossing nothing. `text` may hold "{at}"."""
    spot = footing(table, figure).nearest_clear(at) or figure.at
    path = [figure.at if figure.on_table else spot, spot]
    figure.at, figure.on_table = spot, True
    table.log("place", text.replace("{at}", written(spot)), figure=figure.id, path=path)
    shifted(table, figure, Shift.PLACED)


def shifted(table: Table, figure: Figure, how: Shift) -> None:
    for rule, me in table.hearing(table.listening(Rule.shifted, figure)):
        rule.shifted(table, me, figure, how)
