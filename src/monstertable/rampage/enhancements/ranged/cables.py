"""Grappling at a distance."""

import math

from monstertable.rampage.basics import Drag, Hold, is_held, take_hold, turns_held
from monstertable.rampage.rules import (
    HOUSE,
    STATED,
    Attack,
    Category,
    Effect,
    Figure,
    RangedAttack,
    Shift,
    Table,
    Type,
    Use,
    atomic,
    declare,
    flies,
    turn_cost,
)


@declare(Category.STATUS, "Grappled", STATED)
class Grappled(Hold):
    """It cannot move or attack, and may use only defensive and special enhancements that do no damage. It
    escapes by passing a Strength check as its movement phase starts."""

    rulings = (
        "Neither distance nor a fall breaks the cables. They drop if either figure leaves the table.",
        "Pustules, tornadoes and Hurricane Winds count as doing damage.",
        "It may still pay to stay aloft.",
    )

    def forbid_action(self, table: Table, effect: Effect, use: Use) -> str | None:
        action = use.action
        harmless = action.type not in (Type.CLOSE, Type.RANGED) and not (action.offensive or action.is_turn)
        return None if action.is_free or harmless else self.forbid_moving(table, effect, use.figure)

    def forbid_moving(self, table: Table, effect: Effect, figure: Figure) -> str | None:
        held = figure.id == effect.figure
        return f"{figure.name} is grappled by {table.figure(effect.source).name}." if held else None

    def tether(self, table: Table, holder: Figure) -> float:
        return math.inf

    def shaken_off(self, how: Shift) -> bool:
        return False


@atomic("Capture Cables", points=25, energy=3, source=STATED)
class CaptureCables(RangedAttack):
    """Range {range}". A figure that is hit suffers {wounds} wound and is grappled, until it escapes or is
    released. The monster may Drag it, or Carry it if the monster flies."""

    range, wounds, grips = 12, 1, True

    def after_hit(self, table: Table, attack: Attack, figure: Figure) -> None:
        take_hold(table, Grappled, attack.attacker, figure)

    def after_hit_value(self, table: Table, attack: Attack, figure: Figure) -> float:
        return (
            0.0
            if is_held(table, figure)
            else turns_held(table, figure) * turn_cost(table, figure, attack.attacker)
        )


@declare(Category.MANEUVER, "Carry", STATED)
class Carry(Drag):
    """A flier that can lift the whole weight of what its cables have caught may fly with it, over anything in
    the way."""

    rulings = (
        "Like a Drag, it has half the allowance and costs one natural attack.",
        "The catch is set down where the move ends, as far from the flier as it was before.",
    )
    sources = {"move_share": HOUSE}
    lift_share, takes_off, going = 1, True, "flies with its catch"

    def applies(self, table: Table, use: Use) -> bool:
        return super().applies(table, use) and flies(table, use.figure)

    def hauled(self, table: Table, use: Use) -> list[Effect]:
        return [hold for hold in super().hauled(table, use) if hold.rule == Grappled.slug]
