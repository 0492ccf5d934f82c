"""Seeded cities. One district is drawn and then turned to face each edge, so every start is alike."""

import random
from collections.abc import Iterator

from ..model.battlefield import LANDMARK_SECTIONS, Point
from .geometry import rounded
from .plans import MAX_PIECES, BuildingPlan, MapPlan, PiecePlan
from .shapes import Bounds

STREET = 3.0  # wide enough for a normal base with room to spare
_LEAST_LOT = 2.0
_PARKS = ("forest", "forest", "water", "rubble")
_PARK_CHANCE, _LANDMARK_CHANCE = 0.25, 0.5


def generate(seed: int, size: float) -> MapPlan:
    """Four districts wheel round a central square, inside a clear ring for deploying."""
    rng, middle = random.Random(seed), size / 2
    rim = int(middle - max(STREET, size / 9))  # from here on, inches are counted from the table's centre
    core = _pick(rng, 1, min(3, rim - STREET - _LEAST_LOT))

    def turned(x: float, y: float) -> list[Point]:
        return [rounded((middle + dx, middle + dy)) for dx, dy in ((x, y), (-y, x), (-x, -y), (y, -x))]

    buildings: list[BuildingPlan] = []
    terrain: list[PiecePlan] = []
    for west, south, east, north in _lots(rng, (-rim, -rim, core, -core - STREET)):
        if buildings and len(terrain) + 4 <= MAX_PIECES and rng.random() < _PARK_CHANCE:
            kind = rng.choice(_PARKS)
            corners = turned(west, south), turned(east, south), turned(east, north), turned(west, north)
            terrain += [PiecePlan(kind, list(points)) for points in zip(*corners, strict=True)]
            continue
        wide, deep = east - west, north - south
        sections = round(wide * deep / 4) + rng.randint(2, 4)
        for turn, at in enumerate(turned((west + east) / 2, (south + north) / 2)):
            buildings.append(BuildingPlan(at, (deep, wide) if turn % 2 else (wide, deep), sections))
    if rng.random() < _LANDMARK_CHANCE:
        extent = 2 * core, 2 * core
        hall = BuildingPlan(turned(0, 0)[0], extent, LANDMARK_SECTIONS, name="City Hall", landmark=True)
        buildings.append(hall)
    return MapPlan(f"Random City {seed}", buildings, terrain, "A generated city, the same from every edge.")


def _lots(rng: random.Random, block: Bounds) -> Iterator[Bounds]:
    """Cuts a block with streets until no part has room for another."""
    west, south, east, north = block
    across = east - west >= north - south
    low, high = (west, east) if across else (south, north)
    if high - low < 2 * _LEAST_LOT + STREET:
        yield block
        return
    cut = _pick(rng, low + _LEAST_LOT, high - _LEAST_LOT - STREET)
    yield from _lots(rng, (west, south, cut, north) if across else (west, south, east, cut))
    yield from _lots(rng, (cut + STREET, south, east, north) if across else (west, cut + STREET, east, north))


def _pick(rng: random.Random, low: float, high: float) -> float:
    """To the half inch."""
    return rng.randint(int(2 * low), int(2 * high)) / 2
