"""What a map file, or a set-up's additions to a map, may hold."""

from collections.abc import Sequence
from typing import Annotated

import msgspec

from ...engine.shapes import numbered

MAX_BUILDINGS = 500
MAX_PIECES = 100
MAX_CORNERS = 64
MIN_LENGTH, MAX_LENGTH = 0.1, 120
MAX_SECTIONS = 1000
MAX_TOUGHNESS = 10
MAX_NAME = 60
MAX_DESCRIPTION = 200

Coordinate = Annotated[float, msgspec.Meta(ge=-1000, le=1000)]
Length = Annotated[float, msgspec.Meta(ge=MIN_LENGTH, le=MAX_LENGTH)]
Spot = tuple[Annotated[Coordinate, msgspec.Meta(title="x")], Annotated[Coordinate, msgspec.Meta(title="y")]]
Extent = tuple[Annotated[Length, msgspec.Meta(title="width")], Annotated[Length, msgspec.Meta(title="depth")]]


class BuildingPlan(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    at: Spot
    size: Extent
    sections: Annotated[int, msgspec.Meta(ge=1, le=MAX_SECTIONS)]
    toughness: Annotated[int, msgspec.Meta(ge=0, le=MAX_TOUGHNESS)] | None = None
    name: Annotated[str, msgspec.Meta(max_length=MAX_NAME)] = ""
    landmark: bool = False

    @staticmethod
    def called(plans: Sequence[object], index: int) -> str:
        return numbered("Building", plans, index)


class PiecePlan(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    kind: str
    points: Annotated[list[Spot], msgspec.Meta(min_length=1, max_length=MAX_CORNERS)]
    radius: Length | None = None

    @staticmethod
    def called(plans: Sequence[object], index: int) -> str:
        return numbered("Terrain piece", plans, index, "kind")


Buildings = Annotated[list[BuildingPlan], msgspec.Meta(max_length=MAX_BUILDINGS)]
Pieces = Annotated[list[PiecePlan], msgspec.Meta(max_length=MAX_PIECES)]


class MapPlan(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, msgspec.Meta(max_length=MAX_NAME)] = ""
    buildings: Buildings = []
    terrain: Pieces = []
    description: Annotated[str, msgspec.Meta(max_length=MAX_DESCRIPTION)] = ""
    conditions: Annotated[list[str], msgspec.Meta(max_length=40)] | msgspec.UnsetType = msgspec.UNSET
