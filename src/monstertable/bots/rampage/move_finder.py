"""The few places that a figure might head for, and the legal move to each."""

import math
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from ...engine.errors import IllegalMove
from ...rampage.field.geometry import bearing, heading, rounded, toward
from ...rampage.field.paths import cut_short, route
from ...rampage.model.battlefield import Point
from ...rampage.model.state import Figure
from ...rampage.rules.core.action import Use
from ...rampage.rules.core.motion import MoveProfile
from ...rampage.rules.core.stats import Measure
from ...rampage.rules.decisions.inputs import facing_the_enemy
from ...rampage.rules.decisions.legality import refusal
from ...rampage.rules.movement.moves import Path
from ...rampage.rules.movement.profile import obstacle_map
from .evaluation.evaluator import Evaluator

SPARE = 2.0  # inches by which a move may fall short of a place beside an enemy, and still get in reach
NEAR = 12  # inches within which it thinks of going round an enemy


class Goal(NamedTuple):
    at: Point
    way: tuple[Point, ...] = ()  # the ends of the legs that lead there, if they are known
    now_or_never: bool = False  # it is worth heading for only if this move gets there


class MoveFinder:
    """For one figure at one movement decision."""

    def __init__(self, evaluator: Evaluator, *, goes_round: bool) -> None:
        self._evaluator, self._table, self._figure = evaluator, evaluator.table, evaluator.figure
        self._navigator, self._goes_round = evaluator.navigator, goes_round

    def goals(self, profile: MoveProfile, *, passes_over: bool) -> list[Goal]:
        """`passes_over` is for a move that may harm those that it passes over or under."""
        start, navigator = self._figure.at, self._navigator
        inches = profile.allowance(self._table) / min(1.0, profile.open_rate)
        routes = [
            each for each in navigator.routes if profile.crosses >= each.crosses and not profile.straight
        ]
        # A move that crosses more than the routes do may have a shorter way of its own.
        guided = navigator.engaged or any(each.crosses == profile.crosses for each in routes)
        goals = [Goal(way[-1], tuple(way)) for each in routes if (way := each.first(inches))]
        goals += self._far_goals
        for index, (near, far, others) in enumerate(self._round_enemies):
            if index or not navigator.engaged or self._figure.prone:
                goals.append(Goal(near, now_or_never=guided))
            goals += [
                Goal(at, now_or_never=True) for at in (*others, *[far] * (passes_over and self._goes_round))
            ]
        distinct: dict[Point, Goal] = {}
        for goal in goals:
            if not goal.now_or_never or math.dist(start, goal.at) <= inches + SPARE:
                distinct.setdefault(goal.at, goal)
        return list(distinct.values())

    def move_to(self, goal: Goal, path: Path, partial: Use, facing: float | None = None) -> Use | None:
        """The legal move toward it, if there is one. `partial` has every input that comes before `path`."""
        table = self._table
        points = self._quick_way(goal, path.move.profile_of(table, partial))
        try:
            use = path.complete(table, replace(partial, goal=goal.at)) if points is None else None
        except IllegalMove:
            return None
        use = use or replace(partial, points=tuple(points or ()))
        if not use.points or use.points[-1] == self._figure.at:
            return None
        use.facing = self.facing(use.points[-1]) if facing is None else facing
        return use if path.refusal(table, use) is None and refusal(table, use) is None else None

    def _quick_way(self, goal: Goal, profile: MoveProfile) -> list[Point] | None:
        """The points of the move, of which there are none if it gives up. None leaves it to the referee,
        whose search is thorough and slow."""
        if (not goal.way and not goal.now_or_never) or self._is_taken(goal.at):
            return None
        start, allowance = self._figure.at, profile.allowance(self._table)
        obstacles = obstacle_map(self._table, profile).around(start, allowance / min(1.0, profile.open_rate))
        way: list[Point] | None = [start, *goal.way]
        if not goal.way or any(obstacles.contact(a, b) for a, b in pairwise((start, *goal.way))):
            end = obstacles.pushed_clear(goal.at)
            way = end and (
                [start, end] if profile.straight else route(obstacles, start, end, allowance + SPARE)
            )
        if way:
            return cut_short(obstacles, way, allowance)[1:]
        # In a fight, a move that falls short of the place may still get behind the enemy.
        return [] if goal.now_or_never and not self._navigator.engaged else None

    def _is_taken(self, at: Point) -> bool:
        figure = self._figure
        others = (other for other in self._table.figures() if other is not figure)
        return any(math.dist(at, other.at) < figure.radius + other.radius for other in others)

    def facing(self, at: Point) -> float:
        """At the enemy; but half-way round to a building in reach, if it is a mark or no enemy is near."""
        table, figure = self._table, self._figure
        way = facing_the_enemy(table, figure, at)
        marks = self._evaluator.marks
        if marks or not any(math.dist(enemy.at, at) < 8 for enemy in self._evaluator.enemies):
            reach = figure.radius + table.measure(figure, Measure.REACH)
            near = table.ground.buildings_within(at, reach)
            for building in [each for each in near if not marks or each in marks][:1]:
                turn = (bearing(at, table.spot(building, at)) - way + 180) % 360 - 180
                way += turn / 2 if abs(turn) > 130 else 0
        return heading(round(way))

    @cached_property
    def _far_goals(self) -> list[Goal]:
        """Where the rules send it, away from a last fight, and next to a building as a last resort."""
        table, figure, enemies = self._table, self._figure, self._evaluator.enemies
        goals = list(self._navigator.goals)
        if self._evaluator.has_only_to_survive:
            away, edge = bearing(enemies[0].at, figure.at), table.battle.field.size - figure.radius
            refuges = (toward(figure.at, away + turn, NEAR) for turn in (0, -60, 60))
            goals += [
                (min(max(x, figure.radius), edge), min(max(y, figure.radius), edge)) for x, y in refuges
            ]
        if enemies and (buildings := table.ground.buildings):
            boxes, theirs, pull = table.ground.boxes, enemies[0].at, self._evaluator.style.monsters / 1.5
            standing = [boxes[building.index] for building in buildings]
            box = min(standing, key=lambda box: box.distance(figure.at) + pull * box.distance(theirs))
            wall = box.nearest(figure.at)
            goals.append(toward(wall, bearing(wall, figure.at), figure.radius + 0.75))
        return [Goal(rounded(at)) for at in goals]

    @cached_property
    def _round_enemies(self) -> list[tuple[Point, Point, list[Point]]]:
        return [self._round(enemy) for enemy in self._evaluator.enemies[:2]]

    def _round(self, enemy: Figure) -> tuple[Point, Point, list[Point]]:
        """The places next to an enemy on the near side and the far side, and the others worth going to."""
        table, figure = self._table, self._figure
        touching = enemy.radius + figure.radius
        close = touching + table.measure(figure, Measure.REACH) / 2
        near, rear = bearing(enemy.at, figure.at), enemy.facing + 180

        def place(degrees: float, inches: float) -> Point:
            return rounded(toward(enemy.at, degrees, inches))

        others = []
        if self._goes_round and table.gap(figure, enemy) < NEAR:
            safe = touching + table.measure(enemy, Measure.REACH) + 0.5
            arc = table.settings.rear_arc * 0.48  # only just behind it, which is the shortest way
            behind = rear + max(-arc, min(arc, (near - rear + 180) % 360 - 180))
            others = [place(near, safe), place(behind, close), place(behind, safe)]
            if table.ground.buildings_within(others[1], figure.radius):
                others.append(place(rear, close))
        return place(near, close), place(near + 180, close), others
