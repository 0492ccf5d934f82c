"""Sliding a piece of terrain across the table."""

from collections.abc import Iterable

from msgspec.structs import replace

from ..model.battlefield import Piece, Point
from .geometry import GRAIN, rounded
from .shapes import shape_of

_BERTH = 2 * GRAIN  # so that rounding never leaves two pieces overlapping


def drifted(piece: Piece, step: Point, others: Iterable[Piece], size: float) -> Piece:
    """The piece moved by `step`, or until it meets another or the table's edge."""
    west, south, east, north = shape_of(piece).bounds
    shares = [1.0]
    for low, high, along in ((west, east, step[0]), (south, north, step[1])):
        if abs(along) >= GRAIN / 2:
            shares.append(max(0.0, (size - high if along > 0 else -low) / along))
    for other in others:
        met = _contact(piece, step, other, 0)
        # Pieces that were laid overlapping may part.
        if met or (met is not None and _heads_for(piece, step, other)):
            shares.append(_contact(piece, step, other, _BERTH) or 0.0)
    dx, dy = rounded((step[0] * min(shares), step[1] * min(shares)))
    return replace(piece, points=tuple(rounded((x + dx, y + dy)) for x, y in piece.points))


def _contact(piece: Piece, step: Point, other: Piece, margin: float) -> float | None:
    """Two shapes first meet where a corner of one reaches the other."""
    shares = (
        shape_of(still).contact((x, y), (x + way * step[0], y + way * step[1]), moving.radius + margin)
        for moving, still, way in ((piece, other, 1), (other, piece, -1))
        for x, y in moving.points
    )
    return min((share for share in shares if share is not None), default=None)


def _heads_for(piece: Piece, step: Point, other: Piece) -> bool:
    here, there = shape_of(piece).bounds, shape_of(other).bounds
    apart = [there[axis] + there[axis + 2] - here[axis] - here[axis + 2] for axis in (0, 1)]
    return apart[0] * step[0] + apart[1] * step[1] > 0
