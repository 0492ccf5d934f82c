"""The attack that every monster has, in its own phase and in retaliation."""

from __future__ import annotations

from monstertable.rampage.rules import (
    FIGURES,
    INFERRED,
    Category,
    Figure,
    NaturalAttackBase,
    Provoked,
    Table,
    Triggers,
    Use,
    declare,
    retaliating,
    unavailable,
)


@declare(Category.ACTION, "Natural Attack", INFERRED)
class NaturalAttack(NaturalAttackBase):
    """Claws, teeth or tail, against anything seen within reach to the front or sides. The higher Dexterity
    has the edge, and a hit inflicts a share of the attacker's Strength in wounds, rounded up."""

    announced, priority = False, -3
    settings: tuple[str, ...] = ("natural_target", "strength_per_wound", "haymaker_on")
    rulings: tuple[str, ...] = (
        "Where a roll can be a haymaker, that inflicts the attacker's whole Strength, and knocks a figure "
        "back as many inches.",
    )

    @property
    def verb(self) -> str:
        return "attack"


@declare(Category.ACTION, "Retaliation", INFERRED)
class Retaliation(NaturalAttack):
    """When a monster's close combat is over, each figure that it attacked may hit back with its own natural
    attacks, up to a limit that is lower if the attacker is in its rear. No maneuver is used or drawn."""

    rulings = ("An attack that is lost before it is rolled draws no retaliation.",)
    phases, triggers = (), (Provoked,)
    settings = ("retaliation_attacks", "rear_retaliation")


class EnhancedNaturalAttack(NaturalAttackBase):
    """An atomic enhancement that rides on one natural attack, in its owner's phase or in retaliation."""

    triggers: Triggers = (Provoked,)
    kinds = FIGURES

    def fizzle(self, table: Table, use: Use) -> None:
        plain = table.index.rules[Retaliation.slug if retaliating(use) else NaturalAttack.slug]
        assert isinstance(plain, NaturalAttackBase)
        plain.resolve(table, Use(plain, use.figure, None, use.trigger, use.targets))


def best_blow(table: Table, figure: Figure) -> float | None:
    """Pure. The worth of the figure's best natural attack from where it is, or None if it has no target.
    Buildings and tokens count only while no attack is known to be worth making."""
    action = table.rule(NaturalAttack)
    offer = Use(action, figure)
    if unavailable(table, offer):
        return None
    worths: list[float] = []
    for target in action.target_input(table, offer).eligible(table, offer):
        if not isinstance(target, Figure) and worths and max(worths) > 0:
            break
        attack = action.aim(table, Use(action, figure, targets=(target,)), target)
        if attack.refusal is None:
            worths.append(action.attack_worth(table, attack))
    return max(worths, default=None)
