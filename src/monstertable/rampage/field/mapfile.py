"""Map files, built-in and users' own."""

from functools import cache
from pathlib import Path
from typing import Annotated

import msgspec

from ...engine.errors import InvalidInput
from ...engine.files import convert, read_table
from ..model.battlefield import Battlefield, Building, Piece, Point
from ..model.declaration import Category
from ..model.ruleset import Ruleset
from .geometry import EPSILON, rounded
from .shapes import Box

MAX_BUILDINGS = 500
MAX_PIECES = 100
DRAWN_FOR = 36.0  # a built-in map is centred on a table of any other size
_FOLDER = Path(__file__).with_name("maps")

Coordinate = Annotated[float, msgspec.Meta(ge=-1000, le=1000)]
Length = Annotated[float, msgspec.Meta(ge=0.1, le=120)]
Spot = tuple[Coordinate, Coordinate]


class BuildingPlan(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    at: Spot
    size: tuple[Length, Length]
    sections: Annotated[int, msgspec.Meta(ge=1, le=1000)]
    toughness: Annotated[int, msgspec.Meta(ge=0, le=10)] | None = None
    name: Annotated[str, msgspec.Meta(max_length=60)] = ""


class PiecePlan(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    kind: str
    points: Annotated[list[Spot], msgspec.Meta(min_length=1, max_length=64)]
    radius: Length | None = None


Buildings = Annotated[list[BuildingPlan], msgspec.Meta(max_length=MAX_BUILDINGS)]
Pieces = Annotated[list[PiecePlan], msgspec.Meta(max_length=MAX_PIECES)]


class MapPlan(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, msgspec.Meta(max_length=60)] = ""
    buildings: Buildings = []
    terrain: Pieces = []


@cache
def built_in() -> dict[str, MapPlan]:
    return {path.stem: read_map(path) for path in sorted(_FOLDER.glob("*.toml"))}


def read_map(path: Path) -> MapPlan:
    return convert(read_table(path), MapPlan, str(path))


def centred(plan: MapPlan, size: float) -> MapPlan:
    """A built-in map on a table of `size`, less the buildings that no longer fit."""
    shift = (size - DRAWN_FOR) / 2

    def moved(point: Point) -> Point:
        return point[0] + shift, point[1] + shift

    buildings = (msgspec.structs.replace(b, at=moved(b.at)) for b in plan.buildings)
    terrain = [msgspec.structs.replace(t, points=list(map(moved, t.points))) for t in plan.terrain]
    return MapPlan(plan.name, [b for b in buildings if _on_table(b, size)], terrain)


def lay_out(plans: list[tuple[MapPlan, str]], ruleset: Ruleset) -> Battlefield:
    """One battlefield from a map and its additions, each with its place for errors."""
    size, toughness = ruleset.settings.table_size, ruleset.settings.building_toughness
    buildings: list[Building] = []
    terrain = []
    for plan, place in plans:
        for index, b in enumerate(plan.buildings):
            if not _on_table(b, size):
                raise InvalidInput(f'{place}: buildings[{index}]: it reaches off the {size:g}" table.')
            tough = toughness if b.toughness is None else b.toughness
            buildings.append(
                Building(len(buildings), rounded(b.at), rounded(b.size), b.sections, tough, b.name)
            )
        terrain += [_piece(p, ruleset, f"{place}: terrain[{index}]") for index, p in enumerate(plan.terrain)]
    return Battlefield(plans[0][0].name, size, tuple(buildings), tuple(terrain))


def _piece(plan: PiecePlan, ruleset: Ruleset, place: str) -> Piece:
    kind = ruleset.find(Category.TERRAIN, plan.kind, place)
    points = tuple(map(rounded, plan.points))
    if len(points) != 1 if plan.radius else len(set(points)) < 3:
        raise InvalidInput(f"{place}: give three or more different points, or one point and a radius.")
    return Piece(kind.slug, points, plan.radius or 0.0)


def _on_table(plan: BuildingPlan, size: float) -> bool:
    return all(-EPSILON <= edge <= size + EPSILON for edge in Box(plan.at, plan.size).bounds)
