"""The four sizes, as the book states them."""

from typing import NamedTuple

from .settings import LIFT_PER_STRENGTH, MAX_REACH, REACH, TONS_PER_POINT, Settings


class Size(NamedTuple):
    rank: int  # steps above normal
    points: int
    reach: float
    max_reach: float
    tons: int  # for each point of the four statistics
    lift: int  # for each point of Strength
    modifier: int  # to attacks on it
    damage_bonus: int


SIZE_OPTION = "size"
TINY, NORMAL = "tiny", "normal"
SIZES = {
    TINY: Size(-1, 15, 1.0, 3.0, 1_000, 5_000, 2, 0),
    NORMAL: Size(0, 0, REACH, MAX_REACH, TONS_PER_POINT, LIFT_PER_STRENGTH, 0, 0),
    "giant": Size(1, 30, 3.0, 9.0, 6_000, 30_000, -2, 1),
    "enormous": Size(2, 60, 4.0, 12.0, 12_000, 60_000, -3, 2),
}
TINY_DAMAGE_PENALTY = 1


def size_of(name: str) -> Size:
    """An unknown size counts as normal, so that an illegal design can still be priced."""
    return SIZES.get(name, SIZES[NORMAL])


def base_width(name: str, settings: Settings) -> float:
    return settings.base_width if name == NORMAL else float(getattr(settings, f"{name}_base_width"))
