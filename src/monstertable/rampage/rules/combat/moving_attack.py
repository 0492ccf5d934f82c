"""Attacks made in the middle of a move."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from ...field.geometry import GRAIN, bearing, toward
from ...field.paths import cut_short, route
from ...model.state import Target
from ..core.action import Input, Use
from ..core.attack import Attack, Reach
from ..core.marks import Mark
from ..core.motion import Encounter, MoveProfile, Trip
from ..core.stats import Arc
from ..core.table import Table
from ..decisions.inputs import Facing, Pick, Targets
from ..movement.moves import Move, Path
from ..movement.profile import flies, modified, obstacle_map
from .attack import AttackAction

PACE = "pace"


@dataclass(frozen=True)
class Extra(Pick):
    """A choice that a move does not spell out when it is the usual one."""

    def candidates(self, table: Table, use: Use) -> Iterable[Use]:
        return use, *[self.choose(use, value) for value in list(self.values)[1:]]

    def refusal(self, table: Table, use: Use) -> str | None:
        return super().refusal(table, use) if self.key in use.choices else None

    def complete(self, table: Table, use: Use) -> Use:
        return use


@dataclass(frozen=True)
class PathPast(Path):
    """Its options go by way of the targets: they stop just past the last, carry on, or turn back."""

    move: MovingAttack

    def candidates(self, table: Table, use: Use) -> Iterable[Use]:
        profile, start = self.move.profile_of(table, use), use.figure.at
        if profile.refusal:
            return
        obstacles, allowance, way = obstacle_map(table, profile), profile.allowance(table), [start]
        for target in use.targets:
            way += (route(obstacles, way[-1], target.at) or [])[1:]
        if len(way) < 2:
            return
        onward = bearing(*way[-2:])
        beyond = obstacles.farthest(way[-1], onward, allowance)
        just_past = toward(way[-1], onward, min(math.dist(way[-1], beyond), 3 * use.figure.radius))
        ways = [[*way, just_past], [*way, beyond]]
        trip = Trip(profile, way)
        if (distance := self.move.meets(table, trip, use.targets[-1])) is not None:
            there = trip.part(0, distance + 2 * GRAIN)
            ways.append([*there, obstacles.farthest(there[-1], onward + 180, allowance)])
        paths = (cut_short(obstacles, each, allowance) for each in ways)
        for points in dict.fromkeys(tuple(path[1:]) for path in paths):
            if points and self.refusal(table, going := replace(use, points=points)) is None:
                yield going

    def complete(self, table: Table, use: Use) -> Use:
        """With only its targets typed, it takes the first of its options that makes every attack."""
        if use.points or use.goal or not use.targets:
            return super().complete(table, use)
        ways = list(self.candidates(table, use))
        return next((way for way in ways if self.move.refusal(table, way) is None), ways[0] if ways else use)


class MovingAttack(Move, AttackAction):
    """A move that attacks each of its targets where the path meets it, whichever way the mover faces."""

    takes_off = True
    missed = "comes within reach of"  # for the refusal of a path that does not

    def meets(self, table: Table, trip: Trip, target: Target) -> float | None:
        """Pure. How far along the path the attack is made."""
        raise NotImplementedError

    def most_targets(self, table: Table) -> int:
        return 1

    def base_profile(self, table: Table, use: Use) -> MoveProfile:
        if use.choices.get(PACE) == "run":
            return MoveProfile(use.figure, pace=table.settings.run_per_distance, running=True)
        return super().base_profile(table, use)

    def unavailable(self, table: Table, use: Use) -> str | None:
        return (
            f"{use.figure.name} cannot fly now." if self.takes_off and not flies(table, use.figure) else None
        )

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        figure, paces = use.figure, {"walk": "Fly" if self.takes_off else "Walk"}
        fast = modified(table, MoveProfile(figure, running=True, earthbound=not self.takes_off))
        if not fast.refusal and (fast.flying or not self.takes_off):
            paces["run"] = "Dart" if self.takes_off else "Run"
        farthest = self.profile_of(table, replace(use, choices={PACE: list(paces)[-1]})).allowance(table)
        farthest += self.reach_of(table, use).inches
        near = tuple(target for target in table.targets() if table.within(figure, target, farthest))
        pace = [Extra(PACE, "Pace", paces)] if len(paces) > 1 else []
        return Targets(self.kinds, most=self.most_targets(table), among=near), *pace, PathPast(self), Facing()

    def reach_of(self, table: Table, use: Use) -> Reach:
        reach = super().reach_of(table, use)
        reach.arcs = tuple(Arc)
        return reach

    def refusal(self, table: Table, use: Use) -> str | None:
        trip = super().trip_of(table, use)
        for target in use.targets:
            if (attack := self._planned(table, use, trip, target)) is None:
                return f"That path never {self.missed} {table.name(target)}."
            if attack.refusal:
                return attack.refusal
        return None

    def attacks_of(self, table: Table, use: Use) -> list[Attack]:
        if not use.points:  # the move has got as far as this attack
            return super().attacks_of(table, use)
        trip = super().trip_of(table, use)
        planned = (self._planned(table, use, trip, target) for target in use.targets)
        return [attack for attack in planned if attack and not attack.refusal]

    def trip_of(self, table: Table, use: Use) -> Trip:
        trip = super().trip_of(table, use)
        trip.extra = tuple(self.attack_points(table, use, trip))
        return trip

    def attack_points(self, table: Table, use: Use, trip: Trip) -> Iterator[Encounter]:
        """Pure. One encounter for each target that the path meets."""
        for target in use.targets:
            if (distance := self.meets(table, trip, target)) is not None:
                arrive = partial(self.arrive, table, use, trip, target)
                yield Encounter(distance, "", arrive, attack=(self.slug, target))

    def arrive(self, table: Table, use: Use, trip: Trip, target: Target) -> None:
        AttackAction.resolve(self, table, replace(use, targets=(target,), points=()))

    def marks_of(self, table: Table, use: Use) -> Iterable[Mark]:
        trip, inches = super().trip_of(table, use), use.figure.radius + self.reach_of(table, use).inches
        distances = (self.meets(table, trip, target) for target in use.targets)
        return [Mark("area", trip.point(distance), inches) for distance in distances if distance is not None]

    def _planned(self, table: Table, use: Use, trip: Trip, target: Target) -> Attack | None:
        if (distance := self.meets(table, trip, target)) is None:
            return None
        with table.suppose(use.figure, at=trip.point(distance), prone=False, flying=trip.profile.flying):
            return self.aim(table, use, target)
