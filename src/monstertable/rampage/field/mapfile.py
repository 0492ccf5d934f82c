"""Map files, built-in and users' own."""

import re
from functools import cache
from pathlib import Path

import msgspec

from ...engine.errors import InvalidInput
from ...engine.files import read_table
from ...engine.shapes import fit
from ..model.battlefield import (
    LANDMARK,
    LANDMARK_SECTIONS,
    LANDMARK_TOUGHNESS,
    Battlefield,
    Building,
    Piece,
    Point,
)
from ..model.declaration import Category, slugify
from ..model.ruleset import Ruleset
from .generator import generate
from .geometry import EPSILON, rounded
from .plans import BuildingPlan, Buildings, MapPlan, PiecePlan, Pieces, Spot
from .shapes import Box, Polygon

__all__ = ["Buildings", "MapPlan", "Pieces", "Spot", "built_in", "centred", "lay_out", "named", "read_map"]

DRAWN_FOR = 36.0  # a built-in map is centred on a table of any other size
_FOLDER = Path(__file__).with_name("maps")


@cache
def built_in() -> dict[str, MapPlan]:
    return {path.stem: read_map(path) for path in sorted(_FOLDER.glob("*.toml"))}


def named(name: str, size: float) -> MapPlan | None:
    """A built-in map, or the city that "random-city-SEED" generates, for a table of `size`."""
    slug = slugify(name)
    if seeded := re.fullmatch(r"random-city-([0-9]{1,20})", slug):
        return generate(int(seeded[1]), size)
    return centred(built_in()[slug], size) if slug in built_in() else None


def read_map(path: Path) -> MapPlan:
    return fit(read_table(path), MapPlan, str(path))


def centred(plan: MapPlan, size: float) -> MapPlan:
    """A built-in map on a table of `size`, less the buildings that no longer fit."""
    shift = (size - DRAWN_FOR) / 2

    def moved(point: Point) -> Point:
        return point[0] + shift, point[1] + shift

    buildings = (msgspec.structs.replace(b, at=moved(b.at)) for b in plan.buildings)
    terrain = [msgspec.structs.replace(t, points=list(map(moved, t.points))) for t in plan.terrain]
    return msgspec.structs.replace(
        plan, buildings=[b for b in buildings if _on_table(b, size)], terrain=terrain
    )


def lay_out(plans: list[tuple[MapPlan, str]], ruleset: Ruleset) -> Battlefield:
    """One battlefield from a map and its additions, each with its place for errors."""
    buildings: list[Building] = []
    terrain = []
    for plan, place in plans:
        for index, b in enumerate(plan.buildings):
            here = f"{place}: {BuildingPlan.called(plan.buildings, index)}"
            buildings.append(_building(b, len(buildings), ruleset, here))
        for index, piece in enumerate(plan.terrain):
            terrain.append(_piece(piece, ruleset, f"{place}: {PiecePlan.called(plan.terrain, index)}"))
    return Battlefield(plans[0][0].name, ruleset.settings.table_size, tuple(buildings), tuple(terrain))


def _building(plan: BuildingPlan, index: int, ruleset: Ruleset, place: str) -> Building:
    size, usual = ruleset.settings.table_size, ruleset.settings.building_toughness
    if not _on_table(plan, size):
        raise InvalidInput(f'{place}: it reaches off the {size:g}" table.')
    if plan.landmark:
        usual = max(usual, LANDMARK_TOUGHNESS)
    toughness = usual if plan.toughness is None else plan.toughness
    if plan.landmark and (plan.sections < LANDMARK_SECTIONS or toughness < LANDMARK_TOUGHNESS):
        raise InvalidInput(
            f"{place}: a landmark needs at least {LANDMARK_SECTIONS} sections and Toughness"
            f" {LANDMARK_TOUGHNESS}, and this has {plan.sections} and {toughness}."
        )
    at, extent = rounded(plan.at), rounded(plan.size)
    return Building(index, at, extent, plan.sections, toughness, plan.name, plan.landmark)


def _piece(plan: PiecePlan, ruleset: Ruleset, place: str) -> Piece:
    kind = ruleset.find(Category.TERRAIN, plan.kind, place)
    if kind.slug == LANDMARK:
        raise InvalidInput(f"{place}: a landmark is a building. List it there, with landmark = true.")
    points = tuple(map(rounded, plan.points))
    if len(points) != 1 if plan.radius else len(set(points)) < 3:
        raise InvalidInput(f"{place}: give three or more different points, or one point and a radius.")
    if not plan.radius and not Polygon(points).is_simple():
        raise InvalidInput(f"{place}: its outline must enclose some ground and not cross itself.")
    return Piece(kind.slug, points, plan.radius or 0.0)


def _on_table(plan: BuildingPlan, size: float) -> bool:
    return all(-EPSILON <= edge <= size + EPSILON for edge in Box(plan.at, plan.size).bounds)
