"""Ways round obstacles, in straight legs."""

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import pairwise

from ..model.battlefield import Point
from .corner_search import TooCrowded, search
from .geometry import EPSILON, GRAIN, Path, between
from .lattice import lattice_of
from .obstacle_map import ObstacleMap

_SLIVER = 0.05


def route(obstacles: ObstacleMap, start: Point, goal: Point, limit: float = math.inf) -> Path | None:
    """The cheapest way to `goal`, if there is one. A search for a detour gives up beyond the cost `limit`.

    Where there are too many corners to try, it is nearly the cheapest.
    """
    direct = math.dist(start, goal) * obstacles.open_cost
    if obstacles.contact(start, goal) is None and obstacles.cost((start, goal)) <= direct + GRAIN:
        return [start, goal]
    with suppress(TooCrowded):
        return _cheapest(obstacles, start, goal, limit)
    if rough := lattice_of(obstacles).route(start, goal, limit):
        with suppress(
            TooCrowded
        ):  # only corners on a cheaper way matter now, and for a short way they are few
            return _cheapest(obstacles, start, goal, obstacles.cost(rough)) or rough
    return rough


def _cheapest(obstacles: ObstacleMap, start: Point, goal: Point, limit: float) -> Path | None:
    return next((path for path in search(obstacles, start, goal, limit) if path[-1] == goal), None)


def approach(obstacles: ObstacleMap, start: Point, goal: Point) -> Path:
    """The way to the clear spot nearest `goal` that can be got to, for a goal that cannot."""
    try:
        paths = list(search(obstacles, start, goal, math.inf))
    except TooCrowded:
        paths = lattice_of(obstacles).toward(start, goal)
    ways = [[start], *_approach_from(obstacles, paths, goal)]
    # They come cheapest first, and a longer way has to gain more than a sliver.
    nearest = min(math.dist(way[-1], goal) for way in ways)
    return next(way for way in ways if math.dist(way[-1], goal) <= nearest + _SLIVER)


def cut_short(obstacles: ObstacleMap, path: Path, allowance: float) -> Path:
    """As much of `path` as `allowance` pays for, ending where a base fits."""
    legs = []
    for a, b in pairwise(path):
        share = obstacles.affordable(a, b, allowance)
        legs.append((between(a, b, share), allowance))
        allowance -= obstacles.cost((a, b))
        if share < 1:
            break
    for index, (end, left) in reversed(list(enumerate(legs))):
        if spot := obstacles.last_clear(path[index], end, left):
            return [*path[: index + 1], spot]
    return path[:1]


def _approach_from(obstacles: ObstacleMap, paths: Iterable[Path], goal: Point) -> Iterator[Path]:
    for path in paths:
        met = obstacles.contact(path[-1], goal, EPSILON)
        spot = obstacles.last_clear(path[-1], between(path[-1], goal, met.share) if met else goal)
        if spot and spot != path[-1]:
            yield [*path, spot]
        elif obstacles.blocker(path[-1]) is None:
            yield path
