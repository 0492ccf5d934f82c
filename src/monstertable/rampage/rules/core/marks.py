"""Shapes that a rule has drawn on the table."""

from __future__ import annotations

from typing import Literal

import msgspec

from ...model.battlefield import Point


class Mark(msgspec.Struct, frozen=True):
    """A circle to draw on the table; with `to`, a strip of that radius."""

    kind: Literal["range", "area"]
    at: Point
    radius: float
    to: Point | None = None


class MarkedZone(msgspec.Struct, frozen=True):
    """An area that a rule marks out on the table."""

    name: str
    side: int | None  # whose it is
    points: tuple[Point, ...]  # its outline
