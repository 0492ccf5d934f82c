"""Curling Body, and the maneuver that comes with it."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from ..field.geometry import GRAIN
from ..model.declaration import STATED, Category, declare, physical
from ..model.state import Effect, Figure, Target
from ..rules.actions import Action, Use
from ..rules.aiming import Attack, Reach
from ..rules.dice import check
from ..rules.displacement import Knockback, Knocked, knock_back_from, knockback_path
from ..rules.estimates import KNOCKDOWN, fails
from ..rules.gaits import Gait
from ..rules.inputs import FIGURES, Input, Pick
from ..rules.passes import Pass
from ..rules.stats import Stat
from ..rules.table import Table
from ..rules.trips import Trip
from .bodies import Body

SPINS = {"none": "Just curl up", "slower": "Counter spin: half as far", "faster": "Accelerate: twice as far"}


@physical("Curling Body", points=25, source=STATED)
class CurlingBody(Action, Body):
    """A knockback never makes it take a knockdown check. When knocked back it may curl up: if it passes a
    Dexterity check, the knockback does not wound it. With another, it may double the distance, or halve it,
    rounding up. It may make a Rolling Ram, and cannot have another Body enhancement."""

    rulings = (
        "The two checks are separate, and the one to curl up comes first. A throw still leaves it prone.",
    )
    passive, moments = True, (Knocked,)

    def knocking_back(self, table: Table, me: Effect, knockback: Knockback) -> None:
        knockback.checks = False

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return (Pick("spin", "Spin", SPINS),)

    def resolve(self, table: Table, use: Use) -> None:
        assert isinstance(use.moment, Knocked)
        figure, knockback, use.moment.answered = use.figure, use.moment.knockback, True
        knockback.harmless |= check(table, figure, Stat.DEXTERITY, "to curl up")
        if use.choices["spin"] != "none" and check(table, figure, Stat.DEXTERITY, "to control its spin"):
            knockback.inches = _spun(use, knockback.inches)

    def worth(self, table: Table, use: Use) -> float:
        assert isinstance(use.moment, Knocked)
        knockback, passes = use.moment.knockback, 1 - fails(table, use.figure, Stat.DEXTERITY)

        def crashes(inches: float) -> bool:
            _, met = knockback_path(table, replace(knockback, inches=inches))
            return bool(met and met.obstacle)

        before, after = crashes(knockback.inches), crashes(_spun(use, knockback.inches))
        saved = passes * (before + knockback.thrown + (1 - passes) * (before - after))
        return saved * fails(table, use.figure, Stat.TOUGHNESS)


def _spun(use: Use, inches: float) -> float:
    return {"none": inches, "slower": math.ceil(inches / 2), "faster": inches * 2}[use.choices["spin"]]


@declare(Category.MANEUVER, "Rolling Ram", STATED)
class RollingRam(Pass):
    """As its move, a monster with a Curling Body rolls into one figure after another. Each is a close combat
    attack at +{modifier} to the target number. A hit inflicts {wounds} wound, or {spiny_wounds} with Spiny
    Hide, and knocks the target back 1d10"."""

    rulings = (
        "It needs no run-up, but the path must touch each target. Each is rammed once a move.",
        "It may walk or run. It stops at a target that is still in its way afterwards.",
        "It uses up no natural attack and draws no retaliation.",
    )
    modifier, wounds, spiny_wounds = 1, 1, 2
    granted_by, kinds, going, missed = CurlingBody.slug, FIGURES, "rolls", "touches"
    natural, takes_off = True, False
    _touching = 2 * GRAIN

    def base_gait(self, table: Table, use: Use) -> Gait:
        return replace(super().base_gait(table, use), passes=tuple(target.id for target in use.targets))

    def most_targets(self, table: Table) -> int:
        return len(table.figures())

    def meets(self, table: Table, trip: Trip, target: Target) -> float | None:
        return trip.first_within(table.shape(target), trip.figure.radius + GRAIN)

    def base_reach(self, table: Table, use: Use) -> Reach:
        return replace(super().base_reach(table, use), inches=self._touching)

    def prepare(self, table: Table, attack: Attack) -> None:
        attack.modify(self.modifier, self.name)
        if table.owned(attack.attacker, "spiny-hide"):
            attack.wounds = self.spiny_wounds

    def after_hit(self, table: Table, attack: Attack, figure: Figure) -> None:
        knock_back_from(table, figure, attack.attacker.at, attack.attacker)

    def rider(self, table: Table, attack: Attack, figure: Figure) -> float:
        return KNOCKDOWN * fails(table, figure, Stat.DEXTERITY)

    def arrive(self, table: Table, use: Use, trip: Trip, target: Target) -> None:
        gone = self.meets(table, trip, target) or 0.0
        super().arrive(table, use, trip, target)
        if table.present(target) and not trip.gait.flying:
            rest = Trip(trip.gait, trip.part(gone, trip.length))
            if (more := rest.first_within(table.shape(target), use.figure.radius - GRAIN)) is not None:
                trip.limit = min(trip.limit, gone + max(0.0, more - 2 * GRAIN))
