"""Moving by choice: the path that a player draws, and the actions that take one."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from msgspec.structs import replace

from ....engine.errors import IllegalMove
from ...field.geometry import GRAIN, bearing, heading, inches, written
from ...field.paths import approach, cut_short, route
from ...model.battlefield import Point
from ...model.declaration import Type
from ...model.state import Effect, Figure, Phase, Until
from ..core.action import Action, Input, Trigger, Use
from ..core.events import StandEvent
from ..core.motion import MoveProfile, Shift, Trip
from ..core.table import Table
from ..decisions.inputs import COMPASS, Facing, facing_the_enemy
from ..decisions.reactions import react
from .profile import modified, obstacle_map, on_ground
from .travel import travel


@dataclass
class Moved(Trigger):
    """A figure's own move has ended."""

    subject_only = False
    figure: Figure

    def subjects(self) -> list[Figure]:
        return []

    def prompt(self, table: Table) -> str:
        return f"{self.figure.name} has finished its move."


@dataclass(frozen=True)
class Path(Input):
    """The ends of straight legs; or `to X,Y`, which heads there by the best way for as long as it can."""

    takes_points = True
    takes_goal = True
    move: Move

    def candidates(self, table: Table, use: Use) -> Iterable[Use]:
        profile, start = self.move.profile_of(table, use), use.figure.at
        allowance = profile.allowance(table)
        obstacles = obstacle_map(table, profile).around(start, allowance / min(1.0, profile.open_rate))
        first = facing_the_enemy(table, use.figure, start)
        for turn in () if profile.refusal else COMPASS:
            end = obstacles.straight_to_the_end(start, first + turn, allowance)
            if end and end != start:
                yield replace(use, points=(end,))

    def complete(self, table: Table, use: Use) -> Use:
        if use.goal is None:
            return use
        if use.points:
            raise IllegalMove('Give either the points of a path or "to" and one point.')
        profile, start = self.move.profile_of(table, use), use.figure.at
        obstacles = obstacle_map(table, profile)
        inside = (min(max(use.goal[0], 0), obstacles.size), min(max(use.goal[1], 0), obstacles.size))
        goal = obstacles.nearest_clear(inside) or start
        path = [start, goal] if profile.straight else route(obstacles, start, goal)
        if path is None and obstacles.blocker(inside):  # the nearest clear spot is cut off
            path = approach(obstacles, start, inside)
            goal = path[-1]
        if path is None or (profile.straight and obstacles.contact(start, goal)):
            raise IllegalMove(f"There is no way through to {written(use.goal)}.")
        points = cut_short(obstacles, path, profile.allowance(table))[1:]
        if not points or points == [start]:
            raise IllegalMove(f"{use.figure.name} can get no closer to {written(use.goal)}.")
        return replace(use, points=tuple(points), goal=goal)

    def refusal(self, table: Table, use: Use) -> str | None:
        if not use.points:
            return f'{use.action.name} needs a point to go to, as in "{use.action.verb} 12,18".'
        profile, path = self.move.profile_of(table, use), [use.figure.at, *use.points]
        if profile.refusal:
            return profile.refusal
        if profile.straight and len(use.points) > 1:
            return f"{use.action.name} goes in one straight line."
        obstacles = obstacle_map(table, profile)
        if blocker := obstacles.blocker(path[-1]):
            return f"The base does not fit at {written(path[-1])}: {blocker} is in the way."
        for a, b in pairwise(path):
            if met := obstacles.contact(a, b):
                blocker = met.obstacle.name if met.obstacle else "the table's edge"
                return f"The way from {written(a)} to {written(b)} is blocked by {blocker}."
        cost, allowance = obstacles.cost(path), profile.allowance(table)
        if cost > allowance + GRAIN / 2:
            return f"That path costs {inches(cost)}, and {use.figure.name} has {inches(allowance)}."
        return None


class Move(Action):
    """An action that is the figure's move for the turn, along a path."""

    type = Type.MOVEMENT
    phases: tuple[Phase, ...] = (Phase.MOVEMENT,)
    ends_phase = is_move = stands_up = True
    going = "moves"  # for the log
    takes_off = False  # a figure that can fly does so

    def base_profile(self, table: Table, use: Use) -> MoveProfile:
        return MoveProfile(use.figure, pace=table.settings.walk_per_distance)

    def profile_of(self, table: Table, use: Use) -> MoveProfile:
        profile = self.base_profile(table, use)
        profile.earthbound = not self.takes_off
        if use.figure.prone:
            profile.share *= 1 - table.settings.stand_share
        return modified(table, profile)

    def trip_of(self, table: Table, use: Use) -> Trip:
        return Trip(self.profile_of(table, use), [use.figure.at, *use.points])

    def unavailable(self, table: Table, use: Use) -> str | None:
        return self.profile_of(table, use).refusal

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return Path(self), Facing()

    def destination(self, table: Table, use: Use) -> Point:
        return use.points[-1]

    def resolve(self, table: Table, use: Use) -> None:
        figure, trip = use.figure, self.trip_of(table, use)
        stand(table, figure)
        figure.ran, figure.flying = trip.profile.running, trip.profile.flying
        figure.facing = final_facing(use)
        self.go(table, use, trip)
        if table.present(figure):
            react(table, Moved(figure))

    def go(self, table: Table, use: Use, trip: Trip) -> None:
        travel(table, trip, self.going, Shift.MOVED)


class MoveAid(Action):
    """It leaves an effect that changes the move still to come. Bots weigh it by the moves that it allows."""

    type = Type.MOVEMENT
    phases: tuple[Phase, ...] = (Phase.MOVEMENT,)
    is_move = True
    lasts = Until.TURN

    def effect_of(self, use: Use) -> Effect:
        return Effect(self.slug, use.figure.id, use.figure.id, self.lasts)

    def unavailable(self, table: Table, use: Use) -> str | None:
        return f"{self.name} is already in force." if table.effect(self.slug, use.figure) else None

    def resolve(self, table: Table, use: Use) -> None:
        table.attach(self.effect_of(use))


def final_facing(use: Use) -> float:
    """As asked, or else the way that it was going."""
    if use.facing is not None:
        return use.facing
    legs = [(a, b) for a, b in pairwise((use.figure.at, *use.points)) if a != b]
    return heading(bearing(*legs[-1])) if legs else use.figure.facing


def stand(table: Table, figure: Figure) -> None:
    if figure.prone:
        figure.prone = False
        figure.flying = not on_ground(table, figure)  # with no ground, it has pulled out of free fall
        table.log(StandEvent(f"{figure.name} stands up.", figure=figure.id))
