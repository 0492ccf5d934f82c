"""What follows from a monster's size and numbers. The builder and play both ask here, and so agree."""

from collections.abc import Iterable

from .declaration import Declaration
from .design import Design
from .settings import LIFT_PER_STRENGTH, MAX_REACH, REACH, WEAK_MEMBER_LIFT, Settings
from .sizes import base_width, size_of


def tons(design: Design, size: str) -> int:
    """The whole design's tonnage at that size."""
    return size_of(size).tons * (design.distance + design.strength + design.dexterity + design.toughness)


def member_lift(entries: Iterable[Declaration], settings: Settings) -> int:
    """Tons a point of Strength for one member of a swarm that has these enhancements."""
    weakened = any(0 < entry.lift < LIFT_PER_STRENGTH for entry in entries)
    return min(WEAK_MEMBER_LIFT, settings.member_lift) if weakened else settings.member_lift


def changed_lift(entry: Declaration, lift: float, strength: int) -> float:
    """What an enhancement that has a `lift` makes of the tons that a figure could lift without it."""
    if entry.lift < LIFT_PER_STRENGTH:
        return min(lift, entry.lift * strength)
    return max(lift + (entry.lift - LIFT_PER_STRENGTH) * strength, entry.lift * strength)


def natural_wounds(strength: int, settings: Settings) -> int:
    """What one natural attack inflicts, before any rule changes that."""
    return -(-strength // settings.strength_per_wound)


def base_radius(size: str, settings: Settings, *, member: bool) -> float:
    return (settings.member_base_width if member else base_width(size, settings)) / 2


def purchase_limit(entry: Declaration, design: Design) -> int:
    """How often `design` may buy it. Reach that is bought again and again follows the size's maximum."""
    if not entry.extra_reach or entry.purchases < 2:
        return entry.purchases
    size = max(size_of(design.size), size_of(design.combined_size if design.members > 1 else design.size))
    return max(1, int(entry.purchases * (size.max_reach - size.reach) / (MAX_REACH - REACH)))


def shares(total: int, count: int) -> list[int]:
    """An even split, with the spares going to the first."""
    return [total // count + (index < total % count) for index in range(count)]
