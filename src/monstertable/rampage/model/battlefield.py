"""What stands on the table before the monsters come."""

import msgspec

Point = tuple[float, float]

LANDMARK = "landmark"  # the slug of its rulebook entry
LANDMARK_SECTIONS, LANDMARK_TOUGHNESS = 20, 4  # the least that one has


class Building(msgspec.Struct, frozen=True):
    """Its sections left are in the state."""

    index: int
    at: Point  # its centre
    size: Point  # x by y
    sections: int
    toughness: int
    name: str = ""
    landmark: bool = False

    @property
    def id(self) -> str:
        return f"b{self.index}"


class Piece(msgspec.Struct, frozen=True, omit_defaults=True):
    """A piece of terrain: a polygon, or with a radius, a circle round its one point."""

    kind: str  # the slug of its declaration
    points: tuple[Point, ...]
    radius: float = 0.0


class Battlefield(msgspec.Struct, frozen=True):
    name: str
    size: float
    buildings: tuple[Building, ...] = ()
    terrain: tuple[Piece, ...] = ()
