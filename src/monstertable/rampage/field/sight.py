"""Lines of sight between two bases."""

import math
from collections.abc import Sequence

from .shapes import Circle, Shape

LINES = (-1.0, -0.5, 0.0, 0.5, 1.0)  # across each base: its ends, quarters and centre


def screens_between(one: Circle, other: Circle, screens: Sequence[Shape]) -> list[Shape]:
    """Those that could block a line between the bases. A quick first sieve."""
    (ax, ay), (bx, by), wide = one.at, other.at, max(one.radius, other.radius)
    west, south, east, north = min(ax, bx) - wide, min(ay, by) - wide, max(ax, bx) + wide, max(ay, by) + wide
    return [
        screen
        for screen in screens
        if (box := screen.bounds)[0] < east and box[2] > west and box[1] < north and box[3] > south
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
    blocked = 0
    for offset in LINES:
        here, there = offset * one.radius, offset * other.radius
        start, end = (ax + nx * here, ay + ny * here), (bx + nx * there, by + ny * there)
        for screen in screens:
            if screen.spans(start, end):
                blocked += 1
                break
    return blocked
