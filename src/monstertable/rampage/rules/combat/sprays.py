"""The strip that a spray covers."""

from __future__ import annotations

import math
from typing import NamedTuple

from ...field.geometry import EPSILON, bearing, between, rounded, share_nearest, toward
from ...model.battlefield import Point
from ...model.state import Figure, Target, Token
from ..core.attack import Reach
from ..core.marks import Mark
from ..core.table import Table


class Spray(NamedTuple):
    start: Point
    end: Point
    half_width: float
    stopped_by: str  # the id of a building

    @property
    def mark(self) -> Mark:
        return Mark("area", rounded(self.start), self.half_width, rounded(self.end))

    def caught(self, table: Table) -> list[Target]:
        """Of the buildings, only the one that stops it."""
        stop = [table.battle.field.buildings[int(self.stopped_by[1:])]] if self.stopped_by else []
        return [*filter(self._catches, table.figures()), *stop, *filter(self._catches, table.fragile())]

    def _catches(self, target: Figure | Token) -> bool:
        """It has a flat end, so it reaches exactly as far as its range."""
        start, end, half_width, _ = self
        share = share_nearest(start, end, target.at)
        if 0 < share < 1:
            return math.dist(between(start, end, share), target.at) - target.radius <= half_width + EPSILON
        across = bearing(start, end) + 90
        tip = toward(end, across, half_width), toward(end, across, -half_width)
        nearest = between(*tip, share_nearest(*tip, target.at))
        return share == 1 and math.dist(nearest, target.at) <= target.radius


def spray_at(table: Table, reach: Reach, target: Target) -> Spray:
    """Its centre line decides what stops it."""
    origin = reach.origin
    direction = bearing(origin.at, table.spot(target, origin.at))
    end = toward(origin.at, direction, origin.radius + reach.inches + EPSILON)
    stops = [
        (share, obstacle.id)
        for obstacle in table.ground.along(origin.at, end)
        if (share := obstacle.shape.contact(origin.at, end, 1e-4)) is not None
        and (obstacle.id == target.id or obstacle.shape.distance(origin.at) >= origin.radius - EPSILON)
    ]
    share, stopped_by = min(stops, default=(1.0, ""))
    return Spray(origin.at, between(origin.at, end, share), table.settings.spray_width / 2, stopped_by)
