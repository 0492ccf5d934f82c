"""Points and angles. Inches from the south-west corner; degrees anticlockwise from east."""

import math

from ..model.battlefield import Point

Path = list[Point]  # its start first
EPSILON = 1e-6
GRAIN = 0.01  # positions are kept to this


def rounded(point: Point) -> Point:
    return round(point[0] * 100) / 100, round(point[1] * 100) / 100  # much quicker than round(x, 2)


def bearing(origin: Point, target: Point) -> float:
    return math.degrees(math.atan2(target[1] - origin[1], target[0] - origin[0])) % 360


def heading(degrees: float) -> float:
    """A facing as it is kept."""
    return round(degrees * 100) % 36000 / 100


def turn_between(one: float, other: float) -> float:
    """The smaller angle between two directions."""
    return abs((one - other + 180) % 360 - 180)


def toward(origin: Point, degrees: float, inches: float) -> Point:
    angle = math.radians(degrees)
    return origin[0] + inches * math.cos(angle), origin[1] + inches * math.sin(angle)


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def share_nearest(a: Point, b: Point, point: Point) -> float:
    """How far along the segment, from 0 to 1, it comes closest to `point`."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    square = dx * dx + dy * dy
    if square == 0:
        return 0.0
    return min(1.0, max(0.0, ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / square))


def written(point: Point) -> str:
    return f"{point[0]:g},{point[1]:g}"


def inches(length: float) -> str:
    return f'{round(length, 2):g}"'
