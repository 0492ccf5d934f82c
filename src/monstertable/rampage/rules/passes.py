"""Attacks made in the middle of a move, and the Flyby Attack."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from ..field.geometry import GRAIN, bearing, toward
from ..field.paths import cut_short, route
from ..model.battlefield import Point
from ..model.declaration import HOUSE, Category, declare
from ..model.state import Figure, Phase, Target
from .actions import Mark, Use
from .aiming import Attack, Reach
from .attacks import Blow
from .gaits import Gait, adapted, course_of, flies
from .inputs import Facing, Input, Pick, Targets
from .movement import Move, Path
from .stats import Arc
from .strikes import Strike
from .table import Table
from .trips import Encounter, Trip

PACE = "pace"


@dataclass(frozen=True)
class Extra(Pick):
    """A choice that a move does not spell out when it is the usual one."""

    def spread(self, table: Table, use: Use) -> Iterable[Use]:
        return use, *[self.choose(use, value) for value in list(self.values)[1:]]

    def refusal(self, table: Table, use: Use) -> str | None:
        return super().refusal(table, use) if self.key in use.choices else None

    def complete(self, table: Table, use: Use) -> Use:
        return use


@dataclass(frozen=True)
class PathPast(Path):
    """Its options go by way of the targets: they stop just past the last, carry on, or turn back."""

    move: Pass

    def spread(self, table: Table, use: Use) -> Iterable[Use]:
        gait, start = self.move.gait(table, use), use.figure.at
        if gait.refusal:
            return
        course, allowance, way = course_of(table, gait), gait.allowance(table), [start]
        for target in use.targets:
            way += (route(course, way[-1], target.at) or [])[1:]
        if len(way) < 2:
            return
        onward = bearing(*way[-2:])
        beyond = course.farthest(way[-1], onward, allowance)
        just_past = toward(way[-1], onward, min(math.dist(way[-1], beyond), 3 * use.figure.radius))
        ways = [[*way, just_past], [*way, beyond]]
        trip = Trip(gait, way)
        if (distance := self.move.meets(table, trip, use.targets[-1])) is not None:
            there = trip.part(0, distance + 2 * GRAIN)
            ways.append([*there, course.farthest(there[-1], onward + 180, allowance)])
        paths = (cut_short(course, each, allowance) for each in ways)
        for points in dict.fromkeys(tuple(path[1:]) for path in paths):
            if points and self.refusal(table, going := replace(use, points=points)) is None:
                yield going

    def complete(self, table: Table, use: Use) -> Use:
        """With only its targets typed, it takes the first of its options that makes every attack."""
        if use.points or use.goal or not use.targets:
            return super().complete(table, use)
        ways = list(self.spread(table, use))
        return next((way for way in ways if self.move.refusal(table, way) is None), ways[0] if ways else use)


class Pass(Move, Strike):
    """A move that attacks each of its targets where the path meets it, whichever way the mover faces."""

    takes_off = True
    missed = "comes within reach of"  # for the refusal of a path that does not

    def meets(self, table: Table, trip: Trip, target: Target) -> float | None:
        """Pure. How far along the path the attack is made."""
        raise NotImplementedError

    def most_targets(self, table: Table) -> int:
        return 1

    def base_gait(self, table: Table, use: Use) -> Gait:
        if use.choices.get(PACE) == "run":
            return Gait(use.figure, pace=table.settings.run_per_distance, running=True)
        return super().base_gait(table, use)

    def unavailable(self, table: Table, use: Use) -> str | None:
        return (
            f"{use.figure.name} cannot fly now." if self.takes_off and not flies(table, use.figure) else None
        )

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        figure, paces = use.figure, {"walk": "Fly" if self.takes_off else "Walk"}
        fast = adapted(table, Gait(figure, running=True, earthbound=not self.takes_off))
        if not fast.refusal and (fast.flying or not self.takes_off):
            paces["run"] = "Dart" if self.takes_off else "Run"
        farthest = self.gait(table, replace(use, choices={PACE: list(paces)[-1]})).allowance(table)
        farthest += self.reach(table, use).inches
        near = tuple(target for target in table.targets() if table.within(figure, target, farthest))
        pace = [Extra(PACE, "Pace", paces)] if len(paces) > 1 else []
        return Targets(self.kinds, most=self.most_targets(table), among=near), *pace, PathPast(self), Facing()

    def reach(self, table: Table, use: Use) -> Reach:
        reach = super().reach(table, use)
        reach.arcs = tuple(Arc)
        return reach

    def refusal(self, table: Table, use: Use) -> str | None:
        trip = super().trip(table, use)
        for target in use.targets:
            if (attack := self._planned(table, use, trip, target)) is None:
                return f"That path never {self.missed} {table.name(target)}."
            if attack.refusal:
                return attack.refusal
        return None

    def attacks(self, table: Table, use: Use) -> list[Attack]:
        if not use.points:  # the move has got as far as this attack
            return super().attacks(table, use)
        trip = super().trip(table, use)
        planned = (self._planned(table, use, trip, target) for target in use.targets)
        return [attack for attack in planned if attack and not attack.refusal]

    def trip(self, table: Table, use: Use) -> Trip:
        trip = super().trip(table, use)
        trip.extra = tuple(self.stops(table, use, trip))
        return trip

    def stops(self, table: Table, use: Use, trip: Trip) -> Iterator[Encounter]:
        """Pure. One encounter for each target that the path meets."""
        for target in use.targets:
            if (distance := self.meets(table, trip, target)) is not None:
                yield Encounter(distance, "", partial(self.arrive, table, use, trip, target))

    def arrive(self, table: Table, use: Use, trip: Trip, target: Target) -> None:
        Strike.resolve(self, table, replace(use, targets=(target,), points=()))

    def marks(self, table: Table, use: Use) -> Iterable[Mark]:
        trip, inches = super().trip(table, use), use.figure.radius + self.reach(table, use).inches
        distances = (self.meets(table, trip, target) for target in use.targets)
        return [Mark("area", trip.point(distance), inches) for distance in distances if distance is not None]

    def _planned(self, table: Table, use: Use, trip: Trip, target: Target) -> Attack | None:
        if (distance := self.meets(table, trip, target)) is None:
            return None
        with _passing(use.figure, trip.point(distance), trip.gait.flying):
            return self.aim(table, use, target)


@contextmanager
def _passing(figure: Figure, at: Point, flying: bool) -> Iterator[None]:
    before = figure.at, figure.prone, figure.flying
    figure.at, figure.prone, figure.flying = at, False, flying
    try:
        yield
    finally:
        figure.at, figure.prone, figure.flying = before


@declare(Category.MANEUVER, "Flyby Attack", HOUSE)
class FlybyAttack(Pass, Blow):
    """A flier makes one natural attack, at +{modifier} to the target number, on a target that its path brings
    within reach, and flies on. There is no retaliation, and it gives up its close combat phase."""

    rulings = ("It strikes as soon as the target is in reach. It may dart, if it is able to.",)
    modifier = 1
    aliases, going, forfeits, provokes = ("Flyby",), "flies", (Phase.CLOSE,), False

    def applies(self, table: Table, use: Use) -> bool:
        return flies(table, use.figure)

    def meets(self, table: Table, trip: Trip, target: Target) -> float | None:
        return trip.first_in_range(table.shape(target), self.reach(table, Use(self, trip.figure)).inches)

    def prepare(self, table: Table, attack: Attack) -> None:
        super().prepare(table, attack)
        attack.modify(self.modifier, self.name)
