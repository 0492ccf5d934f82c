"""Putting the monsters on the table."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from msgspec.structs import replace

from monstertable.rampage.rules import (
    EPSILON,
    HOUSE,
    Action,
    Category,
    Facing,
    Figure,
    Input,
    Phase,
    Point,
    Table,
    Use,
    bearing,
    declare,
    heading,
    inches,
    miscount,
    place,
    placement_map,
    rounded,
    written,
)

_EDGES = (0.0, 0.5, 0.75, 0.25)  # south, north, west, east, as shares of the way round the rim


@dataclass(frozen=True)
class Zone:
    """Where a side deploys: within `depth` of its home, or of the whole edge that its home is on."""

    home: Point
    whole_edge: bool
    depth: float
    size: float

    def distance(self, at: Point) -> float:
        if not self.whole_edge:
            return math.dist(at, self.home)
        return abs(at[1] - self.home[1]) if self.home[1] in (0, self.size) else abs(at[0] - self.home[0])

    def holds(self, at: Point, radius: float) -> bool:
        return self.distance(at) - radius <= self.depth + EPSILON


def zone_of(table: Table, figure: Figure) -> Zone:
    sides = sorted({monster.side for monster in table.state.monsters})
    count, size = len(sides), table.battle.field.size
    place_in_order = (sides.index(table.monster(figure).side) + table.battle.edge_shift) % count
    share = _EDGES[place_in_order] if count <= len(_EDGES) else place_in_order / count
    # The rim is walked anticlockwise from the middle of the south edge.
    edge, along = divmod((share * 4 + 0.5) % 4 * size, size)
    home = ((along, 0.0), (size, along), (size - along, size), (0.0, size - along))[int(edge)]
    return Zone(rounded(home), count <= len(_EDGES), table.settings.deploy_depth, size)


def free_spots(table: Table, figure: Figure, step: float) -> Iterator[Point]:
    """Clear spots in the figure's zone, on a grid, nearest its home first."""
    zone, obstacles = zone_of(table, figure), placement_map(table, figure)
    return (spot for spot in _grid(zone, figure.radius, step) if obstacles.blocker(spot) is None)


@lru_cache(maxsize=64)
def _grid(zone: Zone, radius: float, step: float) -> list[Point]:
    count = int(zone.size / 2 / step)
    axis = [zone.size / 2 + index * step for index in range(-count, count + 1)]
    inside = [(x, y) for x in axis for y in axis if zone.holds((x, y), radius)]
    return [rounded(spot) for spot in sorted(inside, key=lambda spot: math.dist(spot, zone.home))]


class Start(Input):
    takes_points = True

    def candidates(self, table: Table, use: Use) -> Iterable[Use]:
        found = False
        for spot in free_spots(table, use.figure, 3):
            found = True
            yield replace(use, points=(spot,))
        if not found and (last_resort := self._last_resort(table, use.figure)):
            yield replace(use, points=(last_resort,))

    def refusal(self, table: Table, use: Use) -> str | None:
        if wrong := miscount(use, len(use.points), 1, 1, "point"):
            return wrong
        figure, at = use.figure, use.points[0]
        if blocker := placement_map(table, figure).blocker(at):
            return f"The base does not fit at {written(at)}: {blocker} is in the way."
        zone = zone_of(table, figure)
        if zone.holds(at, figure.radius) or at == self._last_resort(table, figure):
            return None
        home = "its own edge" if zone.whole_edge else written(zone.home)
        return f"{figure.name} must deploy within {inches(zone.depth)} of {home}."

    def _last_resort(self, table: Table, figure: Figure) -> Point | None:
        """Others may have filled the zone."""
        return placement_map(table, figure).nearest_clear(zone_of(table, figure).home)


@declare(Category.ACTION, "Deploy", HOUSE)
class Deploy(Action):
    """In seat order, each monster is put down near its side's own edge: south, north, west, then east. With
    more than four sides, each has a point on the rim instead."""

    rulings = ("The distance is measured from the edge of the base.",)
    phases = (Phase.DEPLOY,)
    announced = False

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return Start(), Facing()

    def resolve(self, table: Table, use: Use) -> None:
        figure, middle = use.figure, table.battle.field.size / 2
        inward = heading(bearing(use.points[0], (middle, middle)))
        figure.facing = inward if use.facing is None else use.facing
        place(table, figure, use.points[0], f"{figure.name} deploys at {{at}}.")
