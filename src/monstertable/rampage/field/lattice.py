"""Ways across a crowded table, at a cost that grows only with the ground that is searched.

The table is cut into cells. A leg leads only from a spot in one cell to a spot in the next, and the way is
then pulled straight. The spots are each cell's centre and the places in it that just clear a wall, so a gap
that a base only just fits is still found.
"""

import heapq
import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, islice, pairwise, product

from ..model.battlefield import Point
from .corner_search import waypoints_of
from .geometry import EPSILON, GRAIN, Path, between, rounded
from .obstacle_map import Obstacle, ObstacleMap, Solid
from .shapes import Shape

CELL = 2.0  # inches
BLOCK = 8  # cells each way that share a first sieve of the obstacles
HASTE = (
    1.3  # how much the distance left is overrated. It spares most of the search, for a slightly dearer way.
)
POCKET = 200  # spots that are searched from the goal, in case it is walled in
PATIENCE = 600  # spots that are searched for a nearer one, on the way to a goal that is walled in
NEAREST = 30  # the spots from which a last leg toward such a goal is worth trying

Cell = tuple[int, int]
_NEIGHBOURS = list(product((-1, 0, 1), repeat=2))


class Lattice:
    def __init__(self, obstacles: ObstacleMap) -> None:
        self._obstacles = obstacles
        self._blocks: dict[Cell, ObstacleMap] = {}
        self._cells: dict[Cell, tuple[ObstacleMap, list[Point]]] = {}
        self._legs: dict[tuple[Point, Point], float] = {}

    def route(self, start: Point, goal: Point, limit: float) -> Path | None:
        pocket = list(islice(self._search(goal, start, math.inf, {}), POCKET))
        if len(pocket) < POCKET and start not in pocket:
            return None
        parents: dict[Point, Point] = {}
        if goal not in self._search(start, goal, limit * HASTE, parents):
            return None
        return self._straightened(goal, parents)

    def toward(self, start: Point, goal: Point) -> list[Path]:
        """The ways to the spots nearest `goal`, cheapest first."""
        parents: dict[Point, Point] = {}
        least, since = math.inf, 0
        for spot in self._search(start, goal, math.inf, parents):
            least, since = (apart, 0) if (apart := math.dist(spot, goal)) < least else (least, since + 1)
            if since > PATIENCE:
                break
        nearest = heapq.nsmallest(NEAREST, parents, key=lambda spot: math.dist(spot, goal))
        return sorted((self._straightened(spot, parents) for spot in nearest), key=self._obstacles.cost)

    def _search(
        self, start: Point, goal: Point, limit: float, parents: dict[Point, Point]
    ) -> Iterator[Point]:
        """Yields each spot as it is reached, and notes in `parents` where from."""
        last, rate = _cell_of(goal), self._obstacles.open_cost
        queue = [(0.0, True, 0.0, start, start)]
        costs: dict[Point, float] = {}
        while queue:
            promise, tested, spent, origin, spot = heapq.heappop(queue)
            if spot in parents:
                continue
            column, row = _cell_of(spot)
            if not tested:
                if (cost := costs[origin] + self._leg(origin, spot)) == math.inf:
                    continue
                if cost > spent + EPSILON:
                    heapq.heappush(queue, (promise + cost - spent, True, cost, origin, spot))
                    continue
            parents[spot], costs[spot] = origin, spent
            yield spot
            for across, up in _NEIGHBOURS:
                cell = column + across, row + up
                spots = self._cell(cell)[1]
                for onward in [*spots, goal] if cell == last else spots:
                    if onward not in parents:
                        least, left = (
                            spent + math.dist(spot, onward) * rate,
                            math.dist(onward, goal),
                        )
                        if least + left <= limit:
                            heapq.heappush(queue, (least + left * rate * HASTE, False, least, spot, onward))

    def _leg(self, a: Point, b: Point) -> float:
        """Its cost, which is infinite if it is blocked."""
        if (cost := self._legs.get((a, b))) is None:
            near = self._cell(_cell_of(b))[0]
            cost = self._legs[a, b] = math.inf if near.contact(a, b) else near.cost((a, b))
        return cost

    def _cell(self, cell: Cell) -> tuple[ObstacleMap, list[Point]]:
        """What a leg into the cell can meet, and its spots."""
        if found := self._cells.get(cell):
            return found
        block = cell[0] // BLOCK, cell[1] // BLOCK
        if block not in self._blocks:
            self._blocks[block] = self._obstacles.around(_centre(block, CELL * BLOCK), CELL * (BLOCK / 2 + 1))
        near = self._blocks[block].around(centre := _centre(cell, CELL), 1.5 * CELL - 1)
        spots = [centre]
        for wall in near.walls:
            spots += _corners_by_cell(wall.shape, near.girth).get(cell, ())
            if (beside := _beside(wall.shape, centre, near.girth)) and _cell_of(beside) == cell:
                spots.append(beside)
        clear = [spot for spot in spots if near.contact(spot, spot) is None]
        return self._cells.setdefault(cell, (near, clear))

    def _straightened(self, end: Point, parents: dict[Point, Point]) -> Path:
        """Each leg goes on for as long as it is clear, and no dearer than the legs that it replaces."""
        path, obstacles = [end], self._obstacles
        while parents[path[-1]] != path[-1]:
            path.append(parents[path[-1]])
        path.reverse()
        legs = (self._leg(a, b) for a, b in pairwise(path))
        spent, kept = list(accumulate(legs, initial=0.0)), [0]
        while (first := kept[-1]) < len(path) - 1:
            best = first + 1
            for last in range(first + 2, len(path)):
                leg = path[first], path[last]
                if not obstacles.contact(*leg) and obstacles.cost(leg) <= spent[last] - spent[first] + GRAIN:
                    best = last
                elif last > best + 2:
                    break
            kept.append(best)
        return [path[index] for index in kept]


