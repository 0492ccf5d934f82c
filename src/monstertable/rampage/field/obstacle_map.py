"""The table as one mover finds it: what is in its way, and what the ground costs."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from ..model.battlefield import Point
from .geometry import EPSILON, GRAIN, between, rounded, toward
from .shapes import Shape, swept

_NUDGES = ((0, 0), (GRAIN, 0), (-GRAIN, 0), (0, GRAIN), (0, -GRAIN))


class Solid(Enum):
    FIGURE = auto()
    BUILDING = auto()
    TERRAIN = auto()
    BARRIER = auto()  # stops a figure without hurting it, like the table's edge


class Obstacle(NamedTuple):
    shape: Shape
    solid: Solid
    name: str
    id: str = ""


class Contact(NamedTuple):
    share: float
    obstacle: Obstacle | None  # None is the table's edge


@dataclass(slots=True)
class ObstacleMap:
    size: float
    radius: float  # the room that it needs to stop
    girth: float  # the room that it needs to pass
    walls: list[Obstacle]  # what it cannot cross
    solids: list[Obstacle]  # what it cannot stop on
    zones: Sequence[tuple[Shape, float]] = ()  # the cost of an inch where it is not open ground
    open_cost: float = 1.0

    def around(self, at: Point, inches: float) -> "ObstacleMap":
        """The same map, for moves that stay within `inches` of `at`. Far things are left out."""
        reach = inches + max(self.radius, self.girth) + 1
        west, south, east, north = at[0] - reach, at[1] - reach, at[0] + reach, at[1] + reach

        def near(obstacles: list[Obstacle]) -> list[Obstacle]:
            return [
                each
                for each in obstacles
                if (box := each.shape.bounds)[0] < east
                and box[2] > west
                and box[1] < north
                and box[3] > south
            ]

        walls = near(self.walls)
        solids = walls if self.solids is self.walls else near(self.solids)
        zones = [
            zone
            for zone in self.zones
            if (box := zone[0].bounds)[0] < east and box[2] > west and box[1] < north and box[3] > south
        ]
        return ObstacleMap(self.size, self.radius, self.girth, walls, solids, zones, self.open_cost)

    def blocker(self, at: Point) -> str | None:
        """The name of what keeps a base from standing here."""
        x, y = at
        room = self.radius - EPSILON
        if not (room <= x <= self.size - room and room <= y <= self.size - room):
            return "the table's edge"
        obstacle = self._overlapped(at, room)
        return obstacle.name if obstacle else None

    def _depth(self, at: Point) -> float:
        """How far a base there would be into something. It fits at zero or less."""
        if obstacle := self._overlapped(at, self.radius - EPSILON):
            return self.radius - obstacle.shape.distance(at)
        return self.radius - min(at[0], at[1], self.size - at[0], self.size - at[1])

    def _overlapped(self, at: Point, room: float) -> Obstacle | None:
        west, south, east, north = at[0] - room, at[1] - room, at[0] + room, at[1] + room
        for obstacle in self.solids:
            box = obstacle.shape.bounds
            near = box[0] < east and box[2] > west and box[1] < north and box[3] > south
            if near and obstacle.shape.is_within(at, room):
                return obstacle
        return None

    def contact(self, a: Point, b: Point, slack: float = GRAIN) -> Contact | None:
        """The first thing in the way. `slack` forgives the rounding of a path that hugs a wall."""
        room = self.girth - slack
        first = self._edge(a, b, room)
        west, south, east, north = swept(a, b, room)
        for wall in self.walls:
            box = wall.shape.bounds
            if box[0] < east and box[2] > west and box[1] < north and box[3] > south:
                share = wall.shape.contact(a, b, room)
                if share is not None and (first is None or share < first.share):
                    first = Contact(share, wall)
                    # Nothing farther matters.
                    west, south, east, north = swept(a, between(a, b, share), room)
        return first

    def cost(self, path: Sequence[Point]) -> float:
        total = 0.0
        for a, b in pairwise(path):
            length = math.dist(a, b)
            for start, end, rate in self._stretches(a, b):
                total += length * (end - start) * rate
        return total

    def affordable(self, a: Point, b: Point, allowance: float) -> float:
        """The share of the leg that `allowance` pays for."""
        length = math.dist(a, b)
        for start, end, rate in self._stretches(a, b):
            price = (end - start) * length * rate
            if price > allowance + EPSILON:
                return start + max(0.0, allowance) / (length * rate)
            allowance -= price
        return 1.0

    def farthest(self, a: Point, degrees: float, allowance: float) -> Point:
        """Where a straight move that way has to end, before any rounding."""
        b = toward(a, degrees, allowance / min(1.0, self.open_cost))
        if met := self.contact(a, b, EPSILON):
            b = between(a, b, met.share)
        return between(a, b, self.affordable(a, b, allowance))

    def straight_to_the_end(self, a: Point, degrees: float, allowance: float) -> Point | None:
        """A spot near the end of a straight move that way, where it may stop."""
        b = self.farthest(a, degrees, allowance)
        length, back = math.dist(a, b), 0.0
        while back < length - GRAIN:
            spot = rounded(between(b, a, back / length))  # so near the leg that the way there is clear too
            depth = self._depth(spot)
            if depth <= EPSILON and self.cost((a, spot)) <= allowance + EPSILON:
                return spot
            back += max(GRAIN, depth, back / 2)
        return None

    def last_clear(self, a: Point, b: Point, allowance: float = math.inf) -> Point | None:
        """The point nearest `b` on the leg where a base may stop and that `allowance` pays for."""
        length = math.dist(a, b)
        back = 0.0
        while back < length:
            x, y = between(b, a, back / length)
            if (depth := self._depth((x, y))) > 3 * GRAIN:  # too deep for a nudge to help
                back += max(0.1, depth)
                continue
            # On a leg that hugs a wall, the nearest hundredth may be just inside it.
            for dx, dy in _NUDGES:
                spot = rounded((x + dx, y + dy))
                if self.blocker(spot) is None and self.contact(a, spot) is None:
                    if allowance == math.inf or self.cost((a, spot)) <= allowance + EPSILON:
                        return spot
                    break
            back += GRAIN if back < 3 * GRAIN else 0.25
        return None

    def pushed_clear(self, at: Point) -> Point | None:
        """`at`, or the spot straight out from what a base there would overlap, if it fits. It is much quicker
        than `nearest_clear`, but gives up in a tight corner and inside an obstacle."""
        low, high = self.radius, self.size - self.radius
        for _ in range(3):
            at = rounded((min(max(at[0], low), high), min(max(at[1], low), high)))
            obstacle = self._overlapped(at, self.radius - EPSILON)
            if obstacle is None:
                return None if self.blocker(at) else at
            wall = obstacle.shape.nearest(at)
            if wall == at:
                break
            at = between(wall, at, (self.radius + GRAIN) / math.dist(wall, at))
        return None

    def nearest_clear(self, at: Point, allowed: Callable[[Point], bool] | None = None) -> Point | None:
        """The closest spot to `at` where a base fits, if there is one."""

        def fits(spot: Point) -> bool:
            return self.blocker(spot) is None and (allowed is None or allowed(spot))

        if fits(rounded(at)):
            return rounded(at)
        inner, outer = 0.0, 0.25
        while inner < self.size * 1.5:
            count = 24 if outer < 4 else 72
            found = []
            for degrees in range(0, 360, 360 // count):
                if fits(rounded(toward(at, degrees, outer))):
                    low, high = inner, outer
                    while high - low > GRAIN / 2:
                        middle = (low + high) / 2
                        fitting = fits(rounded(toward(at, degrees, middle)))
                        low, high = (low, middle) if fitting else (middle, high)
                    found.append(rounded(toward(at, degrees, high)))
            if found:
                return min(found, key=lambda spot: math.dist(spot, at))
            inner, outer = outer, outer + (0.25 if outer < 4 else 0.5)
        return None

    def _edge(self, a: Point, b: Point, room: float) -> Contact | None:
        low, high = room, self.size - room
        if low <= b[0] <= high and low <= b[1] <= high:
            return None
        shares = [
            ((low if end < low else high) - start) / (end - start) if end != start else 0.0
            for start, end in zip(a, b, strict=True)
            if not low <= end <= high
        ]
        return Contact(min(1.0, max(0.0, min(shares))), None)

    def _stretches(self, a: Point, b: Point) -> Sequence[tuple[float, float, float]]:
        """The leg in parts, each with its cost an inch. Where pieces overlap, the dearest counts."""
        spans = []
        if self.zones:
            west, south, east, north = swept(a, b, EPSILON)
            spans = [
                (*span, rate)
                for shape, rate in self.zones
                if (box := shape.bounds)[0] < east and box[2] > west and box[1] < north and box[3] > south
                for span in shape.spans(a, b)
            ]
        if not spans:
            return ((0.0, 1.0, self.open_cost),)
        cuts = sorted({0.0, 1.0, *[cut for span in spans for cut in span[:2]]})
        return [
            (
                start,
                end,
                max([r for low, high, r in spans if low <= start and end <= high] or [self.open_cost]),
            )
            for start, end in pairwise(cuts)
        ]
