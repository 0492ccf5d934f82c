"""Ways round obstacles: straight legs between waypoints just clear of their corners."""

import heapq
import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from ..model.battlefield import Point
from .geometry import EPSILON, GRAIN, between, rounded
from .obstacle_map import ObstacleMap
from .shapes import Shape

Path = list[Point]  # its start first
_RAYS = 72
_SLIVER = 0.05


def route(obstacles: ObstacleMap, start: Point, goal: Point, limit: float = math.inf) -> Path | None:
    """The cheapest way to `goal`, if there is one. A search for a detour gives up beyond the cost `limit`."""
    direct = math.dist(start, goal) * obstacles.open_cost
    if obstacles.contact(start, goal) is None and obstacles.cost((start, goal)) <= direct + GRAIN:
        return [start, goal]
    return next((path for _, path in _search(obstacles, start, goal, limit) if path[-1] == goal), None)


def approach(obstacles: ObstacleMap, start: Point, goal: Point) -> Path:
    """The way to the clear spot nearest `goal` that can be got to, for a goal that cannot."""
    ways = [[start]]
    for _, path in _search(obstacles, start, goal, math.inf):
        met = obstacles.contact(path[-1], goal, EPSILON)
        spot = obstacles.last_clear(path[-1], between(path[-1], goal, met.share) if met else goal)
        if spot and spot != path[-1]:
            ways.append([*path, spot])
        elif obstacles.blocker(path[-1]) is None:
            ways.append(path)
    # They come cheapest first, and a longer way has to gain more than a sliver.
    nearest = min(math.dist(way[-1], goal) for way in ways)
    return next(way for way in ways if math.dist(way[-1], goal) <= nearest + _SLIVER)


def cut_short(obstacles: ObstacleMap, path: Path, allowance: float) -> Path:
    """As much of `path` as `allowance` pays for, ending where a base fits."""
    legs = []
    for a, b in pairwise(path):
        share = obstacles.affordable(a, b, allowance)
        legs.append((between(a, b, share), allowance))
        allowance -= obstacles.cost((a, b))
        if share < 1:
            break
    for index, (end, left) in reversed(list(enumerate(legs))):
        if spot := obstacles.last_clear(path[index], end, left):
            return [*path[: index + 1], spot]
    return path[:1]


def reach(obstacles: ObstacleMap, start: Point, allowance: float, *, straight: bool) -> list[list[Point]]:
    """The outlines, holes included, of the ground that a base's centre can get to."""
    import shapely  # slow to import, and only a person's screen needs this

    origins = [(0.0, [start])] if straight else _search(obstacles, start, None, allowance)
    fans = [
        shapely.make_valid(
            shapely.Polygon(
                [obstacles.farthest(path[-1], step * 360 / _RAYS, allowance - spent) for step in range(_RAYS)]
            )
        )
        for spent, path in origins
    ]
    # Growing and shrinking closes the slivers between one fan and the next.
    area = shapely.union_all([fan.buffer(0.2, quad_segs=2) for fan in fans]).buffer(-0.2).simplify(0.03)
    return [
        [rounded((x, y)) for x, y in ring.coords]
        for polygon in shapely.get_parts(area)
        if not polygon.is_empty
        for ring in (polygon.exterior, *polygon.interiors)
    ]


@lru_cache(maxsize=4096)
def _waypoints(shape: Shape, margin: float) -> list[Point]:
    return [rounded(corner) for corner in shape.corners(margin)]


def _search(
    obstacles: ObstacleMap, start: Point, goal: Point | None, limit: float
) -> Iterator[tuple[float, Path]]:
    """A* that tests a leg only once it is the most promising. Yields each waypoint's cheapest path.

    An obstacle's waypoints join the search when a leg first runs into it, so far ones cost nothing.
    """
    waypoints: list[Point] = [goal] if goal else []
    known: set[Shape] = set()
    culprits: dict[Point, Shape] = {}  # what last stopped a leg at that end, and so is tried first
    settled: dict[Point, tuple[float, Path]] = {}
    closed: set[Point] = set()  # settled, or found to be inside a wall
    room = obstacles.girth - GRAIN
    queue: list[tuple[float, bool, float, Point, Point]] = [(0.0, True, 0.0, start, start)]

    def enqueue(origin: Point, spent: float, points: list[Point]) -> None:
        for point in points:
            if point not in closed:
                least = spent + math.dist(origin, point)
                if (promise := least + math.dist(point, goal) if goal else least) <= limit:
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
        if point != goal and shape.distance(point) < room - EPSILON:
            closed.add(point)
        return True

    def learn(shape: Shape, margin: float) -> None:
        if shape not in known:
            known.add(shape)
            fresh = _waypoints(shape, margin)
            waypoints.extend(fresh)
            for origin, (spent, _) in settled.items():
                enqueue(origin, spent, fresh)

    for shape, _ in obstacles.zones:
        learn(shape, 2 * GRAIN)
    if goal is None:
        for wall in obstacles.walls:
            learn(wall.shape, obstacles.girth)
    while queue:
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
        yield settled[point]
        enqueue(point, spent, waypoints)
