"""The ground that a move can get to, as outlines for a screen.

It is a fan of rays from the start, and a further fan from each corner that a cheapest way bends round. At a
wall's corner only the rays into the wall's shadow are cast, since the fan before it has covered the rest.
"""

import heapq
import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from ..model.battlefield import Point
from .corner_search import ZONE_MARGIN, waypoints_of
from .geometry import GRAIN, bearing, between, rounded, share_nearest, toward
from .obstacle_map import ObstacleMap
from .shapes import Shape

SAG = 0.03  # inches by which the rim between two rays may fall short of an arc
DOUBT = 0.12  # square inches between two rays of different lengths that are worth another ray
GRAZE = 64.0  # from a waypoint, its wall fills a little more than this many degrees to each side
OVERLAP = 3.0  # degrees that a fan shares with the one before, so that no sliver is left between them
ZONE_SPREAD = 90.0  # degrees to each side, at a zone's corner: the cheapest way may bend either way there
ZONE_SPACING = 1.0  # inches between the corners of a zone that get a fan
SPECK = 0.1  # square inches; a smaller hole is where fans have not quite met
MOST_FANS = 400  # beyond which a very long move among very many corners is drawn short


class _Corner(NamedTuple):
    at: Point
    wall: float | None  # the way to its wall; None for a zone's


class _Ray(NamedTuple):
    round_: float  # degrees from the start of its fan
    end: Point
    length: float


_Edge = tuple[
    float, Point | None, bool
]  # how far round a wall's corner is, and whether its shadow comes next


@dataclass(slots=True)
class _Fan:
    at: Point
    spent: float
    first: float  # degrees; it goes anticlockwise from there
    spread: float
    edges: list[_Edge] = field(default_factory=list)


def reach(obstacles: ObstacleMap, start: Point, allowance: float, *, straight: bool) -> list[list[Point]]:
    """The outlines, holes included, of the ground that a base's centre can get to."""
    import shapely  # slow to import, and only a person's screen needs this

    if allowance < GRAIN:
        return []
    near = obstacles.around(start, allowance / min(1.0, obstacles.open_cost))
    fans = _fans(near, start, allowance, straight)
    rings = [_rim(near, fan, allowance - fan.spent + SAG / 2) for fan in fans]
    owners = [index for index, ring in enumerate(rings) for _ in ring]
    shapes = shapely.polygons(
        shapely.linearrings([point for ring in rings for point in ring], indices=owners)
    )
    area = shapely.union_all(shapely.make_valid(shapes)).simplify(SAG / 2)
    parts = shapely.get_parts(area)
    outlines = shapely.get_rings(parts[shapely.area(parts) > 0])
    return [
        list(map(rounded, shapely.get_coordinates(ring).tolist()))
        for ring, size in zip(outlines, shapely.area(shapely.polygons(outlines)), strict=True)
        if size > SPECK
    ]


