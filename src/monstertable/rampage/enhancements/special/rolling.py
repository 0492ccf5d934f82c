"""Curling Body, and the maneuver that comes with it."""

import math
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from monstertable.rampage.rules import (
    D10,
    FIGURES,
    GRAIN,
    KNOCKDOWN,
    STATED,
    Action,
    Attack,
    Category,
    Effect,
    Facing,
    Figure,
    Input,
    Knockback,
    Knocked,
    MoveProfile,
    MovingAttack,
    Pick,
    Reach,
    Stat,
    Table,
    Target,
    Trip,
    Use,
    away,
    bearing,
    check,
    crash_value,
    declare,
    fails,
    heading,
    knock_back_from,
    knockback_path,
    parting_cost,
    physical,
    sign,
)

from .bodies import Body

SPINS = {"none": "Just curl up", "slower": "Counter spin: half as far", "faster": "Accelerate: twice as far"}


@physical("Curling Body", points=25, source=STATED)
class CurlingBody(Action, Body):
    """A knockback never makes it take a knockdown check. When knocked back it may curl up: if it passes a
    Dexterity check, the knockback does not wound it. With another, it may double the distance, or halve it,
    rounding up. It may make a Rolling Ram, and cannot have another Body enhancement."""

    rulings = (
        "The two checks are separate, and the one to curl up comes first. A throw still leaves it prone.",
        "Curled up, it is not wounded by what it is knocked through either.",
    )
    passive, triggers, answers_reactions = True, (Knocked,), True

    def modify_knockback(self, table: Table, effect: Effect, knockback: Knockback) -> None:
        knockback.checks = False

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return (Pick("spin", "Spin", SPINS),)

    def resolve(self, table: Table, use: Use) -> None:
        assert isinstance(use.trigger, Knocked)
        figure, knockback, use.trigger.answered = use.figure, use.trigger.knockback, True
        knockback.harmless |= check(table, figure, Stat.DEXTERITY, "to curl up")
        if use.choices["spin"] != "none" and check(table, figure, Stat.DEXTERITY, "to control its spin"):
            knockback.inches = _spun(use, knockback.inches)

    def worth(self, table: Table, use: Use) -> float:
        assert isinstance(use.trigger, Knocked)
        knockback, passes = use.trigger.knockback, 1 - fails(table, use.figure, Stat.DEXTERITY)

        def crashes(inches: float) -> bool:
            _, met = knockback_path(table, replace(knockback, inches=inches))
            return bool(met and met.obstacle)

        before, after = crashes(knockback.inches), crashes(_spun(use, knockback.inches))
        saved = passes * (before + knockback.thrown + (1 - passes) * (before - after))
        return saved * fails(table, use.figure, Stat.TOUGHNESS)


def _spun(use: Use, inches: float) -> float:
    return {"none": inches, "slower": math.ceil(inches / 2), "faster": inches * 2}[use.choices["spin"]]


class Onward(Facing):
    """Its options face the last target, since a miss stops the roll short and a hit sends it ahead."""

    def candidates(self, table: Table, use: Use) -> Iterable[Use]:
        return [
            replace(use, facing=heading(round(bearing(use.figure.at, last.at)))) for last in use.targets[-1:]
        ]


@declare(Category.MANEUVER, "Rolling Ram", STATED)
class RollingRam(MovingAttack):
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

    def base_profile(self, table: Table, use: Use) -> MoveProfile:
        return replace(super().base_profile(table, use), passes=tuple(target.id for target in use.targets))

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return *super().inputs(table, use)[:-1], Onward()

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

    def after_hit_value(self, table: Table, attack: Attack, figure: Figure) -> float:
        by = attack.attacker
        crash = crash_value(table, Knockback(figure, D10[-1], away(by.at, figure), by, (by.id,)), D10)
        fall = KNOCKDOWN * fails(table, figure, Stat.DEXTERITY)
        return fall + crash * sign(table, by, figure) - parting_cost(table, by, figure)

    def arrive(self, table: Table, use: Use, trip: Trip, target: Target) -> None:
        gone = self.meets(table, trip, target) or 0.0
        super().arrive(table, use, trip, target)
        if table.present(target) and not trip.profile.flying:
            rest = Trip(trip.profile, trip.part(gone, trip.length))
            if (more := rest.first_within(table.shape(target), use.figure.radius - GRAIN)) is not None:
                trip.limit = min(trip.limit, gone + max(0.0, more - 2 * GRAIN))
