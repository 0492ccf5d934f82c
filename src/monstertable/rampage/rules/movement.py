"""Moving by choice: the path that a player draws, and walking, running, turning and standing up."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from msgspec.structs import replace

from ...engine.errors import IllegalMove
from ..field.geometry import GRAIN, bearing, heading, inches, written
from ..field.paths import approach, cut_short, route
from ..model.battlefield import Point
from ..model.declaration import INFERRED, Category, Type, declare
from ..model.state import Effect, Figure, Phase, Until
from .actions import Action, Moment, Use
from .gaits import Gait, adapted, course_of, darts, flies
from .inputs import COMPASS, Facing, Input, facing_the_enemy
from .table import Table
from .trips import Shift, Trip, travel
from .uses import react


@dataclass
class Moved(Moment):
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

    def spread(self, table: Table, use: Use) -> Iterable[Use]:
        gait, start = self.move.gait(table, use), use.figure.at
        allowance = gait.allowance(table)
        course = course_of(table, gait).around(start, allowance / min(1.0, gait.open_rate))
        first = facing_the_enemy(table, use.figure, start)
        for turn in () if gait.refusal else COMPASS:
            end = course.straight_to_the_end(start, first + turn, allowance)
            if end and end != start:
                yield replace(use, points=(end,))

    def complete(self, table: Table, use: Use) -> Use:
        if use.goal is None:
            return use
        if use.points:
            raise IllegalMove('Give either the points of a path or "to" and one point.')
        gait, start = self.move.gait(table, use), use.figure.at
        course = course_of(table, gait)
        inside = (min(max(use.goal[0], 0), course.size), min(max(use.goal[1], 0), course.size))
        goal = course.nearest_clear(inside) or start
        path = [start, goal] if gait.straight else route(course, start, goal)
        if path is None and course.blocker(inside):  # the nearest clear spot is cut off
            path = approach(course, start, inside)
            goal = path[-1]
        if path is None or (gait.straight and course.contact(start, goal)):
            raise IllegalMove(f"There is no way through to {written(use.goal)}.")
        points = cut_short(course, path, gait.allowance(table))[1:]
        if not points or points == [start]:
            raise IllegalMove(f"{use.figure.name} can get no closer to {written(use.goal)}.")
        return replace(use, points=tuple(points), goal=goal)

    def refusal(self, table: Table, use: Use) -> str | None:
        if not use.points:
            return f'{use.action.name} needs a point to go to, as in "{use.action.verb} 12,18".'
        gait, path = self.move.gait(table, use), [use.figure.at, *use.points]
        if gait.refusal:
            return gait.refusal
        if gait.straight and len(use.points) > 1:
            return f"{use.action.name} goes in one straight line."
        course = course_of(table, gait)
        if blocker := course.blocker(path[-1]):
            return f"The base does not fit at {written(path[-1])}: {blocker} is in the way."
        for a, b in pairwise(path):
            if met := course.contact(a, b):
                blocker = met.obstacle.name if met.obstacle else "the table's edge"
                return f"The way from {written(a)} to {written(b)} is blocked by {blocker}."
        cost, allowance = course.cost(path), gait.allowance(table)
        if cost > allowance + GRAIN / 2:
            return f"That path costs {inches(cost)}, and {use.figure.name} has {inches(allowance)}."
        return None


class Move(Action):
    """An action that is the figure's move for the turn, along a path."""

    type = Type.MOVEMENT
    phases: tuple[Phase, ...] = (Phase.MOVEMENT,)
    ends_phase = moves = stands = True
    going = "moves"  # for the log
    takes_off = False  # a figure that can fly does so

    def base_gait(self, table: Table, use: Use) -> Gait:
        return Gait(use.figure, pace=table.settings.walk_per_distance)

    def gait(self, table: Table, use: Use) -> Gait:
        gait = self.base_gait(table, use)
        gait.earthbound = not self.takes_off
        if use.figure.prone:
            gait.share *= 1 - table.settings.stand_share
        return adapted(table, gait)

    def trip(self, table: Table, use: Use) -> Trip:
        return Trip(self.gait(table, use), [use.figure.at, *use.points])

    def unavailable(self, table: Table, use: Use) -> str | None:
        return self.gait(table, use).refusal

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return Path(self), Facing()

    def destination(self, table: Table, use: Use) -> Point:
        return use.points[-1]

    def resolve(self, table: Table, use: Use) -> None:
        figure, trip = use.figure, self.trip(table, use)
        stand(table, figure)
        figure.ran, figure.flying = trip.gait.running, trip.gait.flying
        figure.facing = final_facing(use)
        self.go(table, use, trip)
        if table.present(figure):
            react(table, Moved(figure))

    def go(self, table: Table, use: Use, trip: Trip) -> None:
        travel(table, trip, self.going, Shift.MOVED)


