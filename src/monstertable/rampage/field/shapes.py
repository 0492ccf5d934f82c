"""The shapes of bases, buildings and terrain.

Written out rather than taken from shapely, whose calls cost several times more on this hot path.
A place on the segment from `a` to `b` is a share of its length, from 0 to 1.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, pairwise

from ..model.battlefield import Piece, Point
from .geometry import EPSILON, between, share_nearest, toward

Bounds = tuple[float, float, float, float]  # west, south, east, north
Span = tuple[float, float]
Edge = tuple[Point, Point]
_RUN = 8  # a polygon's edges are looked at in runs of this many, so that a far run costs one test
_SLANT = math.tan(math.pi / 8)  # an octagon round a circle of radius 1 has corners at (1, _SLANT)


class Shape(ABC):
    __slots__ = ("bounds",)
    bounds: Bounds

    @abstractmethod
    def nearest(self, point: Point) -> Point:
        """The closest point of the shape: `point` itself if it is inside."""

    @abstractmethod
    def spans(self, a: Point, b: Point) -> list[Span]:
        """The stretches of the segment that lie inside."""

    @abstractmethod
    def contact(self, a: Point, b: Point, radius: float) -> float | None:
        """Where a circle that moves along the segment first touches it."""

    @abstractmethod
    def corners(self, margin: float) -> list[Point]:
        """Waypoints for going round it while keeping `margin` clear."""

    def distance(self, point: Point) -> float:
        return math.dist(point, self.nearest(point))

    def is_within(self, point: Point, inches: float) -> bool:
        """Whether its distance is less than `inches`."""
        return self.distance(point) < inches


class Circle(Shape):
    __slots__ = ("at", "radius")

    def __init__(self, at: Point, radius: float) -> None:
        self.at, self.radius = at, radius
        self.bounds = at[0] - radius, at[1] - radius, at[0] + radius, at[1] + radius

    def nearest(self, point: Point) -> Point:
        apart = math.dist(self.at, point)
        return point if apart <= self.radius else between(self.at, point, self.radius / apart)

    def distance(self, point: Point) -> float:
        return max(0.0, math.dist(self.at, point) - self.radius)

    def spans(self, a: Point, b: Point) -> list[Span]:
        span = _through_circle(a, b, self.at, self.radius)
        return [span] if span else []

    def contact(self, a: Point, b: Point, radius: float) -> float | None:
        span = _through_circle(a, b, self.at, self.radius + radius)
        return span[0] if span else None

    def corners(self, margin: float) -> list[Point]:
        out = (self.radius + margin) / math.cos(math.pi / 8)
        return [toward(self.at, 22.5 + 45 * step, out) for step in range(8)]


class Outside(Shape):
    """Everything beyond a circle: as an obstacle, it keeps figures in."""

    __slots__ = ("at", "radius")

    def __init__(self, at: Point, radius: float) -> None:
        self.at, self.radius = at, radius
        self.bounds = -math.inf, -math.inf, math.inf, math.inf

    def nearest(self, point: Point) -> Point:
        apart = math.dist(self.at, point)
        if apart >= self.radius:
            return point
        return between(self.at, point, self.radius / apart) if apart else toward(point, 0, self.radius)

    def spans(self, a: Point, b: Point) -> list[Span]:
        start, end = _through_circle(a, b, self.at, self.radius) or (1.0, 1.0)
        return [span for span in ((0.0, start), (end, 1.0)) if span[0] < span[1]]

    def contact(self, a: Point, b: Point, radius: float) -> float | None:
        span = _through_circle(a, b, self.at, self.radius - radius)
        if span is None or span[0] > 0:
            return 0.0
        return span[1] if span[1] < 1 else None

    def corners(self, margin: float) -> list[Point]:
        return []


class Box(Shape):
    __slots__ = ()

    def __init__(self, at: Point, size: Point) -> None:
        self.bounds = at[0] - size[0] / 2, at[1] - size[1] / 2, at[0] + size[0] / 2, at[1] + size[1] / 2

    def nearest(self, point: Point) -> Point:
        west, south, east, north = self.bounds
        x, y = point
        return (
            west if x < west else east if x > east else x,
            south if y < south else north if y > north else y,
        )

    def distance(self, point: Point) -> float:
        west, south, east, north = self.bounds
        x, y = point
        return math.hypot(
            west - x if x < west else x - east if x > east else 0.0,
            south - y if y < south else y - north if y > north else 0.0,
        )

    def spans(self, a: Point, b: Point) -> list[Span]:
        span = self._through(a, b, -1e-9)  # a line that only grazes a wall passes it
        return [span] if span else []

    def contact(self, a: Point, b: Point, radius: float) -> float | None:
        span = self._through(a, b, radius)
        if span is None:
            return None
        x, y = between(a, b, span[0])
        corner = self.nearest((x, y))
        if corner[0] == x or corner[1] == y:
            return span[0]
        # It enters by a corner of the grown box, which is really rounded.
        west, south, east, north = self.bounds
        span = _through_circle(a, b, corner, radius)
        if span:
            return span[0]
        others = ((west, south), (west, north), (east, south), (east, north))
        return min((hit[0] for c in others if (hit := _through_circle(a, b, c, radius))), default=None)

    def corners(self, margin: float) -> list[Point]:
        west, south, east, north = self.bounds
        return [
            (x + across * dx, y + up * dy)
            for x, across in ((west, -margin), (east, margin))
            for y, up in ((south, -margin), (north, margin))
            for dx, dy in ((1, _SLANT), (_SLANT, 1))
        ]

    def _through(self, a: Point, b: Point, grow: float) -> Span | None:
        west, south, east, north = self.bounds
        x, y = a
        dx, dy = b[0] - x, b[1] - y
        # One axis and then the other. A loop over the two takes twice as long.
        start, end = 0.0, 1.0
        if dx:
            enter, leave = (west - grow - x) / dx, (east + grow - x) / dx
            if dx < 0:
                enter, leave = leave, enter
            start, end = enter if enter > 0 else 0.0, leave if leave < 1 else 1.0
        elif not west - grow < x < east + grow:
            return None
        if dy:
            enter, leave = (south - grow - y) / dy, (north + grow - y) / dy
            if dy < 0:
                enter, leave = leave, enter
            start, end = enter if enter > start else start, leave if leave < end else end
        elif not south - grow < y < north + grow:
            return None
        return (start, end) if start < end else None


class Polygon(Shape):
    __slots__ = ("_runs", "edges", "points")

    def __init__(self, points: tuple[Point, ...]) -> None:
        self.points = points
        self.edges = list(pairwise((*points, points[0])))
        self.bounds = _bounds(points)
        runs = (self.edges[start : start + _RUN] for start in range(0, len(points), _RUN))
        self._runs = [(*_bounds([run[0][0], *(end for _, end in run)]), run) for run in runs]

    def is_simple(self) -> bool:
        """Whether its outline encloses some ground and never meets itself."""
        edges = [(p, q) for p, q in self.edges if p != q]
        apart = (
            pair for pair in combinations(range(len(edges)), 2) if 1 < pair[1] - pair[0] < len(edges) - 1
        )
        if any(_crossing(*edges[one], *edges[other]) is not None for one, other in apart):
            return False
        return abs(sum(p[0] * q[1] - q[0] * p[1] for p, q in edges)) > 1e-9

    def contains(self, point: Point) -> bool:
        x, y = point
        inside = False
        for _, south, east, north, run in self._runs:
            if south <= y <= north and x <= east:
                for (x1, y1), (x2, y2) in run:
                    if (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
                        inside = not inside
        return inside

    def nearest(self, point: Point) -> Point:
        if self.contains(point):
            return point
        no_farther = min([math.dist(point, run[4][0][0]) for run in self._runs])
        edges = self._near(point, point, no_farther)
        on_edges = (between(p, q, share_nearest(p, q, point)) for p, q in edges)
        return min(on_edges, key=lambda spot: math.dist(spot, point))

    def is_within(self, point: Point, inches: float) -> bool:
        (west, south, east, north), (x, y) = self.bounds, point
        if inches <= 0 or not (west - inches <= x <= east + inches and south - inches <= y <= north + inches):
            return False
        return self.contains(point) or _is_near(point, self._near(point, point, inches), inches)

    def spans(self, a: Point, b: Point) -> list[Span]:
        crossings = [t for p, q in self._near(a, b, 0) if (t := _crossing(a, b, p, q)) is not None]
        return [
            (s, e)
            for s, e in pairwise(sorted({0.0, 1.0, *crossings}))
            if e - s > 1e-9 and self.contains(between(a, b, (s + e) / 2))
        ]

    def contact(self, a: Point, b: Point, radius: float) -> float | None:
        if self.is_within(a, radius) or (radius <= 0 and self.contains(a)):
            return 0.0
        shares = []
        for p, q in self._near(a, b, radius):
            if span := _through_circle(a, b, p, radius):
                shares.append(span[0])
            scale = radius / (math.dist(p, q) or 1)
            nx, ny = (q[1] - p[1]) * scale, (p[0] - q[0]) * scale
            for dx, dy in ((nx, ny), (-nx, -ny)):
                share = _crossing(a, b, (p[0] + dx, p[1] + dy), (q[0] + dx, q[1] + dy))
                if share is not None:
                    shares.append(share)
        return min(shares, default=None)

    def corners(self, margin: float) -> list[Point]:
        return [
            spot
            for index, point in enumerate(self.points)
            for spot in Circle(point, 0).corners(margin)
            if not _is_near(spot, (self.edges[index - 1], self.edges[index]), margin)  # most fail here
            and not self.is_within(spot, margin)
        ]

    def _near(self, a: Point, b: Point, inches: float) -> list[Edge]:
        """The edges that may come within `inches` of the segment, in order."""
        west, south, east, north = swept(a, b, inches + EPSILON)
        (ax, ay), dx, dy = a, b[0] - a[0], b[1] - a[1]
        aside, near = (inches + EPSILON) * math.hypot(dx, dy), []
        for run_west, run_south, run_east, run_north, run in self._runs:
            if run_west < east and run_east > west and run_south < north and run_north > south:
                for edge in run:
                    (x1, y1), (x2, y2) = edge
                    one, other = (x1 - ax) * dy - (y1 - ay) * dx, (x2 - ax) * dy - (y2 - ay) * dx
                    if (
                        (one <= aside or other <= aside)  # not both far to one side of the line
                        and (one >= -aside or other >= -aside)
                        and (x1 < east or x2 < east)
                        and (x1 > west or x2 > west)
                        and (y1 < north or y2 < north)
                        and (y1 > south or y2 > south)
                    ):
                        near.append(edge)
        return near


@lru_cache(maxsize=4096)
def shape_of(piece: Piece) -> Shape:
    return Circle(piece.points[0], piece.radius) if piece.radius else Polygon(piece.points)


def swept(a: Point, b: Point, room: float) -> Bounds:
    """The box round a segment, with `room` on every side."""
    (ax, ay), (bx, by) = a, b
    west, east = (ax, bx) if ax < bx else (bx, ax)
    south, north = (ay, by) if ay < by else (by, ay)
    return west - room, south - room, east + room, north + room


def _bounds(points: Sequence[Point]) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _is_near(point: Point, edges: Sequence[Edge], inches: float) -> bool:
    return any(math.dist(between(p, q, share_nearest(p, q, point)), point) < inches for p, q in edges)


def _through_circle(a: Point, b: Point, centre: Point, radius: float) -> Span | None:
    dx, dy, fx, fy = b[0] - a[0], b[1] - a[1], a[0] - centre[0], a[1] - centre[1]
    square = dx * dx + dy * dy
    beyond = fx * fx + fy * fy - radius * radius
    if square == 0:
        return (0.0, 1.0) if beyond < 0 else None
    along = fx * dx + fy * dy
    discriminant = along * along - square * beyond
    if discriminant <= 0:
        return None
    root = math.sqrt(discriminant)
    start, end = (-along - root) / square, (-along + root) / square
    start, end = start if start > 0 else 0.0, end if end < 1 else 1.0
    return (start, end) if start < end else None


def _crossing(a: Point, b: Point, p: Point, q: Point) -> float | None:
    dx, dy, ex, ey = b[0] - a[0], b[1] - a[1], q[0] - p[0], q[1] - p[1]
    cross = dx * ey - dy * ex
    if cross == 0:
        return None
    fx, fy = p[0] - a[0], p[1] - a[1]
    share = (fx * ey - fy * ex) / cross
    return share if 0 <= share <= 1 and 0 <= (fx * dy - fy * dx) / cross <= 1 else None
