"""Lays the table's shapes out as arrays, for the compiled maps."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from ....rampage.field.geometry import EPSILON, GRAIN
from ....rampage.field.obstacle_map import ObstacleMap
from ....rampage.field.shapes import Box, Circle, Polygon, Shape
from .kernels import BOX, CIRCLE, EDGE, FIRST_EDGE, Flags, Floats

CELLS = 72  # along an edge: half an inch each on the usual table


def screens_of(shapes: Iterable[Shape]) -> Floats:
    rows: list[tuple[float, ...]] = []
    for shape in shapes:
        if isinstance(shape, Circle):
            rows.append((CIRCLE, *shape.at, shape.radius, 0))
        elif isinstance(shape, Polygon):
            rows += [(EDGE if index else FIRST_EDGE, *p, *q) for index, (p, q) in enumerate(shape.edges)]
        else:
            rows.append((BOX, *shape.bounds))
    return np.array(rows, float).reshape(-1, 5)


class Grid:
    def __init__(self, size: float) -> None:
        self.size, self.step = size, size / CELLS
        self.axis = np.arange(CELLS + 1) * self.step
        self.x, self.y = np.meshgrid(self.axis, self.axis, indexing="ij")
        self._to_edge = np.minimum(np.minimum(self.x, size - self.x), np.minimum(self.y, size - self.y))

    def near(self, shapes: Iterable[Shape], inches: float) -> Flags:
        """The cells that are less than `inches` from any of the shapes."""
        near = np.zeros(self.x.shape, bool)
        for shape in shapes:
            window, cells = _near(self, shape, inches)
            near[window] |= cells
        return near

    def rates(self, obstacles: ObstacleMap) -> Floats:
        """What an inch costs at each cell; infinite where the base cannot pass."""
        rates = np.full(self.x.shape, float(obstacles.open_cost))
        for shape, rate in sorted(obstacles.zones, key=lambda zone: zone[1]):
            rates[self.near([shape], EPSILON)] = rate
        room = obstacles.girth - GRAIN
        rates[self.near([wall.shape for wall in obstacles.walls], room) | (self._to_edge < room)] = np.inf
        return rates

    def stops(self, obstacles: ObstacleMap) -> Flags:
        """Where the base fits."""
        room = obstacles.radius - EPSILON
        fits: Flags = ~self.near([solid.shape for solid in obstacles.solids], room) & (self._to_edge >= room)
        return fits


@lru_cache(maxsize=8)
def grid_of(size: float) -> Grid:
    return Grid(size)


@lru_cache(maxsize=2048)
def _near(grid: Grid, shape: Shape, inches: float) -> tuple[tuple[slice, slice], Flags]:
    """Only the window of the grid round the shape is looked at."""
    west, south, east, north = shape.bounds
    ends = np.searchsorted(grid.axis, (west - inches, east + inches, south - inches, north + inches))
    window = slice(ends[0], ends[1]), slice(ends[2], ends[3])
    x, y = grid.x[window], grid.y[window]
    if isinstance(shape, Box):
        distance = np.hypot(x - x.clip(west, east), y - y.clip(south, north))
    elif isinstance(shape, Circle):
        distance = np.hypot(x - shape.at[0], y - shape.at[1]) - shape.radius
    else:
        points = zip(x.ravel().tolist(), y.ravel().tolist(), strict=True)
        distance = np.reshape([shape.distance(point) for point in points], x.shape)
    return window, distance < inches
