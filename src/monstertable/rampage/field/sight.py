"""Lines of sight between two bases.

A line is blocked where there is wall on both sides of it at once. That is so inside a wall, along the join of
two, and at a corner that two share. It is not so where a line only grazes a wall.
"""

import math
from collections.abc import Sequence

from ..model.battlefield import Point
from .geometry import GRAIN
from .shapes import Circle, Shape

LINES = (-1.0, -0.5, 0.0, 0.5, 1.0)  # across each base: its ends, quarters and centre
SIDESTEP = 1e-6  # how far to each side of a line wall is looked for: well over any rounding error
JOINED = 0.4 * GRAIN  # walls on the two sides that come this near, along the line, are touching


def screens_between(one: Circle, other: Circle, screens: Sequence[Shape]) -> list[Shape]:
    """Those that could block a line between the bases. A quick first sieve."""
    (ax, ay), (bx, by), wide = one.at, other.at, max(one.radius, other.radius) + GRAIN
    west, south, east, north = min(ax, bx) - wide, min(ay, by) - wide, max(ax, bx) + wide, max(ay, by) + wide
    dx, dy = bx - ax, by - ay
    aside = 2 * wide * math.hypot(dx, dy)
    return [
        screen
        for screen in screens
        if (box := screen.bounds)[0] < east and box[2] > west and box[1] < north and box[3] > south
        # Twice the distance of the box's centre from the line, and of its farthest corner from that centre.
        if abs((box[0] + box[2] - 2 * ax) * dy - (box[1] + box[3] - 2 * ay) * dx)
        <= aside + (box[2] - box[0]) * abs(dy) + (box[3] - box[1]) * abs(dx)
    ]


def blocked_lines(one: Circle, other: Circle, screens: Sequence[Shape]) -> int:
    """How many of the five lines between the bases are blocked."""
    if one.at > other.at:
        one, other = other, one  # the same arithmetic either way keeps sight mutual
    (ax, ay), (bx, by) = one.at, other.at
    apart = math.hypot(bx - ax, by - ay)
    if apart == 0:
        return 0
    nx, ny = (ay - by) / apart, (bx - ax) / apart
    aside, blocked = (nx * SIDESTEP, ny * SIDESTEP), 0
    for offset in LINES:
        here, there = offset * one.radius, offset * other.radius
        start, end = (ax + nx * here, ay + ny * here), (bx + nx * there, by + ny * there)
        blocked += _is_blocked(start, end, aside, screens)
    return blocked


def _is_blocked(start: Point, end: Point, aside: Point, screens: Sequence[Shape]) -> bool:
    (ax, ay), (bx, by), (dx, dy) = start, end, aside
    a, b = (ax + dx, ay + dy), (bx + dx, by + dy)
    for screen in screens:
        for enters, leaves in screen.spans(a, b):
            slack = JOINED / math.dist(a, b)
            for opposite in (screen, *screens):  # mostly it is the same wall
                for low, high in opposite.spans((ax - dx, ay - dy), (bx - dx, by - dy)):
                    if low < leaves + slack and high > enters - slack:
                        return True
    return False
