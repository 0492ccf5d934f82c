"""The ground that a move can get to, as outlines for a screen.

It is a fan of rays from the start, and a further fan from each corner that a cheapest way bends round. At a
wall's corner only the rays into the wall's shadow are cast, since the fan before it has covered the rest.
"""

import heapq
import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from ..model.battlefield import Point
from .corner_search import ZONE_MARGIN, waypoints_of
from .geometry import EPSILON, GRAIN, bearing, between, rounded, share_nearest, toward
from .obstacle_map import ObstacleMap
from .shapes import Shape

SAG = 0.05  # inches by which the rim between two rays may fall short of an arc
DOUBT = 0.12  # square inches between two rays of different lengths that are worth another ray
GRAZE = 64.0  # from a waypoint, its wall fills a little more than this many degrees to each side
OVERLAP = 3.0  # degrees that a fan shares with the one before, so that no sliver is left between them
ZONE_SPREAD = 90.0  # degrees by which a way may bend at a zone's corner
ZONE_SPACING = 1.0  # inches between the corners of a zone that get a fan
SPECK = 0.1  # square inches; a smaller hole is where fans have not quite met
MOST_FANS = 400  # beyond which a very long move among very many corners is drawn short


class _Corner(NamedTuple):
    at: Point
    inward: float  # the way to what it is a corner of
    solid: bool  # that is a wall, and not a zone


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
    if allowance < GRAIN:
        return []
    near = obstacles.around(start, allowance / min(1.0, obstacles.open_cost))
    fans = _fans(near, start, allowance, straight)
    return _united([_rim(near, fan, allowance - fan.spent + SAG / 2) for fan in fans])


def _united(rims: list[list[Point]]) -> list[list[Point]]:
    import numpy as np  # both are slow to import, and only a person's screen needs them
    import shapely

    points = np.fromiter(chain.from_iterable(chain.from_iterable(rims)), float).reshape(-1, 2)
    fans = shapely.linearrings(points, indices=np.repeat(range(len(rims)), [len(rim) for rim in rims]))
    # A buffer of nothing joins them in one pass, where a union makes many.
    area = shapely.buffer(shapely.multipolygons(np.asarray(shapely.polygons(fans))), 0)
    rings = shapely.get_rings(shapely.get_parts(shapely.simplify(area, SAG / 2, preserve_topology=False)))
    return [
        list(map(tuple, shapely.get_coordinates(ring).round(2).tolist()))
        for ring in rings[shapely.area(shapely.polygons(rings)) > SPECK]
    ]


def _fans(obstacles: ObstacleMap, start: Point, allowance: float, straight: bool) -> list[_Fan]:
    """Dijkstra's search, which tests a leg only once it is the cheapest."""
    corners = [each for wall in obstacles.walls for each in _wall_corners(wall.shape, obstacles.girth)]
    corners += [each for zone, _ in obstacles.zones for each in _zone_corners(zone)]
    corners = [each for each in corners if 0 < math.dist(start, each.at) * obstacles.open_cost < allowance]
    fans, settled = [_Fan(start, 0.0, 0.0, 360.0)], set()
    queue: list[tuple[float, bool, int, int]] = []

    def lead_on(fan: _Fan) -> None:
        for index, (at, inward, solid) in enumerate(corners):
            if (least := fan.spent + math.dist(fan.at, at) * obstacles.open_cost) < allowance:
                way = bearing(fan.at, at)
                if (way - fan.first) % 360 <= fan.spread and (not solid or abs(_turn(way, inward)) > GRAZE):
                    heapq.heappush(queue, (least, False, index, len(fans) - 1))

    lead_on(fans[0])
    while queue and len(fans) < MOST_FANS:
        spent, tested, index, parent = heapq.heappop(queue)
        (at, inward, solid), before = corners[index], fans[parent]
        if at in settled or (not tested and obstacles.contact(before.at, at)):
            continue
        if not tested and (cost := before.spent + obstacles.cost((before.at, at))) > spent + 1e-9:
            if cost < allowance:
                heapq.heappush(queue, (cost, True, index, parent))
            continue
        settled.add(at)
        way = bearing(before.at, at)
        turn = _turn(way, inward)
        # From inside a zone, or from a start that hugs a wall, a way may step out and go either way round.
        outward = abs(turn) > 180 - GRAZE
        if solid:
            before.edges.append(((way - before.first) % 360, at, turn > 0))
            spread = 360 - 2 * GRAZE if outward else abs(turn) - GRAZE + OVERLAP
            fan = _Fan(at, spent, inward - GRAZE - spread if turn > 0 else inward + GRAZE, spread)
        elif outward:
            fan = _Fan(at, spent, way - ZONE_SPREAD, 2 * ZONE_SPREAD)
        else:
            fan = _Fan(at, spent, way - (OVERLAP if turn > 0 else ZONE_SPREAD), ZONE_SPREAD + OVERLAP)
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
            end = between(at, end, max(met.share, 1e-4))  # or the rim might touch itself
        if near.zones:
            end = between(at, end, near.affordable(at, end, allowance))
        return _Ray(round_, end, math.dist(at, end))

    def amid(one: _Ray, other: _Ray) -> list[Point]:
        """More of the rim, where the two rays end so unlike that something lies between them."""
        doubt = abs(one.length**2 - other.length**2) * math.radians(other.round_ - one.round_) / 2
        (x1, y1), (x2, y2) = one.end, other.end
        if doubt < DOUBT or abs(x1 - x2) < EPSILON or abs(y1 - y2) < EPSILON:  # or both end at one wall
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
        if last:
            rim += amid(last, first)
        rim += (first.end, second.end) if corner else (first.end,)
        last = second
    return rim[:-1] if fan.spread == 360 else rim


def _turn(way: float, onto: float) -> float:
    """Anticlockwise is positive."""
    return (onto - way + 180) % 360 - 180


@lru_cache(maxsize=4096)
def _wall_corners(wall: Shape, margin: float) -> list[_Corner]:
    return [_Corner(at, bearing(at, wall.nearest(at)), True) for at in waypoints_of(wall, margin)]


@lru_cache(maxsize=4096)
def _zone_corners(zone: Shape) -> list[_Corner]:
    corners = _spaced(zone.corners(ZONE_MARGIN))
    return [_Corner(rounded(at), bearing(at, zone.nearest(at)), False) for at in corners]


def _spaced(points: list[Point]) -> Iterator[Point]:
    last = None
    for point in points:
        if last is None or math.dist(last, point) >= ZONE_SPACING:
            yield (last := point)