def lattice_of(obstacles: ObstacleMap) -> Lattice:
    """Bots plan without the figures, and so ask about the same ground again and again."""
    if any(wall.solid is Solid.FIGURE for wall in obstacles.walls):
        return Lattice(obstacles)
    walls, zones = tuple([wall.shape for wall in obstacles.walls]), tuple(obstacles.zones)
    return _shared(obstacles.size, obstacles.radius, obstacles.girth, walls, zones, obstacles.open_cost)


@lru_cache(maxsize=4)
def _shared(
    size: float,
    radius: float,
    girth: float,
    shapes: tuple[Shape, ...],
    zones: tuple[tuple[Shape, float], ...],
    open_cost: float,
) -> Lattice:
    walls = [Obstacle(shape, Solid.TERRAIN, "") for shape in shapes]
    return Lattice(ObstacleMap(size, radius, girth, walls, walls, zones, open_cost))


def _cell_of(spot: Point) -> Cell:
    return int(spot[0] // CELL), int(spot[1] // CELL)


def _centre(cell: Cell, side: float) -> Point:
    return (cell[0] + 0.5) * side, (cell[1] + 0.5) * side


@lru_cache(maxsize=4096)
def _corners_by_cell(wall: Shape, margin: float) -> dict[Cell, list[Point]]:
    """Of corners that are much closer together than the base is wide, one is enough."""
    thinned = {(2 * x // margin, 2 * y // margin): (x, y) for x, y in waypoints_of(wall, margin)}
    cells: dict[Cell, list[Point]] = {}
    for spot in thinned.values():
        cells.setdefault(_cell_of(spot), []).append(spot)
    return cells


def _beside(wall: Shape, centre: Point, margin: float) -> Point | None:
    """The place nearest `centre` that just clears a wall whose corners may be more than a cell apart."""
    west, south, east, north = wall.bounds
    if max(east - west, north - south) < CELL / 2 + EPSILON or not wall.is_within(
        centre, margin + CELL * 0.71
    ):
        return None
    face = wall.nearest(centre)
    return None if face == centre else rounded(between(face, centre, margin / math.dist(face, centre)))