def _fans(obstacles: ObstacleMap, start: Point, allowance: float, straight: bool) -> list[_Fan]:
    """Dijkstra's search, which tests a leg only once it is the cheapest."""
    corners = [each for wall in obstacles.walls for each in _wall_corners(wall.shape, obstacles.girth)]
    corners += [each for zone, _ in obstacles.zones for each in _zone_corners(zone)]
    corners = [each for each in corners if 0 < math.dist(start, each.at) * obstacles.open_cost < allowance]
    fans, settled = [_Fan(start, 0.0, 0.0, 360.0)], set()
    queue: list[tuple[float, bool, int, int]] = []

    def lead_on(fan: _Fan) -> None:
        for index, (at, wall) in enumerate(corners):
            if (least := fan.spent + math.dist(fan.at, at) * obstacles.open_cost) < allowance:
                way = bearing(fan.at, at)
                if (way - fan.first) % 360 <= fan.spread and (wall is None or abs(_turn(way, wall)) > GRAZE):
                    heapq.heappush(queue, (least, False, index, len(fans) - 1))

    lead_on(fans[0])
    while queue and len(fans) < MOST_FANS:
        spent, tested, index, parent = heapq.heappop(queue)
        (at, wall), before = corners[index], fans[parent]
        if at in settled or (not tested and obstacles.contact(before.at, at)):
            continue
        if not tested and (cost := before.spent + obstacles.cost((before.at, at))) > spent + 1e-9:
            if cost < allowance:
                heapq.heappush(queue, (cost, True, index, parent))
            continue
        settled.add(at)
        way = bearing(before.at, at)
        if wall is None:
            fan = _Fan(at, spent, way - ZONE_SPREAD, 2 * ZONE_SPREAD)
        else:
            turn = _turn(way, wall)
            before.edges.append(((way - before.first) % 360, at, turn > 0))
            # From a start that hugs the wall, a way may step out to the corner and then go either way round.
            spread = abs(turn) - GRAZE + OVERLAP if abs(turn) < 180 - GRAZE else 360 - 2 * GRAZE
            fan = _Fan(at, spent, wall - GRAZE - spread if turn > 0 else wall + GRAZE, spread)
        if not straight:
            fans.append(fan)
            lead_on(fan)
    return fans


def _rim(obstacles: ObstacleMap, fan: _Fan, allowance: float) -> list[Point]:
    at, longest = fan.at, max(GRAIN, allowance / obstacles.open_cost)
    near = obstacles.around(at, longest)

    def cast(round_: float) -> _Ray:
        end = toward(at, fan.first + round_, longest)
        if met := near.contact(at, end):
            end = between(
                at, end, max(met.share, 1e-4)
            )  # with a ray of no length, the rim would touch itself
        if near.zones:
            end = between(at, end, near.affordable(at, end, allowance))
        return _Ray(round_, end, math.dist(at, end))

    def amid(one: _Ray, other: _Ray) -> list[Point]:
        """More of the rim, where the two rays end so unlike that something lies between them."""
        if abs(one.length**2 - other.length**2) * math.radians(other.round_ - one.round_) / 2 < DOUBT:
            return []
        middle = cast((one.round_ + other.round_) / 2)
        chord = between(one.end, other.end, share_nearest(one.end, other.end, middle.end))
        if math.dist(chord, middle.end) < 2 * SAG:
            return [middle.end]
        return [*amid(one, middle), middle.end, *amid(middle, other)]

    steps = math.ceil(math.radians(fan.spread) / math.sqrt(8 * SAG / max(longest, 1)))
    marks: list[_Edge] = [(fan.spread * step / steps, None, False) for step in range(steps + 1)]
    rim, last = [] if fan.spread == 360 else [at], None
    for round_, corner, shadow_next in sorted(marks + fan.edges, key=lambda mark: mark[0]):
        first = second = cast(round_)
        if corner:  # the rim runs along the shadow's edge
            at_corner = _Ray(round_, corner, math.dist(at, corner))
            first, second = (first, at_corner) if shadow_next else (at_corner, second)
        rim += [*(amid(last, first) if last else ()), first.end, second.end]
        last = second
    return list(dict.fromkeys(rim[:-2] if fan.spread == 360 else rim))


def _turn(way: float, onto: float) -> float:
    """Anticlockwise is positive."""
    return (onto - way + 180) % 360 - 180


@lru_cache(maxsize=4096)
def _wall_corners(wall: Shape, margin: float) -> list[_Corner]:
    return [_Corner(at, bearing(at, wall.nearest(at))) for at in waypoints_of(wall, margin)]


@lru_cache(maxsize=4096)
def _zone_corners(zone: Shape) -> list[_Corner]:
    return [_Corner(at, None) for at in _spaced(waypoints_of(zone, ZONE_MARGIN))]


def _spaced(points: list[Point]) -> Iterator[Point]:
    last = None
    for point in points:
        if last is None or math.dist(last, point) >= ZONE_SPACING:
            yield (last := point)
