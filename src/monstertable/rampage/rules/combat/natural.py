"""What natural attacks share, and the chance to retaliate."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ...model.builds import natural_wounds
from ...model.state import Figure
from ..core.action import Input, Trigger, Use
from ..core.attack import Attack, Reach
from ..core.motion import Knockback
from ..core.rolls import D10
from ..core.stats import Arc, Stat
from ..core.table import Table
from ..decisions.inputs import FIGURES, Targets
from ..movement.forced import away
from .attack import AttackAction
from .attack_kinds import CloseAttack
from .damage import is_haymaker
from .knockback import knock_back
from .targeting import retaliation_limit


@dataclass
class Provoked(Trigger):
    """The attacker's close combat is over, and a figure that it attacked may hit back."""

    attackers: list[Figure]


def retaliating(use: Use) -> bool:
    return isinstance(use.trigger, Provoked)


class NaturalAttackBase(CloseAttack):
    """A natural attack that does a natural attack's wounds. One that answers `Provoked` is a retaliation."""

    def base_reach(self, table: Table, use: Use) -> Reach:
        reach = super().base_reach(table, use)
        if retaliating(use):
            reach.arcs = tuple(Arc)
        return reach

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        if isinstance(use.trigger, Provoked):
            return (Targets(FIGURES, among=tuple(use.trigger.attackers)),)
        return super().inputs(table, use)

    def unavailable(self, table: Table, use: Use) -> str | None:
        if retaliating(use) and use.figure.attacks_made >= retaliation_limit(table, use.figure):
            return f"{use.figure.name} has no attacks left in this retaliation."
        return super().unavailable(table, use)

    def refusal(self, table: Table, use: Use) -> str | None:
        if isinstance(use.trigger, Provoked):
            figure, target = use.figure, use.victim
            if target not in use.trigger.attackers:
                return f"{target.name} did not attack {figure.name}."
            spent = figure.attacks_made >= table.settings.rear_retaliation
            if spent and table.arc(figure, target.at) is Arc.REAR:
                return f"{target.name} is in the rear facing of {figure.name}."
        return super().refusal(table, use)

    def prepare(self, table: Table, attack: Attack) -> None:
        strength = table.stat(attack.attacker, Stat.STRENGTH)
        attack.wounds = natural_wounds(strength, table.settings)
        if table.settings.haymaker_on in D10:
            attack.haymaker_wounds = strength - attack.wounds

    def roll_attack(self, table: Table, attack: Attack) -> None:
        if retaliating(attack.use):
            AttackAction.roll_attack(self, table, attack)  # which provokes nobody
        else:
            super().roll_attack(table, attack)
        by, target = attack.attacker, attack.target
        if (
            is_haymaker(table, attack, attack.best_roll)
            and isinstance(target, Figure)
            and not attack.cancelled
        ):
            knock_back(table, Knockback(target, table.stat(by, Stat.STRENGTH), away(by.at, target), by))
