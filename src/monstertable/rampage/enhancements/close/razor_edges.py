"""A sharper Flyby Attack."""

from collections.abc import Iterable

from monstertable.rampage.basics import FlybyAttack, can_fly
from monstertable.rampage.rules import (
    STATED,
    Attack,
    Design,
    Effect,
    Purchase,
    Rule,
    RulesetView,
    Table,
    Type,
    physical,
)


@physical("Razor Edges", points=10, source=STATED)
class RazorEdges(Rule):
    """Its Flyby Attack inflicts {extra_wounds} more wound. Only a monster that can fly may have it."""

    type, extra_wounds = Type.CLOSE, 1

    def purchase_problems(self, purchase: Purchase, design: Design, ruleset: RulesetView) -> Iterable[str]:
        if not can_fly(design, ruleset):
            yield f"{self.name} needs a monster that can fly."

    def modify_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        if isinstance(attack.use.action, FlybyAttack):
            attack.wounds += self.extra_wounds
