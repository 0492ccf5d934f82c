"""Random shapes, each with its twin in shapely."""

from itertools import pairwise, product

import shapely

from monstertable.rampage.field.geometry import toward
from monstertable.rampage.field.shapes import Box, Circle, Polygon

TOLERANCE = 2e-3  # shapely's circles are polygons


def point(rng, low=0, high=20):
    """Often on whole inches, where lines run along walls and through corners."""
    digits = rng.choice((0, 2))
    return round(rng.uniform(low, high), digits), round(rng.uniform(low, high), digits)


def box(rng):
    shape = Box(point(rng, 3, 17), point(rng, 1, 6))
    return shape, shapely.box(*shape.bounds)


def circle(rng):
    shape = Circle(point(rng, 3, 17), rng.uniform(0.5, 4))
    return shape, shapely.Point(shape.at).buffer(shape.radius, quad_segs=128)


def polygon(rng):
    """Star-shaped, and so often concave but never crossing itself."""
    centre, count = point(rng, 5, 15), rng.randint(4, 8)
    points = tuple(
        toward(centre, (step + rng.random()) * 360 / count, rng.uniform(1, 5)) for step in range(count)
    )
    return Polygon(points), shapely.Polygon(points)


KINDS = (box, circle, polygon)


def cut_wall(rng):
    """A wall, the same wall in pieces, and spots outside it. Many lines between the spots follow a join."""
    scale, shift = rng.choice((1, 0.1, 0.7)), rng.choice((0, 0.1, 7.3))  # tenths bring rounding errors
    cos, sin = rng.choice(((1, 0), (1, 0), (0.6, 0.8), (0.5**0.5, 0.5**0.5)))

    def placed(x, y):
        return shift + scale * (x * cos - y * sin), shift + scale * (x * sin + y * cos)

    def piece(west, east, south, north):
        corners = [placed(*at) for at in ((west, south), (east, south), (east, north), (west, north))]
        kind = rng.randrange(3)
        if kind == 0:
            return [Polygon(tuple(corners[:3])), Polygon((*corners[2:], corners[0]))]
        if kind == 1 and not sin:
            size = scale * (east - west), scale * (north - south)
            return [Box(placed((west + east) / 2, (south + north) / 2), size)]
        return [Polygon(tuple(corners))]

    xs, ys = (sorted({0, end, *rng.sample(range(end), 2)}) for end in (4, 6))
    pieces = [each for x, y in product(pairwise(xs), pairwise(ys)) for each in piece(*x, *y)]
    whole = Polygon(tuple(placed(*at) for at in ((0, 0), (4, 0), (4, 6), (0, 6))))
    ring = [(x, y) for x, y in product(range(-3, 8), range(-3, 10)) if x in (-3, 7) or y in (-3, 9)]
    return whole, pieces, [placed(*at) for at in ring], scale


NORTH, SOUTH = Box((0, 1.5), (2, 3)), Box((0, -1.5), (2, 3))
WEDGE = Polygon(((0, 0), (3, -3), (1, -3)))
# Pairs that meet on the x axis, and between them stretch well to both sides of it.
TOUCHING = {
    "boxes": [NORTH, SOUTH],
    "boxes at a corner": [NORTH, Box((2, -1.5), (2, 3))],
    "boxes a rounding error apart": [Box((0, 1.5 + 1e-12), (2, 3)), SOUTH],
    "box and polygon": [NORTH, Polygon(((-2, 0), (2, 0), (0, -3)))],
    "polygon and box": [Polygon(((-2, 0), (2, 0), (0, 3))), SOUTH],
    "box and a polygon's tip": [NORTH, WEDGE],
    "polygons tip to tip": [Polygon(((0, 0), (-3, 3), (-1, 3))), WEDGE],
    "circles": [Circle((0, 2), 2), Circle((0, -1.5), 1.5)],
    "circle and box": [Circle((0, 2), 2), SOUTH],
    "circle and a polygon's tip": [Circle((0, 2), 2), WEDGE],
}
