"""What a kind of terrain declares."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ...field.shapes import Shape
from ...model.declaration import Category, declare
from ...model.sources import STATED
from .hooks import Rule
from .motion import Encounter, Trip

if TYPE_CHECKING:
    from .table import Table


class Terrain(Rule):
    rate: float = 1  # the inches that one inch across it uses up
    difficult = False  # its rate is a penalty for difficult terrain, which some movers ignore
    treacherous = False  # it can wound whoever is in it
    aloft = False  # it is in the sky, not on the ground
    blocks = False  # movement and sight
    covers = False  # a figure whose centre is in it has at least half cover
    debris = False  # there is something here to throw

    def crossed(self, table: Table, trip: Trip, pieces: list[Shape]) -> Iterable[Encounter]:
        """Pure. What a path would meet in the pieces of this kind."""
        return ()


@declare(Category.TERRAIN, "Rubble", STATED)
class Rubble(Terrain):
    """What a fallen building leaves. Each inch across it costs {rate}, and it never runs out of things to
    throw, unless Limited Rubble is played."""

    rulings = ('It is a circle as wide as the shorter side of the building, and at most 4" across.',)
    rate, debris, difficult = 2, True, True
