"""The two points in an attack at which figures may react."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, cast

from ..model.state import Figure, Target
from .actions import Moment, Use
from .aiming import Attack, attacks_left
from .questions import barred
from .table import Table

if TYPE_CHECKING:
    from .strikes import Strike


@dataclass
class Declared(Moment):
    """An attack has been declared and paid for, and nothing has been rolled."""

    subject_only = False
    use: Use
    victims: list[Target]

    @property
    def strike(self) -> Strike:
        return cast("Strike", self.use.action)

    def subjects(self) -> list[Figure]:
        aimed_first = (*self.use.targets, *self.victims)
        return [target for target in aimed_first if isinstance(target, Figure) and target in self.victims]

    def prompt(self, table: Table) -> str:
        names = " and ".join(dict.fromkeys(map(table.name, self.use.targets or self.victims)))
        how = f" with {self.use.action.name}" if self.use.action.announced else ""
        return f"{self.use.figure.name} attacks{f' {names}' if names else ''}{how}."

    def open_to(self, table: Table, figure: Figure) -> bool:
        return table.present(figure) and figure is not self.use.figure and self.lost(table) is None

    def threatens(self, figure: Figure) -> bool:
        return figure in self.victims and figure.id not in self.use.spared

    def threat(self, table: Table, figure: Figure) -> float:
        """Pure. What this attack, and the natural attacks likely to follow it, would cost `figure`."""
        action, attacker = self.strike, self.use.figure
        mine = [attack for attack in action.attacks(table, self.use) if attack.target is figure]
        cost = sum(abs(action.attack_worth(table, attack)) for attack in mine)
        return cost * (1 + attacks_left(table, attacker)) if action.natural else cost

    def lost(self, table: Table) -> str | None:
        """Why the attack can no longer be made."""
        use = self.use
        if not use.figure.on_table:
            return f"{use.figure.name} is gone."
        if reason := barred(table, use):
            return reason
        refusals = [self.strike.aim(table, use, target).refusal for target in use.targets]
        return refusals[0] if refusals and all(refusals) else None


@dataclass
class Hit(Moment):
    """A figure has been hit and has not yet rolled to absorb."""

    attack: Attack

    def subjects(self) -> list[Figure]:
        return [self.attack.target] if isinstance(self.attack.target, Figure) else []

    def prompt(self, table: Table) -> str:
        attack = self.attack
        how = f" with {attack.use.action.name}" if attack.use.action.announced else ""
        return f"{attack.attacker.name} has hit {table.name(attack.target)}{how}."

    def open_to(self, table: Table, figure: Figure) -> bool:
        return table.present(figure) and not self.attack.cancelled
