"""Ranged attacks that hit one target or spray a line."""

from ..model.declaration import HOUSE, STATED, atomic
from ..model.state import Figure, Until
from ..rules.aiming import Attack
from ..rules.defences import Paralysed, paralyse
from ..rules.dice import check
from ..rules.displacement import knockdown_check
from ..rules.estimates import KNOCKDOWN, fails
from ..rules.inputs import FIGURES
from ..rules.stats import Stat
from ..rules.strikes import RangedAttack
from ..rules.table import Table


@atomic("Liquid Blast", points=20, energy=3, source=HOUSE)
class LiquidBlast(RangedAttack):
    """A {range}" spray. Each target hit suffers {wounds} wounds, and a figure makes a knockdown check."""

    range, wounds, spray = 12.0, 2, True

    def after_hit(self, table: Table, attack: Attack, figure: Figure) -> None:
        knockdown_check(table, figure)

    def rider(self, table: Table, attack: Attack, figure: Figure) -> float:
        return KNOCKDOWN * fails(table, figure, Stat.DEXTERITY) * (not figure.prone)


@atomic("Paralysis Blast", points=30, energy=4, source=STATED)
class ParalysisBlast(RangedAttack):
    """Range {range}". A figure that is hit must pass a Toughness check, or be paralysed until its next turn
    starts."""

    rulings = ("What it loses is its reactions and retaliation: it is free again as its own turn starts.",)
    range, kinds = 24, FIGURES

    def after_hit(self, table: Table, attack: Attack, figure: Figure) -> None:
        if not check(table, figure, Stat.TOUGHNESS, "to resist paralysis"):
            paralyse(table, figure, Until.NEXT_TURN, attack.attacker)

    def rider(self, table: Table, attack: Attack, figure: Figure) -> float:
        if table.effect(Paralysed.slug, figure):
            return 0.0
        at_its_mercy = table.within(attack.attacker, figure, 4)
        return (2.0 if at_its_mercy else 0.1) * fails(table, figure, Stat.TOUGHNESS)
