"""The two kinds of attack: at range, and in close combat."""

from __future__ import annotations

from functools import cached_property

from ...field.shapes import Circle
from ...model.declaration import Category, Declaration, Type, declare
from ...model.sources import HOUSE
from ...model.state import Figure, Phase, Until
from ..core.action import Use
from ..core.attack import Attack, Reach
from ..core.stats import Measure
from ..core.table import Table
from ..decisions.reactions import finish_phase
from .attack import AttackAction
from .targeting import attacks_left


@declare(Category.CORE, "Firing After a Run", HOUSE)
class FiringAfterARun(Declaration):
    """A figure that has run or darted makes no ranged attack in that turn, unless a rules file allows it."""

    sources = {"allowed": HOUSE}
    allowed, priority = False, 4


def may_run_and_fire(table: Table) -> bool:
    return table.rule(FiringAfterARun).allowed


class RangedAttack(AttackAction):
    """The figure's ranged attack for the turn."""

    type = Type.RANGED
    phases = (Phase.RANGED,)
    once: Until | None = Until.TURN

    @cached_property
    def usual_wounds(self) -> float:
        """Of a use that hits, for rough estimates."""
        return (self.wounds + self.values().get("most_wounds", self.wounds)) / 2

    @cached_property
    def full_energy(self) -> float:
        """What it takes for the most wounds, likewise."""
        values = self.values()
        return self.energy + (values.get("most_wounds", self.wounds) - self.wounds) * values.get(
            "boost_energy", 0
        )

    def unavailable(self, table: Table, use: Use) -> str | None:
        winded = use.figure.ran and not may_run_and_fire(table)
        return f"{use.figure.name} ran this turn." if winded else None

    def commit(self, table: Table, use: Use) -> None:
        use.figure.shots_fired += 1
        if use.figure.shots_fired >= table.settings.ranged_attacks:
            finish_phase(use.figure, Phase.RANGED)


class CloseAttack(AttackAction):
    """It costs one natural attack, and lets its target retaliate."""

    type = Type.CLOSE
    phases: tuple[Phase, ...] = (Phase.CLOSE,)
    natural = True
    provokes = True

    def base_reach(self, table: Table, use: Use) -> Reach:
        return Reach(Circle(use.figure.at, use.figure.radius), table.measure(use.figure, Measure.REACH))

    def unavailable(self, table: Table, use: Use) -> str | None:
        return None if attacks_left(table, use.figure) else f"{use.figure.name} has no natural attacks left."

    def commit(self, table: Table, use: Use) -> None:
        use.figure.attacks_made += 1

    def roll_attack(self, table: Table, attack: Attack) -> None:
        attacker, target = attack.attacker, attack.target
        if (
            self.provokes
            and isinstance(target, Figure)
            and (target.id, attacker.id) not in table.state.provoked
        ):
            table.state.provoked.append((target.id, attacker.id))
        super().roll_attack(table, attack)
