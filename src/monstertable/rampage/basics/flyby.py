"""A flier's attack in passing."""

from __future__ import annotations

from monstertable.rampage.rules import (
    HOUSE,
    Attack,
    Category,
    MovingAttack,
    NaturalAttackBase,
    Phase,
    Table,
    Target,
    Trip,
    Use,
    declare,
    flies,
)


@declare(Category.MANEUVER, "Flyby Attack", HOUSE)
class FlybyAttack(MovingAttack, NaturalAttackBase):
    """A flier makes one natural attack, at +{modifier} to the target number, on a target that its path brings
    within reach, and flies on. There is no retaliation, and it gives up its close combat phase."""

    rulings = ("It strikes as soon as the target is in reach. It may dart, if it is able to.",)
    modifier = 1
    aliases, going, forfeits, provokes = ("Flyby",), "flies", (Phase.CLOSE,), False

    def applies(self, table: Table, use: Use) -> bool:
        return flies(table, use.figure)

    def unavailable(self, table: Table, use: Use) -> str | None:
        return super().unavailable(table, use) or NaturalAttackBase.unavailable(self, table, use)

    def meets(self, table: Table, trip: Trip, target: Target) -> float | None:
        return trip.first_in_range(table.shape(target), self.reach_of(table, Use(self, trip.figure)).inches)

    def prepare(self, table: Table, attack: Attack) -> None:
        super().prepare(table, attack)
        attack.modify(self.modifier, self.name)
