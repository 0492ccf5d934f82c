"""The players' own scenery. The referee needs to know what there is, and not where."""

from typing import Annotated

import msgspec

from ...engine.decision import Json

_ACROSS = 8  # buildings in a row


class Scenery(msgspec.Struct, forbid_unknown_fields=True):
    buildings: Annotated[int, msgspec.Meta(ge=0, le=40)] = 6
    sections: Annotated[int, msgspec.Meta(ge=1, le=100)] = 4  # of each
    terrain: Annotated[list[str], msgspec.Meta(max_length=12)] = []  # its kinds


OWN = "Our own scenery"


def map_of(scenery: Scenery) -> Json:
    """A map with those things, packed into the middle of even the smallest table, clear of the edges."""
    spots = [
        (8 + 0.5 * (n % _ACROSS), 8 + 0.5 * (n // _ACROSS))
        for n in range(scenery.buildings + len(scenery.terrain))
    ]
    buildings = [
        {"at": at, "size": (0.2, 0.2), "sections": scenery.sections} for at in spots[: scenery.buildings]
    ]
    pieces = zip(scenery.terrain, spots[scenery.buildings :], strict=True)
    terrain = [{"kind": kind, "points": [at], "radius": 0.1} for kind, at in pieces]
    return {"name": OWN, "buildings": buildings, "terrain": terrain}
