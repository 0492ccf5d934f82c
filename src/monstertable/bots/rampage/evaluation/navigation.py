"""How far a figure really is from its enemy and its objective: by the best route, not as the crow flies.

A bot that went by straight lines would never take the step back that leads round a wall.
"""

import math
from dataclasses import replace
from functools import cached_property
from itertools import accumulate, pairwise

from ....rampage.field.geometry import between, rounded
from ....rampage.field.obstacle_map import ObstacleMap, Solid
from ....rampage.field.paths import route
from ....rampage.model.battlefield import Point
from ....rampage.model.state import Figure
from ....rampage.rules.combat.estimates import place_value
from ....rampage.rules.combat.targeting import sees
from ....rampage.rules.core.hooks import Rule
from ....rampage.rules.core.motion import NOTHING, MoveProfile
from ....rampage.rules.core.stats import Measure, Stat
from ....rampage.rules.core.table import Table
from ....rampage.rules.movement.profile import modified, obstacle_map

ENEMIES_TRIED = 4  # the nearest, for one that can be got to
TREACHEROUS = 5.0  # the inches of detour that avoid one inch of ground that wounds
STEP = 2.0  # inches between the places where a route is tried for room to stop
BESIDE = 1.5  # a goal this near to touching an enemy stands for that enemy


class Route:
    def __init__(
        self, obstacles: ObstacleMap, points: list[Point], stop_short: float, crosses: frozenset[Solid]
    ) -> None:
        self.points, self.end, self.is_straight = points, points[-1], len(points) == 2
        self._obstacles, self._stop_short = obstacles, stop_short
        self.crosses = crosses  # what a move has to be able to cross, to follow it
        self._detours: dict[Point, float] = {}

    @cached_property
    def _costs_left(self) -> list[float]:
        legs = [self._obstacles.cost(leg) for leg in pairwise(self.points)]
        return list(accumulate(reversed(legs), initial=0.0))[::-1]

    def detour(self, at: Point) -> float:
        """What the way on from `at` adds to the straight line. It is exact on the route, and elsewhere
        errs high, so a place that seems nearer is nearer."""
        if self.is_straight:
            return 0.0
        if at not in self._detours:
            obstacles, onward = self._obstacles, list(zip(self.points, self._costs_left, strict=True))
            best = math.inf
            for least, point, left in sorted([(math.dist(at, p) + left, p, left) for p, left in onward]):
                if least >= best:
                    break
                if obstacles.contact(at, point) is None:
                    best = min(best, obstacles.cost((at, point)) + left)
            if best == math.inf:
                best = math.dist(at, self.points[0]) + self._costs_left[0]
            self._detours[at] = best - math.dist(at, self.end)
        return self._detours[at]

    def first(self, inches: float) -> list[Point]:
        """The ends of the legs that cover its first `inches`. One that squeezes along a wall steps out from
        it at the end, to make room for its base."""
        obstacles, ends = self._obstacles, self._first(inches)
        if ends and obstacles.girth < obstacles.radius and obstacles.blocker(ends[-1]):
            shorter = self._first(inches - obstacles.radius)
            if shorter and (stop := obstacles.pushed_clear(shorter[-1])):
                return list(dict.fromkeys([*shorter, stop]))
        return ends

    def _first(self, inches: float) -> list[Point]:
        inches = min(inches, sum([math.dist(a, b) for a, b in pairwise(self.points)]) - self._stop_short)
        ends = []
        for a, b in pairwise(self.points):
            if inches <= 0:
                break
            length = math.dist(a, b)
            ends.append(b if length <= inches else rounded(between(a, b, inches / length)))
            inches -= length
        return ends


