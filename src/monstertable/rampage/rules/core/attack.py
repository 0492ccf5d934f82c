"""An attack and its wounds, as hooks are handed them."""

from __future__ import annotations

from enum import IntEnum

import msgspec

from ...field.shapes import Circle
from ...model.state import Figure, Target
from .action import Use
from .modifiers import Modifier, Tag
from .stats import Arc


class Cover(IntEnum):
    NONE = 0
    HALF = 1
    FULL = 2
    UNSEEN = 3


class Reach(msgspec.Struct, eq=False):
    """Where a use's attacks come from, and what they can be aimed at."""

    origin: Circle
    inches: float
    arcs: tuple[Arc, ...] = (Arc.FRONT, Arc.SIDE)
    needs_sight: bool = True
    remote: bool = False  # it starts away from the attacker, whose facing and posture therefore do not count


class Attack(msgspec.Struct, eq=False):
    """One attack on one target. Hooks change these fields, and play, previews and bots all read them."""

    use: Use
    target: Target
    reach: Reach
    natural: bool
    wounds: int = 0
    incidental: bool = False  # the target is caught by a spray or area, so need not be faced or seen
    refusal: str | None = None

    automatic: bool = False  # it hits with no roll
    unmodified: int | None = None  # a target number that nothing changes
    shots: int = 1
    shot_divisor: int = 0  # if set, the shots are a d10 divided by this and rounded up
    fixed_wounds: bool = False  # no rule of size changes them
    haymaker_wounds: int | None = None  # those that a haymaker adds, if it can be one
    absorbable: bool = True
    toughness_change: int = 0
    chain_on: int = 0
    damage_type: str = ""

    attacker_dexterity: int = 0
    target_dexterity: int = 0
    attacker_prone: bool = False
    target_prone: bool = False
    from_rear: bool = False
    cover: Cover = Cover.NONE
    modifiers: list[Modifier] = []  # in the end, the base comes first
    ignored: tuple[Tag, ...] = ()

    hits: int = 0
    best_roll: int = 0  # of those that hit
    lost: int = 0
    cancelled: bool = False

    @property
    def attacker(self) -> Figure:
        return self.use.figure

    @property
    def target_number(self) -> int:
        return sum([modifier.value for modifier in self.modifiers])

    def modify(self, value: int, reason: str, tag: Tag | None = None) -> None:
        """One source never stacks with itself."""
        if value and all(modifier.reason != reason for modifier in self.modifiers):
            self.modifiers.append(Modifier(value, reason, tag))


class Harm(msgspec.Struct, eq=False):
    target: Target
    wounds: int
    by: Figure | None  # who is credited
    cause: str
    absorbable: bool = True
    toughness_change: int = 0  # it cannot take Toughness under 1
    chain_on: int = 0  # a roll to absorb of this or more fails, and adds another wound
    attack: Attack | None = None
    lost: int = 0