class Aid(Action):
    """It leaves an effect that changes the move still to come. Bots weigh it by the moves that it allows."""

    type = Type.MOVEMENT
    phases: tuple[Phase, ...] = (Phase.MOVEMENT,)
    moves = True
    lasts = Until.TURN

    def effect(self, use: Use) -> Effect:
        return Effect(self.slug, use.figure.id, use.figure.id, self.lasts)

    def unavailable(self, table: Table, use: Use) -> str | None:
        return f"{self.name} is already in force." if table.effect(self.slug, use.figure) else None

    def resolve(self, table: Table, use: Use) -> None:
        table.state.effects.append(self.effect(use))


def final_facing(use: Use) -> float:
    """As asked, or else the way that it was going."""
    if use.facing is not None:
        return use.facing
    legs = [(a, b) for a, b in pairwise((use.figure.at, *use.points)) if a != b]
    return heading(bearing(*legs[-1])) if legs else use.figure.facing


def stand(table: Table, figure: Figure) -> None:
    if figure.prone:
        figure.prone = False
        table.log("stand", f"{figure.name} stands up.", figure=figure.id)


@declare(Category.ACTION, "Walk", INFERRED)
class Walk(Move):
    """Move along any path of straight legs, and then face any way. Buildings, blocking terrain and other
    figures cannot be crossed. A prone figure spends part of the move standing up."""

    rulings: tuple[str, ...] = ("With no facing given, the figure faces the way that it was going.",)
    announced, going, priority = False, "walks", -3

    def applies(self, table: Table, use: Use) -> bool:
        return not flies(table, use.figure)


@declare(Category.ACTION, "Run", INFERRED)
class Run(Move):
    """Move farther than a walk, but make no ranged attack this turn."""

    announced, going, priority = False, "runs", -2

    def applies(self, table: Table, use: Use) -> bool:
        return not darts(table, use.figure)

    def base_gait(self, table: Table, use: Use) -> Gait:
        return Gait(use.figure, pace=table.settings.run_per_distance, running=True)


@declare(Category.ACTION, "Face", INFERRED)
class Face(Action):
    """Stay on the spot and turn. A prone figure stays prone."""

    phases = (Phase.MOVEMENT,)
    ends_phase = turns = True
    announced, priority = False, -1

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return (Facing(required=True),)

    def resolve(self, table: Table, use: Use) -> None:
        figure = use.figure
        if use.facing is not None and use.facing != figure.facing:
            figure.facing = use.facing
            table.log("face", f"{figure.name} turns to face {figure.facing:g}°.", figure=figure.id)


@declare(Category.ACTION, "Stand", INFERRED)
class Stand(Face):
    """Get up without going anywhere, and face any way."""

    stands = True

    def applies(self, table: Table, use: Use) -> bool:
        return use.figure.prone

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return (Facing(),)

    def resolve(self, table: Table, use: Use) -> None:
        stand(table, use.figure)
        super().resolve(table, use)
