"""Enhancements to arms and legs."""

from monstertable.rampage.basics import best_blow
from monstertable.rampage.rules import (
    HOUSE,
    STATED,
    Action,
    Effect,
    Figure,
    Measure,
    Phase,
    Rule,
    Stat,
    Table,
    Type,
    Until,
    Use,
    atomic,
    attacks_left,
    changed_lift,
    physical,
)


@physical("Strong", points=20, source=STATED)
class Strong(Rule):
    """It lifts {lift} tons for each point of Strength."""

    rulings = ("A giant or enormous monster lifts 10,000 tons a point more than its size does.",)
    type, lift = Type.CLOSE, 25_000
    priority = 1  # it adds to whatever another rule has set

    def modify_measure(
        self, table: Table, effect: Effect, figure: Figure, measure: Measure, value: float
    ) -> float:
        if measure is not Measure.LIFT:
            return value
        return changed_lift(self, value, table.stat(figure, Stat.STRENGTH))


@physical("Long Limbs", points=10, source=HOUSE)
class LongLimbs(Rule):
    """Each purchase, up to {purchases} at normal size, adds {extra_reach}" to its reach."""

    rulings = ('No enhancement takes reach past the maximum, which is 6" at normal size.',)
    type, purchases, extra_reach = Type.CLOSE, 2, 2.0
    priority = 1  # it adds to whatever another rule has set

    def modify_measure(
        self, table: Table, effect: Effect, figure: Figure, measure: Measure, value: float
    ) -> float:
        return value + self.extra_reach * effect.amount if measure is Measure.REACH else value


@atomic("Morph Limbs", points=10, energy=2, source=HOUSE)
class MorphLimbs(Action):
    """It sprouts limbs: {extra_attacks} more natural attacks and {extra_reach}" more reach for the phase."""

    rulings = (
        "It is used in the monster's own close combat phase, and not to retaliate.",
        'Reach still stops at the maximum, which is 6" at normal size.',
    )
    extra_attacks, extra_reach = 2, 2.0
    type, phases, once = Type.CLOSE, (Phase.CLOSE,), Until.PHASE

    def resolve(self, table: Table, use: Use) -> None:
        table.add(self.slug, use.figure, Until.PHASE)

    def modify_stat(self, table: Table, effect: Effect, figure: Figure, stat: Stat, value: int) -> int:
        return value + self.extra_attacks if stat is Stat.NATURAL_ATTACKS else value

    def modify_measure(
        self, table: Table, effect: Effect, figure: Figure, measure: Measure, value: float
    ) -> float:
        return value + self.extra_reach if measure is Measure.REACH else value

    def matters(self, table: Table, use: Use) -> bool:
        with table.suppose(effect=Effect(self.slug, use.figure.id)):
            return best_blow(table, use.figure) is not None

    def worth(self, table: Table, use: Use) -> float:
        figure, reach = use.figure, table.measure(use.figure, Measure.REACH)
        blow, attacks = max(0.0, best_blow(table, figure) or 0), attacks_left(table, figure)
        if blow and all(table.within(figure, enemy, reach) for enemy in table.enemies(figure)):
            return blow * self.extra_attacks  # more reach finds nobody new
        with table.suppose(effect=Effect(self.slug, figure.id)):
            return max(0.0, best_blow(table, figure) or 0) * attacks_left(table, figure) - blow * attacks
