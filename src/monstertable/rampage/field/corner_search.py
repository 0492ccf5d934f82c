"""The cheapest ways between waypoints just clear of the corners of obstacles.

Any waypoint may lead to any other, so the work grows with the square of their number.
"""

import heapq
import math
from collections.abc import Iterator
from functools import lru_cache

from ..model.battlefield import Point
from .geometry import EPSILON, GRAIN, Path, rounded
from .obstacle_map import ObstacleMap
from .shapes import Shape

ZONE_MARGIN = 2 * GRAIN
MOST_WAYPOINTS = 250  # in one search


class TooCrowded(Exception):
    """The search would have to consider too many waypoints."""


@lru_cache(maxsize=4096)
def waypoints_of(shape: Shape, margin: float) -> list[Point]:
    return [rounded(corner) for corner in shape.corners(margin)]


def search(obstacles: ObstacleMap, start: Point, goal: Point, limit: float) -> Iterator[Path]:
    """A* that tests a leg only once it is the most promising. Yields each waypoint's cheapest path.

    A wall's waypoints join the search when a leg first runs into it, and a zone's when a way past it could be
    the cheapest. So far ones cost nothing.
    """
    waypoints: list[Point] = [goal]
    known: set[tuple[Shape, float]] = set()
    culprits: dict[Point, Shape] = {}  # what last stopped a leg at that end, and so is tried first
    settled: dict[Point, tuple[float, Path]] = {}
    closed: set[Point] = set()  # settled, or found to be inside a wall
    room = obstacles.girth - GRAIN
    queue: list[tuple[float, bool, float, Point, Point]] = [(0.0, True, 0.0, start, start)]
    zones = [(_to_box(shape, start) + _to_box(shape, goal), shape) for shape, _ in obstacles.zones]
    zones = sorted([zone for zone in zones if zone[0] <= limit], key=lambda zone: -zone[0])

    def enqueue(origin: Point, spent: float, points: list[Point]) -> None:
        for point in points:
            if point not in closed:
                least = spent + math.dist(origin, point)
                if (promise := least + math.dist(point, goal)) <= limit:
                    heapq.heappush(queue, (promise, False, least, origin, point))

    def obstructed(origin: Point, point: Point) -> bool:
        for shape in (culprits.get(origin), culprits.get(point)):
            if shape and shape.contact(origin, point, room) is not None:
                break
        else:
            met = obstacles.contact(origin, point)
            if met is None or met.obstacle is None:
                return met is not None
            shape = culprits[origin] = culprits[point] = met.obstacle.shape
            learn(shape, obstacles.girth)
        if point != goal and shape.is_within(point, room - EPSILON):
            closed.add(point)
        return True

    def learn(shape: Shape, margin: float) -> None:
        if (shape, margin) not in known:
            known.add((shape, margin))
            corners = waypoints_of(shape, margin)
            fresh = [each for each in corners if math.dist(start, each) + math.dist(each, goal) <= limit]
            waypoints.extend(fresh)
            if len(waypoints) > MOST_WAYPOINTS:
                raise TooCrowded
            for origin, (spent, _) in settled.items():
                enqueue(origin, spent, fresh)

    while queue or zones:
        if zones and (not queue or zones[-1][0] <= queue[0][0]):
            learn(zones.pop()[1], ZONE_MARGIN)
            continue
        promise, tested, spent, origin, point = heapq.heappop(queue)
        if point in closed:
            continue
        if not tested:
            if obstructed(origin, point):
                continue
            cost = settled[origin][0] + obstacles.cost((origin, point))
            if cost > spent + 1e-9:
                if cost <= limit:
                    heapq.heappush(queue, (promise + cost - spent, True, cost, origin, point))
                continue
        settled[point] = spent, ([*settled[origin][1], point] if settled else [start])
        closed.add(point)
        yield settled[point][1]
        enqueue(point, spent, waypoints)


def _to_box(zone: Shape, point: Point) -> float:
    """No waypoint of the zone is nearer than this. A circle's lie within its bounds too."""
    west, south, east, north = zone.bounds
    x, y = point
    return math.hypot(max(west - x, x - east, 0), max(south - y, y - north, 0)) - 3 * ZONE_MARGIN
