"""The buildings and pieces of terrain that are on the table now."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from ...field.geometry import GRAIN
from ...field.obstacle_map import Obstacle, Solid
from ...field.shapes import Box, Shape, shape_of
from ...model.battle import Battle
from ...model.battlefield import Building, Piece, Point
from .terrain import Terrain


class Patch(NamedTuple):
    piece: Piece
    terrain: Terrain
    shape: Shape


class Ground:
    def __init__(self, battle: Battle, standing: tuple[bool, ...], terrain: tuple[Piece, ...]) -> None:
        self.boxes = _boxes(battle)
        self.buildings = [building for building in battle.field.buildings if standing[building.index]]
        self._standing = [(b, self.boxes[b.index], self.boxes[b.index].bounds) for b in self.buildings]
        self.patches = [
            Patch(piece, kind, shape_of(piece))
            for piece in terrain
            if isinstance(kind := battle.ruleset.declarations[piece.kind], Terrain)
        ]
        self.obstacles = [
            Obstacle(self.boxes[b.index], Solid.BUILDING, b.name or f"building {b.id}", b.id)
            for b in self.buildings
        ]
        self.obstacles += [
            Obstacle(patch.shape, Solid.TERRAIN, f"the {patch.terrain.name.lower()}")
            for patch in self.patches
            if patch.terrain.blocks
        ]
        self.covering = [patch.shape for patch in self.patches if patch.terrain.covers]
        self.debris = [
            (index, patch.shape) for index, patch in enumerate(self.patches) if patch.terrain.debris
        ]
        self.screens = [obstacle.shape for obstacle in self.obstacles]

    def near(self, at: Point, inches: float) -> list[Obstacle]:
        """The obstacles that may be within `inches` of a point, in order. A quick first sieve."""
        return self._touching(at[0] - inches, at[1] - inches, at[0] + inches, at[1] + inches)

    def along(self, a: Point, b: Point) -> list[Obstacle]:
        """The same, for a line."""
        (west, east), (south, north) = sorted((a[0], b[0])), sorted((a[1], b[1]))
        return self._touching(west - GRAIN, south - GRAIN, east + GRAIN, north + GRAIN)

    def _touching(self, west: float, south: float, east: float, north: float) -> list[Obstacle]:
        return [
            each
            for each in self.obstacles
            if (box := each.shape.bounds)[0] <= east
            and box[2] >= west
            and box[1] <= north
            and box[3] >= south
        ]

    def buildings_within(self, at: Point, inches: float) -> list[Building]:
        x, y = at
        return [
            building
            for building, box, (west, south, east, north) in self._standing
            if west - inches <= x <= east + inches and south - inches <= y <= north + inches
            if box.distance(at) <= inches
        ]

    def under(self, point: Point) -> list[Patch]:
        return [patch for patch in self.patches if patch.shape.distance(point) == 0]


@lru_cache(maxsize=2048)
def ground_of(battle: Battle, standing: tuple[bool, ...], terrain: tuple[Piece, ...]) -> Ground:
    return Ground(battle, standing, terrain)


@lru_cache(maxsize=2048)
def _boxes(battle: Battle) -> list[Box]:
    return [Box(building.at, building.size) for building in battle.field.buildings]
