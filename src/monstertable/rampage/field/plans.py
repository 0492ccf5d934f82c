"""What a map file, or a set-up's additions to a map, may hold."""

from collections.abc import Sequence
from typing import Annotated

import msgspec

from ...engine.shapes import numbered

MAX_BUILDINGS = 500
MAX_PIECES = 100

Coordinate = Annotated[float, msgspec.Meta(ge=-1000, le=1000)]
Length = Annotated[float, msgspec.Meta(ge=0.1, le=120)]
Spot = tuple[Annotated[Coordinate, msgspec.Meta(title="x")], Annotated[Coordinate, msgspec.Meta(title="y")]]


class BuildingPlan(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    at: Spot
    size: tuple[
        Annotated[Length, msgspec.Meta(title="width")], Annotated[Length, msgspec.Meta(title="depth")]
    ]
    sections: Annotated[int, msgspec.Meta(ge=1, le=1000)]
    toughness: Annotated[int, msgspec.Meta(ge=0, le=10)] | None = None
    name: Annotated[str, msgspec.Meta(max_length=60)] = ""
    landmark: bool = False

    @staticmethod
    def called(plans: Sequence[object], index: int) -> str:
        return numbered("Building", plans, index)


class PiecePlan(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    kind: str
    points: Annotated[list[Spot], msgspec.Meta(min_length=1, max_length=64)]
    radius: Length | None = None

    @staticmethod
    def called(plans: Sequence[object], index: int) -> str:
        return numbered("Terrain piece", plans, index, "kind")


Buildings = Annotated[list[BuildingPlan], msgspec.Meta(max_length=MAX_BUILDINGS)]
Pieces = Annotated[list[PiecePlan], msgspec.Meta(max_length=MAX_PIECES)]


class MapPlan(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, msgspec.Meta(max_length=60)] = ""
    buildings: Buildings = []
    terrain: Pieces = []
    description: Annotated[str, msgspec.Meta(max_length=200)] = ""
