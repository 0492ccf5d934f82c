"""Random shapes, each with its twin in shapely."""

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