class Navigator:
    """For one figure at one decision. Routes start where it stood when this was made, and leave out the
    other figures, which will have moved."""

    def __init__(self, table: Table, figure: Figure, enemies: list[Figure]) -> None:
        """`enemies` are in order, nearest first."""
        self._table, self._figure, self._enemies = table, figure, enemies
        self._start = figure.at
        self._profile = modified(table, MoveProfile(figure))
        reach = table.measure(figure, Measure.REACH)
        self._close = figure.radius + reach / 2
        # With an enemy in reach and in sight, it has arrived.
        self.engaged = any(table.within(figure, e, reach) and sees(table, figure, e) for e in enemies[:1])
        self.goals = table.collect(Rule.list_bot_goals, figure, figure)

    def enemy_gap(self) -> float:
        """The inches between it and the enemy, from where it now stands."""
        table, figure = self._table, self._figure
        if (chase := self._chase) and (chase[0] is not self._enemies[0] or not chase[1].is_straight):
            return table.gap(figure, chase[0]) + chase[1].detour(figure.at)
        return min([table.gap(figure, enemy) for enemy in self._enemies], default=0.0)

    def place_value(self) -> float:
        """A scenario measures in straight lines, so it is asked about a place as far off as the route."""
        table, figure, way = self._table, self._figure, self._to_objective
        if way is None or (detour := way.detour(figure.at)) <= 0 or way.end == self._start:
            return place_value(table, figure)
        share = (math.dist(figure.at, way.end) + detour) / math.dist(self._start, way.end)
        with table.suppose(figure, at=between(way.end, self._start, share)):
            return place_value(table, figure)

    def progress(self, inch: float) -> float:
        """How near it stands to all that it is after, with that worth for an inch from the enemy."""
        return self.place_value() - inch * self.enemy_gap()

    @cached_property
    def routes(self) -> list[Route]:
        """To its objective and to the enemy, if it has them and can get there."""
        ways = self._to_objective, self._chase and self._chase[1]
        return [way for way in dict.fromkeys(ways) if way]

    @cached_property
    def _chase(self) -> tuple[Figure, Route] | None:
        """The enemy that is nearest by route."""
        chase, least = None, math.inf
        for enemy in () if self.engaged else self._enemies[:ENEMIES_TRIED]:
            apart = math.dist(self._start, enemy.at) - enemy.radius
            if apart < least and (way := self._to_figure(enemy)) and apart + way.detour(self._start) < least:
                chase, least = (enemy, way), apart + way.detour(self._start)
        return chase

    @cached_property
    def _to_objective(self) -> Route | None:
        table, figure = self._table, self._figure

        def value(at: Point) -> float:
            with table.suppose(figure, at=at):
                return place_value(table, figure)

        for goal in sorted(self.goals, key=value, reverse=True):
            # A goal that is set beside an enemy may have fallen on the wrong side of a wall.
            beside = (e for e in self._enemies if math.dist(goal, e.at) < e.radius + figure.radius + BESIDE)
            if way := self._to_figure(enemy) if (enemy := next(beside, None)) else self._route(goal, 0.0):
                return way
        return None

    def _to_figure(self, other: Figure) -> Route | None:
        return self._route(other.at, other.radius + self._close)

    def _route(self, target: Point, stop_short: float) -> Route | None:
        obstacles, crosses = self._obstacles, self._profile.crosses
        goal = obstacles.pushed_clear(target) or obstacles.nearest_clear(target)
        if goal is None or (points := route(obstacles, self._start, goal)) is None:
            return None
        if (crosses or obstacles.girth < obstacles.radius) and self._has_no_room_to_stop(points):
            grounded = replace(obstacles, girth=obstacles.radius, walls=obstacles.solids)
            if way_round := route(grounded, self._start, goal):
                obstacles, points, crosses = grounded, way_round, NOTHING
        return Route(obstacles, points, max(0.0, stop_short - math.dist(goal, target)), crosses)

    def _has_no_room_to_stop(self, points: list[Point]) -> bool:
        """Whether it flies over or squeezes through something that is longer than one move."""
        table, obstacles = self._table, self._obstacles
        move = table.settings.walk_per_distance * table.stat(self._figure, Stat.DISTANCE)
        stretch = 0.0
        for a, b in pairwise(points):
            steps = math.ceil(math.dist(a, b) / STEP)
            for step in range(1, steps + 1):
                stop = obstacles.pushed_clear(between(a, b, step / steps))
                stretch = 0.0 if stop else stretch + math.dist(a, b) / steps
                if stretch + 2 * obstacles.radius + STEP > move and not stop:
                    return True
        return False

    @cached_property
    def _obstacles(self) -> ObstacleMap:
        table, profile = self._table, self._profile
        profile.passes = tuple([other.id for other in table.state.figures])
        obstacles = obstacle_map(table, profile)
        if profile.treads:
            harmful = [
                (patch.shape, TREACHEROUS) for patch in table.ground.patches if patch.terrain.treacherous
            ]
            obstacles.zones = [*obstacles.zones, *harmful]
        return obstacles
